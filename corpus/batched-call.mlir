// pipeline: builtin.module(enzyme-batch)
func.func private @activation(%x: tensor<3xf32>) -> tensor<3xf32> {
  %half = stablehlo.constant dense<0.5> : tensor<3xf32>
  %erf = chlo.erf %x : tensor<3xf32> -> tensor<3xf32>
  %y = stablehlo.multiply %erf, %half : tensor<3xf32>
  return %y : tensor<3xf32>
}
func.func @main(%x: tensor<4x3xf32>) -> tensor<4x3xf32> {
  %y = enzyme.batch @activation(%x) {batch_shape = array<i64: 4>} : (tensor<4x3xf32>) -> tensor<4x3xf32>
  return %y : tensor<4x3xf32>
}
