// Basic operations are exact, unless a flag allows a rewrite.
// expect: dense<[9.5, -5.5]> : vector<2xf32>
// expect: dense<[5.5, -9.5]> : vector<2xf32>
// expect: dense<[15.0, -15.0]> : vector<2xf32> // states: ii
// expect: dense<[3.75, -3.75]> : vector<2xf32>
// expect: dense<[1.5, -1.5]> : vector<2xf32>
// expect: dense<[-7.5, 7.5]> : vector<2xf32>
// expect: dense<[7, -7]> : vector<2xi8>
// expect: dense<[7, 0]> : vector<2xi8> // states: ep
// expect: dense<[7.5, -7.5]> : vector<2xf64>
func.func @main() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xi8>, vector<2xi8>, vector<2xf64>) {
  %a = arith.constant dense<[7.5, -7.5]> : vector<2xf32>
  %b = arith.constant dense<[2.0, 2.0]> : vector<2xf32>
  %0 = arith.addf %a, %b : vector<2xf32>
  %1 = arith.subf %a, %b : vector<2xf32>
  %2 = arith.mulf %a, %b fastmath<contract> : vector<2xf32>
  %3 = arith.divf %a, %b fastmath<nnan,ninf> : vector<2xf32>
  %4 = arith.remf %a, %b : vector<2xf32>
  %5 = arith.negf %a : vector<2xf32>
  %6 = arith.fptosi %a : vector<2xf32> to vector<2xi8>
  %7 = arith.fptoui %a : vector<2xf32> to vector<2xi8>
  %8 = arith.extf %a : vector<2xf32> to vector<2xf64>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xi8>, vector<2xi8>, vector<2xf64>
}

// -----

// NaN and the two zeros.
// expect: dense<[0x7FC00000, -0.0]> : vector<2xf32>
// expect: dense<[1.0, 0.0]> : vector<2xf32> // states: eu
// expect: dense<[1.0, -0.0]> : vector<2xf32> // states: pu
// expect: dense<[false, true]> : vector<2xi1>
// expect: dense<[true, false]> : vector<2xi1>
// expect: dense<[2143289344, -2147483648]> : vector<2xi32> // states: ue
func.func @main() -> (vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xi1>, vector<2xi1>, vector<2xi32>) {
  %a = arith.constant dense<[0x7FC00000, -0.0]> : vector<2xf32>
  %b = arith.constant dense<[1.0, 0.0]> : vector<2xf32>
  %0 = arith.minimumf %a, %b : vector<2xf32>
  %1 = arith.maxnumf %a, %b : vector<2xf32>
  %2 = arith.minnumf %a, %b fastmath<nnan> : vector<2xf32>
  %3 = arith.cmpf oeq, %a, %b : vector<2xf32>
  %4 = arith.cmpf une, %a, %b : vector<2xf32>
  %5 = arith.bitcast %a : vector<2xf32> to vector<2xi32>
  return %0, %1, %2, %3, %4, %5 : vector<2xf32>, vector<2xf32>, vector<2xf32>, vector<2xi1>, vector<2xi1>, vector<2xi32>
}

// -----

// 257 lies halfway between two values of bf16.
// expect: dense<[256.0, -256.0]> : vector<2xbf16>
// expect: dense<[256.0, -258.0]> : vector<2xbf16>
// expect: dense<[258.0, -256.0]> : vector<2xbf16>
// expect: dense<[256.0, -256.0]> : vector<2xbf16>
// expect: dense<[258.0, -258.0]> : vector<2xbf16>
func.func @main() -> (vector<2xbf16>, vector<2xbf16>, vector<2xbf16>, vector<2xbf16>, vector<2xbf16>) {
  %a = arith.constant dense<[257.0, -257.0]> : vector<2xf32>
  %0 = arith.truncf %a : vector<2xf32> to vector<2xbf16>
  %1 = arith.truncf %a downward : vector<2xf32> to vector<2xbf16>
  %2 = arith.truncf %a upward : vector<2xf32> to vector<2xbf16>
  %3 = arith.truncf %a toward_zero : vector<2xf32> to vector<2xbf16>
  %4 = arith.truncf %a to_nearest_away : vector<2xf32> to vector<2xbf16>
  return %0, %1, %2, %3, %4 : vector<2xbf16>, vector<2xbf16>, vector<2xbf16>, vector<2xbf16>, vector<2xbf16>
}

// -----

// Rounding towards zero never overflows.
// expect: 65504.0 : f16
// expect: 0x7C00 : f16
func.func @main() -> (f16, f16) {
  %a = arith.constant 1.0e9 : f32
  %0 = arith.truncf %a toward_zero : f32 to f16
  %1 = arith.truncf %a : f32 to f16
  return %0, %1 : f16, f16
}

// -----

// The op decides how the top bit is read.
// expect: -1.0 : f32
// expect: 255.0 : f32
func.func @main() -> (f32, f32) {
  %a = arith.constant -1 : i8
  %0 = arith.sitofp %a : i8 to f32
  %1 = arith.uitofp %a : i8 to f32
  return %0, %1 : f32, f32
}

// -----

// A bitcast keeps the width.
// expect-error: the same width
func.func @main() {
  %a = arith.constant 1.0 : f32
  %0 = arith.bitcast %a : f32 to i16
  return
}
