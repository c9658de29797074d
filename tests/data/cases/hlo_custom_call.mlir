// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[0x3F800003, 2.0]> : tensor<2xf32>
// expect: dense<[1.0, 2.0]> : tensor<2xf32>
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<2xf32> {
  stablehlo.custom_call @check.expect_close(%a, %b) {has_side_effect = true} : (tensor<2xf32>, tensor<2xf32>) -> ()
  stablehlo.custom_call @check.expect_almost_eq(%a, %b) {has_side_effect = true} : (tensor<2xf32>, tensor<2xf32>) -> ()
  return %a : tensor<2xf32>
}

// -----

// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[0x3F800004, 2.0]> : tensor<2xf32>
// expect-error: within 0 to 3 ULP
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.custom_call @check.expect_close(%a, %b) {has_side_effect = true} : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[1.0, 2.002]> : tensor<2xf32>
// expect-error: lane [1]
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.custom_call @check.expect_almost_eq(%a, %b) {has_side_effect = true} : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[0x3F800001, 2.0]> : tensor<2xf32>
// expect-error: lane [0]
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  stablehlo.custom_call @check.expect_eq(%a, %b) {has_side_effect = true} : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

// Any other target may return anything.
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<0> : tensor<2xi32> // states: uu
func.func @main(%a: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.custom_call @"any name"(%a) : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// expect-error: expected the operand's type tensor<2xi32>
func.func @main(%a: tensor<2xi32>) {
  %0 = stablehlo.custom_call @f(%a) {output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>]} : (tensor<2xi32>) -> tensor<3xi32>
  return
}

// -----

// expect-error: expected a dictionary
func.func @main() {
  stablehlo.custom_call @f() {api_version = 4 : i32, backend_config = ""} : () -> ()
  return
}
