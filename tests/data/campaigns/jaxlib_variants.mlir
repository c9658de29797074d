// Cases for jaxlib@0.10.2. Those from one `cause` line to the next must give one finding.
// cause: next_after needs an integer of six bits
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
func.func @main(%arg0: tensor<f6E3M2FN>, %arg1: tensor<1xf6E3M2FN>) {
  %0 = chlo.broadcast_next_after %arg1, %arg0 : (tensor<1xf6E3M2FN>, tensor<f6E3M2FN>) -> tensor<1xf6E3M2FN>
  return
}

// -----
// pipeline: builtin.module(func.func(chlo-legalize-to-hlo))
func.func @main(%arg0: tensor<1xf6E2M3FN>, %arg1: tensor<1xf6E2M3FN>) {
  %0 = chlo.broadcast_next_after %arg0, %arg1 : (tensor<1xf6E2M3FN>, tensor<1xf6E2M3FN>) -> tensor<1xf6E2M3FN>
  return
}

// -----
// cause: An unsigned operand of a broadcast is not converted
// pipeline: builtin.module(stablehlo-legalize-to-linalg{enable-primitive-ops=true})
func.func @main(%arg0: tensor<1xui8>) {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<1xui8>) -> tensor<1xui8>
  return
}

// -----
// pipeline: builtin.module(stablehlo-legalize-to-linalg{enable-primitive-ops=true})
func.func @main(%arg0: tensor<ui8>) {
  %0 = stablehlo.broadcast %arg0, sizes = [1] : (tensor<ui8>) -> tensor<1xui8>
  return
}

// -----
// cause: A power reads six bits of its exponent
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// input: dense<0> : tensor<1xi32>
// input: dense<64> : tensor<1xi32>
func.func @main(%x: tensor<1xi32>, %n: tensor<1xi32>) -> tensor<1xi32> {
  %0 = stablehlo.power %x, %n : tensor<1xi32>
  return %0 : tensor<1xi32>
}

// -----
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// input: dense<0> : tensor<1xi32>
// input: dense<64> : tensor<1xi32>
func.func @main(%x: tensor<1xi32>, %n: tensor<1xi32>) -> tensor<1xi32> {
  %0 = "stablehlo.map"(%x, %n) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %1 = stablehlo.power %a, %b : tensor<i32>
    stablehlo.return %1 : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// -----
// cause: MHLO makes a dynamic_gather more static
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
func.func @main(%arg0: tensor<?x?xi32>, %arg1: tensor<1xi32>) -> tensor<?x1xi32> {
  %0 = stablehlo.constant dense<1> : tensor<2xi32>
  %1 = "stablehlo.dynamic_gather"(%arg0, %arg1, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>} : (tensor<?x?xi32>, tensor<1xi32>, tensor<2xi32>) -> tensor<?x1xi32>
  return %1 : tensor<?x1xi32>
}

// -----
// pipeline: builtin.module(func.func(chlo-legalize-to-hlo),inline)
func.func @main(%arg0: tensor<?x1xi32>, %arg1: tensor<2x2xi32>) -> tensor<?x?xi32> {
  %0 = stablehlo.constant dense<1> : tensor<2xi32>
  %1 = "stablehlo.dynamic_gather"(%arg0, %arg1, %0) {dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims = [0], start_index_map = [0, 1], index_vector_dim = 1>} : (tensor<?x1xi32>, tensor<2x2xi32>, tensor<2xi32>) -> tensor<?x?xi32>
  return %1 : tensor<?x?xi32>
}
