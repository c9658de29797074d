// The lowering of tanh loses a tiny value, unless it is folded. The pass only hides the constant.
// pipeline: gpu-to-llvm
// input: 0.0 : f32
func.func @main(%imaginary: f32) -> complex<f32> {
  %tiny = arith.constant 1.0e-23 : f32
  %0 = complex.create %tiny, %imaginary : complex<f32>
  %1 = complex.tanh %0 : complex<f32>
  return %1 : complex<f32>
}
