// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'mhlo.convolution' op inferred shape '[4, 4294967300, 1]' is incompatible with return type of operation 'tensor<4x4x1xf32>'
// cause: mlir::mhlo::DynamicConvIsConv
// bug: MHLO's canonicalizer reads the negative i32 padding of a dynamic_conv as unsigned.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<1x1x1xf32>, %arg1: tensor<4x3x1xf32>) -> tensor<4x4x1xf32> {
  %0 = stablehlo.constant dense<[[-1, 2]]> : tensor<1x2xi32>
  %1 = "stablehlo.dynamic_conv"(%arg1, %arg0, %0) {dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 1 : i64, batch_group_count = 1 : i64} : (tensor<4x3x1xf32>, tensor<1x1x1xf32>, tensor<1x2xi32>) -> tensor<4x4x1xf32>
  return %1 : tensor<4x4x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
