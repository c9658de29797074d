// RUN: not python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module()' %s 2>&1 | FileCheck %s
// symptom: verifier-gap the verifier accepts stablehlo.dynamic_conv C6: lhs_dilation: expected values of at least 1, got [-1]
// cause: stablehlo.dynamic_conv verifier
// exotic: an invalid program
// bug: The verifier accepts a dynamic_conv with a negative dilation.
// source: no report found
// pipeline: builtin.module()
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// breaks: stablehlo.dynamic_conv C6: lhs_dilation: expected values of at least 1, got [-1]
"func.func"() ({
^bb0(%arg0: tensor<3x2x4xi1>, %arg1: tensor<2x3x6xi1>, %arg2: tensor<1x2xi32>):
  %0 = "stablehlo.dynamic_conv"(%arg0, %arg1, %arg2) {window_strides = array<i64: 1>, dimension_numbers = #stablehlo.conv<[b, f, 0]x[i, 0, o]->[b, 0, f]>, feature_group_count = 1 : i64, batch_group_count = 3 : i64, lhs_dilation = array<i64: -1>} : (tensor<3x2x4xi1>, tensor<2x3x6xi1>, tensor<1x2xi32>) -> tensor<1x5x6xi1>
  "func.return"(%0) : (tensor<1x5x6xi1>) -> ()
}) {sym_name = "main", function_type = (tensor<3x2x4xi1>, tensor<2x3x6xi1>, tensor<1x2xi32>) -> tensor<1x5x6xi1>} : () -> ()

// CHECK: error:
