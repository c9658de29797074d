// Ties, and conversions that do not fit.
// input: dense<[2.5, -0.5, 300.0, -1.75]> : tensor<4xf32>
// expect: dense<[2.0, -0.0, 300.0, -2.0]> : tensor<4xf32>
// expect: dense<[3.0, -1.0, 300.0, -2.0]> : tensor<4xf32>
// expect: dense<[2.0, -1.0, 300.0, -2.0]> : tensor<4xf32>
// expect: dense<[3.0, -0.0, 300.0, -1.0]> : tensor<4xf32>
// expect: dense<[2, 0, 127, -1]> : tensor<4xi8> // states: eeue
// expect: dense<[2.0, -0.5, 0x7F800000, -2.0]> : tensor<4xf32>
func.func @main(%a: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xi8>, tensor<4xf32>) {
  %0 = stablehlo.round_nearest_even %a : (tensor<4xf32>) -> tensor<4xf32>
  %1 = stablehlo.round_nearest_afz %a : (tensor<4xf32>) -> tensor<4xf32>
  %2 = stablehlo.floor %a : (tensor<4xf32>) -> tensor<4xf32>
  %3 = stablehlo.ceil %a : (tensor<4xf32>) -> tensor<4xf32>
  %4 = stablehlo.convert %a : (tensor<4xf32>) -> tensor<4xi8>
  %5 = stablehlo.reduce_precision %a, format = e4m1 : (tensor<4xf32>) -> tensor<4xf32>
  return %0, %1, %2, %3, %4, %5 : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xi8>, tensor<4xf32>
}

// -----

// The bits of a NaN are open.
// input: dense<[1.0, 0x7FC00000]> : tensor<2xf32>
// expect: dense<[1065353216, 2143289344]> : tensor<2xi32> // states: eu
// expect: dense<[true, false]> : tensor<2xi1>
func.func @main(%a: tensor<2xf32>) -> (tensor<2xi32>, tensor<2xi1>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<2xf32>) -> tensor<2xi32>
  %1 = stablehlo.is_finite %a : (tensor<2xf32>) -> tensor<2xi1>
  return %0, %1 : tensor<2xi32>, tensor<2xi1>
}

// -----

// Narrow elements are in little-endian order.
// input: dense<[1, 2]> : tensor<2xi8>
// input: dense<772> : tensor<i16>
// expect: dense<513> : tensor<i16>
// expect: dense<[4, 3]> : tensor<2xi8>
func.func @main(%a: tensor<2xi8>, %b: tensor<i16>) -> (tensor<i16>, tensor<2xi8>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<2xi8>) -> tensor<i16>
  %1 = stablehlo.bitcast_convert %b : (tensor<i16>) -> tensor<2xi8>
  return %0, %1 : tensor<i16>, tensor<2xi8>
}

// -----

// A real number is its own real part and conjugate.
// input: dense<(1.0, 2.0)> : tensor<complex<f32>>
// input: dense<3.0> : tensor<f32>
// expect: dense<1.0> : tensor<f32>
// expect: dense<2.0> : tensor<f32>
// expect: dense<0.0> : tensor<f32>
// expect: dense<(1.0, -2.0)> : tensor<complex<f32>>
// expect: dense<3.0> : tensor<f32>
// expect: dense<(3.0, 3.0)> : tensor<complex<f32>>
func.func @main(%a: tensor<complex<f32>>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<complex<f32>>, tensor<f32>, tensor<complex<f32>>) {
  %0 = stablehlo.real %a : (tensor<complex<f32>>) -> tensor<f32>
  %1 = stablehlo.imag %a : (tensor<complex<f32>>) -> tensor<f32>
  %2 = stablehlo.imag %b : (tensor<f32>) -> tensor<f32>
  %3 = chlo.conj %a : tensor<complex<f32>> -> tensor<complex<f32>>
  %4 = chlo.conj %b : tensor<f32> -> tensor<f32>
  %5 = stablehlo.complex %b, %b : tensor<complex<f32>>
  return %0, %1, %2, %3, %4, %5 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<complex<f32>>, tensor<f32>, tensor<complex<f32>>
}

// -----

// Three bytes fill no i16.
// expect-error: stablehlo.bitcast_convert C1
func.func @main(%a: tensor<3xi8>) -> (tensor<i16>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<3xi8>) -> tensor<i16>
  return %0 : tensor<i16>
}

// -----

// A complex number stays complex.
// expect-error: stablehlo.bitcast_convert C2
func.func @main(%a: tensor<complex<f32>>) -> (tensor<f64>) {
  %0 = stablehlo.bitcast_convert %a : (tensor<complex<f32>>) -> tensor<f64>
  return %0 : tensor<f64>
}

// -----

// An exponent needs a bit.
// expect-error: stablehlo.reduce_precision C2
func.func @main(%a: tensor<f32>) -> (tensor<f32>) {
  %0 = stablehlo.reduce_precision %a, format = e0m1 : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// Parts are f32 or f64.
// expect-error: stablehlo.complex I1
func.func @main(%a: tensor<f16>) -> (tensor<complex<f16>>) {
  %0 = stablehlo.complex %a, %a : (tensor<f16>, tensor<f16>) -> tensor<complex<f16>>
  return %0 : tensor<complex<f16>>
}
