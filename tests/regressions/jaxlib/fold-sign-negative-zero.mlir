// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-refine-shapes)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2: expected -0.0, got 0.0
// cause: mlir::stablehlo::RefineInferTypeOpInterfacePattern
// bug: StableHLO's folder gives +0.0 for the sign of -0.0.
// source: no report found
// pipeline: builtin.module(stablehlo-refine-shapes)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main() -> tensor<3xf32> {
  %0 = stablehlo.constant dense<[1.40129846e-45, -1.00000001e-01, -0.0]> : tensor<3xf32>
  %1 = stablehlo.sign %0 : tensor<3xf32>
  return %1 : tensor<3xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> tensor<3xf32> {
// WRONG-NEXT: %cst = stablehlo.constant dense<[1.000000e+00, -1.000000e+00, 0.000000e+00]> : tensor<3xf32>
// WRONG-NEXT: return %cst : tensor<3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
