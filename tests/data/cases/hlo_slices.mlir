// The size of a strided slice rounds up.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// expect: dense<[1, 3, 5]> : tensor<3xi32>
// expect: dense<[2, 3]> : tensor<2xi32>
func.func @main(%x: tensor<5xi32>) -> (tensor<3xi32>, tensor<2xi32>) {
  %r0 = stablehlo.slice %x [0:5:2] : (tensor<5xi32>) -> tensor<3xi32>
  %r1 = stablehlo.slice %x [1:3] : (tensor<5xi32>) -> tensor<2xi32>
  return %r0, %r1 : tensor<3xi32>, tensor<2xi32>
}

// -----

// A slice ends within its operand.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// expect-error: stablehlo.slice C3
func.func @main(%x: tensor<5xi32>) -> tensor<5xi32> {
  %r = stablehlo.slice %x [1:6] : (tensor<5xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// A dynamic operand that is too short is found at run time.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// expect-error: at run time
func.func @main(%x: tensor<?xi32>) -> tensor<5xi32> {
  %r = stablehlo.slice %x [1:6] : (tensor<?xi32>) -> tensor<5xi32>
  return %r : tensor<5xi32>
}

// -----

// Negative padding cuts into the interior padding.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<9> : tensor<i32>
// expect: dense<[9, 2, 9, 3, 9]> : tensor<5xi32>
// expect: dense<[9, 9, 1]> : tensor<3xi32>
func.func @main(%x: tensor<5xi32>, %v: tensor<i32>) -> (tensor<5xi32>, tensor<3xi32>) {
  %r0 = stablehlo.pad %x, %v, low = [-1], high = [-3], interior = [1] : (tensor<5xi32>, tensor<i32>) -> tensor<5xi32>
  %r1 = stablehlo.pad %x, %v, low = [2], high = [-4], interior = [0] : (tensor<5xi32>, tensor<i32>) -> tensor<3xi32>
  return %r0, %r1 : tensor<5xi32>, tensor<3xi32>
}

// -----

// An empty operand has no gaps to pad.
// input: dense<9> : tensor<i32>
// expect: dense<9> : tensor<1xi32>
func.func @main(%v: tensor<i32>) -> tensor<1xi32> {
  %x = stablehlo.constant dense<> : tensor<0xi32>
  %r = stablehlo.pad %x, %v, low = [1], high = [0], interior = [5] : (tensor<0xi32>, tensor<i32>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}

// -----

// Padding cannot remove more than there is.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<9> : tensor<i32>
// expect-error: stablehlo.pad C4
func.func @main(%x: tensor<5xi32>, %v: tensor<i32>) -> tensor<?xi32> {
  %r = stablehlo.pad %x, %v, low = [-3], high = [-3], interior = [0] : (tensor<5xi32>, tensor<i32>) -> tensor<?xi32>
  return %r : tensor<?xi32>
}

// -----

// A dynamic operand may stand between static ones.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[[7], [8]]> : tensor<2x1xi32>
// expect: dense<[[1, 2, 3, 7, 1, 2, 3], [4, 5, 6, 8, 4, 5, 6]]> : tensor<2x7xi32>
func.func @main(%x: tensor<2x3xi32>, %y: tensor<?x?xi32>) -> tensor<2x?xi32> {
  %r = stablehlo.concatenate %x, %y, %x, dim = 1 : (tensor<2x3xi32>, tensor<?x?xi32>, tensor<2x3xi32>) -> tensor<2x?xi32>
  return %r : tensor<2x?xi32>
}

// -----

// The bounds of the operands add up.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// expect-error: stablehlo.concatenate C6
func.func @main(%x: tensor<5xi32>, %y: tensor<?xi32, #stablehlo.bounds<5>>) -> tensor<11xi32> {
  %r = stablehlo.concatenate %x, %y, dim = 0 : (tensor<5xi32>, tensor<?xi32, #stablehlo.bounds<5>>) -> tensor<11xi32>
  return %r : tensor<11xi32>
}

// -----

// Starts are clamped, and an unsigned one is never negative.
// input: dense<[1, 2, 3, 4, 5]> : tensor<5xi32>
// input: dense<-1> : tensor<i64>
// input: dense<18446744073709551615> : tensor<ui64>
// input: dense<[8, 9]> : tensor<2xi32>
// expect: dense<[1, 2]> : tensor<2xi32>
// expect: dense<[4, 5]> : tensor<2xi32>
// expect: dense<[1, 2, 3, 8, 9]> : tensor<5xi32>
func.func @main(%x: tensor<5xi32>, %low: tensor<i64>, %high: tensor<ui64>, %u: tensor<2xi32>) -> (tensor<2xi32>, tensor<2xi32>, tensor<5xi32>) {
  %r0 = stablehlo.dynamic_slice %x, %low, sizes = [2] : (tensor<5xi32>, tensor<i64>) -> tensor<2xi32>
  %r1 = stablehlo.dynamic_slice %x, %high, sizes = [2] : (tensor<5xi32>, tensor<ui64>) -> tensor<2xi32>
  %r2 = stablehlo.dynamic_update_slice %x, %u, %high : (tensor<5xi32>, tensor<2xi32>, tensor<ui64>) -> tensor<5xi32>
  return %r0, %r1, %r2 : tensor<2xi32>, tensor<2xi32>, tensor<5xi32>
}

// -----

// All starts have one type.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<0> : tensor<i32>
// input: dense<0> : tensor<i64>
// expect-error: stablehlo.dynamic_update_slice C5
func.func @main(%x: tensor<2x3xi32>, %i: tensor<i32>, %j: tensor<i64>) -> tensor<2x3xi32> {
  %r = stablehlo.dynamic_update_slice %x, %x, %i, %j : (tensor<2x3xi32>, tensor<2x3xi32>, tensor<i32>, tensor<i64>) -> tensor<2x3xi32>
  return %r : tensor<2x3xi32>
}
