// RUN: heir-opt --pass-pipeline='builtin.module(secret-to-cggi)' %s | FileCheck %s
// symptom: invalid-ir 'cggi.nand' op expected 2 operands, but found 1
// cause: mlir::heir::SecretGenericOpGateConversion<mlir::heir::comb::NandOp, mlir::heir::cggi::NandOp>
// bug: A nand of one operand becomes a gate that needs two.
// source: not searched
// pipeline: builtin.module(secret-to-cggi)
// reproduces: heir@2026.11.1
func.func @main(%arg0: !secret.secret<i1>) -> !secret.secret<i1> {
  %0 = "secret.generic"(%arg0) ({
  ^bb0(%arg1: i1):
    %1 = "comb.nand"(%arg1) : (i1) -> i1
    "secret.yield"(%1) : (i1) -> ()
  }) : (!secret.secret<i1>) -> !secret.secret<i1>
  return %0 : !secret.secret<i1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
