// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-refine-shapes)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value side effect 0: expected @hlofuzz_first, got none
// cause: mlir::stablehlo::RefineCustomCallOpPattern
// bug: Shape refinement deletes a call whose results are all constant, or that has none, with the callee's side effects.
// source: https://github.com/openxla/stablehlo/pull/2978
// pipeline: builtin.module(stablehlo-refine-shapes)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2
// fixed: jaxlib@0.12.2
// input: dense<1> : tensor<1xi32>
func.func @main(%arg0: tensor<1xi32>) {
  func.call @callee_3(%arg0) : (tensor<1xi32>) -> ()
  return
}
func.func private @callee_3(%arg0: tensor<1xi32>) {
  stablehlo.custom_call @hlofuzz_first(%arg0, %arg0) {has_side_effect = true} : (tensor<1xi32>, tensor<1xi32>) -> ()
  return
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi32>) {
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: func.func private @callee_3(%arg0: tensor<1xi32>) {
// WRONG-NEXT: stablehlo.custom_call @hlofuzz_first(%arg0, %arg0) {has_side_effect = true} : (tensor<1xi32>, tensor<1xi32>) -> ()
// WRONG-NEXT: return
// WRONG-NEXT: }
// WRONG-NEXT: }
