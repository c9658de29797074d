// A generic op may slide a window, and see its loop indices.
// input: dense<[1, 2, 4, 8]> : tensor<4xindex>
// input: dense<[1, 10]> : tensor<2xindex>
// input: dense<0> : tensor<3xindex>
// expect: dense<[21, 44, 88]> : tensor<3xindex>
func.func @main(%v: tensor<4xindex>, %k: tensor<2xindex>, %z: tensor<3xindex>) -> tensor<3xindex> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%v, %k : tensor<4xindex>, tensor<2xindex>) outs(%z : tensor<3xindex>) {
  ^bb0(%a: index, %b: index, %sum: index):
    %i = linalg.index 0 : index
    %1 = arith.muli %a, %b : index
    %2 = arith.addi %1, %i : index
    %3 = arith.addi %sum, %2 : index
    linalg.yield %3 : index
  } -> tensor<3xindex>
  return %0 : tensor<3xindex>
}

// -----

// Every loop needs a dimension that gives its size.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// expect-error: expected d1 as a result of some map
func.func @main(%v: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} outs(%v : tensor<3xi32>) {
  ^bb0(%a: i32):
    linalg.yield %a : i32
  } -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// Sizes that differ at run time give poison, since the op may be hoisted.
// input: dense<[1, 2]> : tensor<2xi32>
// input: dense<[1, 2, 3]> : tensor<3xi32>
// expect: dense<0> : tensor<3xi32> // states: ppp
func.func @main(%a: tensor<?xi32>, %v: tensor<3xi32>) -> tensor<3xi32> {
  %0 = linalg.copy ins(%a : tensor<?xi32>) outs(%v : tensor<3xi32>) -> tensor<3xi32>
  return %0 : tensor<3xi32>
}

// -----

// A copy converts as its `cast` says.
// input: dense<[-1, 1]> : tensor<2xi8>
// input: dense<[10, 20]> : tensor<2xi32>
// expect: dense<[-1, 1]> : tensor<2xi32>
// expect: dense<[255, 1]> : tensor<2xi32>
func.func @main(%b: tensor<2xi8>, %w: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = linalg.copy ins(%b : tensor<2xi8>) outs(%w : tensor<2xi32>) -> tensor<2xi32>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%b : tensor<2xi8>) outs(%w : tensor<2xi32>) -> tensor<2xi32>
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}

// -----

// A filled empty tensor is exact, and a contraction adds to it.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 100 : i32
// expect: dense<[[114, 132], [132, 177]]> : tensor<2x2xi32>
func.func @main(%m: tensor<2x3xi32>, %x: i32) -> tensor<2x2xi32> {
  %0 = tensor.empty() : tensor<2x2xi32>
  %1 = linalg.fill ins(%x : i32) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>
  %2 = linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>] ins(%m, %m : tensor<2x3xi32>, tensor<2x3xi32>) outs(%1 : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}

// -----

// matvec and vecmat reduce different dimensions.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[1, 2, 3]> : tensor<3xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// expect: dense<[24, 52]> : tensor<2xi32>
// expect: dense<[91, 122, 153]> : tensor<3xi32>
func.func @main(%m: tensor<2x3xi32>, %v: tensor<3xi32>, %w: tensor<2xi32>) -> (tensor<2xi32>, tensor<3xi32>) {
  %0 = linalg.matvec ins(%m, %v : tensor<2x3xi32>, tensor<3xi32>) outs(%w : tensor<2xi32>) -> tensor<2xi32>
  %1 = linalg.vecmat ins(%w, %m : tensor<2xi32>, tensor<2x3xi32>) outs(%v : tensor<3xi32>) -> tensor<3xi32>
  return %0, %1 : tensor<2xi32>, tensor<3xi32>
}

// -----

// A sum of floats may be reordered.
// input: dense<[1.5, 2.0]> : tensor<2xf32>
// input: dense<0.25> : tensor<f32>
// expect: dense<6.5> : tensor<f32> // states: i
func.func @main(%f: tensor<2xf32>, %z: tensor<f32>) -> tensor<f32> {
  %0 = linalg.dot ins(%f, %f : tensor<2xf32>, tensor<2xf32>) outs(%z : tensor<f32>) -> tensor<f32>
  return %0 : tensor<f32>
}

// -----

// A reduction that depends on its order is unspecified. The short form puts the sum first.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// expect: dense<[16, 35]> : tensor<2xi32>
// expect: dense<[4, 5]> : tensor<2xi32> // states: uu
func.func @main(%m: tensor<2x3xi32>, %w: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>) {
  %0 = linalg.reduce { arith.addi } ins(%m : tensor<2x3xi32>) outs(%w : tensor<2xi32>) dimensions = [1]
  %1 = linalg.reduce { arith.subi } ins(%m : tensor<2x3xi32>) outs(%w : tensor<2xi32>) dimensions = [1]
  return %0, %1 : tensor<2xi32>, tensor<2xi32>
}

// -----

// Elementwise ops ignore the elements of their destination.
// input: dense<[10, 20]> : tensor<2xi32>
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[10, 38]> : tensor<2xi32>
func.func @main(%w: tensor<2xi32>, %u: tensor<2xi32>) -> tensor<2xi32> {
  %0 = linalg.map { arith.subi } ins(%w, %u : tensor<2xi32>, tensor<2xi32>) outs(%w : tensor<2xi32>)
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<mul> ins(%0, %u : tensor<2xi32>, tensor<2xi32>) outs(%w : tensor<2xi32>) -> tensor<2xi32>
  %2 = linalg.add ins(%1, %u : tensor<2xi32>, tensor<2xi32>) outs(%w : tensor<2xi32>) -> tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----

// A named op with another body is not judged.
// input: dense<[10, 20]> : tensor<2xi32>
// expect-error: the body is not one that hlofuzz knows
func.func @main(%w: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "linalg.add"(%w, %w, %w) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: i32, %b: i32, %c: i32):
    %1 = arith.muli %a, %b : i32
    linalg.yield %1 : i32
  }) : (tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// broadcast lists the new dimensions, and transpose the source of each dimension.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect: dense<[[[1, 4], [2, 5], [3, 6]]]> : tensor<1x3x2xi32>
func.func @main(%m: tensor<2x3xi32>) -> tensor<1x3x2xi32> {
  %0 = tensor.empty() : tensor<2x1x3xi32>
  %1 = linalg.broadcast ins(%m : tensor<2x3xi32>) outs(%0 : tensor<2x1x3xi32>) dimensions = [1]
  %2 = tensor.empty() : tensor<1x3x2xi32>
  %3 = linalg.transpose ins(%1 : tensor<2x1x3xi32>) outs(%2 : tensor<1x3x2xi32>) permutation = [1, 2, 0]
  return %3 : tensor<1x3x2xi32>
}

// -----

// pack pads the last tile, and unpack drops that padding.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 9 : i32
// expect: dense<[[[1, 2], [4, 5]], [[3, 9], [6, 9]]]> : tensor<2x2x2xi32>
// expect: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
func.func @main(%m: tensor<2x3xi32>, %x: i32) -> (tensor<2x2x2xi32>, tensor<2x3xi32>) {
  %0 = tensor.empty() : tensor<2x2x2xi32>
  %1 = linalg.pack %m padding_value(%x : i32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %0 : tensor<2x3xi32> -> tensor<2x2x2xi32>
  %2 = tensor.empty() : tensor<2x3xi32>
  %3 = linalg.unpack %1 outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %2 : tensor<2x2x2xi32> -> tensor<2x3xi32>
  return %1, %3 : tensor<2x2x2xi32>, tensor<2x3xi32>
}

// -----

// Without a padding value, a partial tile is undefined.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// expect-error: the tiles [2] do not make
func.func @main(%v: tensor<?xi32>) -> tensor<2x2xi32> {
  %0 = tensor.empty() : tensor<2x2xi32>
  %1 = linalg.pack %v inner_dims_pos = [0] inner_tiles = [2] into %0 : tensor<?xi32> -> tensor<2x2xi32>
  return %1 : tensor<2x2xi32>
}

// -----
// A tile size that is a constant operand must divide the size too.
// expect-error: expected a padding value
func.func @main(%x: tensor<5xf32>, %into: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %tile = arith.constant 2 : index
  %p = linalg.pack %x inner_dims_pos = [0] inner_tiles = [%tile] into %into : tensor<5xf32> -> tensor<?x?xf32>
  return %p : tensor<?x?xf32>
}

// -----

// A window moves by the stride, and its taps lie a dilation apart.
// expect: dense<[[[141], [363]]]> : tensor<1x2x1xi32>
// expect: dense<[[[4], [6]]]> : tensor<1x2x1xi32>
func.func @main() -> (tensor<1x2x1xi32>, tensor<1x2x1xi32>) {
  %image = arith.constant dense<[[[1], [2], [3], [4], [5], [6]]]> : tensor<1x6x1xi32>
  %taps = arith.constant dense<[[[100]], [[10]]]> : tensor<2x1x1xi32>
  %window = tensor.empty() : tensor<2xi32>
  %start = arith.constant dense<[[[1], [3]]]> : tensor<1x2x1xi32>
  %0 = linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>, dilations = dense<3> : tensor<1xi64>}
      ins(%image, %taps : tensor<1x6x1xi32>, tensor<2x1x1xi32>)
      outs(%start : tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  %1 = linalg.pooling_nwc_max {strides = dense<2> : vector<1xi64>, dilations = dense<3> : vector<1xi64>}
      ins(%image, %window : tensor<1x6x1xi32>, tensor<2xi32>)
      outs(%start : tensor<1x2x1xi32>) -> tensor<1x2x1xi32>
  return %0, %1 : tensor<1x2x1xi32>, tensor<1x2x1xi32>
}

// -----

// expect-error: expected indices within tensor<3xf32>
func.func @main(%image: tensor<3xf32>, %taps: tensor<2xf32>, %start: tensor<3xf32>) {
  %0 = linalg.conv_1d ins(%image, %taps : tensor<3xf32>, tensor<2xf32>)
      outs(%start : tensor<3xf32>) -> tensor<3xf32>
  return
}
