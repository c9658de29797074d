// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-shape result 0: expected a tensor<2x3xf32>, got a tensor<3x2xf32>
// cause: mlir::mhlo::DynamicBroadcastInDimAllDimsNonExpanding
// bug: MHLO's canonicalizer replaces a dynamic_broadcast_in_dim that expands no dimension by its operand, although its dimensions are permuted.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<0.0> : tensor<3x2xf32>
// input: dense<[2, 3]> : tensor<2xi32>
func.func @main(%arg0: tensor<?x2xf32>, %arg1: tensor<2xi32>) -> tensor<?x?xf32> {
  %0 = stablehlo.dynamic_broadcast_in_dim %arg0, %arg1, dims = [1, 0] {known_nonexpanding_dimensions = array<i64: 0, 1>} : (tensor<?x2xf32>, tensor<2xi32>) -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<?x2xf32>, %arg1: tensor<2xi32>) -> tensor<?x?xf32> {
// WRONG-NEXT: %cast = tensor.cast %arg0 : tensor<?x2xf32> to tensor<?x?xf32>
// WRONG-NEXT: return %cast : tensor<?x?xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
