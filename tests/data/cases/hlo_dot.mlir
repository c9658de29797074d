// Contracting the first dimensions transposes the left operand.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect: dense<[[13, 17, 21], [18, 24, 30]]> : tensor<2x3xi32>
func.func @main(%a: tensor<2x2xi32>, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2x2xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r0 : tensor<2x3xi32>
}

// -----

// A batch dimension may stand anywhere.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// expect: dense<[7, 22]> : tensor<2xi32>
func.func @main(%a: tensor<2x2xi32>, %b: tensor<2x2xi32>) -> tensor<2xi32> {
  %r0 = stablehlo.dot_general %a, %b, batching_dims = [1] x [0], contracting_dims = [0] x [1], precision = [HIGH, HIGHEST] : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2xi32>
  return %r0 : tensor<2xi32>
}

// -----

// An empty sum is exactly zero.
// input: dense<> : tensor<0xf32>
// input: dense<> : tensor<0xf32>
// expect: dense<0.0> : tensor<f32>
func.func @main(%a: tensor<0xf32>, %b: tensor<0xf32>) -> tensor<f32> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<0xf32>, tensor<0xf32>) -> tensor<f32>
  return %r0 : tensor<f32>
}

// -----

// Booleans sum with or.
// input: dense<[true, true]> : tensor<2xi1>
// input: dense<[true, true]> : tensor<2xi1>
// expect: dense<true> : tensor<i1>
func.func @main(%a: tensor<2xi1>, %b: tensor<2xi1>) -> tensor<i1> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0] : (tensor<2xi1>, tensor<2xi1>) -> tensor<i1>
  return %r0 : tensor<i1>
}

// -----

// A product that fits the result type only is unspecified.
// input: dense<[10, 100]> : tensor<2xi8>
// input: dense<[10, 100]> : tensor<2xi8>
// expect: dense<[100, 10000]> : tensor<2xi32> // states: eu
func.func @main(%a: tensor<2xi8>, %b: tensor<2xi8>) -> tensor<2xi32> {
  %r0 = stablehlo.dot_general %a, %b, batching_dims = [0] x [0], contracting_dims = [] x [] : (tensor<2xi8>, tensor<2xi8>) -> tensor<2xi32>
  return %r0 : tensor<2xi32>
}

// -----

// A floating-point sum is inexact.
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// expect: dense<5.0> : tensor<f32> // states: i
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<f32> {
  %r0 = stablehlo.dot %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %r0 : tensor<f32>
}

// -----

// An algorithm rounds in its own way.
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// expect: dense<5.0> : tensor<f32> // states: u
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<f32> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %r0 : tensor<f32>
}

// -----

// An algorithm needs the default precision.
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// expect-error: stablehlo.dot_general C21
func.func @main(%a: tensor<2xf32>, %b: tensor<2xf32>) -> tensor<f32> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [0] x [0], precision = [HIGH, HIGH], algorithm = <lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 1, allow_imprecise_accumulation = false> : (tensor<2xf32>, tensor<2xf32>) -> tensor<f32>
  return %r0 : tensor<f32>
}

// -----

// Contracted sizes agree.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect-error: stablehlo.dot_general C10
func.func @main(%a: tensor<2x3xi32>, %b: tensor<2x3xi32>) -> tensor<2x3xi32> {
  %r0 = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  return %r0 : tensor<2x3xi32>
}

// -----

// The equation orders the result.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// expect: dense<[[9, 19], [12, 26], [15, 33]]> : tensor<3x2xi32>
func.func @main(%a: tensor<2x2xi32>, %b: tensor<2x3xi32>) -> tensor<3x2xi32> {
  %r0 = stablehlo.einsum %a, %b, config = "ij,jk->ki" : (tensor<2x2xi32>, tensor<2x3xi32>) -> tensor<3x2xi32>
  return %r0 : tensor<3x2xi32>
}

// -----

// A repeated letter takes the diagonal.
// input: dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
// expect: dense<5> : tensor<i32>
func.func @main(%a: tensor<2x2xi32>) -> tensor<i32> {
  %r0 = stablehlo.unary_einsum %a, config = "ii->" : (tensor<2x2xi32>) -> tensor<i32>
  return %r0 : tensor<i32>
}
