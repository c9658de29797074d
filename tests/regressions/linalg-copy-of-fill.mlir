// RUN: mlir-opt-22 --pass-pipeline='builtin.module(canonicalize)' %s
// symptom: invalid-ir 'linalg.fill' op expected fill value type ('i1') to match output element type ('f6E3M2FN')
// cause: FoldFillWithCopy
// exotic: a float of an unusual width
// bug: A copy that converts its elements is folded into a fill with a value of the old type.
// source: no report found
// newer-llvm: shows in iree-opt
// pipeline: builtin.module(canonicalize)
// target: mlir@22
// reproduces: mlir@22
func.func @main(%arg0: tensor<3x8xf6E3M2FN>, %arg1: tensor<3x8xi1>, %arg2: i1) -> tensor<3x8xf6E3M2FN> {
  %0 = linalg.fill ins(%arg2 : i1) outs(%arg1 : tensor<3x8xi1>) -> tensor<3x8xi1>
  %1 = linalg.copy {cast = #linalg.type_fn<cast_signed>} ins(%0 : tensor<3x8xi1>) outs(%arg0 : tensor<3x8xf6E3M2FN>) -> tensor<3x8xf6E3M2FN>
  return %1 : tensor<3x8xf6E3M2FN>
}
