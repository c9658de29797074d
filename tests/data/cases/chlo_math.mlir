// Infinities, and the steps beside them and zero.
// input: dense<[0x7F800000, 0xFF800000, 0.0]> : tensor<3xf32>
// input: dense<[0.0, 0.0, -1.0]> : tensor<3xf32>
// expect: dense<[true, true, false]> : tensor<3xi1>
// expect: dense<[true, false, false]> : tensor<3xi1>
// expect: dense<[false, true, false]> : tensor<3xi1>
// expect: dense<[3.40282347e+38, -3.40282347e+38, -1.40129846e-45]> : tensor<3xf32>
// expect: dense<[1.0, -1.0, 0.0]> : tensor<3xf32> // states: iii
func.func @main(%a: tensor<3xf32>, %b: tensor<3xf32>) -> (tensor<3xi1>, tensor<3xi1>, tensor<3xi1>, tensor<3xf32>, tensor<3xf32>) {
  %0 = chlo.is_inf %a : tensor<3xf32> -> tensor<3xi1>
  %1 = chlo.is_pos_inf %a : tensor<3xf32> -> tensor<3xi1>
  %2 = chlo.is_neg_inf %a : tensor<3xf32> -> tensor<3xi1>
  %3 = chlo.next_after %a, %b : tensor<3xf32>, tensor<3xf32> -> tensor<3xf32>
  %4 = chlo.erf %a : tensor<3xf32> -> tensor<3xf32>
  return %0, %1, %2, %3, %4 : tensor<3xi1>, tensor<3xi1>, tensor<3xi1>, tensor<3xf32>, tensor<3xf32>
}

// -----

// The high half of a product depends on signedness.
// input: dense<[-128, -1]> : tensor<2xi8>
// input: dense<[128, 255]> : tensor<2xui8>
// expect: dense<[64, 0]> : tensor<2xi8>
// expect: dense<[64, 254]> : tensor<2xui8>
func.func @main(%a: tensor<2xi8>, %b: tensor<2xui8>) -> (tensor<2xi8>, tensor<2xui8>) {
  %0 = chlo.mulhi %a, %a : tensor<2xi8>, tensor<2xi8> -> tensor<2xi8>
  %1 = chlo.mulhi %b, %b : tensor<2xui8>, tensor<2xui8> -> tensor<2xui8>
  return %0, %1 : tensor<2xi8>, tensor<2xui8>
}

// -----

// Known values: -gamma, pi^2 / 6 twice, erfinv(1/2) and I1(1) / e.
// input: dense<1.0> : tensor<f32>
// input: dense<2.0> : tensor<f32>
// input: dense<0.5> : tensor<f32>
// expect: dense<-5.77215672e-01> : tensor<f32> // states: i
// expect: dense<1.64493406e+00> : tensor<f32> // states: i
// expect: dense<1.64493406e+00> : tensor<f32> // states: i
// expect: dense<4.76936281e-01> : tensor<f32> // states: i
// expect: dense<2.07910419e-01> : tensor<f32> // states: i
// expect: dense<4.0> : tensor<f32>
func.func @main(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) {
  %0 = chlo.digamma %a : tensor<f32> -> tensor<f32>
  %1 = chlo.zeta %b, %a : tensor<f32>, tensor<f32> -> tensor<f32>
  %2 = chlo.polygamma %a, %a : tensor<f32>, tensor<f32> -> tensor<f32>
  %3 = chlo.erf_inv %c : tensor<f32> -> tensor<f32>
  %4 = chlo.bessel_i1e %a : tensor<f32> -> tensor<f32>
  %5 = chlo.square %b : tensor<f32> -> tensor<f32>
  return %0, %1, %2, %3, %4, %5 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// -----

// constant_like takes the run-time shape.
// input: dense<[1, 2]> : tensor<2xi8>
// expect: dense<(1.0, -2.0)> : tensor<2xcomplex<f32>>
func.func @main(%a: tensor<?xi8>) -> (tensor<?xcomplex<f32>>) {
  %0 = "chlo.constant_like"(%a) {value = #complex.number<:f32 1.0, -2.0> : complex<f32>} : (tensor<?xi8>) -> tensor<?xcomplex<f32>>
  return %0 : tensor<?xcomplex<f32>>
}

// -----

// The value has the element type of the result.
// expect-error: chlo.constant_like
func.func @main(%a: tensor<2xf32>) -> (tensor<2xf32>) {
  %0 = "chlo.constant_like"(%a) {value = 1.0 : f64} : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}
