// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0, 0]: expected 4, got 3
// cause: mlir::mhlo::DynamicSliceToSlice
// exotic: an integer of an unusual width
// bug: MHLO's canonicalizer reads a constant unsigned start index with its top bit set as negative.
// source: https://github.com/openxla/xla/issues/48717
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<[[[3], [4]]]> : tensor<1x2x1xi32>
func.func @main(%arg0: tensor<1x2x1xi32>) -> tensor<1x1x1xi32> {
  %0 = stablehlo.constant dense<0> : tensor<ui2>
  %1 = stablehlo.constant dense<2> : tensor<ui2>
  %2 = stablehlo.dynamic_slice %arg0, %0, %1, %0, sizes = [1, 1, 1] : (tensor<1x2x1xi32>, tensor<ui2>, tensor<ui2>, tensor<ui2>) -> tensor<1x1x1xi32>
  return %2 : tensor<1x1x1xi32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x2x1xi32>) -> tensor<1x1x1xi32> {
// WRONG-NEXT: %0 = "mhlo.slice"(%arg0) <{limit_indices = dense<1> : tensor<3xi64>, start_indices = dense<0> : tensor<3xi64>, strides = dense<1> : tensor<3xi64>}> : (tensor<1x2x1xi32>) -> tensor<1x1x1xi32>
// WRONG-NEXT: return %0 : tensor<1x1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
