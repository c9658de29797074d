// An integer sum wraps, and is the same in any order.
// input: dense<[[100, 100], [1, 2]]> : tensor<2x2xi8>
// input: dense<0> : tensor<i8>
// expect: dense<[-56, 3]> : tensor<2xi8>
func.func @main(%a: tensor<2x2xi8>, %b: tensor<i8>) -> tensor<2xi8> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1] : (tensor<2x2xi8>, tensor<i8>) -> tensor<2xi8>
  return %r0 : tensor<2xi8>
}

// -----

// A dynamic dimension is kept.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<1> : tensor<i32>
// expect: dense<[4, 10, 18]> : tensor<3xi32>
func.func @main(%a: tensor<2x?xi32>, %b: tensor<i32>) -> tensor<?xi32> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.multiply across dimensions = [0] : (tensor<2x?xi32>, tensor<i32>) -> tensor<?xi32>
  return %r0 : tensor<?xi32>
}

// -----

// The initial value may be used any number of times.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<10> : tensor<i32>
// expect: dense<[16, 25]> : tensor<2xi32> // states: uu
func.func @main(%a: tensor<2x3xi32>, %b: tensor<i32>) -> tensor<2xi32> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  return %r0 : tensor<2xi32>
}

// -----

// A floating-point maximum from its identity is exact.
// input: dense<[1.5, -2.0]> : tensor<2xf32>
// input: dense<0xFF800000> : tensor<f32>
// expect: dense<1.5> : tensor<f32>
func.func @main(%a: tensor<2xf32>, %b: tensor<f32>) -> tensor<f32> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.maximum across dimensions = [0] : (tensor<2xf32>, tensor<f32>) -> tensor<f32>
  return %r0 : tensor<f32>
}

// -----

// A floating-point sum is inexact, and unspecified where another order overflows.
// input: dense<[[1.0, 2.0, 3.0], [60000.0, -60000.0, 60000.0]]> : tensor<2x3xf16>
// input: dense<0.0> : tensor<f16>
// expect: dense<[6.0, 60000.0]> : tensor<2xf16> // states: iu
func.func @main(%a: tensor<2x3xf16>, %b: tensor<f16>) -> tensor<2xf16> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1] : (tensor<2x3xf16>, tensor<f16>) -> tensor<2xf16>
  return %r0 : tensor<2xf16>
}

// -----

// The body may work in a wider type.
// input: dense<[100, 100]> : tensor<2xi8>
// input: dense<0> : tensor<i8>
// expect: dense<200> : tensor<i32>
func.func @main(%a: tensor<2xi8>, %b: tensor<i8>) -> tensor<i32> {
  %r0 = stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<2xi8>, tensor<i8>) -> tensor<i32>
   reducer(%x: tensor<i32>, %y: tensor<i32>) {
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }
  return %r0 : tensor<i32>
}

// -----

// Subtraction depends on the order.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// expect: dense<-10> : tensor<i32> // states: u
func.func @main(%a: tensor<4xi32>, %b: tensor<i32>) -> tensor<i32> {
  %r0 = stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<4xi32>, tensor<i32>) -> tensor<i32>
   reducer(%x: tensor<i32>, %y: tensor<i32>) {
    %z = stablehlo.subtract %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }
  return %r0 : tensor<i32>
}

// -----

// The body may not work in a narrower type.
// expect-error: stablehlo.reduce C6
func.func @main(%a: tensor<2xi32>, %b: tensor<i32>) -> tensor<i8> {
  %r0 = stablehlo.reduce(%a init: %b) across dimensions = [0] : (tensor<2xi32>, tensor<i32>) -> tensor<i8>
   reducer(%x: tensor<i8>, %y: tensor<i8>) {
    %z = stablehlo.add %x, %y : tensor<i8>
    stablehlo.return %z : tensor<i8>
  }
  return %r0 : tensor<i8>
}

// -----

// Each input has its own pair of arguments.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<[true, true, false, true]> : tensor<4xi1>
// input: dense<0> : tensor<i32>
// input: dense<true> : tensor<i1>
// expect: dense<4> : tensor<i32>
// expect: dense<false> : tensor<i1>
func.func @main(%a: tensor<4xi32>, %b: tensor<4xi1>, %c: tensor<i32>, %d: tensor<i1>) -> (tensor<i32>, tensor<i1>) {
  %r0, %r1 = stablehlo.reduce(%a init: %c), (%b init: %d) across dimensions = [0] : (tensor<4xi32>, tensor<4xi1>, tensor<i32>, tensor<i1>) -> (tensor<i32>, tensor<i1>)
   reducer(%x: tensor<i32>, %y: tensor<i32>) (%p: tensor<i1>, %q: tensor<i1>) {
    %z = stablehlo.xor %x, %y : tensor<i32>
    %all = stablehlo.and %q, %p : tensor<i1>
    stablehlo.return %z, %all : tensor<i32>, tensor<i1>
  }
  return %r0, %r1 : tensor<i32>, tensor<i1>
}

// -----

// A dimension is reduced once.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<0> : tensor<i32>
// expect-error: stablehlo.reduce C5
func.func @main(%a: tensor<2x3xi32>, %b: tensor<i32>) -> tensor<2xi32> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.add across dimensions = [1, 1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  return %r0 : tensor<2xi32>
}

// -----

// The short form takes commutative ops only.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<0> : tensor<i32>
// expect-error: expected a commutative binary op
func.func @main(%a: tensor<2x3xi32>, %b: tensor<i32>) -> tensor<2xi32> {
  %r0 = stablehlo.reduce(%a init: %b) applies stablehlo.subtract across dimensions = [1] : (tensor<2x3xi32>, tensor<i32>) -> tensor<2xi32>
  return %r0 : tensor<2xi32>
}

// -----

// A running total.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// expect: dense<[1, 3, 6, 10]> : tensor<4xi32>
func.func @main(%a: tensor<4xi32>, %b: tensor<i32>) -> tensor<4xi32> {
  %r0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 4>, padding = dense<[[3, 0]]> : tensor<1x2xi64>} : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  return %r0 : tensor<4xi32>
}

// -----

// Dilation makes 1 . 2 . 3 . 4, and the padding cuts off the 1.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// expect: dense<[3, 2, 4]> : tensor<3xi32>
func.func @main(%a: tensor<4xi32>, %b: tensor<i32>) -> tensor<3xi32> {
  %r0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 2>, base_dilations = array<i64: 2>, window_dilations = array<i64: 3>, padding = dense<[[-1, 0]]> : tensor<1x2xi64>} : (tensor<4xi32>, tensor<i32>) -> tensor<3xi32>
  return %r0 : tensor<3xi32>
}

// -----

// A stride is positive.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// expect-error: stablehlo.reduce_window C7
func.func @main(%a: tensor<4xi32>, %b: tensor<i32>) -> tensor<3xi32> {
  %r0 = "stablehlo.reduce_window"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 2>, window_strides = array<i64: 0>} : (tensor<4xi32>, tensor<i32>) -> tensor<3xi32>
  return %r0 : tensor<3xi32>
}

// -----

// GE keeps the first of equal elements.
// input: dense<[1, 5, 5, 2]> : tensor<4xi32>
// input: dense<[10, 20, 40]> : tensor<3xi32>
// input: dense<0> : tensor<i32>
// expect: dense<[0, 30, 40, 0]> : tensor<4xi32>
func.func @main(%a: tensor<4xi32>, %b: tensor<3xi32>, %c: tensor<i32>) -> tensor<4xi32> {
  %r0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.compare GE, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xi32>, tensor<3xi32>, tensor<i32>) -> tensor<4xi32>
  return %r0 : tensor<4xi32>
}

// -----

// GT keeps the last.
// input: dense<[1, 5, 5, 2]> : tensor<4xi32>
// input: dense<[10, 20, 40]> : tensor<3xi32>
// input: dense<0> : tensor<i32>
// expect: dense<[0, 10, 60, 0]> : tensor<4xi32>
func.func @main(%a: tensor<4xi32>, %b: tensor<3xi32>, %c: tensor<i32>) -> tensor<4xi32> {
  %r0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.compare GT, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xi32>, tensor<3xi32>, tensor<i32>) -> tensor<4xi32>
  return %r0 : tensor<4xi32>
}

// -----

// A window of padding alone selects nothing.
// input: dense<[7]> : tensor<1xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// input: dense<0> : tensor<i32>
// expect: dense<20> : tensor<1xi32> // states: u
func.func @main(%a: tensor<1xi32>, %b: tensor<2xi32>, %c: tensor<i32>) -> tensor<1xi32> {
  %r0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.compare GE, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 1>, padding = dense<[[1, 0]]> : tensor<1x2xi64>} : (tensor<1xi32>, tensor<2xi32>, tensor<i32>) -> tensor<1xi32>
  return %r0 : tensor<1xi32>
}

// -----

// The source has one element for each window.
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<[1, 2, 3, 4]> : tensor<4xi32>
// input: dense<0> : tensor<i32>
// expect-error: stablehlo.select_and_scatter C2
func.func @main(%a: tensor<4xi32>, %b: tensor<4xi32>, %c: tensor<i32>) -> tensor<4xi32> {
  %r0 = "stablehlo.select_and_scatter"(%a, %b, %c) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.compare GE, %x, %y : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %z : tensor<i1>
  }, {
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %z = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %z : tensor<i32>
  }) {window_dimensions = array<i64: 2>} : (tensor<4xi32>, tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  return %r0 : tensor<4xi32>
}
