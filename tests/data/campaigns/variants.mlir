// Cases for mlir@22. Those from one `cause` line to the next must give one finding.
// cause: A slice that drops dimensions, as a wrong size, a wrong value and two kinds of invalid output
// pipeline: builtin.module(canonicalize)
// input: dense<0> : tensor<1x3x2x2xi32>
// input: 1 : index
// input: 0 : index
// input: 0 : index
func.func @main(%arg0: tensor<1x?x2x2xi32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<?x?x2xi32> {
  %0 = arith.constant 1 : index
  %1 = tensor.extract_slice %arg0[0, %arg3, %arg1, 0] [%0, %arg2, 1, 2] [1, 1, 1, 1] : tensor<1x?x2x2xi32> to tensor<?x?x2xi32>
  return %1 : tensor<?x?x2xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
// input: dense<0.0> : tensor<2x2x1xf32>
// input: 1 : index
// input: 0 : index
func.func @main(%arg0: tensor<2x2x1xf32>, %arg1: index, %arg2: index) -> tensor<1x2xf32> {
  %0 = arith.constant 0 : index
  %1 = tensor.extract_slice %arg0[0, %0, %arg2] [1, 2, 1] [2, 1, %arg1] : tensor<2x2x1xf32> to tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<2x?x2x?xi32>, %arg1: index, %arg2: index, %arg3: index) -> tensor<?x?x2xi32> {
  %0 = arith.constant 1 : index
  %1 = tensor.extract_slice %arg0[1, 0, %arg1, 0] [%0, %arg2, 2, 1] [%arg3, 1, 1, 1] : tensor<2x?x2x?xi32> to tensor<?x?x2xi32>
  return %1 : tensor<?x?x2xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<?x2xindex>, %arg1: index, %arg2: tensor<?x2x1xindex>) -> tensor<?x2x1xindex> {
  %0 = arith.constant 1 : index
  %1 = tensor.insert_slice %arg0 into %arg2[%arg1, 0, 0] [%0, 2, 1] [1, 1, 2] : tensor<?x2xindex> into tensor<?x2x1xindex>
  return %1 : tensor<?x2x1xindex>
}

// -----
// cause: A scalable dimension, as a wrong value and as invalid output
// pipeline: builtin.module(canonicalize)
// input: dense<0> : vector<2x1x2xi32>
// vscale: 2
func.func @main(%arg0: vector<[1]x1x[1]xi32>) -> vector<[1]x1x[1]xi32> {
  %0 = arith.constant dense<1> : vector<[1]x[1]x1x[1]xi32>
  %1 = vector.multi_reduction <add>, %0, %arg0 [1] : vector<[1]x[1]x1x[1]xi32> to vector<[1]x1x[1]xi32>
  return %1 : vector<[1]x1x[1]xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: vector<[1]x[1]xi32>, %arg1: vector<[1]x[1]x[1]xi32>) -> vector<[1]x[1]xi32> {
  %0 = vector.multi_reduction <and>, %arg1, %arg0 [2] : vector<[1]x[1]x[1]xi32> to vector<[1]x[1]xi32>
  return %0 : vector<[1]x[1]xi32>
}

// -----
// cause: The mark of a dynamic entry, which crashes in several places
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<1x1xi32>, %arg1: index) -> tensor<1x1xi32> {
  %0 = arith.constant -9223372036854775808 : index
  %1 = tensor.extract_slice %arg0[0, %arg1] [1, 1] [%0, 1] : tensor<1x1xi32> to tensor<1x1xi32>
  return %1 : tensor<1x1xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2x?xi32>, %arg2: index, %arg3: index) -> tensor<2x2xi32> {
  %0 = arith.constant 1 : index
  %1 = arith.constant -9223372036854775808 : index
  %2 = tensor.insert_slice %arg1 into %arg0[%arg3, 1] [2, %arg2] [%0, %1] : tensor<2x?xi32> into tensor<2x2xi32>
  return %2 : tensor<2x2xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: index, %arg1: tensor<1x1x1xi32>, %arg2: i32) -> tensor<?x?x?xi32> {
  %0 = arith.constant -9223372036854775808 : index
  %1 = arith.constant 0 : index
  %2 = tensor.pad %arg1 low[%arg0, %0, 2] high[0, 1, %1] {
  ^bb0(%arg3: index, %arg4: index, %arg5: index):
    tensor.yield %arg2 : i32
  } : tensor<1x1x1xi32> to tensor<?x?x?xi32>
  return %2 : tensor<?x?x?xi32>
}

// -----
// cause: What the parser cannot read, from two ops
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: index) -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = affine.min affine_map<()[s0, s1, s2] -> (s0, s2)>()[%arg0, %arg0, %0]
  return %1 : index
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: index, %arg1: index) -> index {
  %0 = arith.constant -9223372036854775808 : index
  %1 = affine.apply affine_map<()[s0, s1, s2] -> ((s0 - s2))>()[%arg1, %arg0, %0]
  return %1 : index
}

// -----
// cause: One pattern in two conversions to the LLVM dialect
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: vector<1xindex>, %arg1: vector<1xi1>) {
  %0 = vector.mask %arg1 {
    %1 = vector.reduction <or>, %arg0 : vector<1xindex> into index
    vector.yield %1 : index
  } : vector<1xi1> -> index
  return
}

// -----
// pipeline: builtin.module(convert-vector-to-llvm)
func.func @main(%arg0: vector<1xindex>, %arg1: vector<1xi1>, %arg2: index) -> index {
  %0 = vector.mask %arg1 {
    %1 = vector.reduction <maxsi>, %arg0, %arg2 : vector<1xindex> into index
    vector.yield %1 : index
  } : vector<1xi1> -> index
  return %0 : index
}

// -----
// cause: One elementwise op with two diagnostics
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: vector<1xindex>, %arg1: vector<1xindex>) {
  %0, %1 = arith.addui_extended %arg1, %arg0 : vector<1xindex>, vector<1xi1>
  return
}

// -----
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: index, %arg1: index) {
  %0, %1 = arith.addui_extended %arg1, %arg0 : index, i1
  return
}

// -----
// cause: One objection to two matrix products
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: tensor<1x1xi32>, %arg1: tensor<1x1xi32>, %arg2: tensor<1x1xi32>) {
  %0 = linalg.matmul ins(%arg1, %arg0 : tensor<1x1xi32>, tensor<1x1xi32>) outs(%arg2 : tensor<1x1xi32>) -> tensor<1x1xi32>
  return
}

// -----
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1x1xf32>, %arg2: tensor<1x1x1xf32>) {
  %0 = linalg.batch_matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%arg2, %arg1 : tensor<1x1x1xf32>, tensor<1x1x1xf32>) outs(%arg0 : tensor<1x1x1xi32>) -> tensor<1x1x1xi32>
  return
}

// -----
// cause: Two copies of a template
// pipeline: builtin.module(flatten-memref)
func.func @main(%arg0: tensor<1x1xi32>, %arg1: vector<1x1xi32>, %arg2: index, %arg3: index) -> tensor<1x1xi32> {
  %0 = vector.transfer_write %arg1, %arg0[%arg3, %arg2] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : vector<1x1xi32>, tensor<1x1xi32>
  return %0 : tensor<1x1xi32>
}

// -----
// pipeline: builtin.module(flatten-memref)
func.func @main(%arg0: tensor<1x1xf32>, %arg1: index, %arg2: f32, %arg3: index, %arg4: index) -> vector<1x1xf32> {
  %0 = vector.transfer_read %arg0[%arg4, %arg3], %arg2 {in_bounds = [true, true], permutation_map = affine_map<(d0, d1) -> (d0, d1)>} : tensor<1x1xf32>, vector<1x1xf32>
  return %0 : vector<1x1xf32>
}

// -----
// cause: A block that nothing branches to
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: vector<1xi32>, %arg1: i1) {
  scf.execute_region {
    cf.cond_br %arg1, ^bb1(%arg0 : vector<1xi32>), ^bb1(%arg0 : vector<1xi32>)
  ^bb1(%arg2: vector<1xi32>):
    ub.unreachable
  ^bb2(%arg3: vector<1xi32>):
    func.call @blocks_11() : () -> ()
    scf.yield
  }
  return
}
func.func private @blocks_11() {
  return
}

// -----
// pipeline: builtin.module(convert-to-llvm)
func.func @main(%arg0: i2, %arg1: i2) {
  cf.switch %arg1 : i2, [default: ^bb1, 1: ^bb2, 0: ^bb2]
^bb1:
  ub.unreachable
^bb2:
  ub.unreachable
^bb3:
  cf.switch %arg0 : i2, [default: ^bb4, -1: ^bb6(%arg0 : i2), 1: ^bb6(%arg0 : i2), -2: ^bb5]
^bb4:
  cf.br ^bb6(%arg0 : i2)
^bb5:
  cf.br ^bb6(%arg0 : i2)
^bb6(%arg2: i2):
  return
}

// -----
// cause: Two ops with two diagnostics
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: i32, %arg1: index, %arg2: tensor<2x4x2xi32>, %arg3: vector<2x1xi32>, %arg4: vector<2x1xi1>, %arg5: index, %arg6: index) -> vector<2x1x1xi32> {
  %0 = vector.transfer_write %arg3, %arg2[%arg6, %arg5, %arg1] {in_bounds = [true, true], permutation_map = affine_map<(d0, d1, d2) -> (d1, d2)>} : vector<2x1xi32>, tensor<2x4x2xi32>
  %1 = vector.mask %arg4 {
    %2 = vector.transfer_read %0[%arg6, %arg5, %arg1], %arg0 {in_bounds = [true, true, false], permutation_map = affine_map<(d0, d1, d2) -> (d1, d2, 0)>} : tensor<2x4x2xi32>, vector<2x1x1xi32>
    vector.yield %2 : vector<2x1x1xi32>
  } : vector<2x1xi1> -> vector<2x1x1xi32>
  return %1 : vector<2x1x1xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<3xf32>, %arg1: vector<f32>, %arg2: index, %arg3: vector<1xi1>, %arg4: f32) -> vector<1xf32> {
  %0 = arith.constant dense<true> : vector<1xi1>
  %1 = vector.transfer_write %arg1, %arg0[%arg2], %0 {in_bounds = [], permutation_map = affine_map<(d0) -> ()>} : vector<f32>, tensor<3xf32>
  %2 = vector.mask %arg3 {
    %3 = vector.transfer_read %1[%arg2], %arg4 {in_bounds = [true], permutation_map = affine_map<(d0) -> (0)>} : tensor<3xf32>, vector<1xf32>
    vector.yield %3 : vector<1xf32>
  } : vector<1xi1> -> vector<1xf32>
  return %2 : vector<1xf32>
}

// -----
// cause: The signed and the unsigned form of an op
// pipeline: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=32})
func.func @main() -> i64 {
  %0 = arith.constant 1 : i64
  %1 = arith.shrui %0, %0 : i64
  %2 = arith.constant 62 : i64
  %3 = arith.shrui %1, %2 : i64
  return %3 : i64
}

// -----
// pipeline: builtin.module(arith-int-range-narrowing{int-bitwidths-supported=1,8})
// input: 0 : i32
func.func @main(%arg0: i32) -> i32 {
  %0 = arith.constant 29 : i32
  %1 = arith.shrsi %arg0, %0 : i32
  %2 = arith.shrsi %1, %0 : i32
  return %2 : i32
}

// -----
// cause: A pack with and without a tensor.empty
// pipeline: builtin.module(canonicalize)
// input: 0 : i32
// input: dense<0> : tensor<1x2xi32>
func.func @main(%arg0: i32, %arg1: tensor<1x2xi32>) -> tensor<1x2xi32> {
  %0 = arith.constant dense<1> : tensor<1xi32>
  %1 = linalg.pack %0 padding_value(%arg0 : i32) inner_dims_pos = [0] inner_tiles = [2] into %arg1 : tensor<1xi32> -> tensor<1x2xi32>
  return %1 : tensor<1x2xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
// input: 0.0 : f32
func.func @main(%arg0: f32) -> tensor<?x1x?x1xf32> {
  %0 = arith.constant dense<1.0> : tensor<4x1xf32>
  %1 = arith.constant 3 : index
  %2 = arith.constant 2 : index
  %3 = tensor.empty(%2, %1) : tensor<?x1x?x1xf32>
  %4 = linalg.pack %0 padding_value(%arg0 : f32) inner_dims_pos = [0, 1] inner_tiles = [%1, 1] into %3 : tensor<4x1xf32> -> tensor<?x1x?x1xf32>
  return %4 : tensor<?x1x?x1xf32>
}
// -----
// cause: a lookup is folded for the first value of a loop's counter
// pipeline: builtin.module(sccp)
func.func @main(%start: i8) -> i8 {
  %table = arith.constant dense<[4, 5]> : vector<2xi8>
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0:2 = scf.for %i = %c0 to %c2 step %c1 iter_args(%at = %c0, %last = %start) -> (index, i8) {
    %found = vector.extract %table[%at] : i8 from vector<2xi8>
    scf.yield %c1, %found : index, i8
  }
  return %0#1 : i8
}
// -----
// pipeline: builtin.module(sccp)
// input: 1 : index
func.func @main(%n: index) -> i8 {
  %table = arith.constant dense<[4, 5]> : vector<2xi8>
  %c0 = arith.constant 0 : index
  %0:2 = scf.while (%at = %c0) : (index) -> (index, i8) {
    %found = vector.extract %table[%at] : i8 from vector<2xi8>
    %more = arith.cmpi ult, %at, %n : index
    scf.condition(%more) %at, %found : index, i8
  } do {
  ^bb0(%at: index, %found: i8):
    scf.yield %n : index
  }
  return %0#1 : i8
}

// -----
// pipeline: builtin.module(remove-dead-values)
// input: 1 : index
// input: dense<0.0> : vector<2xf32>
// input: 7 : index
// input: 1 : index
// input: 1 : index
func.func @main(%arg0: index, %arg1: vector<2xf32>, %arg2: index, %arg3: index, %arg4: index) -> vector<2xf32> {
  %0 = arith.constant 0 : index
  %1, %2 = scf.for %arg5 = %arg3 to %arg2 step %arg4 iter_args(%arg6 = %0, %arg7 = %arg1) -> (index, vector<2xf32>) {
    %3 = arith.constant dense<0.0> : vector<2xf32>
    %4 = arith.constant 1.0 : f32
    %5 = arith.constant 3 : index
    %6 = arith.remui %arg6, %5 : index
    %7 = vector.insert %4, %3 [%6] : f32 into vector<2xf32>
    scf.yield %arg0, %7 : index, vector<2xf32>
  }
  return %2 : vector<2xf32>
}

// -----
// pipeline: builtin.module(int-range-optimizations)
// input: 0 : i32
// input: 1 : i32
// input: 7 : i32
// input: 1 : i32
// input: 1 : i32
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32, %arg3: i32, %arg4: i32) -> i32 {
  %0 = arith.constant 1 : i32
  %1, %2 = scf.for %arg5 = %arg3 to %arg2 step %arg4 iter_args(%arg6 = %0, %arg7 = %arg0) -> (i32, i32) : i32 {
    %3 = arith.constant dense<[-9, 1]> : vector<2xi32>
    %4 = arith.index_cast %arg6 : i32 to index
    %5 = arith.constant 2 : index
    %6 = arith.remui %4, %5 : index
    %7 = vector.extract %3[%6] : i32 from vector<2xi32>
    %8 = arith.addi %arg6, %arg1 : i32
    scf.yield %8, %7 : i32, i32
  }
  return %2 : i32
}

// -----
// pipeline: builtin.module(remove-dead-values)
// input: 0 : i32
// input: 0 : index
// input: 1 : index
// input: 3 : index
// input: 1 : index
func.func @main(%arg0: i32, %arg1: index, %arg2: index, %arg3: index, %arg4: index) -> i32 {
  %0 = arith.constant 0 : index
  cf.br ^bb1(%0, %arg1, %arg0 : index, index, i32)
^bb1(%arg5: index, %arg6: index, %arg7: i32):
  %1 = arith.cmpi slt, %arg5, %arg3 : index
  cf.cond_br %1, ^bb2, ^bb3
^bb2:
  %2 = arith.constant dense<[0, 1, 0]> : vector<3xi32>
  %3 = vector.extract %2[%arg5] : i32 from vector<3xi32>
  %4 = arith.addi %arg7, %3 : i32
  %5 = arith.addi %arg5, %arg4 : index
  cf.br ^bb1(%5, %arg2, %4 : index, index, i32)
^bb3:
  return %arg7 : i32
}

// -----
// cause: A dangling value, which the checks of two ops die on
// pipeline: builtin.module(func.func(linalg-detensorize))
func.func @main(%arg0: i32, %arg1: i32, %arg2: i32) {
  cf.br ^bb1(%arg2 : i32)
^bb1(%arg3: i32):
  %0 = arith.cmpi slt, %arg3, %arg1 : i32
  cf.cond_br %0, ^bb2, ^bb3
^bb2:
  cf.br ^bb1(%arg0 : i32)
^bb3:
  return
}

// -----
// pipeline: builtin.module(func.func(linalg-detensorize))
func.func @main(%arg0: i32, %arg1: i1, %arg2: i32, %arg3: i32) -> i32 {
  cf.br ^bb1(%arg2 : i32)
^bb1(%arg4: i32):
  %0 = arith.addi %arg4, %arg3 : i32
  cf.cond_br %arg1, ^bb2(%arg0, %0 : i32, i32), ^bb3
^bb2(%arg5: i32, %arg6: i32):
  cf.br ^bb1(%arg5 : i32)
^bb3:
  return %0 : i32
}

// -----
// cause: A wrong operand, whose user an earlier pass renames
// pipeline: builtin.module(func.func(test-linalg-decompose-ops))
func.func @main(%arg0: f32, %arg1: tensor<1xf32>, %arg2: f32, %arg3: i32, %arg4: i32) -> tensor<1xf32> {
  %0, %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%arg1 : tensor<1xf32>) outs(%arg1, %arg1 : tensor<1xf32>, tensor<1xf32>) {
  ^bb0(%arg5: f32, %arg6: f32, %arg7: f32):
    %2 = arith.cmpi eq, %arg4, %arg3 : i32
    %3 = arith.mulf %arg6, %arg2 : f32
    linalg.yield %3, %arg0 : f32, f32
  } -> (tensor<1xf32>, tensor<1xf32>)
  return %0 : tensor<1xf32>
}

// -----
// pipeline: builtin.module(convert-to-llvm,func.func(test-linalg-decompose-ops))
func.func @main(%arg0: tensor<2xf32>, %arg1: f32, %arg2: tensor<2xf32>, %arg3: f32) -> tensor<2xf32> {
  %0, %1 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0, %arg2 : tensor<2xf32>, tensor<2xf32>) {
  ^bb0(%arg4: f32, %arg5: f32):
    %2 = linalg.index 0 : index
    %3 = arith.maximumf %arg4, %arg3 : f32
    linalg.yield %3, %arg1 : f32, f32
  } -> (tensor<2xf32>, tensor<2xf32>)
  return %1 : tensor<2xf32>
}

// -----
// cause: Two diagnostics after the same two passes
// pipeline: builtin.module(convert-to-llvm,inline)
func.func @main(%arg0: f32, %arg1: vector<1xi32>, %arg2: tensor<1xf32>) -> f32 {
  %0, %1 = func.call @blocks(%arg2, %arg1, %arg0) : (tensor<1xf32>, vector<1xi32>, f32) -> (vector<1xi32>, f32)
  return %1 : f32
}
func.func private @blocks(%arg0: tensor<1xf32>, %arg1: vector<1xi32>, %arg2: f32) -> (vector<1xi32>, f32) {
  cf.br ^bb1
^bb1:
  return %arg1, %arg2 : vector<1xi32>, f32
}

// -----
// pipeline: builtin.module(convert-to-llvm,inline)
func.func @main(%arg0: tensor<1xindex>, %arg1: index, %arg2: i1, %arg3: index, %arg4: index) -> index {
  %0 = func.call @blocks_3(%arg0, %arg1, %arg2, %arg3, %arg4) : (tensor<1xindex>, index, i1, index, index) -> index
  return %0 : index
}
func.func private @blocks_3(%arg0: tensor<1xindex>, %arg1: index, %arg2: i1, %arg3: index, %arg4: index) -> index {
  cf.br ^bb1(%arg4, %arg0 : index, tensor<1xindex>)
^bb1(%arg5: index, %arg6: tensor<1xindex>):
  cf.cond_br %arg2, ^bb2, ^bb3(%arg6 : tensor<1xindex>)
^bb2:
  cf.br ^bb1(%arg3, %arg6 : index, tensor<1xindex>)
^bb3(%arg7: tensor<1xindex>):
  return %arg1 : index
}

// -----
// cause: A common diagnostic, with loops that keep the op alive
// pipeline: builtin.module(convert-vector-to-llvm)
func.func @main(%arg0: vector<1x1x1xindex>, %arg1: vector<1x1x1xindex>, %arg2: vector<1x1xindex>) -> vector<1x1xindex> {
  %0 = vector.contract {indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>, affine_map<(d0, d1, d2, d3) -> (d2, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3)>], iterator_types = ["parallel", "reduction", "reduction", "parallel"]} %arg0, %arg1, %arg2 : vector<1x1x1xindex>, vector<1x1x1xindex> into vector<1x1xindex>
  return %0 : vector<1x1xindex>
}

// -----
// pipeline: builtin.module(convert-vector-to-llvm)
func.func @main(%arg0: vector<1xindex>, %arg1: index, %arg2: tensor<1xf32>, %arg3: i1, %arg4: index, %arg5: i1, %arg6: vector<1xindex>, %arg7: index, %arg8: index, %arg9: index, %arg10: tensor<1xf32>) -> index {
  %0, %1, %2 = scf.while (%arg11 = %arg1, %arg12 = %arg10, %arg13 = %arg10) : (index, tensor<1xf32>, tensor<1xf32>) -> (index, index, index) {
    scf.condition(%arg5) %arg11, %arg4, %arg4 : index, index, index
  } do {
  ^bb0(%arg14: index, %arg15: index, %arg16: index):
    %3, %4, %5, %6, %7 = scf.while (%arg17 = %arg8, %arg18 = %arg6) : (index, vector<1xindex>) -> (index, index, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) {
      scf.condition(%arg3) %arg17, %arg17, %arg2, %arg2, %arg2 : index, index, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>
    } do {
    ^bb0(%arg19: index, %arg20: index, %arg21: tensor<1xf32>, %arg22: tensor<1xf32>, %arg23: tensor<1xf32>):
      %8 = vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %arg6, %arg0, %arg7 : vector<1xindex>, vector<1xindex> into index
      scf.yield %8, %arg6 : index, vector<1xindex>
    }
    scf.yield %arg9, %7, %7 : index, tensor<1xf32>, tensor<1xf32>
  }
  return %0 : index
}

// -----
// cause: An extract from a scalable shape cast, also through a transpose
// pipeline: builtin.module(canonicalize)
// input: dense<[[14, 23, 17, 13], [8, 21, 11, 3], [12, 16, 10, 7], [4, 22, 9, 20], [18, 26, 6, 15], [5, 25, 19, 24]]> : vector<6x4xi32>
// vscale: 2
func.func @main(%arg0: vector<[3]x[2]xi32>) -> i32 {
  %0 = vector.shape_cast %arg0 : vector<[3]x[2]xi32> to vector<[1]x[6]xi32>
  %1 = vector.extract %0[0, 5] : i32 from vector<[1]x[6]xi32>
  return %1 : i32
}

// -----
// pipeline: builtin.module(canonicalize)
// input: dense<[[[[1.38999996e+01, -1.11000004e+01, 1.26999998e+01, 7.90000010e+00], [4.67000008e+01, 25.5, 3.90000010e+00, 1.06999998e+01]], [[5.07000008e+01, 21.5, -1.62999992e+01, -1.89999998e+00], [6.30000019e+00, 35.5, 4.30000019e+00, 5.19000015e+01]]], [[[-5.02999992e+01, 2.22999992e+01, 49.5, 1.71000004e+01], [9.89999962e+00, 3.87000008e+01, 1.58999996e+01, 3.50999985e+01]], [[3.67000008e+01, 41.5, -8.69999981e+00, 2.02999992e+01], [4.10999985e+01, -2.11000004e+01, -1.82999992e+01, 7.09999990e+00]]], [[[3.79000015e+01, 6.69999981e+00, -27.5, 31.5], [-1.46999998e+01, -45.5, -2.78999996e+01, 2.82999992e+01]], [[-2.71000004e+01, 3.5, 2.42999992e+01, 33.5], [3.07000008e+01, 8.30000019e+00, -9.5, 1.67000008e+01]]], [[[4.42999992e+01, -4.87000008e+01, -47.5, 2.62999992e+01], [11.5, 43.5, 3.30999985e+01, 19.5]], [[3.99000015e+01, 13.5, -7.5, 3.62999992e+01], [1.43000002e+01, 1.78999996e+01, -2.29999995e+00, -23.5]]], [[[3.90999985e+01, 3.82999992e+01, 3.09999990e+00, 3.47000008e+01], [-4.30999985e+01, -2.70000005e+00, 1.10000002e+00, -4.79000015e+01]], [[-3.59000015e+01, -17.5, -2.07000008e+01, 9.10000038e+00], [3.11000004e+01, 4.62999992e+01, -4.22999992e+01, 5.10999985e+01]]], [[[1.51000004e+01, 3.18999996e+01, 2.31000004e+01, 2.18999996e+01], [-1.87000008e+01, 2.98999996e+01, -3.70999985e+01, -1.5]], [[4.47000008e+01, 4.07000008e+01, 4.50999985e+01, 3.02999992e+01], [4.70999985e+01, -3.22999992e+01, 29.5, 39.5]]], [[[-5.90000010e+00, 2.38999996e+01, -3.42999992e+01, 37.5], [2.27000008e+01, -2.87000008e+01, -4.39000015e+01, -2.67000008e+01]], [[-1.98999996e+01, 4.59000015e+01, 4.90999985e+01, 4.19000015e+01], [-1.23000002e+01, -4.69999981e+00, -4.27000008e+01, 4.02999992e+01]]], [[[-1.03000002e+01, 4.82999992e+01, -15.5, -3.39000015e+01], [-4.99000015e+01, 2.58999996e+01, -1.18999996e+01, -51.5]], [[-5.5, 5.09999990e+00, -1.31000004e+01, -2.91000004e+01], [-2.51000004e+01, -1.91000004e+01, 2.47000008e+01, -3.27000008e+01]]]]> : vector<8x2x2x4xf32>
// vscale: 2
func.func @main(%arg0: vector<[4]x2x[1]x4xf32>) -> f32 {
  %0 = vector.shape_cast %arg0 : vector<[4]x2x[1]x4xf32> to vector<[1]x16x[2]xf32>
  %1 = vector.transpose %0, [1, 2, 0] : vector<[1]x16x[2]xf32> to vector<16x[2]x[1]xf32>
  %2 = vector.extract %1[1, 1, 0] : f32 from vector<16x[2]x[1]xf32>
  return %2 : f32
}
