// A read pads what is past the end or masked off. Its mask has the tensor's order.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: -1 : i8
// expect: dense<[5, 6, -1]> : vector<3xi8>
// expect: dense<[[1, -1], [2, -1], [-1, -1]]> : vector<3x2xi8>
// expect: dense<[[2, 2], [5, 5]]> : vector<2x2xi8>
func.func @main(%t: tensor<2x3xi8>, %i: index, %pad: i8) -> (vector<3xi8>, vector<3x2xi8>, vector<2x2xi8>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_read %t[%i, %i], %pad : tensor<2x3xi8>, vector<3xi8>
  %mask = vector.constant_mask [1, 2] : vector<2x3xi1>
  %1 = vector.transfer_read %t[%c0, %c0], %pad, %mask {permutation_map = affine_map<(a, b) -> (b, a)>} : tensor<2x3xi8>, vector<3x2xi8>
  %2 = vector.transfer_read %t[%c0, %i], %pad {in_bounds = [true, true], permutation_map = affine_map<(a, b) -> (a, 0)>} : tensor<2x3xi8>, vector<2x2xi8>
  return %0, %1, %2 : vector<3xi8>, vector<3x2xi8>, vector<2x2xi8>
}

// -----

// A write skips what is past the end or masked off.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: dense<[true, false, true]> : vector<3xi1>
// expect: dense<[[1, 2, 3], [4, 7, 8]]> : tensor<2x3xi8>
// expect: dense<[[1, 7, 3], [4, 5, 6]]> : tensor<2x3xi8>
func.func @main(%t: tensor<?x3xi8>, %i: index, %a: vector<3xi8>, %k: vector<3xi1>) -> (tensor<?x3xi8>, tensor<?x3xi8>) {
  %c0 = arith.constant 0 : index
  %0 = vector.transfer_write %a, %t[%i, %i] : vector<3xi8>, tensor<?x3xi8>
  %1 = vector.transfer_write %a, %t[%c0, %i], %k {permutation_map = affine_map<(a, b) -> (a)>} : vector<3xi8>, tensor<?x3xi8>
  return %0, %1 : tensor<?x3xi8>, tensor<?x3xi8>
}

// -----

// A masked-off offset may be out of bounds.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: dense<[true, false, true]> : vector<3xi1>
// input: dense<[1, 99, 0]> : vector<3xi32>
// expect: dense<[6, 8, 5]> : vector<3xi8>
func.func @main(%t: tensor<2x3xi8>, %i: index, %a: vector<3xi8>, %k: vector<3xi1>, %o: vector<3xi32>) -> (vector<3xi8>) {
  %0 = vector.gather %t[%i, %i] [%o], %k, %a : tensor<2x3xi8>, vector<3xi32>, vector<3xi1>, vector<3xi8> into vector<3xi8>
  return %0 : vector<3xi8>
}

// -----

// A broken promise is undefined behaviour.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: -1 : i8
// expect-error: is out of bounds
func.func @main(%t: tensor<2x3xi8>, %i: index, %pad: i8) {
  %0 = vector.transfer_read %t[%i, %i], %pad {in_bounds = [true]} : tensor<2x3xi8>, vector<3xi8>
  return
}

// -----

// A write cannot broadcast.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect-error: expected a projected permutation
func.func @main(%t: tensor<2x3xi8>, %i: index, %a: vector<3xi8>) {
  %0 = vector.transfer_write %a, %t[%i, %i] {permutation_map = affine_map<(a, b) -> (0)>} : vector<3xi8>, tensor<2x3xi8>
  return
}
