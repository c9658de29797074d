// The shape is a value.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[7, 8]> : tensor<2xi32>
// input: dense<[3, 2]> : tensor<2xi64>
// expect: dense<[[1, 2], [3, 4], [5, 6]]> : tensor<3x2xi32>
// expect: dense<[[7, 8], [7, 8], [7, 8]]> : tensor<3x2xi32>
// expect: dense<[[0, 0], [1, 1], [2, 2]]> : tensor<3x2xi32>
func.func @main(%x: tensor<2x3xi32>, %v: tensor<2xi32>, %s: tensor<2xi64>) -> (tensor<?x?xi32>, tensor<?x2xi32>, tensor<?x?xi32>) {
  %r0 = stablehlo.dynamic_reshape %x, %s : (tensor<2x3xi32>, tensor<2xi64>) -> tensor<?x?xi32>
  %r1 = stablehlo.dynamic_broadcast_in_dim %v, %s, dims = [1] : (tensor<2xi32>, tensor<2xi64>) -> tensor<?x2xi32>
  %r2 = stablehlo.dynamic_iota %s, dim = 0 : (tensor<2xi64>) -> tensor<?x?xi32>
  return %r0, %r1, %r2 : tensor<?x?xi32>, tensor<?x2xi32>, tensor<?x?xi32>
}

// -----

// A reshape keeps the number of elements.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[3, 2]> : tensor<2xi64>
// expect-error: differ in size
func.func @main(%x: tensor<5xi32>, %s: tensor<2xi64>) -> tensor<?x?xi32> {
  %r = stablehlo.dynamic_reshape %x, %s : (tensor<5xi32>, tensor<2xi64>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// -----

// A dimension that is known not to expand must not.
// input: dense<7> : tensor<1xi32>
// input: dense<3> : tensor<1xi32>
// expect-error: may not go from 1 to 3
func.func @main(%x: tensor<1xi32>, %s: tensor<1xi32>) -> tensor<?xi32> {
  %r = stablehlo.dynamic_broadcast_in_dim %x, %s, dims = [0] {known_nonexpanding_dimensions = array<i64: 0>} : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// Padding and ranges are values.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<0> : tensor<i32>
// input: dense<1> : tensor<1xi32>
// input: dense<-6> : tensor<1xi32>
// input: dense<5> : tensor<1xi32>
// input: dense<3> : tensor<1xi32>
// expect: dense<[0, 1, 0, 2]> : tensor<4xi32>
// expect: dense<[2, 5]> : tensor<2xi32>
func.func @main(%x: tensor<5xi32>, %v: tensor<i32>, %a: tensor<1xi32>, %b: tensor<1xi32>, %c: tensor<1xi32>, %d: tensor<1xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %r0 = stablehlo.dynamic_pad %x, %v, %a, %b, %a : (tensor<5xi32>, tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  %r1 = stablehlo.real_dynamic_slice %x, %a, %c, %d : (tensor<5xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %r0, %r1 : tensor<?xi32>, tensor<?xi32>
}

// -----

// A stride is positive.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<0> : tensor<1xi32>
// expect-error: strides: expected values of at least 1
func.func @main(%x: tensor<5xi32>, %a: tensor<1xi32>) -> tensor<?xi32> {
  %r = stablehlo.real_dynamic_slice %x, %a, %a, %a : (tensor<5xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// A dimension shrinks, and what it regains is unspecified.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<2> : tensor<i32>
// input: dense<3> : tensor<i32>
// expect: dense<[1, 2]> : tensor<2xi32>
// expect: dense<2> : tensor<i32>
// expect: dense<[1, 2, 0]> : tensor<3xi32> // states: eeu
func.func @main(%x: tensor<5xi32>, %two: tensor<i32>, %three: tensor<i32>) -> (tensor<?xi32, #stablehlo.bounds<5>>, tensor<i32>, tensor<?xi32, #stablehlo.bounds<5>>) {
  %r0 = stablehlo.set_dimension_size %x, %two, dim = 0 : (tensor<5xi32>, tensor<i32>) -> tensor<?xi32, #stablehlo.bounds<5>>
  %r1 = stablehlo.get_dimension_size %r0, dim = 0 : (tensor<?xi32, #stablehlo.bounds<5>>) -> tensor<i32>
  %r2 = stablehlo.set_dimension_size %r0, %three, dim = 0 : (tensor<?xi32, #stablehlo.bounds<5>>, tensor<i32>) -> tensor<?xi32, #stablehlo.bounds<5>>
  return %r0, %r1, %r2 : tensor<?xi32, #stablehlo.bounds<5>>, tensor<i32>, tensor<?xi32, #stablehlo.bounds<5>>
}

// -----

// A dimension cannot grow past its bound.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<6> : tensor<i32>
// expect-error: past the bound of 5
func.func @main(%x: tensor<5xi32>, %n: tensor<i32>) -> tensor<?xi32, #stablehlo.bounds<5>> {
  %r = stablehlo.set_dimension_size %x, %n, dim = 0 : (tensor<5xi32>, tensor<i32>) -> tensor<?xi32, #stablehlo.bounds<5>>
  return %r : tensor<?xi32, #stablehlo.bounds<5>>
}
