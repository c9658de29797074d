// A broadcast as CHLO's lowering writes it: shapes line up at their ends, and 1 gives way.
// input: dense<[[1], [2]]> : tensor<2x1xi32>
// input: dense<[10, 20, 30]> : tensor<3xi32>
// expect: dense<[[11, 21, 31], [12, 22, 32]]> : tensor<2x3xi32>
func.func @main(%a: tensor<?x?xi32>, %b: tensor<?xi32>) -> tensor<?x?xi32> {
  %sa = shape.shape_of %a : tensor<?x?xi32> -> tensor<2xindex>
  %sb = shape.shape_of %b : tensor<?xi32> -> tensor<?xindex>
  %w = shape.cstr_broadcastable %sb, %sa : tensor<?xindex>, tensor<2xindex>
  %r = shape.assuming %w -> (tensor<?x?xi32>) {
    %s = shape.broadcast %sb, %sa : tensor<?xindex>, tensor<2xindex> -> tensor<2xindex>
    %x = stablehlo.dynamic_broadcast_in_dim %a, %s, dims = [0, 1] : (tensor<?x?xi32>, tensor<2xindex>) -> tensor<?x?xi32>
    %y = stablehlo.dynamic_broadcast_in_dim %b, %s, dims = [1] : (tensor<?xi32>, tensor<2xindex>) -> tensor<?x?xi32>
    %z = stablehlo.add %x, %y : tensor<?x?xi32>
    shape.assuming_yield %z : tensor<?x?xi32>
  }
  return %r : tensor<?x?xi32>
}

// -----

// A size of 0 wins over 1, and a shape of rank 0 has one element.
// expect: dense<[4, 0]> : tensor<2xindex>
// expect: 12 : index
// expect: 1 : index
// expect: 2 : index
// expect: 3 : index
func.func @main() -> (tensor<2xindex>, index, index, index, index) {
  %none = shape.const_shape [] : tensor<0xindex>
  %a = shape.const_shape [4, 1] : tensor<2xindex>
  %b = shape.const_shape [0] : tensor<1xindex>
  %c = shape.const_shape [4, 3] : tensor<2xindex>
  %one = arith.constant 1 : index
  %s = shape.broadcast %none, %a, %b : tensor<0xindex>, tensor<2xindex>, tensor<1xindex> -> tensor<?xindex>
  %0 = shape.to_extent_tensor %s : tensor<?xindex> -> tensor<2xindex>
  %1 = shape.num_elements %c : tensor<2xindex> -> index
  %2 = shape.num_elements %none : tensor<0xindex> -> index
  %3 = shape.rank %s : tensor<?xindex> -> index
  %4 = shape.get_extent %c, %one : tensor<2xindex>, index -> index
  %equal = shape.cstr_eq %c, %c : tensor<2xindex>, tensor<2xindex>
  %true = shape.const_witness true
  %all = shape.assuming_all %equal, %true
  shape.assuming %all {
  }
  return %0, %1, %2, %3, %4 : tensor<2xindex>, index, index, index, index
}

// -----

// expect-error: the shapes cannot be broadcast together
func.func @main() {
  %a = shape.const_shape [2] : tensor<1xindex>
  %b = shape.const_shape [2, 3] : tensor<2xindex>
  %w = shape.cstr_broadcastable %a, %b : tensor<1xindex>, tensor<2xindex>
  return
}

// -----

// expect-error: the shapes differ
func.func @main() {
  %a = shape.const_shape [1] : tensor<1xindex>
  %b = shape.const_shape [2] : tensor<1xindex>
  %w = shape.cstr_eq %a, %b : tensor<1xindex>, tensor<1xindex>
  return
}

// -----

// expect-error: expected tensor<2xindex>, got tensor<3xindex>
func.func @main(%x: tensor<?x4xf32>) {
  %s = shape.shape_of %x : tensor<?x4xf32> -> tensor<3xindex>
  return
}

// -----

// The smallest integer is no `?` outside a type.
// expect: dense<-9223372036854775808> : tensor<1xindex>
func.func @main() -> tensor<1xindex> {
  %a = shape.const_shape [-9223372036854775808] : tensor<1xindex>
  return %a : tensor<1xindex>
}
