// Either zero matches the other, and a NaN matches a NaN.
// input: dense<[0.0, 0x7FC00000]> : tensor<2xf32>
// input: dense<[-0.0, 0xFFC00000]> : tensor<2xf32>
// expect: dense<[-0.0, 0xFFC00000]> : tensor<2xf32>
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  check.expect_eq %a, %b : tensor<2xf32>
  return %b : tensor<2xf32>
}

// -----

// input: dense<[1, 2]> : tensor<2xi32>
// expect-error: lane [1]: expected 3, got 2
func.func @main(%a: tensor<2xi32>) {
  check.expect_eq_const %a, dense<[1, 3]> : tensor<2xi32>
  return
}

// -----

// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[1.0, 2.25]> : tensor<2xf32>
// expect: dense<[1.0, 2.0]> : tensor<2xf32>
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  check.expect_almost_eq %a, %b, tolerance = 0.25 : tensor<2xf32>
  check.expect_almost_eq_const %a, dense<[1.00005, 2.0]> : tensor<2xf32>
  return %a : tensor<2xf32>
}

// -----

// input: dense<[1.0, 2.0]> : tensor<2xf32>
// expect-error: lane [0]: expected 1.25 within 0.0001, got 1.0
func.func @main(%a: tensor<2xf32>) {
  check.expect_almost_eq_const %a, dense<[1.25, 2.0]> : tensor<2xf32>
  return
}

// -----

// The distance is counted across zero.
// input: dense<[0x00000001, 1.0]> : tensor<2xf32>
// input: dense<[0x80000002, 1.0]> : tensor<2xf32>
// expect-error: lane [0]
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  check.expect_close %a, %b, max_ulp_difference = 2 : tensor<2xf32>, tensor<2xf32>
  return
}

// -----

// Infinity is not next to the largest value.
// input: dense<[1.0, 0x7F7FFFFF]> : tensor<2xf32>
// input: dense<[1.0, 0x7F800000]> : tensor<2xf32>
// expect-error: lane [1]
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  check.expect_close %a, %b, max_ulp_difference = 9 : tensor<2xf32>, tensor<2xf32>
  return
}
