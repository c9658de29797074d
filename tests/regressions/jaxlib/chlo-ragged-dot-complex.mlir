// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::stablehlo::ConstantOp::build < mlir::stablehlo::ConstantOp::create < mlir::stablehlo::ConvertRaggedDotOp::matchAndRewrite
// cause: mlir::stablehlo::ConvertRaggedDotOp
// bug: The expansion of chlo.ragged_dot crashes while it builds a zero constant for complex elements.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<1x1xcomplex<f32>>, %arg1: tensor<1x1xcomplex<f32>>, %arg2: tensor<1xi32>) {
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) {ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_batching_dimensions = [], rhs_batching_dimensions = [], lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [0], lhs_ragged_dimensions = [1], rhs_group_dimensions = []>} : (tensor<1x1xcomplex<f32>>, tensor<1x1xcomplex<f32>>, tensor<1xi32>) -> tensor<1x1x1xcomplex<f32>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
