// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-refine-shapes)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: mlir::stablehlo::FoldAddOpPattern
// bug: StableHLO's folder adds booleans as exclusive or, where the specification says or.
// source: https://github.com/openxla/stablehlo/issues/2278
// pipeline: builtin.module(stablehlo-refine-shapes)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main() -> tensor<2x4x1x4xi1> {
  %0 = stablehlo.constant dense<[[[[true, true, true, true]], [[true, false, false, true]], [[true, true, false, false]], [[true, true, false, true]]], [[[true, true, true, true]], [[false, true, false, true]], [[true, false, true, true]], [[true, false, true, false]]]]> : tensor<2x4x1x4xi1>
  %1 = stablehlo.constant dense<true> : tensor<2x4x1x4xi1>
  %2 = stablehlo.add %0, %1 : tensor<2x4x1x4xi1>
  return %2 : tensor<2x4x1x4xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main() -> tensor<2x4x1x4xi1> {
// WRONG-NEXT{LITERAL}: %c = stablehlo.constant dense<[[[[false, false, false, false]], [[false, true, true, false]], [[false, false, true, true]], [[false, false, true, false]]], [[[false, false, false, false]], [[true, false, true, false]], [[false, true, false, false]], [[false, true, false, true]]]]> : tensor<2x4x1x4xi1>
// WRONG-NEXT: return %c : tensor<2x4x1x4xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
