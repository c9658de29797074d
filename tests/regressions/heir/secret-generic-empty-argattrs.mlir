// RUN: heir-opt --pass-pipeline='builtin.module()' %s | FileCheck %s
// symptom: crash SIGSEGV in heir-opt+0x2165a10 < heir-opt+0x2160980 < heir-opt+0x215cff0
// bug: The verifier reads an entry of an empty list of argument attributes.
// source: not searched
// pipeline: builtin.module()
// reproduces: heir@2026.11.1
func.func @main(%arg0: !secret.secret<tensor<1x1xbf16>>, %arg1: tensor<1x1xbf16>) {
  %0 = "secret.generic"(%arg0) ({
  ^bb0(%arg2: tensor<1x1xbf16>):
    "secret.yield"(%arg1) : (tensor<1x1xbf16>) -> ()
  }) {__argattrs = []} : (!secret.secret<tensor<1x1xbf16>>) -> !secret.secret<tensor<1x1xbf16>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
