// RUN: heir-opt --pass-pipeline='builtin.module(mod-arith-to-arith)' %s | heir-opt | FileCheck %s
// symptom: round-trip elements literal type must have static shape
// cause: mlir::heir::mod_arith::ConvertLift
// exotic: an integer of an unusual width
// bug: The modulus for a tensor of dynamic size is built as a constant of that size.
// source: not searched
// pipeline: builtin.module(mod-arith-to-arith)
// reproduces: heir@2026.11.1
func.func public @main(%arg0: tensor<?x!mod_arith.int<7681 : i26>>) {
  %0 = "mod_arith.lift"(%arg0) <{lift_type = 0 : i32}> : (tensor<?x!mod_arith.int<7681 : i26>>) -> tensor<?xi26>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
