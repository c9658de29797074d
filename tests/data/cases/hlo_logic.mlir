// Shifts by the width or more are left open.
// input: dense<[-128, 5, -1, 0]> : tensor<4xi8>
// input: dense<[1, 2, 8, 0]> : tensor<4xi8>
// expect: dense<[0, 20, 0, 0]> : tensor<4xi8> // states: eeue
// expect: dense<[64, 1, 0, 0]> : tensor<4xi8> // states: eeue
// expect: dense<[-64, 1, -1, 0]> : tensor<4xi8> // states: eeue
// expect: dense<[1, 2, 8, 0]> : tensor<4xi8>
// expect: dense<[0, 5, 0, 8]> : tensor<4xi8>
// expect: dense<[127, -6, 0, -1]> : tensor<4xi8>
// expect: dense<[0, 0, 8, 0]> : tensor<4xi8>
// expect: dense<[-127, 7, -1, 0]> : tensor<4xi8>
// expect: dense<[-127, 7, -9, 0]> : tensor<4xi8>
func.func @main(%a: tensor<4xi8>, %b: tensor<4xi8>) -> (tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>) {
  %0 = stablehlo.shift_left %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %1 = stablehlo.shift_right_logical %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %2 = stablehlo.shift_right_arithmetic %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %3 = stablehlo.popcnt %a : (tensor<4xi8>) -> tensor<4xi8>
  %4 = stablehlo.count_leading_zeros %a : (tensor<4xi8>) -> tensor<4xi8>
  %5 = stablehlo.not %a : (tensor<4xi8>) -> tensor<4xi8>
  %6 = stablehlo.and %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %7 = stablehlo.or %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  %8 = stablehlo.xor %a, %b : (tensor<4xi8>, tensor<4xi8>) -> tensor<4xi8>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>, tensor<4xi8>
}

// -----

// Only NE holds for NaN. The total order has a place for NaN and for each zero.
// input: dense<[1.0, 0x7FC00000, -0.0]> : tensor<3xf32>
// input: dense<[2.0, 1.0, 0.0]> : tensor<3xf32>
// expect: dense<[true, false, true]> : tensor<3xi1>
// expect: dense<[true, true, false]> : tensor<3xi1>
// expect: dense<[true, false, true]> : tensor<3xi1>
func.func @main(%a: tensor<3xf32>, %b: tensor<3xf32>) -> (tensor<3xi1>, tensor<3xi1>, tensor<3xi1>) {
  %0 = stablehlo.compare LE, %a, %b : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %1 = stablehlo.compare NE, %a, %b, FLOAT : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  %2 = stablehlo.compare LT, %a, %b, TOTALORDER : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xi1>
  return %0, %1, %2 : tensor<3xi1>, tensor<3xi1>, tensor<3xi1>
}

// -----

// An operand of rank 0 serves every lane.
// input: dense<false> : tensor<i1>
// input: dense<[1, 5, 9]> : tensor<3xi32>
// input: dense<[7, 7, 7]> : tensor<3xi32>
// input: dense<3> : tensor<i32>
// expect: dense<[1, 5, 9]> : tensor<3xi32>
// expect: dense<[3, 5, 7]> : tensor<3xi32>
func.func @main(%a: tensor<i1>, %b: tensor<3xi32>, %c: tensor<3xi32>, %d: tensor<i32>) -> (tensor<3xi32>, tensor<3xi32>) {
  %0 = stablehlo.select %a, %c, %b : tensor<i1>, tensor<3xi32>
  %1 = stablehlo.clamp %d, %b, %c : (tensor<i32>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %0, %1 : tensor<3xi32>, tensor<3xi32>
}

// -----

// A signless integer compares as signed.
// expect-error: stablehlo.compare C3
func.func @main(%a: tensor<i32>) -> (tensor<i1>) {
  %0 = stablehlo.compare LT, %a, %a, UNSIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
  return %0 : tensor<i1>
}

// -----

// The predicate has another shape.
// expect-error: stablehlo.select C1
func.func @main(%a: tensor<2xi1>, %b: tensor<3xi32>) -> (tensor<3xi32>) {
  %0 = stablehlo.select %a, %b, %b : (tensor<2xi1>, tensor<3xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// The upper limit has another shape.
// expect-error: stablehlo.clamp C2
func.func @main(%a: tensor<2xi32>, %b: tensor<3xi32>) -> (tensor<3xi32>) {
  %0 = stablehlo.clamp %b, %b, %a : (tensor<3xi32>, tensor<3xi32>, tensor<2xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}
