// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-to-llvm,inline)' %s | FileCheck %s
// symptom: invalid-ir type mismatch for bb argument #0 of successor #0
// cause: mlir::inlineCall
// bug: The inliner gives the operands of an llvm.return in a func.func to a block that expects the function's own types.
// source: no report found
// pipeline: builtin.module(convert-to-llvm,inline)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1xindex>, %arg1: index, %arg2: i1, %arg3: index, %arg4: index) -> index {
  %0 = func.call @blocks_3(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<1xindex>, index, i1, index, index) -> index
  return %0 : index
}
func.func private @blocks_3(%arg0: tensor<1xindex>, %arg1: index, %arg2: i1, %arg3: index, %arg4: index) -> index {
  cf.br ^bb1(%arg4, %arg0 : index, tensor<1xindex>)
^bb1(%arg5: index, %arg6: tensor<1xindex>):
  cf.cond_br %arg2, ^bb2, ^bb3(%arg6 : tensor<1xindex>)
^bb2:
  cf.br ^bb1(%arg3, %arg6 : index, tensor<1xindex>)
^bb3(%arg7: tensor<1xindex>):
  return %arg1 : index
}

// It succeeds, and prints something:
// CHECK: {{.}}
