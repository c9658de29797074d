// The last pass is documented for StableHLO, and gets what the first one lowers that to.

// The signless values are cast back to unsigned ones.
// pipeline: stablehlo-legalize-to-linalg,stablehlo-refine-shapes
func.func @main() -> tensor<ui8> {
  %0 = func.call @callee() : () -> tensor<ui8>
  return %0 : tensor<ui8>
}
func.func private @callee() -> tensor<ui8> {
  %0 = stablehlo.constant dense<1> : tensor<ui8>
  return %0 : tensor<ui8>
}

// -----
// pipeline: func.func(chlo-legalize-to-hlo),stablehlo-refine-shapes
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = stablehlo.negate %x : tensor<2xf32>
  return %0 : tensor<2xf32>
}
