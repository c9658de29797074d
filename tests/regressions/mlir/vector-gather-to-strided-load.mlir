// RUN: mlir-opt-22 --pass-pipeline='builtin.module(one-shot-bufferize,canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'vector.load' op most minor memref dim must have unit stride
// cause: MaskedLoadFolder
// bug: A gather of consecutive elements becomes a load although the memref's last stride is not 1.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(one-shot-bufferize,canonicalize)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: tensor<1x1xindex>, %arg1: vector<2xindex>, %arg2: index, %arg3: index) -> vector<2xindex> {
  %0 = arith.constant dense<[0, 1]> : vector<2xindex>
  %1 = arith.constant dense<true> : vector<2xi1>
  %2 = vector.gather %arg0[%arg3, %arg2] [%0], %1, %arg1 : tensor<1x1xindex>, vector<2xindex>, vector<2xi1>, vector<2xindex> into vector<2xindex>
  return %2 : vector<2xindex>
}

// It succeeds, and prints something:
// CHECK: {{.}}
