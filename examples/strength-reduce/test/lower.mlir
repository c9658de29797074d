// RUN: fuzz-fixed-point-opt --fix-to-arith %s | FileCheck %s

// CHECK-LABEL: @multiply_and_add
// CHECK-NOT: fix.
func.func @multiply_and_add(%a: i16, %b: i16, %c: i16) -> i16 {
  %product = fix.mul %a, %b : i16
  %sum = fix.add %product, %c : i16
  return %sum : i16
}
