// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize{top-down=false})' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementsAttr::getNumElements < libMLIR.so.22.1+0x332ac40 < libMLIR.so.22.1+0x61bee40
// cause: cf.switch nameless pattern
// bug: canonicalize crashes on a switch that follows a switch with no cases on the same value.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize{top-down=false})
// target: mlir@22
// reproduces: mlir@16 mlir@19 mlir@20 mlir@21 mlir@22
func.func @main(%arg0: i8, %arg1: i8) {
  cf.switch %arg0 : i8, [default: ^bb1(%arg1 : i8)]
^bb1(%arg2: i8):
  cf.switch %arg0 : i8, [default: ^bb4(%arg0 : i8), -6: ^bb2, 7: ^bb3(%arg2 : i8)]
^bb2:
  cf.br ^bb4(%arg2 : i8)
^bb3(%arg3: i8):
  cf.br ^bb4(%arg3 : i8)
^bb4(%arg4: i8):
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
