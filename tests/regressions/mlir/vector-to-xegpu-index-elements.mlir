// RUN: mlir-opt-22 --pass-pipeline='builtin.module(convert-vector-to-xegpu)' %s | FileCheck %s
// symptom: invalid-ir 'xegpu.create_nd_tdesc' op operand #0 must be non-0-ranked.memref of 1-bit signless integer or 4-bit signless integer or 8-bit signless integer or 16-bit signless integer or 32-bit signless integer or 64-bit signless integer or 1-bit signed integer or 8-bit signed integer or 16-bit signed integer or 32-bit signed integer or 64-bit signed integer or 1-bit unsigned integer or 8-bit unsigned integer or 16-bit unsigned integer or 32-bit unsigned integer or 64-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float or bfloat16 type or tf32 type values or 64-bit unsigned integer or 32-bit unsigned integer or 64-bit signless integer or 32-bit signless integer, but got 'memref<1xindex, strided<[1], offset: 1>>'
// cause: StoreLowering
// bug: A store of index elements is lowered to an XeGPU descriptor that does not take them.
// source: not searched
// pipeline: builtin.module(convert-vector-to-xegpu)
// target: mlir@22
// reproduces: mlir@20 mlir@21 mlir@22
func.func @main(%arg0: memref<1xindex, strided<[1], offset: 1>>, %arg1: vector<1xindex>, %arg2: index) {
  vector.store %arg1, %arg0[%arg2] : memref<1xindex, strided<[1], offset: 1>>, vector<1xindex>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
