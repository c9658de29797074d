// A half rounds up, and the sum is clipped.
// input: dense<[5, -5, 300]> : tensor<3xi32>
// expect: dense<[4, -1, 127]> : tensor<3xi8>
func.func @main(%x: tensor<3xi32>) -> tensor<3xi8> {
  %m = "tosa.const"() {values = dense<1073741824> : tensor<1xi32>} : () -> tensor<1xi32>
  %s = "tosa.const"() {values = dense<31> : tensor<1xi8>} : () -> tensor<1xi8>
  %in = "tosa.const"() {values = dense<0> : tensor<1xi32>} : () -> tensor<1xi32>
  %out = "tosa.const"() {values = dense<1> : tensor<1xi8>} : () -> tensor<1xi8>
  %r = tosa.rescale %x, %m, %s, %in, %out {scale32 = true, rounding_mode = SINGLE_ROUND, per_channel = false, input_unsigned = false, output_unsigned = false} : (tensor<3xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<3xi8>
  return %r : tensor<3xi8>
}
// -----
// The attributes of MLIR 19.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// expect: dense<[[10], [13]]> : tensor<2x1xi8>
func.func @main(%x: tensor<2x3xi8>) -> tensor<2x1xi8> {
  %0 = tosa.reshape %x {new_shape = array<i64: 3, -1>} : (tensor<2x3xi8>) -> tensor<3x2xi8>
  %1 = tosa.slice %0 {start = array<i64: 1, 1>, size = array<i64: 2, 1>} : (tensor<3x2xi8>) -> tensor<2x1xi8>
  %2 = tosa.rescale %1 {input_zp = -3 : i32, output_zp = -1 : i32, multiplier = array<i32: 24576>, shift = array<i8: 14>, scale32 = false, double_round = false, per_channel = false} : (tensor<2x1xi8>) -> tensor<2x1xi8>
  return %2 : tensor<2x1xi8>
}
// -----
// A shape may be computed.
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[1, 2, 1, 2, 1, 2]> : tensor<6xi32>
func.func @main(%x: tensor<2xi32>) -> tensor<6xi32> {
  %one = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.dim %x {axis = 0 : i32} : (tensor<2xi32>) -> !tosa.shape<1>
  %times = tosa.add_shape %size, %one : (!tosa.shape<1>, !tosa.shape<1>) -> !tosa.shape<1>
  %r = tosa.tile %x, %times : (tensor<2xi32>, !tosa.shape<1>) -> tensor<6xi32>
  return %r : tensor<6xi32>
}
// -----
// input: dense<[0x7FC00000, 2.0]> : tensor<2xf32>
// expect: dense<2.0> : tensor<1xf32>
// expect: dense<0x7FC00000> : tensor<1xf32>
func.func @main(%x: tensor<2xf32>) -> (tensor<1xf32>, tensor<1xf32>) {
  %0 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2xf32>) -> tensor<1xf32>
  %1 = tosa.reduce_max %x {axis = 0 : i32, nan_mode = "PROPAGATE"} : (tensor<2xf32>) -> tensor<1xf32>
  return %0, %1 : tensor<1xf32>, tensor<1xf32>
}
// -----
// input: dense<2147483647> : tensor<1xi32>
// expect-error: an integer overflows
func.func @main(%x: tensor<1xi32>) -> tensor<1xi32> {
  %r = tosa.add %x, %x : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
// -----
// expect-error: cannot broadcast
func.func @main(%x: tensor<2xi32>, %y: tensor<3xi32>) -> tensor<3xi32> {
  %r = tosa.sub %x, %y : (tensor<2xi32>, tensor<3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}
// -----
// input: dense<3> : tensor<i32>
// input: dense<true> : tensor<i1>
// expect: dense<6> : tensor<i32>
tosa.variable @kept : tensor<i32>
func.func @main(%x: tensor<i32>, %p: tensor<i1>) -> tensor<i32> {
  %0 = tosa.cond_if %p (%a = %x) : tensor<i1> (tensor<i32>) -> tensor<i32> {
  ^bb0(%a: tensor<i32>):
    %sum = tosa.add %a, %a : (tensor<i32>, tensor<i32>) -> tensor<i32>
    tosa.yield %sum : tensor<i32>
  } else {
  ^bb0(%a: tensor<i32>):
    tosa.yield %a : tensor<i32>
  }
  tosa.variable_write @kept, %0 : tensor<i32>
  %1 = tosa.variable_read @kept : tensor<i32>
  return %1 : tensor<i32>
}
