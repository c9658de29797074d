// RUN: mlir-opt-22 --pass-pipeline='builtin.module(func.func(tosa-to-linalg))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0, 0]: expected 36, got 34
// cause: GenericResizeConverter
// bug: Bilinear resizing of integers divides a negative coordinate as if it were unsigned.
// source: not searched
// newer-llvm: gone in iree-opt
// pipeline: builtin.module(func.func(tosa-to-linalg))
// target: mlir@22
// reproduces: mlir@22
// input: dense<[[[[12], [5]], [[14], [28]]], [[[21], [26]], [[17], [20]]]]> : tensor<2x2x2x1xi8>
func.func @main(%arg0: tensor<2x2x2x1xi8>) -> tensor<2x2x1x1xi32> {
  %0 = "tosa.const_shape"() {values = dense<[3, 4, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %1 = "tosa.const_shape"() {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %2 = "tosa.const_shape"() {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %3 = "tosa.resize"(%arg0, %0, %1, %2) {mode = #tosa.resize_mode<BILINEAR>} : (tensor<2x2x2x1xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x2x1x1xi32>
  return %3 : tensor<2x2x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2, d3)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x2x2x1xi8>) -> tensor<2x2x1x1xi32> {
// WRONG-NEXT: %0 = tosa.const_shape  {values = dense<[3, 4, 1, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
// WRONG-NEXT: %1 = tosa.const_shape  {values = dense<[-1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// WRONG-NEXT: %2 = tosa.const_shape  {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// WRONG-NEXT: %3 = tensor.empty() : tensor<2x2x1x1xi32>
// WRONG-NEXT: %4 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel", "parallel", "parallel", "parallel"]} outs(%3 : tensor<2x2x1x1xi32>) {
// WRONG-NEXT: ^bb0(%out: i32):
// WRONG-NEXT: %5 = linalg.index 0 : index
// WRONG-NEXT: %6 = linalg.index 1 : index
// WRONG-NEXT: %7 = linalg.index 2 : index
// WRONG-NEXT: %8 = linalg.index 3 : index
// WRONG-NEXT: %c0_i32 = arith.constant 0 : i32
// WRONG-NEXT: %c0_i32_0 = arith.constant 0 : i32
// WRONG-NEXT: %c1_i32 = arith.constant 1 : i32
// WRONG-NEXT: %c1_i32_1 = arith.constant 1 : i32
// WRONG-NEXT: %9 = arith.index_cast %6 : index to i32
// WRONG-NEXT: %10 = arith.index_cast %7 : index to i32
// WRONG-NEXT: %c3_i32 = arith.constant 3 : i32
// WRONG-NEXT: %c4_i32 = arith.constant 4 : i32
// WRONG-NEXT: %c1_i32_2 = arith.constant 1 : i32
// WRONG-NEXT: %c2_i32 = arith.constant 2 : i32
// WRONG-NEXT: %c-1_i32 = arith.constant -1 : i32
// WRONG-NEXT: %c0_i32_3 = arith.constant 0 : i32
// WRONG-NEXT: %c0_i32_4 = arith.constant 0 : i32
// WRONG-NEXT: %c-1_i32_5 = arith.constant -1 : i32
// WRONG-NEXT: %11 = arith.muli %9, %c4_i32 : i32
// WRONG-NEXT: %12 = arith.addi %11, %c-1_i32 : i32
// WRONG-NEXT: %13 = arith.divsi %12, %c3_i32 : i32
// WRONG-NEXT: %14 = arith.muli %13, %c3_i32 : i32
// WRONG-NEXT: %15 = arith.subi %12, %14 : i32
// WRONG-NEXT: %16 = arith.muli %10, %c2_i32 : i32
// WRONG-NEXT: %17 = arith.addi %16, %c0_i32_3 : i32
// WRONG-NEXT: %18 = arith.divsi %17, %c1_i32_2 : i32
// WRONG-NEXT: %19 = arith.muli %18, %c1_i32_2 : i32
// WRONG-NEXT: %20 = arith.subi %17, %19 : i32
// WRONG-NEXT: %c1_i32_6 = arith.constant 1 : i32
// WRONG-NEXT: %21 = arith.addi %13, %c1_i32_6 : i32
// WRONG-NEXT: %22 = arith.maxsi %c0_i32, %13 : i32
// WRONG-NEXT: %23 = arith.minsi %c1_i32, %22 : i32
// WRONG-NEXT: %24 = arith.maxsi %c0_i32, %21 : i32
// WRONG-NEXT: %25 = arith.minsi %c1_i32, %24 : i32
// WRONG-NEXT: %26 = arith.index_cast %23 : i32 to index
// WRONG-NEXT: %27 = arith.index_cast %25 : i32 to index
// WRONG-NEXT: %28 = arith.addi %18, %c1_i32_6 : i32
// WRONG-NEXT: %29 = arith.maxsi %c0_i32, %18 : i32
// WRONG-NEXT: %30 = arith.minsi %c1_i32_1, %29 : i32
// WRONG-NEXT: %31 = arith.maxsi %c0_i32, %28 : i32
// WRONG-NEXT: %32 = arith.minsi %c1_i32_1, %31 : i32
// WRONG-NEXT: %33 = arith.index_cast %30 : i32 to index
// WRONG-NEXT: %34 = arith.index_cast %32 : i32 to index
// WRONG-NEXT: %extracted = tensor.extract %arg0[%5, %26, %33, %8] : tensor<2x2x2x1xi8>
// WRONG-NEXT: %extracted_7 = tensor.extract %arg0[%5, %26, %34, %8] : tensor<2x2x2x1xi8>
// WRONG-NEXT: %extracted_8 = tensor.extract %arg0[%5, %27, %33, %8] : tensor<2x2x2x1xi8>
// WRONG-NEXT: %extracted_9 = tensor.extract %arg0[%5, %27, %34, %8] : tensor<2x2x2x1xi8>
// WRONG-NEXT: %35 = arith.extsi %extracted : i8 to i32
// WRONG-NEXT: %36 = arith.extsi %extracted_7 : i8 to i32
// WRONG-NEXT: %37 = arith.extsi %extracted_8 : i8 to i32
// WRONG-NEXT: %38 = arith.extsi %extracted_9 : i8 to i32
// WRONG-NEXT: %39 = arith.subi %c1_i32_2, %20 : i32
// WRONG-NEXT: %40 = arith.muli %35, %39 : i32
// WRONG-NEXT: %41 = arith.muli %36, %20 : i32
// WRONG-NEXT: %42 = arith.addi %40, %41 : i32
// WRONG-NEXT: %43 = arith.subi %c1_i32_2, %20 : i32
// WRONG-NEXT: %44 = arith.muli %37, %43 : i32
// WRONG-NEXT: %45 = arith.muli %38, %20 : i32
// WRONG-NEXT: %46 = arith.addi %44, %45 : i32
// WRONG-NEXT: %47 = arith.subi %c3_i32, %15 : i32
// WRONG-NEXT: %48 = arith.muli %42, %47 : i32
// WRONG-NEXT: %49 = arith.muli %46, %15 : i32
// WRONG-NEXT: %50 = arith.addi %48, %49 : i32
// WRONG-NEXT: linalg.yield %50 : i32
// WRONG-NEXT: } -> tensor<2x2x1x1xi32>
// WRONG-NEXT: return %4 : tensor<2x2x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
