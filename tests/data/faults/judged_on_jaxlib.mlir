// jaxlib is right on each of these, and every output can be judged.

// The output is in the shape dialect.
// pipeline: func.func(chlo-legalize-to-stablehlo),canonicalize
func.func @main(%a: tensor<?x?xi32>, %b: tensor<?xi32>) -> tensor<?x?xi32> {
  %r = chlo.broadcast_subtract %a, %b : (tensor<?x?xi32>, tensor<?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// -----
// The output is in MHLO, with its own spelling of lists, flags, enums, bounds and tokens.
// pipeline: stablehlo-legalize-to-hlo
func.func @main(%x: tensor<1x4x1xi32>, %k: tensor<2x1x1xi32>, %b: tensor<?xi32, #stablehlo.bounds<4>>)
    -> (tensor<1x1x3xi32>, tensor<?xi1, #stablehlo.bounds<4>>, !stablehlo.token) {
  %c = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
      window = {stride = [1], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64}
      : (tensor<1x4x1xi32>, tensor<2x1x1xi32>) -> tensor<1x3x1xi32>
  %t = stablehlo.transpose %c, dims = [0, 2, 1] : (tensor<1x3x1xi32>) -> tensor<1x1x3xi32>
  %e = stablehlo.compare EQ, %b, %b : (tensor<?xi32, #stablehlo.bounds<4>>, tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<?xi1, #stablehlo.bounds<4>>
  %token = stablehlo.custom_call @f() {has_side_effect = true} : () -> !stablehlo.token
  return %t, %e, %token : tensor<1x1x3xi32>, tensor<?xi1, #stablehlo.bounds<4>>, !stablehlo.token
}

// -----
// VHLO drops attributes that have their default values, and the type of a collective's channel.
// pipeline: stablehlo-legalize-to-vhlo,vhlo-to-version{target=0.9.0},vhlo-to-version{target=1.17.0},vhlo-legalize-to-stablehlo
func.func @main(%x: tensor<1x4x1xf32>, %k: tensor<2x1x1xf32>) -> tensor<1x3x1xf32> {
  %c = stablehlo.convolution(%x, %k) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f],
      window = {stride = [1], pad = [[0, 0]], lhs_dilate = [1], reverse = [false]}
      {batch_group_count = 1 : i64, feature_group_count = 1 : i64,
       precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}
      : (tensor<1x4x1xf32>, tensor<2x1x1xf32>) -> tensor<1x3x1xf32>
  %p = "stablehlo.collective_permute"(%c) {source_target_pairs = dense<[[0, 1]]> : tensor<1x2xi64>,
      channel_handle = #stablehlo.channel_handle<handle = 2, type = 1>} : (tensor<1x3x1xf32>) -> tensor<1x3x1xf32>
  stablehlo.custom_call @f() {api_version = 1 : i32, backend_config = "", has_side_effect = false} : () -> ()
  return %p : tensor<1x3x1xf32>
}

// -----
// The expansion serializes.
// pipeline: stablehlo-compatibility-expander{target=1.0.0}
func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
  %r = stablehlo.tan %x : tensor<4xf32>
  return %r : tensor<4xf32>
}

// -----
// It does not, as this type came in 1.7.0.
// pipeline: stablehlo-compatibility-expander{target=1.0.0}
func.func @main(%x: tensor<4xf8E3M4>) -> tensor<4xf8E3M4> {
  %r = stablehlo.tan %x : tensor<4xf8E3M4>
  return %r : tensor<4xf8E3M4>
}

// -----
// The expander leaves MHLO's ops alone.
// pipeline: stablehlo-legalize-to-hlo,stablehlo-compatibility-expander{target=1.0.0}
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %r = stablehlo.tan %x : tensor<2xf32>
  return %r : tensor<2xf32>
}

// -----
// The output's indices are sorted once they are clamped.
// pipeline: builtin.module(func.func(sdy-explicit-gather-scatter-batching))
// input: dense<[[9], [0]]> : tensor<2x1xi32>
// input: dense<1.0> : tensor<2x1xf32>
func.func @main(%i: tensor<2x1xi32>, %x: tensor<2x1xf32>) -> tensor<2xf32> {
  %0 = stablehlo.iota dim = 0 : tensor<2x1xi32>
  %1 = stablehlo.concatenate %0, %i, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  %2 = "stablehlo.gather"(%x, %1) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>, indices_are_sorted = true, slice_sizes = array<i64: 1, 1>} : (tensor<2x1xf32>, tensor<2x2xi32>) -> tensor<2xf32>
  return %2 : tensor<2xf32>
}
