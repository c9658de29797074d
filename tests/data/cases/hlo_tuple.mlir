// input: dense<10> : tensor<i32>
// input: dense<20> : tensor<i32>
// expect: dense<20> : tensor<i32>
// expect: !stablehlo.token
func.func @main(%a: tensor<i32>, %b: tensor<i32>) -> (tensor<i32>, !stablehlo.token) {
  %start = stablehlo.create_token : !stablehlo.token
  %done = stablehlo.after_all %start, %start : !stablehlo.token
  %inner = stablehlo.tuple %b, %done : tuple<tensor<i32>, !stablehlo.token>
  %outer = stablehlo.tuple %a, %inner : tuple<tensor<i32>, tuple<tensor<i32>, !stablehlo.token>>
  %0 = stablehlo.get_tuple_element %outer[1] : (tuple<tensor<i32>, tuple<tensor<i32>, !stablehlo.token>>) -> tuple<tensor<i32>, !stablehlo.token>
  %1 = stablehlo.get_tuple_element %0[0] : (tuple<tensor<i32>, !stablehlo.token>) -> tensor<i32>
  %2 = stablehlo.get_tuple_element %0[1] : (tuple<tensor<i32>, !stablehlo.token>) -> !stablehlo.token
  return %1, %2 : tensor<i32>, !stablehlo.token
}

// -----

// expect-error: stablehlo.get_tuple_element C1
func.func @main(%t: tuple<tensor<i32>, !stablehlo.token>) {
  %0 = stablehlo.get_tuple_element %t[2] : (tuple<tensor<i32>, !stablehlo.token>) -> tensor<i32>
  return
}

// -----

// expect-error: stablehlo.tuple C1
func.func @main(%a: tensor<i32>) {
  %0 = "stablehlo.tuple"(%a) : (tensor<i32>) -> tuple<tensor<f32>>
  return
}
