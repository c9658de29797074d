// pipeline: batch
// A splat is resized, any other constant is broadcast, and dimension attributes shift.
func.func private @f(%x: tensor<2x3xf32>) -> (tensor<3x2xf32>, tensor<2xi32>) {
  %splat = chlo.constant dense<0.5> : tensor<2x3xf32>
  %dense = arith.constant dense<[1, 2]> : tensor<2xi32>
  %sum = stablehlo.add %x, %splat : tensor<2x3xf32>
  %t = stablehlo.transpose %sum, dims = [1, 0] : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %t, %dense : tensor<3x2xf32>, tensor<2xi32>
}
func.func @main(%x: tensor<8x2x3xf32>) -> tensor<8x3x2xf32> {
  %r:2 = enzyme.batch @f(%x) {batch_shape = array<i64: 8>} : (tensor<8x2x3xf32>) -> (tensor<8x3x2xf32>, tensor<8x2xi32>)
  return %r#0 : tensor<8x3x2xf32>
}
