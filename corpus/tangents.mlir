// pipeline: builtin.module(stablehlo-compatibility-expander{target=1.3.0})
func.func @main(%x: tensor<2xf32>, %z: tensor<?xcomplex<f64>>) -> (tensor<2xf32>, tensor<?xcomplex<f64>>) {
  %a = stablehlo.tan %x : tensor<2xf32>
  %b = stablehlo.tan %z : tensor<?xcomplex<f64>>
  return %a, %b : tensor<2xf32>, tensor<?xcomplex<f64>>
}
