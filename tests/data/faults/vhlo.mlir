// As cases.mlir, where the compiler without a fault has the stand-ins of vhlo.c.

// pipeline: stablehlo-legalize-to-vhlo,vhlo-to-version{target=1.0.0},vhlo-legalize-to-stablehlo
// fault: vhlo-attribute round-trip VHLO changes is_stable of stablehlo.sort: expected true, got nothing
func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
  %r = "stablehlo.sort"(%x) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = true} : (tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----
// pipeline: stablehlo-legalize-to-vhlo,vhlo-to-version{target=1.0.0},vhlo-legalize-to-stablehlo
// A default may be left out.
func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
  %r = "stablehlo.sort"(%x) ({
  ^bb0(%a: tensor<i32>, %b: tensor<i32>):
    %less = stablehlo.compare LT, %a, %b : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %less : tensor<i1>
  }) {is_stable = false} : (tensor<4xi32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----
// pipeline: stablehlo-legalize-to-vhlo,vhlo-to-version{target=1.0.0},vhlo-legalize-to-stablehlo
// fault: vhlo-operands round-trip VHLO changes the operands of stablehlo.add
func.func @main(%x: tensor<4xi32>, %y: tensor<4xi32>) -> tensor<4xi32> {
  %r = stablehlo.add %x, %y : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----
// pipeline: stablehlo-legalize-to-vhlo,vhlo-to-version{target=1.0.0},vhlo-legalize-to-stablehlo
// fault: vhlo-type round-trip VHLO changes the types of stablehlo.set_dimension_size
func.func @main(%x: tensor<4xi32>, %size: tensor<i32>) {
  %r = stablehlo.set_dimension_size %x, %size, dim = 0 : (tensor<4xi32>, tensor<i32>) -> tensor<?xi32, #stablehlo.bounds<4>>
  return
}

// -----
// pipeline: expand{target=1.0.0}
// fault: expansion-too-new invalid-ir does not serialize for version 1.0.0
func.func @main(%x: tensor<3x3xi32>) -> tensor<3xi32> {
  %at = stablehlo.constant dense<[[2], [0], [1]]> : tensor<3x1xi32>
  %r = "stablehlo.gather"(%x, %at) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----
// pipeline: expand{target=1.0.0}
// It does not serialize, but only because the version lacks its element type.
func.func @main(%x: tensor<3x3xi2>) -> tensor<3xi2> {
  %at = stablehlo.constant dense<[[2], [0], [1]]> : tensor<3x1xi32>
  %r = "stablehlo.gather"(%x, %at) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<3x3xi2>, tensor<3x1xi32>) -> tensor<3xi2>
  return %r : tensor<3xi2>
}
