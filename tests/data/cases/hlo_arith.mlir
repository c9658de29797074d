// Signed integers wrap. Division by zero, its overflow and that of abs are left open.
// input: dense<[127, -128, -7, 5]> : tensor<4xi8>
// input: dense<[1, -1, 2, 0]> : tensor<4xi8>
// expect: dense<[-128, 127, -5, 5]> : tensor<4xi8>
// expect: dense<[126, -127, -9, 5]> : tensor<4xi8>
// expect: dense<[127, -128, -14, 0]> : tensor<4xi8>
// expect: dense<[127, -128, -3, -1]> : tensor<4xi8> // states: eueu
// expect: dense<[0, 0, -1, 5]> : tensor<4xi8> // states: eueu
// expect: dense<[127, 0, 49, 1]> : tensor<4xi8> // states: euee
// expect: dense<[127, -128, 7, 5]> : tensor<4xi8> // states: euee
// expect: dense<[1, -1, 1, 0]> : tensor<4xi8>
// expect: dense<[-127, -128, 7, -5]> : tensor<4xi8>
func.func @main(%a: tensor<4xi8>, %b: tensor<4xi8>) -> (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) {
  %0 = stablehlo.add %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %1 = stablehlo.subtract %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %2 = stablehlo.multiply %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %3 = stablehlo.divide %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %4 = stablehlo.remainder %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %5 = stablehlo.power %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %6 = stablehlo.abs %a : (tensor<4xi8>) -> tensor<4xi8>
  %7 = stablehlo.sign %b : (tensor<4xi8>) -> tensor<4xi8>
  %8 = stablehlo.negate %a : (tensor<4xi8>) -> tensor<4xi8>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>
}

// -----

// The top bit of an unsigned integer is no sign.
// input: dense<[18446744073709551615, 3]> : tensor<2xui64>
// input: dense<[2, 9223372036854775808]> : tensor<2xui64>
// expect: dense<[9223372036854775807, 0]> : tensor<2xui64>
// expect: dense<[1, 3]> : tensor<2xui64>
// expect: dense<[2, 3]> : tensor<2xui64>
func.func @main(%a: tensor<2xui64>, %b: tensor<2xui64>) -> (tensor<2xui64>, tensor<2xui64>, tensor<2xui64>) {
  %0 = stablehlo.divide %a, %b : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
  %1 = stablehlo.remainder %a, %b : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
  %2 = stablehlo.minimum %a, %b : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
  return %0, %1, %2 : tensor<2xui64>, tensor<2xui64>, tensor<2xui64>
}

// -----

// Booleans add as OR and multiply as AND.
// input: dense<[true, true, false]> : tensor<3xi1>
// input: dense<[true, false, false]> : tensor<3xi1>
// expect: dense<[true, true, false]> : tensor<3xi1>
// expect: dense<[true, false, false]> : tensor<3xi1>
// expect: dense<[true, true, false]> : tensor<3xi1>
func.func @main(%a: tensor<3xi1>, %b: tensor<3xi1>) -> (tensor<3xi1>, tensor<3xi1>, tensor<3xi1>) {
  %0 = stablehlo.add %a, %b : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %1 = stablehlo.multiply %a, %b : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  %2 = stablehlo.maximum %a, %b : (tensor<3xi1>, tensor<3xi1>) -> tensor<3xi1>
  return %0, %1, %2 : tensor<3xi1>, tensor<3xi1>, tensor<3xi1>
}

// -----

// NaN wins, and -0 is below +0.
// input: dense<[-0.0, 1.0, -5.5]> : tensor<3xf32>
// input: dense<[0.0, 0x7FC00000, 2.0]> : tensor<3xf32>
// expect: dense<[0.0, 0x7FC00000, 2.0]> : tensor<3xf32>
// expect: dense<[-0.0, 0x7FC00000, -5.5]> : tensor<3xf32>
// expect: dense<[-0.0, 1.0, -1.0]> : tensor<3xf32>
func.func @main(%a: tensor<3xf32>, %b: tensor<3xf32>) -> (tensor<3xf32>, tensor<3xf32>, tensor<3xf32>) {
  %0 = stablehlo.maximum %a, %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %1 = stablehlo.minimum %a, %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32>
  %2 = stablehlo.sign %a : (tensor<3xf32>) -> tensor<3xf32>
  return %0, %1, %2 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
}

// -----

// A remainder has the sign of the dividend.
// input: dense<[-5.5, 3.0]> : tensor<2xf32>
// input: dense<[2.0, -1.0]> : tensor<2xf32>
// expect: dense<[-1.5, 0.0]> : tensor<2xf32>
// expect: dense<[-2.75, -3.0]> : tensor<2xf32>
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> (tensor<2xf32>, tensor<2xf32>) {
  %0 = stablehlo.remainder %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %1 = stablehlo.divide %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %0, %1 : tensor<2xf32>, tensor<2xf32>
}

// -----

// Overflow is open in a format without infinity.
// input: dense<[1.5, 6.0]> : tensor<2xf4E2M1FN>
// expect: dense<[3.0, 6.0]> : tensor<2xf4E2M1FN> // states: eu
func.func @main(%a: tensor<2xf4E2M1FN>) -> (tensor<2xf4E2M1FN>) {
  %0 = stablehlo.add %a, %a : (tensor<2xf4E2M1FN>, tensor<2xf4E2M1FN>) -> tensor<2xf4E2M1FN>
  return %0 : tensor<2xf4E2M1FN>
}

// -----

// Complex sums are exact, and products are not.
// input: dense<(3.0, 4.0)> : tensor<complex<f32>>
// input: dense<(1.0, 2.0)> : tensor<complex<f32>>
// expect: dense<(4.0, 6.0)> : tensor<complex<f32>>
// expect: dense<(-5.0, 10.0)> : tensor<complex<f32>> // states: i
// expect: dense<5.0> : tensor<f32> // states: i
// expect: dense<(3.0, 4.0)> : tensor<complex<f32>>
func.func @main(%a: tensor<complex<f32>>, %b: tensor<complex<f32>>) -> (tensor<complex<f32>>, tensor<complex<f32>>, tensor<f32>, tensor<complex<f32>>) {
  %0 = stablehlo.add %a, %b : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  %1 = stablehlo.multiply %a, %b : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  %2 = stablehlo.abs %a : (tensor<complex<f32>>) -> tensor<f32>
  %3 = stablehlo.maximum %a, %b : (tensor<complex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
  return %0, %1, %2, %3 : tensor<complex<f32>>, tensor<complex<f32>>, tensor<f32>, tensor<complex<f32>>
}

// -----

// The operands differ in shape.
// expect-error: stablehlo.add C1
func.func @main(%a: tensor<2xf32>, %b: tensor<3xf32>) -> (tensor<2xf32>) {
  %0 = stablehlo.add %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----

// An unsigned integer has no abs.
// expect-error: stablehlo.abs I1
func.func @main(%a: tensor<2xui8>) -> (tensor<2xui8>) {
  %0 = stablehlo.abs %a : (tensor<2xui8>) -> tensor<2xui8>
  return %0 : tensor<2xui8>
}

// -----

// The abs of a complex number is real.
// expect-error: stablehlo.abs C2
func.func @main(%a: tensor<complex<f32>>) -> (tensor<complex<f32>>) {
  %0 = stablehlo.abs %a : (tensor<complex<f32>>) -> tensor<complex<f32>>
  return %0 : tensor<complex<f32>>
}

// -----

// The result is past the operands' bound, which has its older spelling here.
// expect-error: stablehlo.add C1
!bounded = tensor<?xf32, #stablehlo.type_extensions<bounds = [4]>>
func.func @main(%a: !bounded) -> tensor<5xf32> {
  %0 = stablehlo.add %a, %a : (!bounded, !bounded) -> tensor<5xf32>
  return %0 : tensor<5xf32>
}

// -----

// An integer power that overflows is open. One of 0, 1 or -1 never overflows.
// input: dense<[-2, 2, 2, 3, -2, 0, -1, 11]> : tensor<8xi8>
// input: dense<[7, 7, 6, 5, 64, 64, 127, 2]> : tensor<8xi8>
// expect: dense<[-128, -128, 64, -13, 0, 0, -1, 121]> : tensor<8xi8> // states: eueuueee
func.func @main(%a: tensor<8xi8>, %b: tensor<8xi8>) -> tensor<8xi8> {
  %0 = stablehlo.power %a, %b : tensor<8xi8>
  return %0 : tensor<8xi8>
}

// -----

// Complex exponentiation gives 0 to the power of 0 no value.
// input: dense<(0.0, 0.0)> : tensor<complex<f32>>
// expect: dense<(1.0, 0.0)> : tensor<complex<f32>> // states: u
func.func @main(%a: tensor<complex<f32>>) -> tensor<complex<f32>> {
  %0 = stablehlo.power %a, %a : tensor<complex<f32>>
  return %0 : tensor<complex<f32>>
}

// -----

// The sign of a complex number divides by its magnitude, which has too few digits here.
// input: dense<(0.0, 1.40129846e-45)> : tensor<complex<f32>>
// expect: dense<(0.0, 1.0)> : tensor<complex<f32>> // states: u
func.func @main(%a: tensor<complex<f32>>) -> tensor<complex<f32>> {
  %0 = stablehlo.sign %a : tensor<complex<f32>>
  return %0 : tensor<complex<f32>>
}
