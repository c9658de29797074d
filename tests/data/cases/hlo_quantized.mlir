// input: dense<[[1.1, -200.0], [1.5, 3.5]]> : tensor<2x2xf32>
// expect: dense<[[5, -128], [1, 2]]> : tensor<2x2xi8>
func.func @main(%x: tensor<2x2xf32>) -> tensor<2x2xi8> {
  %q = stablehlo.uniform_quantize %x : (tensor<2x2xf32>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5:3, 2.0}>>
  %r = stablehlo.bitcast_convert %q : (tensor<2x2x!quant.uniform<i8:f32:0, {5.000000e-01:3, 2.000000e+00:0}>>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
// -----
// expect-error: add C3
func.func @main(%a: tensor<!quant.uniform<i8:f32, 0.5>>, %b: tensor<!quant.uniform<i16:f32, 0.5>>) {
  %r = stablehlo.add %a, %b : (tensor<!quant.uniform<i8:f32, 0.5>>, tensor<!quant.uniform<i16:f32, 0.5>>) -> tensor<!quant.uniform<i8:f32, 0.5>>
  return
}
// -----
// expect-error: dot_general C15
func.func @main(%a: tensor<2xf32>, %b: tensor<2x!quant.uniform<i8:f32, 0.5:1>>) {
  %r = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<f32>
  return
}
// -----
// expect-error: transpose C4
func.func @main(%a: tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  %r = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<2x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return
}
