// pipeline: expand{target=1.3.0}
func.func @main(%x: tensor<2xf16>, %z: tensor<complex<f32>>) -> (tensor<2xf16>, tensor<complex<f32>>) {
  %a = stablehlo.tan %x : tensor<2xf16>
  %b = stablehlo.tan %z : tensor<complex<f32>>
  return %a, %b : tensor<2xf16>, tensor<complex<f32>>
}
// -----
// pipeline: expand{target=1.4.0}
func.func @main(%x: tensor<2xf16>) -> tensor<2xf16> {
  %kept = stablehlo.tan %x : tensor<2xf16>
  return %kept : tensor<2xf16>
}
