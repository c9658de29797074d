// RUN: timeout 10 prlimit --data=4294967296 mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize{bufferize-function-boundaries=true},convert-complex-to-standard)' %s | FileCheck %s
// symptom: hang it does not end within the limits on time and memory
// bug: A dialect conversion never ends on a write to a memref inside a vector.mask that is all true.
// source: no report found
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(one-shot-bufferize{bufferize-function-boundaries=true},convert-complex-to-standard)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1x2xindex>, %arg1: index, %arg2: tensor<?x?xi32>, %arg3: index, %arg4: vector<2xindex>, %arg5: index) {
  %0 = arith.constant 0 : index
  %1 = arith.constant dense<true> : vector<2xi1>
  %2 = vector.mask %1 {
    %3 = vector.transfer_write %arg4, %arg0[%0, %arg5] {in_bounds = [false], permutation_map = affine_map<(d0, d1) -> (d1)>} : vector<2xindex>, tensor<1x2xindex>
    vector.yield %3 : tensor<1x2xindex>
  } : vector<2xi1> -> tensor<1x2xindex>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
