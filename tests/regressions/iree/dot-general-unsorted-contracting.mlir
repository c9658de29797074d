// RUN: iree-opt --pass-pipeline='builtin.module(func.func(iree-stablehlo-preprocessing-dot-general-to-dot))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value only the output stops, with undefined behaviour in stablehlo.dynamic_reshape: the operand and the result differ in size
// cause: mlir::iree_compiler::stablehlo::GeneralDotConvert
// bug: The rewrite of dot_general to dot computes a dynamic result's shape as if the contracting dimensions were sorted.
// source: no report found
// pipeline: builtin.module(func.func(iree-stablehlo-preprocessing-dot-general-to-dot))
// target: iree@3.14.0
// reproduces: iree@3.14.0
// input: dense<0.0> : tensor<3x2x3x3xf32>
// input: dense<0.0> : tensor<3x3x2xf32>
// input: dense<0.0> : tensor<2x2xf32>
func.func @main(%arg0: tensor<?x2x?x?xf32>, %arg1: tensor<?x?x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x?x2xf32> {
  %0 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [1, 0] x [0, 2] : (tensor<?x?x2xf32>, tensor<?x2x?x?xf32>) -> tensor<2x2x?xf32>
  %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [1] x [1] : (tensor<2x2x?xf32>, tensor<2x2xf32>) -> tensor<2x?x2xf32>
  return %1 : tensor<2x?x2xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<?x2x?x?xf32>, %arg1: tensor<?x?x2xf32>, %arg2: tensor<2x2xf32>) -> tensor<2x?x2xf32> {
// WRONG-NEXT: %c = stablehlo.constant dense<2> : tensor<1xi32>
// WRONG-NEXT: %0 = stablehlo.transpose %arg1, dims = [2, 1, 0] : (tensor<?x?x2xf32>) -> tensor<2x?x?xf32>
// WRONG-NEXT: %1 = stablehlo.get_dimension_size %arg1, dim = 1 : (tensor<?x?x2xf32>) -> tensor<i32>
// WRONG-NEXT: %2 = stablehlo.reshape %1 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %3 = stablehlo.get_dimension_size %arg1, dim = 0 : (tensor<?x?x2xf32>) -> tensor<i32>
// WRONG-NEXT: %4 = stablehlo.reshape %3 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %5 = stablehlo.multiply %2, %4 : tensor<1xi32>
// WRONG-NEXT: %6 = stablehlo.concatenate %c, %5, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
// WRONG-NEXT: %7 = stablehlo.dynamic_reshape %0, %6 : (tensor<2x?x?xf32>, tensor<2xi32>) -> tensor<2x?xf32>
// WRONG-NEXT: %8 = stablehlo.transpose %arg0, dims = [0, 2, 1, 3] : (tensor<?x2x?x?xf32>) -> tensor<?x?x2x?xf32>
// WRONG-NEXT: %9 = stablehlo.get_dimension_size %arg0, dim = 0 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %10 = stablehlo.reshape %9 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %11 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %12 = stablehlo.reshape %11 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %13 = stablehlo.multiply %10, %12 : tensor<1xi32>
// WRONG-NEXT: %14 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %15 = stablehlo.reshape %14 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %16 = stablehlo.get_dimension_size %arg0, dim = 3 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %17 = stablehlo.reshape %16 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %18 = stablehlo.multiply %15, %17 : tensor<1xi32>
// WRONG-NEXT: %19 = stablehlo.concatenate %13, %18, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
// WRONG-NEXT: %20 = stablehlo.dynamic_reshape %8, %19 : (tensor<?x?x2x?xf32>, tensor<2xi32>) -> tensor<?x?xf32>
// WRONG-NEXT: %21 = stablehlo.dot %7, %20 : (tensor<2x?xf32>, tensor<?x?xf32>) -> tensor<2x?xf32>
// WRONG-NEXT: %22 = stablehlo.get_dimension_size %arg1, dim = 0 : (tensor<?x?x2xf32>) -> tensor<i32>
// WRONG-NEXT: %23 = stablehlo.reshape %22 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %24 = stablehlo.get_dimension_size %arg0, dim = 1 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %25 = stablehlo.reshape %24 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %26 = stablehlo.get_dimension_size %arg0, dim = 3 : (tensor<?x2x?x?xf32>) -> tensor<i32>
// WRONG-NEXT: %27 = stablehlo.reshape %26 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %28 = stablehlo.concatenate %23, %25, %27, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
// WRONG-NEXT: %29 = stablehlo.dynamic_reshape %21, %28 : (tensor<2x?xf32>, tensor<3xi32>) -> tensor<?x2x?xf32>
// WRONG-NEXT: %30 = stablehlo.transpose %29, dims = [0, 2, 1] : (tensor<?x2x?xf32>) -> tensor<2x?x2xf32>
// WRONG-NEXT: %31 = stablehlo.get_dimension_size %29, dim = 0 : (tensor<?x2x?xf32>) -> tensor<i32>
// WRONG-NEXT: %32 = stablehlo.reshape %31 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %33 = stablehlo.get_dimension_size %29, dim = 2 : (tensor<?x2x?xf32>) -> tensor<i32>
// WRONG-NEXT: %34 = stablehlo.reshape %33 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %35 = stablehlo.multiply %32, %34 : tensor<1xi32>
// WRONG-NEXT: %36 = stablehlo.concatenate %35, %c, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
// WRONG-NEXT: %37 = stablehlo.dynamic_reshape %30, %36 : (tensor<2x?x2xf32>, tensor<2xi32>) -> tensor<?x2xf32>
// WRONG-NEXT: %38 = stablehlo.transpose %arg2, dims = [1, 0] : (tensor<2x2xf32>) -> tensor<2x2xf32>
// WRONG-NEXT: %39 = stablehlo.dot %37, %38 : (tensor<?x2xf32>, tensor<2x2xf32>) -> tensor<?x2xf32>
// WRONG-NEXT: %40 = stablehlo.get_dimension_size %29, dim = 0 : (tensor<?x2x?xf32>) -> tensor<i32>
// WRONG-NEXT: %41 = stablehlo.reshape %40 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %42 = stablehlo.get_dimension_size %29, dim = 2 : (tensor<?x2x?xf32>) -> tensor<i32>
// WRONG-NEXT: %43 = stablehlo.reshape %42 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %44 = stablehlo.get_dimension_size %arg2, dim = 0 : (tensor<2x2xf32>) -> tensor<i32>
// WRONG-NEXT: %45 = stablehlo.reshape %44 : (tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %46 = stablehlo.concatenate %41, %43, %45, dim = 0 : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<3xi32>
// WRONG-NEXT: %47 = stablehlo.dynamic_reshape %39, %46 : (tensor<?x2xf32>, tensor<3xi32>) -> tensor<2x?x2xf32>
// WRONG-NEXT: return %47 : tensor<2x?x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
