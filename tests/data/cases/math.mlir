// Bits and integer powers.
// expect: dense<[0, -128, 3, 1]> : vector<4xi8>
// expect: dense<[8, 0, 6, 0]> : vector<4xi8>
// expect: dense<[8, 7, 0, 0]> : vector<4xi8>
// expect: dense<[0, 1, 2, 8]> : vector<4xi8>
// expect: dense<[1, -128, -13, -1]> : vector<4xi8>
func.func @main() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[0, -128, 3, -1]> : vector<4xi8>
  %b = arith.constant dense<[0, 1, 5, -3]> : vector<4xi8>
  %0 = math.absi %a : vector<4xi8>
  %1 = math.ctlz %a : vector<4xi8>
  %2 = math.cttz %a : vector<4xi8>
  %3 = math.ctpop %a : vector<4xi8>
  %4 = math.ipowi %a, %b : vector<4xi8>
  return %0, %1, %2, %3, %4 : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>
}

// -----

// Rounding keeps the sign of a zero.
// expect: dense<[3.0, -0.0]> : vector<2xf32>
// expect: dense<[2.0, -1.0]> : vector<2xf32>
// expect: dense<[3.0, -1.0]> : vector<2xf32>
// expect: dense<[2.0, -0.0]> : vector<2xf32>
// expect: dense<[2.0, -0.0]> : vector<2xf32>
// expect: dense<[2.5, 0.5]> : vector<2xf32>
// expect: dense<[-2.5, 0.5]> : vector<2xf32>
// expect: dense<[0.0, -2.5]> : vector<2xf32>
func.func @main() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>) {
  %a = arith.constant dense<[2.5, -0.5]> : vector<2xf32>
  %b = arith.constant dense<[-1.0, 4.0]> : vector<2xf32>
  %0 = math.ceil %a : vector<2xf32>
  %1 = math.floor %a : vector<2xf32>
  %2 = math.round %a : vector<2xf32>
  %3 = math.roundeven %a : vector<2xf32>
  %4 = math.trunc %a : vector<2xf32>
  %5 = math.absf %a : vector<2xf32>
  %6 = math.copysign %a, %b : vector<2xf32>
  %7 = math.fma %a, %b, %a : vector<2xf32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>
}

// -----

// A square root is exact, and other functions are not.
// expect: 2.0 : f32
// expect: 0.5 : f32 // states: i
// expect: 2.0 : f32 // states: i
// expect: 16.0 : f32 // states: i
// expect: 2.0 : f32 // states: i
// expect: 0.5 : f32
func.func @main() -> (f32, f32, f32, f32, f32, f32) {
  %a = arith.constant 4.0 : f32
  %b = arith.constant 0.5 : f32
  %0 = math.sqrt %a : f32
  %1 = math.rsqrt %a : f32
  %2 = math.log2 %a : f32
  %3 = math.exp2 %a : f32
  %4 = math.powf %a, %b : f32
  %5 = math.clampf %a to [%b, %b] : f32
  return %0, %1, %2, %3, %4, %5 : f32, f32, f32, f32, f32, f32
}

// -----

// An infinity, and the least subnormal.
// expect: dense<[true, false]> : vector<2xi1>
// expect: dense<[false, true]> : vector<2xi1>
// expect: dense<false> : vector<2xi1>
// expect: dense<false> : vector<2xi1>
func.func @main() -> (vector<2xi1>, vector<2xi1>, vector<2xi1>, vector<2xi1>) {
  %a = arith.constant dense<[0x7F800000, 0x00000001]> : vector<2xf32>
  %0 = math.isinf %a : vector<2xf32>
  %1 = math.isfinite %a : vector<2xf32>
  %2 = math.isnormal %a : vector<2xf32>
  %3 = math.isnan %a : vector<2xf32>
  return %0, %1, %2, %3 : vector<2xi1>, vector<2xi1>, vector<2xi1>, vector<2xi1>
}

// -----

// An odd power keeps the sign.
// expect: -0.125 : f32 // states: i
// expect: 0.0 : f32 // states: i
// expect: 1.0 : f32 // states: i
func.func @main() -> (f32, f32, f32) {
  %a = arith.constant -2.0 : f32
  %n = arith.constant -3 : i8
  %zero = arith.constant 0.0 : f32
  %0 = math.fpowi %a, %n : f32, i8
  %sin, %cos = math.sincos %zero : f32
  return %0, %sin, %cos : f32, f32, f32
}

// -----

// Zero has no reciprocal.
// expect: 0 : i8 // states: p
func.func @main() -> i8 {
  %a = arith.constant 0 : i8
  %b = arith.constant -1 : i8
  %0 = math.ipowi %a, %b : i8
  return %0 : i8
}
