// RUN: heir-opt --pass-pipeline='builtin.module()' %s | heir-opt | FileCheck %s
// symptom: round-trip expected '['
// cause: mod_arith.constant printer
// bug: A splat of modular integers is printed in a form that the op's parser refuses.
// source: not searched
// pipeline: builtin.module()
// reproduces: heir@2026.11.1
func.func @main() {
  %0 = "mod_arith.constant"() <{value = dense<0> : tensor<2xi64>}> : () -> tensor<2x!mod_arith.int<17 : i64>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
