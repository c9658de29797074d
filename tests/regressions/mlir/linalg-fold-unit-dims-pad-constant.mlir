// RUN: mlir-opt-22 --pass-pipeline='builtin.module(linalg-fold-unit-extent-dims)' %s | FileCheck %s
// symptom: crash SIGSEGV in libMLIR.so.22.1+0x288d830 < mlir::Operation::fold < libMLIR.so.22.1+0x6419eb0
// cause: DropPadUnitDims
// bug: Dropping the unit dimensions of a pad crashes where its value is defined in its region.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(linalg-fold-unit-extent-dims)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<2x2x2x1xi32>) -> tensor<3x2x2x1xi32> {
  %0 = tensor.pad %arg0 low[0, 0, 0, 0] high[1, 0, 0, 0] {
  ^bb0(%arg1: index, %arg2: index, %arg3: index, %arg4: index):
    %1 = arith.constant 1 : i32
    tensor.yield %1 : i32
  } : tensor<2x2x2x1xi32> to tensor<3x2x2x1xi32>
  return %0 : tensor<3x2x2x1xi32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
