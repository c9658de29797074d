// Reshape keeps row-major order, and transpose and reverse do not.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
// expect: dense<[[1, 4], [2, 5], [3, 6]]> : tensor<3x2xi32>
// expect: dense<[[3, 2, 1], [6, 5, 4]]> : tensor<2x3xi32>
func.func @main(%x: tensor<2x3xi32>) -> (tensor<3x2xi32>, tensor<3x2xi32>, tensor<2x3xi32>) {
  %r0 = stablehlo.reshape %x : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %r1 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xi32>) -> tensor<3x2xi32>
  %r2 = stablehlo.reverse %x, dims = [1] : tensor<2x3xi32>
  return %r0, %r1, %r2 : tensor<3x2xi32>, tensor<3x2xi32>, tensor<2x3xi32>
}

// -----

// A broadcast may transpose, and the deprecated one adds leading dimensions.
// input: dense<[[1, 2]]> : tensor<1x2xi32>
// expect: dense<[[1, 1, 1], [2, 2, 2]]> : tensor<2x3xi32>
// expect: dense<[[[1, 2]], [[1, 2]]]> : tensor<2x1x2xi32>
func.func @main(%x: tensor<1x2xi32>) -> (tensor<2x3xi32>, tensor<2x1x2xi32>) {
  %r0 = stablehlo.broadcast_in_dim %x, dims = [1, 0] : (tensor<1x2xi32>) -> tensor<2x3xi32>
  %r1 = stablehlo.broadcast %x, sizes = [2] : (tensor<1x2xi32>) -> tensor<2x1x2xi32>
  return %r0, %r1 : tensor<2x3xi32>, tensor<2x1x2xi32>
}

// -----

// One bounded dimension passes through a reshape and a broadcast.
// input: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[[1, 2]]> : tensor<1x2xi32>
// expect: dense<[[1, 1], [2, 2]]> : tensor<2x2xi32>
func.func @main(%x: tensor<?xi32, #stablehlo.bounds<4>>) -> (tensor<1x?xi32, #stablehlo.bounds<?, 4>>, tensor<?x2xi32, #stablehlo.bounds<4, ?>>) {
  %r0 = stablehlo.reshape %x : (tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<1x?xi32, #stablehlo.bounds<?, 4>>
  %r1 = stablehlo.broadcast_in_dim %x, dims = [0] : (tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<?x2xi32, #stablehlo.bounds<4, ?>>
  return %r0, %r1 : tensor<1x?xi32, #stablehlo.bounds<?, 4>>, tensor<?x2xi32, #stablehlo.bounds<4, ?>>
}

// -----

// An iota is unspecified where its type cannot hold the index.
// expect: dense<[[0, 0], [1, 1]]> : tensor<2x2xi32>
// expect: dense<[0, 1, 2, 3, 0]> : tensor<5xui2> // states: eeeeu
func.func @main() -> (tensor<2x2xi32>, tensor<5xui2>) {
  %r0 = stablehlo.iota dim = 0 : tensor<2x2xi32>
  %r1 = stablehlo.iota dim = 0 : tensor<5xui2>
  return %r0, %r1 : tensor<2x2xi32>, tensor<5xui2>
}

// -----

// A dimension is reversed at most once.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect-error: stablehlo.reverse C2
func.func @main(%x: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r = stablehlo.reverse %x, dims = [1, 1] : tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}

// -----

// An iota runs along one of its dimensions.
// expect-error: stablehlo.iota C1
func.func @main() -> tensor<4xf32> {
  %r = stablehlo.iota dim = 1 : tensor<4xf32>
  return %r : tensor<4xf32>
}
