// dim and rank see the run-time shape.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 1 : index
// expect: 3 : index
// expect: 2 : index
func.func @main(%m: tensor<?x?xi32>, %i: index) -> (index, index) {
  %0 = tensor.dim %m, %i : tensor<?x?xi32>
  %1 = tensor.rank %m : tensor<?x?xi32>
  return %0, %1 : index, index
}

// -----

// A dimension past the rank is undefined.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 2 : index
// expect-error: the dimension 2 is out of bounds
func.func @main(%m: tensor<?x?xi32>, %i: index) -> index {
  %0 = tensor.dim %m, %i : tensor<?x?xi32>
  return %0 : index
}

// -----

// An empty tensor has unspecified elements but for those written, and an exact size.
// input: 2 : index
// input: 7 : i32
// expect: dense<[7, 0]> : tensor<2xi32> // states: eu
// expect: 2 : index
func.func @main(%n: index, %x: i32) -> (tensor<?xi32>, index) {
  %c0 = arith.constant 0 : index
  %0 = tensor.empty(%n) : tensor<?xi32>
  %1 = tensor.insert %x into %0[%c0] : tensor<?xi32>
  %2 = tensor.dim %0, %c0 : tensor<?xi32>
  return %1, %2 : tensor<?xi32>, index
}

// -----

// Each dynamic size needs an operand.
// input: 2 : index
// expect-error: expected 2 operands, got 1
func.func @main(%n: index) -> tensor<?x?xi32> {
  %0 = tensor.empty(%n) : tensor<?x?xi32>
  return %0 : tensor<?x?xi32>
}

// -----

// A negative size is undefined.
// input: -1 : index
// input: 7 : i32
// expect-error: is negative
func.func @main(%n: index, %x: i32) -> tensor<?xi32> {
  %0 = tensor.splat %x[%n] : tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// generate passes its indices in order.
// input: 2 : index
// expect: dense<[[0, 1, 2], [-1, 0, 1]]> : tensor<2x3xindex>
func.func @main(%n: index) -> tensor<?x3xindex> {
  %0 = tensor.generate %n {
  ^bb0(%i: index, %j: index):
    %1 = arith.subi %j, %i : index
    tensor.yield %1 : index
  } : tensor<?x3xindex>
  return %0 : tensor<?x3xindex>
}

// -----

// A cast to the wrong size is undefined.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect-error: at run time
func.func @main(%m: tensor<?x?xi32>) -> tensor<3x?xi32> {
  %0 = tensor.cast %m : tensor<?x?xi32> to tensor<3x?xi32>
  return %0 : tensor<3x?xi32>
}

// -----

// A NaN's bits are not fixed.
// input: dense<[1.0, 0x7FC00000]> : tensor<2xf32>
// expect: dense<[1065353216, 2143289344]> : tensor<2xi32> // states: eu
func.func @main(%f: tensor<2xf32>) -> tensor<2xi32> {
  %0 = tensor.bitcast %f : tensor<2xf32> to tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// The padding's indices are those of the result.
// input: dense<[8, 9]> : tensor<2xindex>
// input: 2 : index
// expect: dense<[0, 1, 8, 9, 4]> : tensor<5xindex>
func.func @main(%v: tensor<?xindex>, %n: index) -> tensor<?xindex> {
  %0 = tensor.pad %v nofold low[%n] high[1] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<?xindex> to tensor<?xindex>
  return %0 : tensor<?xindex>
}

// -----

// A padded type may not be less static than inferred.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// input: 0 : i32
// expect-error: expected tensor<5xi32>
func.func @main(%v: tensor<3xi32>, %x: i32) -> tensor<?xi32> {
  %0 = tensor.pad %v low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : i32
  } : tensor<3xi32> to tensor<?xi32>
  return %0 : tensor<?xi32>
}

// -----

// concat joins static and dynamic operands.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[7], [8]]> : tensor<2x1xi32>
// expect: dense<[[7, 1, 2, 3], [8, 4, 5, 6]]> : tensor<2x4xi32>
func.func @main(%m: tensor<?x?xi32>, %c: tensor<2x1xi32>) -> tensor<2x?xi32> {
  %0 = tensor.concat dim(1) %c, %m : (tensor<2x1xi32>, tensor<?x?xi32>) -> tensor<2x?xi32>
  return %0 : tensor<2x?xi32>
}

// -----

// collapse_shape and expand_shape keep the order of the elements.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 3 : index
// input: 2 : index
// expect: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
func.func @main(%m: tensor<?x?xi32>, %a: index, %b: index) -> tensor<?x?xi32> {
  %0 = tensor.collapse_shape %m [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %1 = tensor.expand_shape %0 [[0, 1]] output_shape [%a, %b] : tensor<?xi32> into tensor<?x?xi32>
  return %1 : tensor<?x?xi32>
}

// -----

// Each group must multiply to its own dimension, even where the total is right.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 3 : index
// input: 2 : index
// expect-error: do not multiply
func.func @main(%m: tensor<?x?xi32>, %a: index, %b: index) -> tensor<?x?x1xi32> {
  %0 = tensor.expand_shape %m [[0], [1, 2]] output_shape [%a, %b, 1] : tensor<?x?xi32> into tensor<?x?x1xi32>
  return %0 : tensor<?x?x1xi32>
}

// -----

// Groups are in order.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect-error: expected each of 2 dimensions in order
func.func @main(%m: tensor<2x3xi32>) -> tensor<6xi32> {
  %0 = tensor.collapse_shape %m [[1, 0]] : tensor<2x3xi32> into tensor<6xi32>
  return %0 : tensor<6xi32>
}

// -----

// reshape takes its sizes from a tensor.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: 3 : index
// input: 2 : index
// expect: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
func.func @main(%m: tensor<2x3xi32>, %a: index, %b: index) -> tensor<?x2xi32> {
  %0 = tensor.from_elements %a, %b : tensor<2xindex>
  %1 = tensor.reshape %m(%0) : (tensor<2x3xi32>, tensor<2xindex>) -> tensor<?x2xi32>
  return %1 : tensor<?x2xi32>
}

// -----

// An index at the size gives poison.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// input: 3 : index
// expect: 0 : i32 // states: p
func.func @main(%v: tensor<3xi32>, %i: index) -> i32 {
  %0 = tensor.extract %v[%i] : tensor<3xi32>
  return %0 : i32
}

// -----

// Slices may be strided, and may drop sizes of 1.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[10, 20]> : tensor<2xi32>
// input: 1 : index
// input: 2 : index
// expect: dense<[4, 6]> : tensor<2xi32>
// expect: dense<[[1, 10, 3], [4, 20, 6]]> : tensor<2x3xi32>
func.func @main(%m: tensor<2x3xi32>, %w: tensor<2xi32>, %i: index, %n: index) -> (tensor<?xi32>, tensor<2x3xi32>) {
  %0 = tensor.extract_slice %m[%i, 0] [1, %n] [1, 2] : tensor<2x3xi32> to tensor<?xi32>
  %1 = tensor.insert_slice %w into %m[0, %i] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x3xi32>
  return %0, %1 : tensor<?xi32>, tensor<2x3xi32>
}

// -----

// A static slice stays in bounds.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// expect-error: expected a slice within [3]
func.func @main(%v: tensor<3xi32>) -> tensor<2xi32> {
  %0 = tensor.extract_slice %v[1] [2] [2] : tensor<3xi32> to tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// gather and scatter move whole slices.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[2], [0]]> : tensor<2x1xindex>
// input: dense<[[10, 20], [30, 40]]> : tensor<2x2xi32>
// expect: dense<[[3, 6], [1, 4]]> : tensor<2x2xi32>
// expect: dense<[[30, 2, 10], [40, 5, 20]]> : tensor<2x3xi32>
func.func @main(%m: tensor<2x3xi32>, %at: tensor<2x1xindex>, %s: tensor<2x2xi32>) -> (tensor<2x2xi32>, tensor<2x3xi32>) {
  %0 = tensor.gather %m[%at] gather_dims([1]) : (tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x2xi32>
  %1 = tensor.scatter %s into %m[%at] scatter_dims([1]) unique : (tensor<2x2xi32>, tensor<2x3xi32>, tensor<2x1xindex>) -> tensor<2x3xi32>
  return %0, %1 : tensor<2x2xi32>, tensor<2x3xi32>
}

// -----

// Coordinates that repeat under `unique` give poison.
// input: dense<[1, 2, 3]> : tensor<3xi32>
// input: dense<1> : tensor<2x1xindex>
// expect: dense<0> : tensor<2xi32> // states: pp
func.func @main(%v: tensor<3xi32>, %at: tensor<2x1xindex>) -> tensor<2xi32> {
  %0 = tensor.gather %v[%at] gather_dims([0]) unique : (tensor<3xi32>, tensor<2x1xindex>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
