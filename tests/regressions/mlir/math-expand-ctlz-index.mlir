// RUN: mlir-opt-22 --pass-pipeline='builtin.module(math-expand-ops)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::FloatType::getWidth < libMLIR.so.22.1+0x49d1500 < libMLIR.so.22.1+0x61bee40
// cause: math.ctlz nameless pattern
// bug: The expansion of ctlz crashes on the index type.
// source: https://github.com/llvm/llvm-project/issues/179847
// pipeline: builtin.module(math-expand-ops)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<1xindex>) -> tensor<1xindex> {
  %0 = math.ctlz %arg0 : tensor<1xindex>
  return %0 : tensor<1xindex>
}

// It succeeds, and prints something:
// CHECK: {{.}}
