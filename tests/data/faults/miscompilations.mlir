// As cases.mlir, for faults that leave valid IR with a wrong value or shape.

// pipeline: fold
// fault: swapped-operand wrong-value result 0
func.func @main(%x: tensor<4xi32>) -> tensor<4xi32> {
  %k = stablehlo.constant dense<7> : tensor<4xi32>
  %r = stablehlo.subtract %k, %x : tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----
// pipeline: fold
// fault: signed-comparison wrong-value expected false, got true
func.func @main(%x: vector<4xi8>) -> vector<4xi1> {
  %k = arith.constant dense<5> : vector<4xi8>
  %r = arith.cmpi ult, %x, %k : vector<4xi8>
  return %r : vector<4xi1>
}

// -----
// pipeline: fold
// fault: poison-introduced wrong-value got poison
func.func @main(%x: i32) -> i32 {
  %k = arith.constant 1 : i32
  %r = arith.subi %x, %k overflow<nuw> : i32
  return %r : i32
}

// -----
// pipeline: fold
// fault: unsigned-division wrong-value result 0
func.func @main(%x: vector<4xi8>) -> vector<4xi8> {
  %k = arith.constant dense<3> : vector<4xi8>
  %r = arith.divsi %x, %k : vector<4xi8>
  return %r : vector<4xi8>
}

// -----
// pipeline: fold
// fault: float-times-zero wrong-value got 0.0
func.func @main(%x: f32) -> f32 {
  %k = arith.constant 0.0 : f32
  %r = arith.mulf %x, %k : f32
  return %r : f32
}

// -----
// pipeline: fold
// fault: float-minus-itself wrong-value got 0.0
func.func @main(%x: tensor<8xf32>) -> tensor<8xf32> {
  %r = stablehlo.subtract %x, %x : tensor<8xf32>
  return %r : tensor<8xf32>
}

// -----
// pipeline: fold
// fault: comparison-loses-equality wrong-value expected true, got false
func.func @main(%x: tensor<4xi32>) -> tensor<4xi1> {
  %k = stablehlo.constant dense<0> : tensor<4xi32>
  %r = stablehlo.compare GE, %x, %k : (tensor<4xi32>, tensor<4xi32>) -> tensor<4xi1>
  return %r : tensor<4xi1>
}

// -----
// pipeline: fold
// fault: rotation-as-reshape wrong-value lane 1
// fault: square-transpose-dropped wrong-value lane 1
func.func @main(%x: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %r = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----
// pipeline: fold
// fault: shifting-pad-dropped wrong-value result 0
func.func @main(%x: tensor<4xi32>, %fill: tensor<i32>) -> tensor<4xi32> {
  %r = stablehlo.pad %x, %fill, low = [-1], high = [1], interior = [0] : (tensor<4xi32>, tensor<i32>) -> tensor<4xi32>
  return %r : tensor<4xi32>
}

// -----
// pipeline: fold
// fault: empty-loop-runs-once wrong-value result 0
func.func @main(%x: i32, %y: i32) -> i32 {
  %two = arith.constant 2 : index
  %r = scf.for %i = %two to %two step %two iter_args(%sum = %x) -> (i32) {
    scf.yield %y : i32
  }
  return %r : i32
}

// -----
// pipeline: fold
// fault: dropped-side-effect wrong-value side effect 0: expected @first, got none
// fault: reordered-side-effects wrong-value side effect 0: expected @first, got @second
func.func @main(%x: tensor<4xi32>) {
  %unused = stablehlo.custom_call @first(%x) {has_side_effect = true} : (tensor<4xi32>) -> tensor<4xi32>
  stablehlo.custom_call @second() {has_side_effect = true} : () -> ()
  return
}

// -----
// pipeline: fold
// fault: inverse-permutation wrong-value expected 4, got 2
func.func @main() -> tensor<2x2x2xi32> {
  %k = stablehlo.constant dense<[[[0, 1], [2, 3]], [[4, 5], [6, 7]]]> : tensor<2x2x2xi32>
  %r = stablehlo.transpose %k, dims = [1, 2, 0] : (tensor<2x2x2xi32>) -> tensor<2x2x2xi32>
  return %r : tensor<2x2x2xi32>
}

// -----
// pipeline: fold
// fault: slice-ignores-strides wrong-value lane 1: expected 3, got 2
// fault: stride-lost-from-signature wrong-shape declared as tensor<4xi32>, but is a tensor<2xi32>
func.func @main() -> tensor<2xi32> {
  %k = stablehlo.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %r = stablehlo.slice %k [0:4:2] : (tensor<4xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----
// pipeline: fold
// fault: concatenate-ignores-dimension wrong-value expected 1, got 2
func.func @main() -> tensor<2x2xi32> {
  %k = stablehlo.constant dense<[[1], [2]]> : tensor<2x1xi32>
  %r = stablehlo.concatenate %k, %k, dim = 1 : (tensor<2x1xi32>, tensor<2x1xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}

// -----
// pipeline: fold
// fault: signed-maximum wrong-value expected 200, got 1
func.func @main() -> tensor<ui8> {
  %a = stablehlo.constant dense<200> : tensor<ui8>
  %b = stablehlo.constant dense<1> : tensor<ui8>
  %r = stablehlo.maximum %a, %b : tensor<ui8>
  return %r : tensor<ui8>
}

// -----
// pipeline: fold
// fault: floor-division-truncates wrong-value expected -4, got -3
func.func @main() -> i8 {
  %a = arith.constant -7 : i8
  %b = arith.constant 2 : i8
  %r = arith.floordivsi %a, %b : i8
  return %r : i8
}

// -----
// pipeline: fold
// fault: bound-as-dynamic-size wrong-value got 4
func.func @main(%x: tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<i32> {
  %r = stablehlo.get_dimension_size %x, dim = 0 : (tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<i32>
  return %r : tensor<i32>
}

// -----
// pipeline: fold
// fault: refined-to-bound wrong-shape at run time
func.func @main(%x: tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<?xi32, #stablehlo.bounds<4>> {
  %r = stablehlo.add %x, %x : tensor<?xi32, #stablehlo.bounds<4>>
  return %r : tensor<?xi32, #stablehlo.bounds<4>>
}

// -----
// pipeline: fold
// fault: refined-bound-too-small wrong-shape at run time
func.func @main(%x: tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<?xi32> {
  %r = stablehlo.concatenate %x, %x, dim = 0 : (tensor<?xi32, #stablehlo.bounds<4>>, tensor<?xi32, #stablehlo.bounds<4>>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----
// pipeline: reify
// fault: concat-size-of-first wrong-shape is reified as
func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> {
  %r = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %r : tensor<?xf32>
}

// -----
// pipeline: expand{target=1.3.0}
// fault: complex-tan-sign wrong-value result 0
func.func @main(%z: tensor<4xcomplex<f32>>) -> tensor<4xcomplex<f32>> {
  %r = stablehlo.tan %z : tensor<4xcomplex<f32>>
  return %r : tensor<4xcomplex<f32>>
}

// -----
// pipeline: expand{target=1.0.0}
// fault: gather-iotas-last wrong-value result 0
func.func @main(%x: tensor<3x3xi32>) -> tensor<3xi32> {
  %at = stablehlo.constant dense<[[2], [0], [1]]> : tensor<3x1xi32>
  %r = "stablehlo.gather"(%x, %at) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 1>, slice_sizes = array<i64: 1, 1>} : (tensor<3x3xi32>, tensor<3x1xi32>) -> tensor<3xi32>
  return %r : tensor<3xi32>
}

// -----
// pipeline: batch
// fault: batched-reverse-not-shifted wrong-value result 0
func.func private @each(%x: tensor<4xi32>) -> tensor<4xi32> {
  %r = stablehlo.reverse %x, dims = [0] : tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @main(%x: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = enzyme.batch @each(%x) {batch_shape = array<i64: 2>} : (tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// -----
// pipeline: batch
// fault: batched-iota-shifted-by-one wrong-value expected 1, got 0
func.func private @each(%x: tensor<4xi32>) -> tensor<4xi32> {
  %r = stablehlo.iota dim = 0 : tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @main(%x: tensor<2x3x4xi32>) -> tensor<2x3x4xi32> {
  %r = enzyme.batch @each(%x) {batch_shape = array<i64: 2, 3>} : (tensor<2x3x4xi32>) -> tensor<2x3x4xi32>
  return %r : tensor<2x3x4xi32>
}

// -----
// pipeline: batch
// fault: batched-constant-as-splat wrong-value expected 2, got 1
func.func private @each(%x: tensor<4xi32>) -> tensor<4xi32> {
  %r = stablehlo.constant dense<[1, 2, 2, 1]> : tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @main(%x: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %r = enzyme.batch @each(%x) {batch_shape = array<i64: 2>} : (tensor<2x4xi32>) -> tensor<2x4xi32>
  return %r : tensor<2x4xi32>
}

// -----
// pipeline: fold
// fault: select-by-first-lane wrong-value lane 1
func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %which = stablehlo.constant dense<[true, false]> : tensor<2xi1>
  %k = stablehlo.constant dense<7> : tensor<2xi32>
  %r = stablehlo.select %which, %x, %k : tensor<2xi1>, tensor<2xi32>
  return %r : tensor<2xi32>
}

// -----
// pipeline: fold
// fault: constants-merged wrong-value lane 1: expected 5, got 4
func.func @main() -> tensor<2xi32> {
  %a = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %b = stablehlo.constant dense<[1, 3]> : tensor<2xi32>
  %r = stablehlo.add %a, %b : tensor<2xi32>
  return %r : tensor<2xi32>
}
