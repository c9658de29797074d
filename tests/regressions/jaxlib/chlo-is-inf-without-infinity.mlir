// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected false, got true
// cause: mlir::stablehlo::GeneratedConvert6
// exotic: a float of an unusual width
// bug: The expansion of chlo.is_neg_inf compares with -0 in a format that has no infinity, so that zero counts as infinite.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<0.0> : tensor<1xf4E2M1FN>
func.func @main(%arg0: tensor<1xf4E2M1FN>) -> tensor<1xi1> {
  %0 = chlo.is_neg_inf %arg0 : tensor<1xf4E2M1FN> -> tensor<1xi1>
  return %0 : tensor<1xi1>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf4E2M1FN>) -> tensor<1xi1> {
// WRONG-NEXT: %cst = stablehlo.constant dense<-0.000000e+00> : tensor<1xf4E2M1FN>
// WRONG-NEXT: %0 = stablehlo.compare EQ, %arg0, %cst : (tensor<1xf4E2M1FN>, tensor<1xf4E2M1FN>) -> tensor<1xi1>
// WRONG-NEXT: return %0 : tensor<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
