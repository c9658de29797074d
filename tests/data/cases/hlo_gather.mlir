// Starts are clamped, and the window may come before the batch.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[9, -1, 1]> : tensor<3xi32>
// expect: dense<[[4, 1, 2], [5, 2, 3]]> : tensor<2x3xi32>
func.func @main(%x: tensor<5xi32>, %i: tensor<3xi32>) -> tensor<2x3xi32> {
  %r = "stablehlo.gather"(%x, %i) {
    dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 2>
  } : (tensor<5xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

// Indices that are promised to be sorted must be.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[9, -1, 1]> : tensor<3xi32>
// expect-error: indices_are_sorted is true
func.func @main(%x: tensor<5xi32>, %i: tensor<3xi32>) -> tensor<2x3xi32> {
  %r = "stablehlo.gather"(%x, %i) {
    dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 1>,
    slice_sizes = array<i64: 2>, indices_are_sorted = true
  } : (tensor<5xi32>, tensor<3xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

// So must the starts that they are clamped to.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<[[5, 1], [6, 0]]> : tensor<2x2xi32>
// expect-error: indices_are_sorted is true
func.func @main(%x: tensor<2x2xi32>, %i: tensor<2x2xi32>) -> tensor<2xi32> {
  %r = "stablehlo.gather"(%x, %i) {
    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>,
    slice_sizes = array<i64: 1, 1>, indices_are_sorted = true
  } : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// A batching dimension may follow the index vector.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[2, 0]]> : tensor<1x2xi32>
// expect: dense<[3, 4]> : tensor<2xi32>
func.func @main(%x: tensor<2x3xi32>, %i: tensor<1x2xi32>) -> tensor<2xi32> {
  %r = "stablehlo.gather"(%x, %i) {
    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 0>,
    slice_sizes = array<i64: 1, 1>
  } : (tensor<2x3xi32>, tensor<1x2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----

// Paired batching dimensions have one size.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<0> : tensor<1x3xi32>
// expect-error: stablehlo.gather C17
func.func @main(%x: tensor<2x3xi32>, %i: tensor<1x3xi32>) -> tensor<3xi32> {
  %r = "stablehlo.gather"(%x, %i) {
    dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [1], start_index_map = [1], index_vector_dim = 0>,
    slice_sizes = array<i64: 1, 1>
  } : (tensor<2x3xi32>, tensor<1x3xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----

// The slice sizes are a value.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[9, -1, 1]> : tensor<3xi32>
// input: dense<3> : tensor<1xi32>
// expect: dense<[[3, 1, 2], [4, 2, 3], [5, 3, 4]]> : tensor<3x3xi32>
func.func @main(%x: tensor<5xi32>, %i: tensor<3xi32>, %s: tensor<1xi32>) -> tensor<?x3xi32> {
  %r = "stablehlo.dynamic_gather"(%x, %i, %s) {
    dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0], index_vector_dim = 1>
  } : (tensor<5xi32>, tensor<3xi32>, tensor<1xi32>) -> tensor<?x3xi32>
  return %r : tensor<?x3xi32>
}

// -----

// Integer sums are exact in any order, and an update outside is dropped.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[1, 5, 1, 3]> : tensor<4xi32>
// input: dense<[10, 20, 30, 40]> : tensor<4xi32>
// expect: dense<[1, 42, 3, 44, 5]> : tensor<5xi32>
func.func @main(%x: tensor<5xi32>, %i: tensor<4xi32>, %u: tensor<4xi32>) -> tensor<5xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %sum = stablehlo.add %old, %new : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<5xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Which of two writes to one element wins is unspecified.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[1, 5, 1, 3]> : tensor<4xi32>
// input: dense<[10, 20, 30, 40]> : tensor<4xi32>
// expect: dense<[1, 30, 3, 40, 5]> : tensor<5xi32> // states: eueee
func.func @main(%x: tensor<5xi32>, %i: tensor<4xi32>, %u: tensor<4xi32>) -> tensor<5xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    stablehlo.return %new : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<5xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Indices that are promised to be unique must be.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[1, 5, 1, 3]> : tensor<4xi32>
// input: dense<[10, 20, 30, 40]> : tensor<4xi32>
// expect-error: unique_indices is true
func.func @main(%x: tensor<5xi32>, %i: tensor<4xi32>, %u: tensor<4xi32>) -> tensor<5xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %sum = stablehlo.add %old, %new : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>,
    unique_indices = true
  } : (tensor<5xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Implementations differ on a window that is partly outside.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<4> : tensor<1xi32>
// input: dense<[8, 9]> : tensor<2xi32>
// expect: dense<[1, 2, 3, 4, 8]> : tensor<5xi32> // states: eeeeu
func.func @main(%x: tensor<5xi32>, %i: tensor<1xi32>, %u: tensor<2xi32>) -> tensor<5xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    stablehlo.return %new : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0], scatter_dims_to_operand_dims = [0]>
  } : (tensor<5xi32>, tensor<1xi32>, tensor<2xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Each batch scatters into its own row.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[2, 0]> : tensor<2xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// expect: dense<[[1, 2, 13], [24, 5, 6]]> : tensor<2x3xi32>
func.func @main(%x: tensor<2x3xi32>, %i: tensor<2xi32>, %u: tensor<2xi32>) -> tensor<2x3xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %sum = stablehlo.add %old, %new : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 1>
  } : (tensor<2x3xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

// There is one update for each index.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[1, 5, 1, 3]> : tensor<4xi32>
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// expect-error: stablehlo.scatter C4
func.func @main(%x: tensor<5xi32>, %i: tensor<4xi32>, %u: tensor<5xi32>) -> tensor<5xi32> {
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    %sum = stablehlo.add %old, %new : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>
  } : (tensor<5xi32>, tensor<4xi32>, tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Each batch selects from its own row.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[2, 0], [1, 1]]> : tensor<2x2xi32>
// expect: dense<[[3, 1], [5, 5]]> : tensor<2x2xi32>
func.func @main(%x: tensor<2x3xi32>, %i: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = "stablehlo.torch_index_select"(%x, %i) {dim = 1 : i64, batch_dims = 1 : i64} : (tensor<2x3xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----

// A promise of order is empty where nothing moves.
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[1, 2]> : tensor<2xi32>
func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %i = stablehlo.constant dense<[1, 0]> : tensor<2xi32>
  %u = stablehlo.constant dense<> : tensor<2x0xi32>
  %r = "stablehlo.scatter"(%x, %i, %u) ({
  ^bb0(%old: tensor<i32>, %new: tensor<i32>):
    stablehlo.return %new : tensor<i32>
  }) {
    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>,
    indices_are_sorted = true
  } : (tensor<2xi32>, tensor<2xi32>, tensor<2x0xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
