// expect-error: activity: expected 1 entries, got 0
func.func @main(%a: tensor<2xi32>) {
  %0 = enzyme.fwddiff @negated(%a) {activity = [], ret_activity = [#enzyme<activity enzyme_const>]} : (tensor<2xi32>) -> tensor<2xi32>
  return
}
func.func private @negated(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.negate %x : tensor<2xi32>
  return %0 : tensor<2xi32>
}
