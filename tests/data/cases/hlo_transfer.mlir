// expect-error: stablehlo.infeed C3
func.func @main(%t: !stablehlo.token) {
  %0 = "stablehlo.infeed"(%t) : (!stablehlo.token) -> tensor<i32>
  return
}

// -----

// expect-error: stablehlo.send C5
func.func @main(%t: !stablehlo.token) {
  %0 = "stablehlo.send"(%t) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, is_host_transfer = true} : (!stablehlo.token) -> !stablehlo.token
  return
}

// -----

// expect-error: expected tensor<ui32>
func.func @main() {
  %0 = stablehlo.replica_id : tensor<i32>
  return
}

// -----

// expect-error: stablehlo.rng C2
func.func @main(%a: tensor<i32>) {
  %shape = stablehlo.constant dense<2> : tensor<1xi64>
  %0 = stablehlo.rng %a, %a, %shape, distribution = NORMAL : (tensor<i32>, tensor<i32>, tensor<1xi64>) -> tensor<2xi32>
  return
}

// -----

// expect-error: stablehlo.rng C3
func.func @main(%a: tensor<f32>) {
  %shape = stablehlo.constant dense<2> : tensor<1xi64>
  %0 = stablehlo.rng %a, %a, %shape, distribution = UNIFORM : (tensor<f32>, tensor<f32>, tensor<1xi64>) -> tensor<3xf32>
  return
}

// -----

// expect-error: stablehlo.rng_bit_generator C1
func.func @main(%s: tensor<2xui64>) {
  %0:2 = stablehlo.rng_bit_generator %s, algorithm = PHILOX : (tensor<2xui64>) -> (tensor<3xui64>, tensor<2xi32>)
  return
}
