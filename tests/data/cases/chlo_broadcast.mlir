// Dimensions align at the end, unless the attribute places them.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// input: dense<[[true], [false]]> : tensor<2x1xi1>
// expect: dense<[[11, 22], [13, 24]]> : tensor<2x2xi32>
// expect: dense<[[9, 8], [17, 16]]> : tensor<2x2xi32>
// expect: dense<[[1, 2], [10, 20]]> : tensor<2x2xi32>
func.func @main(%a: tensor<2x2xi32>, %b: tensor<2xi32>, %c: tensor<2x1xi1>) -> (tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>) {
  %0 = chlo.broadcast_add %a, %b : (tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  %1 = chlo.broadcast_subtract %b, %a {broadcast_dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  %2 = chlo.broadcast_select %c, %a, %b : (tensor<2x1xi1>, tensor<2x2xi32>, tensor<2xi32>) -> tensor<2x2xi32>
  return %0, %1, %2 : tensor<2x2xi32>, tensor<2x2xi32>, tensor<2x2xi32>
}

// -----

// A dynamic dimension stretches if it is 1 at run time.
// input: dense<2> : tensor<1xi32>
// input: dense<[1, 2, 3]> : tensor<3xi32>
// expect: dense<[true, true, false]> : tensor<3xi1>
func.func @main(%a: tensor<?xi32>, %b: tensor<?xi32>) -> (tensor<?xi1>) {
  %0 = chlo.broadcast_compare %a, %b {comparison_direction = #chlo<comparison_direction GE>} : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi1>
  return %0 : tensor<?xi1>
}

// -----

// Neither size is 1.
// expect-error: expected 1 or 2, got 3
func.func @main(%a: tensor<2xi32>, %b: tensor<3xi32>) -> (tensor<3xi32>) {
  %0 = chlo.broadcast_add %a, %b : (tensor<2xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}
