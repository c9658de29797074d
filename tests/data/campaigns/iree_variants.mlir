// Cases for iree. Those from one `cause` line to the next must give one finding.
// cause: A rewrite that larger passes take in
// pipeline: builtin.module(func.func(iree-stablehlo-canonicalize))
func.func @main() -> tensor<2xi1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.add %0, %0 : tensor<2xi1>
  return %1 : tensor<2xi1>
}

// -----
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.constant dense<true> : tensor<1xi1>
  %1 = stablehlo.add %0, %0 : tensor<1xi1>
  return %1 : tensor<1xi1>
}

// -----
// cause: A dialect that the pass does not load, as invalid output and as a crash
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-lower-complex))
func.func @main() -> tensor<0xf32> {
  %0 = stablehlo.constant dense<> : tensor<0xf32>
  return %0 : tensor<0xf32>
}

// -----
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-lower-complex))
func.func @main(%arg0: tensor<3x?x?xf32>, %arg1: tensor<3xi32>) -> tensor<?x3x?xf32> {
  %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [1, 0, 2] {known_nonexpanding_dimensions = array<i64: 0, 1, 2>} : (tensor<3x?x?xf32>, tensor<3xi32>) -> tensor<?x3x?xf32>
  return %0 : tensor<?x3x?xf32>
}

// -----
// cause: A result that is declared less static than it is
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi1>) -> tensor<?xi32> {
  %0 = stablehlo.select %arg1, %arg0, %arg0 : (tensor<1xi1>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-lower-complex))
func.func @main(%arg0: tensor<1xi32>) -> tensor<?xi32> {
  %0 = stablehlo.transpose %arg0, dims = [0] : (tensor<1xi32>) -> tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----
// cause: A static op, and its dynamic form with constant sizes
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
func.func @main(%arg0: tensor<2x2x1xi32>) -> tensor<1x2x2xi32> {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2, 0] : (tensor<2x2x1xi32>) -> tensor<1x2x2xi32>
  return %0 : tensor<1x2x2xi32>
}

// -----
// pipeline: builtin.module(iree-stablehlo-to-stablehlo-preprocessing)
func.func @main(%arg0: tensor<2x6x3xf32>) -> tensor<6x3x2xf32> {
  %0 = stablehlo.constant dense<[6, 3, 2]> : tensor<3xi32>
  %1 = stablehlo.dynamic_broadcast_in_dim %arg0, %0, dims = [2, 0, 1] : (tensor<2x6x3xf32>, tensor<3xi32>) -> tensor<6x3x2xf32>
  return %1 : tensor<6x3x2xf32>
}

// -----
// cause: One lowering that breaks two rules of the new op
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
func.func @main(%arg0: tensor<2xf32>, %arg1: tensor<2x2xf32>, %arg2: tensor<f32>, %arg3: tensor<2xi32>) -> tensor<2xf32> {
  %0 = "stablehlo.scatter"(%arg0, %arg3, %arg1) ({
  ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
    stablehlo.return %arg2 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<2xf32>, tensor<2xi32>, tensor<2x2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}

// -----
// pipeline: builtin.module(iree-stablehlo-input-transformation-pipeline)
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<2x1x1x1xi32>, %arg2: tensor<2x1x2xi32>) -> tensor<1x1xi32> {
  %0 = "stablehlo.scatter"(%arg0, %arg2, %arg1) ({
  ^bb0(%arg3: tensor<i32>, %arg4: tensor<i32>):
    stablehlo.return %arg4 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2, 3], scatter_dims_to_operand_dims = [0, 1], index_vector_dim = 2>} : (tensor<1x1xi32>, tensor<2x1x2xi32>, tensor<2x1x1x1xi32>) -> tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

// -----
// cause: A rewrite that takes every pooling op for a sum
// pipeline: builtin.module(iree-global-opt-detach-elementwise-from-named-ops)
// input: dense<1> : tensor<2x1x2x1xi32>
// input: dense<0> : tensor<1x2xi32>
func.func @main(%arg0: tensor<2x1x2x1xi32>, %arg1: tensor<1x2xi32>) -> tensor<2x1x1x1xi32> {
  %0 = arith.constant dense<[[[[32]]], [[[15]]]]> : tensor<2x1x1x1xi32>
  %1 = linalg.pooling_nhwc_max_unsigned ins(%arg0, %arg1 : tensor<2x1x2x1xi32>, tensor<1x2xi32>) outs(%0 : tensor<2x1x1x1xi32>) -> tensor<2x1x1x1xi32>
  return %1 : tensor<2x1x1x1xi32>
}

// -----
// pipeline: builtin.module(iree-global-opt-detach-elementwise-from-named-ops)
// input: dense<0> : tensor<1x2xi32>
// input: dense<0> : tensor<1x2x3x2xi32>
func.func @main(%arg0: tensor<1x2xi32>, %arg1: tensor<1x2x3x2xi32>) -> tensor<1x1x1x2xi32> {
  %0 = arith.constant dense<[[[[11, 1]]]]> : tensor<1x1x1x2xi32>
  %1 = linalg.pooling_nhwc_min ins(%arg1, %arg0 : tensor<1x2x3x2xi32>, tensor<1x2xi32>) outs(%0 : tensor<1x1x1x2xi32>) -> tensor<1x1x1x2xi32>
  return %1 : tensor<1x1x1x2xi32>
}

// -----
// cause: A constant of dynamic shape, for whichever value a pass knows
// pipeline: builtin.module(iree-util-optimize-int-arithmetic)
func.func @main(%arg0: tensor<?xi1>, %arg1: tensor<?xi1>) -> tensor<?xi1> {
  %0 = arith.remui %arg1, %arg0 : tensor<?xi1>
  return %0 : tensor<?xi1>
}

// -----
// pipeline: builtin.module(iree-util-optimize-int-arithmetic)
func.func @main(%arg0: tensor<?xi1>, %arg1: tensor<?xi1>, %arg2: i1, %arg3: i32) -> i32 {
  %0, %1, %2, %3 = scf.while (%arg4 = %arg3, %arg5 = %arg0) : (i32, tensor<?xi1>) -> (i32, tensor<?xi1>, tensor<?xi1>, tensor<?xi1>) {
    %4 = arith.muli %arg0, %arg0 overflow<nsw> : tensor<?xi1>
    scf.condition(%arg2) %arg4, %4, %4, %4 : i32, tensor<?xi1>, tensor<?xi1>, tensor<?xi1>
  } do {
  ^bb0(%arg6: i32, %arg7: tensor<?xi1>, %arg8: tensor<?xi1>, %arg9: tensor<?xi1>):
    scf.yield %arg3, %arg1 : i32, tensor<?xi1>
  }
  return %0 : i32
}

// -----
// cause: A wild value, which crashes in shared code under any pass
// pipeline: builtin.module(canonicalize{top-down=false})
func.func @main(%arg0: i32) -> i32 {
  %0 = vector.from_elements %arg0, %arg0, %arg0, %arg0 : vector<4xi32>
  %1 = arith.constant -1 : index
  %2 = vector.extract %0[%1] : i32 from vector<4xi32>
  return %2 : i32
}

// -----
// pipeline: builtin.module(iree-global-opt-erase-unused-linalg-operands)
func.func @main(%arg0: f32, %arg1: f32) -> f32 {
  %0 = vector.from_elements %arg1 : vector<1xf32>
  %1 = arith.constant -1 : index
  %2 = vector.extract %0[%1] : f32 from vector<1xf32>
  return %2 : f32
}
