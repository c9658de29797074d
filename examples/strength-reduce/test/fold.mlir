// RUN: fuzz-fixed-point-opt --canonicalize %s | FileCheck %s

// CHECK-LABEL: @one_and_a_half_squared
// CHECK: arith.constant 36
func.func @one_and_a_half_squared() -> i16 {
  %a = arith.constant 24 : i16
  %r = fix.mul %a, %a : i16
  return %r : i16
}
