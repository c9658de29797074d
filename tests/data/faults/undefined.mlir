// Folding can make each of these invalid, only because its sizes already disagree at run time.
func.func @main() -> tensor<3xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %r = stablehlo.dynamic_iota %two, dim = 0 : (tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----
func.func @main() {
  return
}
func.func @never_called() -> tensor<3xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %r = stablehlo.dynamic_iota %two, dim = 0 : (tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
