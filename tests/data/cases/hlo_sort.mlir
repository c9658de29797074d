// input: dense<[2, 1, 2, 0]> : tensor<4xi32>
// input: dense<[10, 11, 12, 13]> : tensor<4xi32>
// expect: dense<[0, 1, 2, 2]> : tensor<4xi32>
// expect: dense<[13, 11, 10, 12]> : tensor<4xi32>
func.func @main(%k: tensor<4xi32>, %v: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0:2 = "stablehlo.sort"(%k, %v) ({
  ^bb0(%x0: tensor<i32>, %y0: tensor<i32>, %x1: tensor<i32>, %y1: tensor<i32>):
    %less = stablehlo.compare LT, %x0, %y0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = true} : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %0#0, %0#1 : tensor<4xi32>, tensor<4xi32>
}

// -----

// An unstable sort may swap what is tied, which shows only where the values differ.
// input: dense<[2, 1, 2, 0]> : tensor<4xi32>
// input: dense<[10, 11, 12, 13]> : tensor<4xi32>
// expect: dense<[0, 1, 2, 2]> : tensor<4xi32>
// expect: dense<[13, 11, 10, 12]> : tensor<4xi32> // states: eeuu
func.func @main(%k: tensor<4xi32>, %v: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>) {
  %0:2 = "stablehlo.sort"(%k, %v) ({
  ^bb0(%x0: tensor<i32>, %y0: tensor<i32>, %x1: tensor<i32>, %y1: tensor<i32>):
    %less = stablehlo.compare LT, %x0, %y0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {dimension = 0 : i64} : (tensor<4xi32>, tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>)
  return %0#0, %0#1 : tensor<4xi32>, tensor<4xi32>
}

// -----

// input: dense<[[1, 5, 3], [4, 2, 6]]> : tensor<2x3xi32>
// expect: dense<[[4, 5, 6], [1, 2, 3]]> : tensor<2x3xi32>
func.func @main(%a: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<i32>, %y0: tensor<i32>):
    %less = stablehlo.compare GT, %x0, %y0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {dimension = -2 : i64} : (tensor<2x3xi32>) -> tensor<2x3xi32>
  return %0 : tensor<2x3xi32>
}

// -----

// "At most" is no strict order.
// input: dense<[3, 1, 2]> : tensor<3xi32>
// expect: dense<[1, 2, 3]> : tensor<3xi32> // states: uuu
func.func @main(%a: tensor<3xi32>) -> tensor<3xi32> {
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<i32>, %y0: tensor<i32>):
    %less = stablehlo.compare LE, %x0, %y0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = true} : (tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// Nor is "less" with a NaN, which ties with two values that differ.
// input: dense<[1.0, 0x7FC00000, 2.0]> : tensor<3xf32>
// expect: dense<[1.0, 0x7FC00000, 2.0]> : tensor<3xf32> // states: uuu
func.func @main(%a: tensor<3xf32>) -> tensor<3xf32> {
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<f32>, %y0: tensor<f32>):
    %less = stablehlo.compare LT, %x0, %y0 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = true} : (tensor<3xf32>) -> tensor<3xf32>
  return %0 : tensor<3xf32>
}

// -----

// expect-error: stablehlo.sort C4
func.func @main(%a: tensor<3xi32>) {
  %0 = "stablehlo.sort"(%a) ({
  ^bb0(%x0: tensor<i32>, %y0: tensor<i32>):
    %less = stablehlo.compare LT, %x0, %y0 : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {dimension = 1 : i64} : (tensor<3xi32>) -> tensor<3xi32>
  return
}

// -----

// Of equal values the first comes first.
// input: dense<[[-1, 7, 7], [3, -9, 0]]> : tensor<2x3xi32>
// expect: dense<[[7, 7], [3, 0]]> : tensor<2x2xi32>
// expect: dense<[[1, 2], [0, 2]]> : tensor<2x2xi32>
func.func @main(%a: tensor<2x3xi32>) -> (tensor<2x2xi32>, tensor<2x2xi32>) {
  %0:2 = chlo.top_k(%a, k = 2) : tensor<2x3xi32> -> (tensor<2x2xi32>, tensor<2x2xi32>)
  return %0#0, %0#1 : tensor<2x2xi32>, tensor<2x2xi32>
}

// -----

// The order of the two zeros is open.
// input: dense<[-0.0, 0.0, -1.0]> : tensor<3xf32>
// expect: dense<[1, 0]> : tensor<2xi32> // states: uu
func.func @main(%a: tensor<3xf32>) -> tensor<2xi32> {
  %0:2 = chlo.top_k(%a, k = 2) : tensor<3xf32> -> (tensor<2xf32>, tensor<2xi32>)
  return %0#1 : tensor<2xi32>
}

// -----

// expect-error: a last dimension of at least 4
func.func @main(%a: tensor<3xi32>) {
  %0:2 = chlo.top_k(%a, k = 4) : tensor<3xi32> -> (tensor<4xi32>, tensor<4xi32>)
  return
}
