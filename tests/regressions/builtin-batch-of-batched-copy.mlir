// pipeline: builtin.module(batch)
// target: builtin
// fixed: builtin
func.func @main(%arg0: tensor<2x1x2x4x2xbf16>) {
  "enzyme.batch"(%arg0) {fn = @callee, batch_shape = array<i64: 2, 1>} : (tensor<2x1x2x4x2xbf16>) -> ()
  return
}
func.func private @callee(%arg0: tensor<2x4x2xbf16>) {
  "enzyme.batch"(%arg0) {fn = @callee_3, batch_shape = array<i64: 2>} : (tensor<2x4x2xbf16>) -> ()
  return
}
func.func private @callee_3(%arg0: tensor<4x2xbf16>) {
  %0 = "enzyme.batch"(%arg0) {fn = @callee_4, batch_shape = array<i64: 4>} : (tensor<4x2xbf16>) -> tensor<4x2xbf16>
  return
}
func.func private @callee_4(%arg0: tensor<2xbf16>) -> tensor<2xbf16> {
  return %arg0 : tensor<2xbf16>
}
