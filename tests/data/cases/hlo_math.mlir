// Only the square root is exact.
// input: dense<0.0> : tensor<f32>
// input: dense<64.0> : tensor<f32>
// expect: dense<8.0> : tensor<f32>
// expect: dense<0.125> : tensor<f32> // states: i
// expect: dense<4.0> : tensor<f32> // states: i
// expect: dense<1.0> : tensor<f32> // states: i
// expect: dense<0xFF800000> : tensor<f32> // states: i
// expect: dense<0.5> : tensor<f32> // states: i
// expect: dense<1.0> : tensor<f32> // states: i
// expect: dense<1.0> : tensor<f32> // states: i
func.func @main(%a: tensor<f32>, %b: tensor<f32>) -> (tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>) {
  %0 = stablehlo.sqrt %b : (tensor<f32>) -> tensor<f32>
  %1 = stablehlo.rsqrt %b : (tensor<f32>) -> tensor<f32>
  %2 = stablehlo.cbrt %b : (tensor<f32>) -> tensor<f32>
  %3 = stablehlo.exponential %a : (tensor<f32>) -> tensor<f32>
  %4 = stablehlo.log %a : (tensor<f32>) -> tensor<f32>
  %5 = stablehlo.logistic %a : (tensor<f32>) -> tensor<f32>
  %6 = stablehlo.cosine %a : (tensor<f32>) -> tensor<f32>
  %7 = stablehlo.tanh %b : (tensor<f32>) -> tensor<f32>
  return %0, %1, %2, %3, %4, %5, %6, %7 : tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>, tensor<f32>
}

// -----

// The side of a branch cut is open.
// input: dense<[(3.0, 4.0), (-4.0, 0.0)]> : tensor<2xcomplex<f32>>
// expect: dense<[(2.0, 1.0), (0.0, 2.0)]> : tensor<2xcomplex<f32>> // states: iu
func.func @main(%a: tensor<2xcomplex<f32>>) -> (tensor<2xcomplex<f32>>) {
  %0 = stablehlo.sqrt %a : (tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>>
  return %0 : tensor<2xcomplex<f32>>
}

// -----

// A tolerance loosens the square root.
// input: dense<4.0> : tensor<f32>
// expect: dense<2.0> : tensor<f32> // states: i
func.func @main(%a: tensor<f32>) -> (tensor<f32>) {
  %0 = stablehlo.sqrt %a {result_accuracy = #stablehlo.result_accuracy<rtol = 1.0e-05, mode = #stablehlo.result_accuracy_mode<TOLERANCE>>} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// The highest accuracy takes no tolerance.
// expect-error: all tolerances to be 0
func.func @main(%a: tensor<f32>) -> (tensor<f32>) {
  %0 = stablehlo.exponential %a {result_accuracy = #stablehlo.result_accuracy<ulps = 1, mode = #stablehlo.result_accuracy_mode<HIGHEST>>} : (tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// An integer has no tangent.
// expect-error: stablehlo.tan I1
func.func @main(%a: tensor<i32>) -> (tensor<i32>) {
  %0 = stablehlo.tan %a : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// exp(8) overflows in this format, which has no infinity.
// input: dense<[0.0, -8.0]> : tensor<2xf8E4M3FNUZ>
// expect: dense<[0.5, 0.0]> : tensor<2xf8E4M3FNUZ> // states: iu
func.func @main(%x: tensor<2xf8E4M3FNUZ>) -> tensor<2xf8E4M3FNUZ> {
  %0 = stablehlo.logistic %x : tensor<2xf8E4M3FNUZ>
  return %0 : tensor<2xf8E4M3FNUZ>
}
