// Four results become four others, so the third is no longer the same value.
// pipeline: iree-stablehlo-preprocessing-flatten-cfg-tuples
func.func @main(%a: tensor<1xf32>, %b: tensor<2xf32>) -> (tuple<tensor<2xf32>, tensor<2xf32>, tensor<2xf32>>, tuple<>, tensor<1xf32>, tuple<>) {
  %three = stablehlo.tuple %b, %b, %b : tuple<tensor<2xf32>, tensor<2xf32>, tensor<2xf32>>
  %none = stablehlo.tuple : tuple<>
  return %three, %none, %a, %none : tuple<tensor<2xf32>, tensor<2xf32>, tensor<2xf32>>, tuple<>, tensor<1xf32>, tuple<>
}
