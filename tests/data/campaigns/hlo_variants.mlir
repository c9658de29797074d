// Cases for enzyme@0.0.16. Those from one `cause` line to the next must give one finding.
// cause: MHLO folds to a constant of dynamic shape
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
func.func @main() -> tensor<?xi32> {
  %0 = stablehlo.constant dense<0> : tensor<1xi32>
  %1 = stablehlo.add %0, %0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// -----
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
func.func @main() -> tensor<?xi32> {
  %0 = stablehlo.constant dense<0> : tensor<1xi32>
  %1 = stablehlo.slice %0 [0:1] : (tensor<1xi32>) -> tensor<?xi32>
  return %1 : tensor<?xi32>
}

// -----
// cause: Booleans are folded as numbers in a reduce
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<i1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.constant dense<false> : tensor<i1>
  %2 = stablehlo.reduce(%0 init: %1) across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
   reducer(%arg0: tensor<i1>, %arg1: tensor<i1>) {
    %3 = stablehlo.maximum %arg1, %arg0 : tensor<i1>
    stablehlo.return %3 : tensor<i1>
  }
  return %2 : tensor<i1>
}

// -----
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<i1> {
  %0 = stablehlo.constant dense<false> : tensor<2xi1>
  %1 = stablehlo.constant dense<true> : tensor<i1>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.minimum across dimensions = [0] : (tensor<2xi1>, tensor<i1>) -> tensor<i1>
  return %2 : tensor<i1>
}

// -----
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<i1> {
  %0 = stablehlo.constant dense<[[false, false, true], [false, true, true], [true, true, true]]> : tensor<3x3xi1>
  %1 = stablehlo.constant dense<false> : tensor<i1>
  %2 = stablehlo.reduce(%0 init: %1) applies stablehlo.add across dimensions = [0, 1] : (tensor<3x3xi1>, tensor<i1>) -> tensor<i1>
  return %2 : tensor<i1>
}

// -----
// cause: The same mistake in a dot_general
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<2xi1> {
  %0 = stablehlo.constant dense<true> : tensor<2xi1>
  %1 = stablehlo.constant dense<true> : tensor<2x2xi1>
  %2 = stablehlo.dot_general %1, %0, contracting_dims = [0] x [0] : (tensor<2x2xi1>, tensor<2xi1>) -> tensor<2xi1>
  return %2 : tensor<2xi1>
}

// -----
// cause: The conversion to signless changes a result that must be unsigned
// pipeline: builtin.module(stablehlo-convert-to-signless)
func.func @main() {
  %0 = stablehlo.partition_id : tensor<ui32>
  return
}

// -----
// pipeline: builtin.module(stablehlo-convert-to-signless)
func.func @main() {
  %0 = stablehlo.replica_id : tensor<ui32>
  return
}

// -----
// cause: It leaves the members of a tuple
// pipeline: builtin.module(stablehlo-convert-to-signless)
func.func @main(%arg0: tensor<1xui32>) {
  %0 = stablehlo.tuple %arg0 : tuple<tensor<1xui32>>
  return
}

// -----
// cause: It leaves a constant's value
// pipeline: builtin.module(stablehlo-convert-to-signless)
func.func @main(%arg0: tensor<1xui4>) {
  %0 = "chlo.constant_like"(%arg0) {value = 0 : ui4} : (tensor<1xui4>) -> tensor<1xui4>
  return
}

// -----
// cause: Complex numbers have no order in the interpreter
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  %1 = stablehlo.compare GE, %0, %0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}

// -----
// pipeline: builtin.module(enzyme-hlo-opt)
func.func @main() -> tensor<1xi1> {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  %1 = stablehlo.compare LE, %0, %0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<1xi1>
  return %1 : tensor<1xi1>
}

// -----
// cause: A nested batch
// pipeline: builtin.module(enzyme-batch)
func.func @main(%arg0: tensor<1x1xf32>) {
  "enzyme.batch"(%arg0) {fn = @callee, batch_shape = array<i64: 1>} : (tensor<1x1xf32>) -> ()
  return
}
func.func private @callee(%arg0: tensor<1xf32>) {
  "enzyme.batch"(%arg0) {fn = @callee_1, batch_shape = array<i64: 1>} : (tensor<1xf32>) -> ()
  return
}
func.func private @callee_1(%arg0: tensor<f32>) {
  return
}

// -----
// pipeline: builtin.module(enzyme-batch)
func.func @main(%arg0: tensor<1x2x2xi64>) {
  %0 = "enzyme.batch"(%arg0) {fn = @callee_1, batch_shape = array<i64: 1>} : (tensor<1x2x2xi64>) -> tensor<1x2xi64>
  return
}
func.func private @callee_1(%arg0: tensor<2x2xi64>) -> tensor<2xi64> {
  %0 = "enzyme.batch"(%arg0) {fn = @callee_2, batch_shape = array<i64: 2>} : (tensor<2x2xi64>) -> tensor<2x2xi64>
  %1 = stablehlo.constant dense<-1> : tensor<i64>
  %2 = stablehlo.reduce(%0 init: %1) across dimensions = [0] : (tensor<2x2xi64>, tensor<i64>) -> tensor<2xi64>
   reducer(%arg1: tensor<i64>, %arg2: tensor<i64>) {
    stablehlo.return %arg2 : tensor<i64>
  }
  return %2 : tensor<2xi64>
}
func.func private @callee_2(%arg0: tensor<2xi64>) -> tensor<2xi64> {
  return %arg0 : tensor<2xi64>
}

// -----
// pipeline: builtin.module(enzyme-batch)
func.func @main(%arg0: tensor<4x1x3x2xi16>, %arg1: tensor<4xi1>) {
  "enzyme.batch"(%arg0, %arg1) {fn = @callee, batch_shape = array<i64: 4>} : (tensor<4x1x3x2xi16>, tensor<4xi1>) -> ()
  return
}
func.func private @callee(%arg0: tensor<1x3x2xi16>, %arg1: tensor<i1>) {
  %0 = "enzyme.batch"(%arg0) {fn = @callee_1, batch_shape = array<i64: 1>} : (tensor<1x3x2xi16>) -> tensor<1x3x2xi16>
  %1 = stablehlo.while(%arg2 = %arg0) : tensor<1x3x2xi16> cond {
    stablehlo.return %arg1 : tensor<i1>
  } do {
    stablehlo.return %0 : tensor<1x3x2xi16>
  }
  return
}
func.func private @callee_1(%arg0: tensor<3x2xi16>) -> tensor<3x2xi16> {
  return %arg0 : tensor<3x2xi16>
}

// -----
// cause: An arith.constant is not batched
// pipeline: builtin.module(enzyme-batch)
func.func @main() -> tensor<2x1x2x1xf32> {
  %0 = "enzyme.batch"() {batch_shape = array<i64: 2>, fn = @callee} : () -> tensor<2x1x2x1xf32>
  return %0 : tensor<2x1x2x1xf32>
}
func.func private @callee() -> tensor<1x2x1xf32> {
  %0 = arith.constant dense<[[[28.0], [2.0]]]> : tensor<1x2x1xf32>
  return %0 : tensor<1x2x1xf32>
}

// -----
// pipeline: builtin.module(enzyme-batch)
// input: dense<[[[[[-3], [-1]], [[1], [11]]]], [[[[-1], [0]], [[1], [-9]]]]]> : tensor<2x1x2x2x1xi32>
func.func @main(%arg0: tensor<2x1x2x2x1xi32>) -> tensor<2x1x1x2x1xi32> {
  %0 = "enzyme.batch"(%arg0) {fn = @callee, batch_shape = array<i64: 2>} : (tensor<2x1x2x2x1xi32>) -> tensor<2x1x1x2x1xi32>
  return %0 : tensor<2x1x1x2x1xi32>
}
func.func private @callee(%arg0: tensor<1x2x2x1xi32>) -> tensor<1x1x2x1xi32> {
  %0 = arith.constant dense<[[[[-1, 9]], [[0, -2]]], [[[1, -1]], [[-1, 2]]]]> : tensor<2x2x1x2xi32>
  %1 = stablehlo.convolution(%arg0, %0) dim_numbers = [b, 0, 1, f]x[1, o, i, 0]->[b, 0, f, 1], window = {} {feature_group_count = 1 : i64, batch_group_count = 1 : i64} : (tensor<1x2x2x1xi32>, tensor<2x2x1x2xi32>) -> tensor<1x1x2x1xi32>
  return %1 : tensor<1x1x2x1xi32>
}

// -----
// cause: A loop over the batch starts from an unsigned arith.constant
// pipeline: builtin.module(enzyme-batch)
func.func @main(%arg0: tensor<1xui32>, %arg1: tensor<1xi1>, %arg2: tensor<1xui32>) {
  "enzyme.batch"(%arg0, %arg1, %arg2) {fn = @callee, batch_shape = array<i64: 1>} : (tensor<1xui32>, tensor<1xi1>, tensor<1xui32>) -> ()
  return
}
func.func private @callee(%arg0: tensor<ui32>, %arg1: tensor<i1>, %arg2: tensor<ui32>) {
  %0 = stablehlo.while(%arg3 = %arg2) : tensor<ui32> cond {
    stablehlo.return %arg1 : tensor<i1>
  } do {
    stablehlo.return %arg0 : tensor<ui32>
  }
  return
}

// -----
// pipeline: builtin.module(enzyme-batch)
func.func @main() {
  "enzyme.batch"() {fn = @callee, batch_shape = array<i64: 4>} : () -> ()
  return
}
func.func private @callee() {
  %0, %1 = stablehlo.custom_call @hlofuzz_second() {operand_layouts = [], result_layouts = [dense<[0, 1, 2]> : tensor<3xindex>, dense<[0, 1]> : tensor<2xindex>]} : () -> (tensor<1x1x1xui8>, tensor<1x1xui8>)
  return
}

// -----
// cause: An op of MHLO has no batching rule
// pipeline: builtin.module(func.func(chlo-legalize-to-hlo),enzyme-batch)
func.func @main() {
  "enzyme.batch"() {fn = @callee, batch_shape = array<i64: 3>} : () -> ()
  return
}
func.func private @callee() {
  %0 = stablehlo.constant dense<(1.0, 0.0)> : tensor<1xcomplex<f32>>
  return
}

// -----
// pipeline: builtin.module(stablehlo-legalize-to-hlo,enzyme-batch)
func.func @main(%x: tensor<3x2x4xf32>) -> tensor<3x4x2xf32> {
  %0 = "enzyme.batch"(%x) {fn = @callee, batch_shape = array<i64: 3>} : (tensor<3x2x4xf32>) -> tensor<3x4x2xf32>
  return %0 : tensor<3x4x2xf32>
}
func.func private @callee(%x: tensor<2x4xf32>) -> tensor<4x2xf32> {
  %0 = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x4xf32>) -> tensor<4x2xf32>
  return %0 : tensor<4x2xf32>
}
