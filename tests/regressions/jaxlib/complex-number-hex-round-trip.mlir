// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(ir.Module.parse(str(m), c))' 'builtin.module()' %s | not FileCheck %s --check-prefix=WRONG
// symptom: round-trip once printed and parsed again, result 0, lane 0: expected (-16777216.0, 7.35763776e-22), got (0.0, 7.35763776e-22)
// cause: chlo.constant_like printer
// bug: A part of a #complex.number of f32 is printed as 32 bits in hex, which the parser reads back as another value.
// source: no report found
// pipeline: builtin.module()
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<(0.0, 0.0)> : tensor<1xcomplex<f32>>
func.func @main(%arg0: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
  %0 = "chlo.constant_like"(%arg0) {value = #complex.number<:f32 -16777216.0, 7.3576377578496557e-22> : complex<f32>} : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
  return %0 : tensor<1xcomplex<f32>>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
// WRONG-NEXT: %0 = "chlo.constant_like"(%arg0) <{value = #complex.number<:f32 0.000000e+00, 7.35763775E-22> : complex<f32>}> : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
// WRONG-NEXT: return %0 : tensor<1xcomplex<f32>>
// WRONG-NEXT: }
// WRONG-NEXT: }
