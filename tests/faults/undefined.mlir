// Folding makes each of these invalid, but only because its sizes already disagree at run time.
// pipeline: fold
func.func @main() -> tensor<3xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %r = stablehlo.dynamic_iota %two, dim = 0 : (tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}

// -----
// pipeline: fold
func.func @main() {
  return
}
func.func private @never_called() -> tensor<3xf32> {
  %one = stablehlo.constant dense<1> : tensor<1xi32>
  %two = stablehlo.add %one, %one : tensor<1xi32>
  %r = stablehlo.dynamic_iota %two, dim = 0 : (tensor<1xi32>) -> tensor<3xf32>
  return %r : tensor<3xf32>
}
