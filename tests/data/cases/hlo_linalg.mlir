// A real signal has half a spectrum.
// input: dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
// expect: dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]> : tensor<3xcomplex<f32>> // states: iii
func.func @main(%a: tensor<4xf32>) -> tensor<3xcomplex<f32>> {
  %r0 = stablehlo.fft %a, type = RFFT, length = [4] : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  return %r0 : tensor<3xcomplex<f32>>
}

// -----

// Its inverse.
// input: dense<[(10.0, 0.0), (-2.0, 2.0), (-2.0, 0.0)]> : tensor<3xcomplex<f32>>
// expect: dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32> // states: iiii
func.func @main(%a: tensor<3xcomplex<f32>>) -> tensor<4xf32> {
  %r0 = stablehlo.fft %a, type = IRFFT, length = [4] : (tensor<3xcomplex<f32>>) -> tensor<4xf32>
  return %r0 : tensor<4xf32>
}

// -----

// No real signal has this spectrum.
// input: dense<[(4.0, 1.0), (2.0, 0.0)]> : tensor<2xcomplex<f32>>
// expect: dense<[3.0, 1.0]> : tensor<2xf32> // states: uu
func.func @main(%a: tensor<2xcomplex<f32>>) -> tensor<2xf32> {
  %r0 = stablehlo.fft %a, type = IRFFT, length = [2] : (tensor<2xcomplex<f32>>) -> tensor<2xf32>
  return %r0 : tensor<2xf32>
}

// -----

// The length is that of the real signal.
// expect-error: stablehlo.fft C4
func.func @main(%a: tensor<4xf32>) -> tensor<3xcomplex<f32>> {
  %r0 = stablehlo.fft %a, type = RFFT, length = [5] : (tensor<4xf32>) -> tensor<3xcomplex<f32>>
  return %r0 : tensor<3xcomplex<f32>>
}

// -----

// The opposite triangle is unspecified.
// input: dense<[[4.0, 2.0], [2.0, 10.0]]> : tensor<2x2xf32>
// expect: dense<[[2.0, 0.0], [1.0, 3.0]]> : tensor<2x2xf32> // states: iuii
func.func @main(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r0 = stablehlo.cholesky %a, lower = true : tensor<2x2xf32>
  return %r0 : tensor<2x2xf32>
}

// -----

// The default is the upper triangle.
// input: dense<[[4.0, 2.0], [2.0, 10.0]]> : tensor<2x2xf32>
// expect: dense<[[2.0, 1.0], [0.0, 3.0]]> : tensor<2x2xf32> // states: iiui
func.func @main(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r0 = stablehlo.cholesky %a : tensor<2x2xf32>
  return %r0 : tensor<2x2xf32>
}

// -----

// An indefinite matrix is undefined behaviour.
// input: dense<[[1.0, 2.0], [2.0, 1.0]]> : tensor<2x2xf32>
// expect-error: not Hermitian positive-definite
func.func @main(%a: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %r0 = stablehlo.cholesky %a : tensor<2x2xf32>
  return %r0 : tensor<2x2xf32>
}

// -----

// Only one triangle is read.
// input: dense<[[2.0, 9.0], [1.0, 4.0]]> : tensor<2x2xf32>
// input: dense<[[2.0], [9.0]]> : tensor<2x1xf32>
// expect: dense<[[1.0], [2.0]]> : tensor<2x1xf32> // states: ii
func.func @main(%a: tensor<2x2xf32>, %b: tensor<2x1xf32>) -> tensor<2x1xf32> {
  %r0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = true, unit_diagonal = false, transpose_a = #stablehlo<transpose NO_TRANSPOSE>} : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<2x1xf32>
  return %r0 : tensor<2x1xf32>
}

// -----

// The unknown on the left of a transposed upper triangle.
// input: dense<[[2.0, 9.0], [1.0, 4.0]]> : tensor<2x2xf32>
// input: dense<[[20.0, 8.0]]> : tensor<1x2xf32>
// expect: dense<[[1.0, 2.0]]> : tensor<1x2xf32> // states: ii
func.func @main(%a: tensor<2x2xf32>, %b: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %r0 = "stablehlo.triangular_solve"(%a, %b) {left_side = false, lower = false, unit_diagonal = false, transpose_a = #stablehlo<transpose TRANSPOSE>} : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %r0 : tensor<1x2xf32>
}

// -----

// The side says which sizes agree.
// input: dense<[[2.0, 9.0], [1.0, 4.0]]> : tensor<2x2xf32>
// input: dense<[[20.0, 8.0]]> : tensor<1x2xf32>
// expect-error: stablehlo.triangular_solve C3
func.func @main(%a: tensor<2x2xf32>, %b: tensor<1x2xf32>) -> tensor<1x2xf32> {
  %r0 = "stablehlo.triangular_solve"(%a, %b) {left_side = true, lower = false, unit_diagonal = false, transpose_a = #stablehlo<transpose ADJOINT>} : (tensor<2x2xf32>, tensor<1x2xf32>) -> tensor<1x2xf32>
  return %r0 : tensor<1x2xf32>
}
