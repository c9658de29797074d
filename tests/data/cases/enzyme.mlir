// Slice i of the result is the callee of slice i, in each custom form.
// input: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
// expect: dense<[[2, 1], [4, 3], [6, 5]]> : tensor<3x2xi32>
// expect: dense<[[-1, -2], [-3, -4], [-5, -6]]> : tensor<3x2xi32>
func.func @main(%x: tensor<3x2xi32>) -> (tensor<3x2xi32>, tensor<3x2xi32>) {
  %a = enzyme.batch @flip(%x) {batch_shape = array<i64: 3>} : (tensor<3x2xi32>) -> tensor<3x2xi32>
  %b = enzyme.batch @negate(%x) <batch_shape = [3, 2]> : (tensor<3x2xi32>) -> tensor<3x2xi32>
  return %a, %b : tensor<3x2xi32>, tensor<3x2xi32>
}
func.func private @flip(%x: tensor<2xi32>) -> tensor<2xi32> {
  %y = stablehlo.reverse %x, dims = [0] : tensor<2xi32>
  return %y : tensor<2xi32>
}
func.func private @negate(%x: tensor<i32>) -> tensor<i32> {
  %y = stablehlo.negate %x : tensor<i32>
  return %y : tensor<i32>
}

// -----
// expect-error: expected tensor<3x2xi32>, got tensor<4x2xi32>
func.func @main(%x: tensor<4x2xi32>) {
  enzyme.batch @sink(%x) {batch_shape = array<i64: 3>} : (tensor<4x2xi32>) -> ()
  return
}
func.func private @sink(%x: tensor<2xi32>) {
  return
}
