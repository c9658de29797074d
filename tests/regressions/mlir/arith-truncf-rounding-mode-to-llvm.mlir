// RUN: echo 'func.func @hlofuzz_run() { %%0 = arith.constant 3.40282347e+38 : f32 %%1 = func.call @main(%%0) : (f32) -> f16 %%2 = arith.bitcast %%1 : f16 to i16 %%3 = arith.extui %%2 : i16 to i64 vector.print %%3 : i64 return }' | cat %s - | mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm,func.func(lower-vector-mask),convert-elementwise-to-linalg,convert-tensor-to-linalg,one-shot-bufferize{bufferize-function-boundaries=true function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops=true},convert-bufferization-to-memref,expand-realloc,memref-expand,convert-linalg-to-loops,scf-forall-to-for,func.func(lower-vector-multi-reduction),convert-vector-to-scf{full-unroll=true},expand-strided-metadata,lower-affine,convert-complex-to-standard,convert-math-to-funcs,arith-expand,convert-scf-to-cf,convert-vector-to-llvm,convert-math-to-llvm,convert-math-to-libm,finalize-memref-to-llvm,convert-to-llvm,reconcile-unrealized-casts)' | mlir-runner-22 -e=hlofuzz_run --entry-point-result=void --shared-libs=/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so.22.1 | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 65504.0, got 0x7C00
// cause: ConstrainedVectorConvertToLLVMPattern<mlir::arith::TruncFOp, mlir::LLVM::ConstrainedFPTruncIntr, true, mlir::arith::AttrConverterConstrainedFPToLLVM, true>
// bug: The rounding mode of `arith.truncf` becomes a mere assumption in LLVM, so the result is rounded to nearest.
// source: not searched
// pipeline: builtin.module(convert-to-llvm)
// target: mlir@22
// reproduces: mlir@22
// input: 3.40282347e+38 : f32
func.func @main(%arg0: f32) -> f16 {
  %0 = arith.truncf %arg0 toward_zero : f32 to f16
  return %0 : f16
}

// The output is no longer this wrong one:
// WRONG: 31744
