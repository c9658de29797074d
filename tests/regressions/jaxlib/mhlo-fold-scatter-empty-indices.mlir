// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementsAttr::IntElementIterator::operator* < mlir::mhlo::ScatterOp::fold < mlir::RegisteredOperationName::Model<mlir::mhlo::ScatterOp>::foldHook
// cause: mlir::mhlo::ScatterOp::fold
// exotic: a dimension of size 0
// bug: MHLO's scatter folder reads an index from an empty tensor of indices and crashes.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main() -> tensor<1x1xf32> {
  %0 = stablehlo.constant dense<1.0> : tensor<1x1xf32>
  %1 = stablehlo.constant dense<> : tensor<1x1x0xi32>
  %2 = stablehlo.constant dense<> : tensor<1x1x0xf32>
  %3 = "stablehlo.scatter"(%0, %1, %2) ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    stablehlo.return %arg1 : tensor<f32>
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 3>} : (tensor<1x1xf32>, tensor<1x1x0xi32>, tensor<1x1x0xf32>) -> tensor<1x1xf32>
  return %3 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
