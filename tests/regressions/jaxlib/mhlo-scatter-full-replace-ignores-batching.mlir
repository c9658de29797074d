// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1 at [0, 1]: expected 17, got 10
// cause: mlir::mhlo::ScatterOp::fold
// bug: MHLO's canonicalizer replaces a scatter by its updates, although its batching dimensions transpose them.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<[[19, 10], [17, 13]]> : tensor<2x2xi32>
// input: dense<0> : tensor<2x2xi32>
func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %0 = stablehlo.constant dense<0> : tensor<2x1xi32>
  %1 = "stablehlo.scatter"(%arg1, %0, %arg0) ({
  ^bb0(%arg2: tensor<i32>, %arg3: tensor<i32>):
    stablehlo.return %arg3 : tensor<i32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [1], input_batching_dims = [1], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<2x2xi32>, tensor<2x1xi32>, tensor<2x2xi32>) -> tensor<2x2xi32>
  return %1 : tensor<2x2xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x2xi32>, %arg1: tensor<2x2xi32>) -> tensor<2x2xi32> {
// WRONG-NEXT: return %arg0 : tensor<2x2xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
