// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-compatibility-expander{target=0.9.0})' %s
// symptom: invalid-ir type of return operand 0 ('tensor<2x4x3xi32>') doesn't match function result type ('tensor<?x4x3xi32>') in function @main
// cause: mlir::stablehlo::GatherWithBatchingDimsExpander
// bug: The compatibility expander replaces a gather that has a dynamic result by one with a static result, with no cast.
// source: no report found
// pipeline: builtin.module(stablehlo-compatibility-expander{target=0.9.0})
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<2x4x1xi64>, %arg1: tensor<2x3xi32>) -> tensor<?x4x3xi32> {
  %0 = "stablehlo.gather"(%arg1, %arg0) {dimension_numbers = #stablehlo.gather<offset_dims = [2], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 3>} : (tensor<2x3xi32>, tensor<2x4x1xi64>) -> tensor<?x4x3xi32>
  return %0 : tensor<?x4x3xi32>
}
