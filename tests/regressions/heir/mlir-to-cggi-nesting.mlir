// RUN: heir-opt --pass-pipeline='builtin.module(mlir-to-cggi)' %s | FileCheck %s
// symptom: crash LLVM ERROR: Can't add pass 'AffineParallelize' restricted to 'func.func' on a PassManager intended to run on 'builtin.module', did you intend to nest? in heir-opt+0x38f0e30 < heir-opt+0x372f380 < heir-opt+0x372f760
// bug: The pipeline adds a function pass to the module's pass manager, and so aborts on any input.
// source: not searched
// pipeline: builtin.module(mlir-to-cggi)
// reproduces: heir@2026.11.1
func.func @main() {
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
