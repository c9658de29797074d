// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.bitcast_convert' op result #0 must be ranked tensor of 4/6/8/16/32/64-bit float or bool or 2/4/8/16/32/64-bit integer or complex type with 32/64-bit float elements or per-tensor integer quantized or per-axis integer quantized values, but got 'tensor<1xi6>'
// cause: mlir::stablehlo::ConvertNextAfterOp
// exotic: a float of an unusual width
// bug: The expansion of chlo.next_after converts 6-bit floats to i6, which StableHLO does not have.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<f6E3M2FN>, %arg1: tensor<1xf6E3M2FN>) {
  %0 = chlo.broadcast_next_after %arg1, %arg0 : (tensor<1xf6E3M2FN>, tensor<f6E3M2FN>) -> tensor<1xf6E3M2FN>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
