// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected -3.0, got 2.0
// cause: mlir::mhlo::ConvolutionIsDot
// bug: MHLO's canonicalizer turns a convolution with feature groups and no spatial dimensions into a dot_general that pairs the wrong elements.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<[[-2.0, -1.0], [0.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0], [8.0, 9.0]]> : tensor<6x2xf32>
// input: dense<1.0> : tensor<1x6xf32>
func.func @main(%arg0: tensor<6x2xf32>, %arg1: tensor<1x6xf32>) -> tensor<1x6xf32> {
  %0 = stablehlo.convolution(%arg1, %arg0) dim_numbers = [b, f]x[o, i]->[b, f], window = {} {feature_group_count = 3 : i64, batch_group_count = 1 : i64} : (tensor<1x6xf32>, tensor<6x2xf32>) -> tensor<1x6xf32>
  return %0 : tensor<1x6xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<6x2xf32>, %arg1: tensor<1x6xf32>) -> tensor<1x6xf32> {
// WRONG-NEXT: %0 = mhlo.reshape %arg1 : (tensor<1x6xf32>) -> tensor<1x3x2xf32>
// WRONG-NEXT: %1 = mhlo.reshape %arg0 : (tensor<6x2xf32>) -> tensor<2x3x2xf32>
// WRONG-NEXT: %2 = "mhlo.dot_general"(%0, %1) <{dot_dimension_numbers = #mhlo.dot<lhs_batching_dimensions = [1], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [0]>}> : (tensor<1x3x2xf32>, tensor<2x3x2xf32>) -> tensor<3x1x2xf32>
// WRONG-NEXT: %3 = mhlo.reshape %2 : (tensor<3x1x2xf32>) -> tensor<1x6xf32>
// WRONG-NEXT: return %3 : tensor<1x6xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
