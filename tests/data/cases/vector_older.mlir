// expect: 3 : i8
// expect: dense<[1, 3, 3]> : vector<3xi8>
// expect: 7 : i8
func.func @main() -> (i8, vector<3xi8>, i8) {
  %v = arith.constant dense<[1, 2, 3]> : vector<3xi8>
  %lone = arith.constant dense<7> : vector<i8>
  %one = arith.constant 1 : index
  %two = arith.constant 2 : i32
  %0 = vector.extractelement %v[%two : i32] : vector<3xi8>
  %1 = vector.insertelement %0, %v[%one : index] : vector<3xi8>
  %2 = vector.extractelement %lone[] : vector<i8>
  return %0, %1, %2 : i8, vector<3xi8>, i8
}

// -----

// Attributes as MLIR 16 prints them. Without `in_bounds`, a read may pass the end.
// expect: dense<[2, 4]> : vector<2xi8>
// expect: dense<[[4, 9]]> : tensor<1x2xi8>
func.func @main() -> (vector<2xi8>, tensor<1x2xi8>) {
  %v = arith.constant dense<[[1, 2], [3, 4]]> : vector<2x2xi8>
  %t = arith.constant dense<[3, 4]> : tensor<2xi8>
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %pad = arith.constant 9 : i8
  %0 = "vector.transpose"(%v) {transp = [1, 0]} : (vector<2x2xi8>) -> vector<2x2xi8>
  %1 = "vector.extract"(%0) {position = [1]} : (vector<2x2xi8>) -> vector<2xi8>
  %2 = "vector.transfer_read"(%t, %one, %pad) {operand_segment_sizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>} : (tensor<2xi8>, index, i8) -> vector<2xi8>
  %3 = "vector.transfer_write"(%2, %t, %zero) {operand_segment_sizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(d0) -> (d0)>} : (vector<2xi8>, tensor<2xi8>, index) -> tensor<2xi8>
  %4 = "tensor.expand_shape"(%3) {reassociation = [[0, 1]]} : (tensor<2xi8>) -> tensor<1x2xi8>
  return %1, %4 : vector<2xi8>, tensor<1x2xi8>
}
