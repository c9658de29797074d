// Each group of rows meets its own matrix.
// input: dense<[[1], [2], [3]]> : tensor<3x1xi32>
// input: dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[[10], [200], [300]]> : tensor<3x1xi32>
func.func @main(%a: tensor<3x1xi32>, %b: tensor<2x1x1xi32>, %sizes: tensor<2xi32>) -> tensor<3x1xi32> {
  %0 = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xi32>, tensor<2x1x1xi32>, tensor<2xi32>) -> tensor<3x1xi32>
  return %0 : tensor<3x1xi32>
}

// -----

// A row past the last group has no defined value.
// input: dense<[[1], [2], [3]]> : tensor<3x1xi32>
// input: dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
// input: dense<[0, 2]> : tensor<2xi32>
// expect: dense<[[100], [200], [0]]> : tensor<3x1xi32> // states: eeu
func.func @main(%a: tensor<3x1xi32>, %b: tensor<2x1x1xi32>, %sizes: tensor<2xi32>) -> tensor<3x1xi32> {
  %0 = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xi32>, tensor<2x1x1xi32>, tensor<2xi32>) -> tensor<3x1xi32>
  return %0 : tensor<3x1xi32>
}

// -----

// Each group of terms has its own sum.
// input: dense<[[1, 2, 3]]> : tensor<1x3xi32>
// input: dense<[[1], [10], [100]]> : tensor<3x1xi32>
// input: dense<[2, 1]> : tensor<2xi32>
// expect: dense<[[[21]], [[300]]]> : tensor<2x1x1xi32>
func.func @main(%a: tensor<1x3xi32>, %b: tensor<3x1xi32>, %sizes: tensor<2xi32>) -> tensor<2x1x1xi32> {
  %0 = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1]>} : (tensor<1x3xi32>, tensor<3x1xi32>, tensor<2xi32>) -> tensor<2x1x1xi32>
  return %0 : tensor<2x1x1xi32>
}

// -----

// expect-error: rhs_group_dimensions: expected the size 3, got 2
func.func @main(%a: tensor<3x1xi32>, %b: tensor<2x1x1xi32>, %sizes: tensor<3xi32>) {
  %0 = "chlo.ragged_dot"(%a, %b, %sizes) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>} : (tensor<3x1xi32>, tensor<2x1x1xi32>, tensor<3xi32>) -> tensor<3x1xi32>
  return
}
