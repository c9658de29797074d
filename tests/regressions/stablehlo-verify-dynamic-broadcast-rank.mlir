// RUN: not python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module()' %s 2>&1 | FileCheck %s
// symptom: verifier-gap the verifier accepts stablehlo.dynamic_broadcast_in_dim C7: operand 1 (%arg1): expected the shape [2], got tensor<0xi32>
// cause: stablehlo.dynamic_broadcast_in_dim verifier
// exotic: an invalid program
// bug: The verifier accepts a dynamic_broadcast_in_dim whose shape operand is empty although its result has dimensions.
// source: no report found
// pipeline: builtin.module()
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// breaks: stablehlo.dynamic_broadcast_in_dim C7: operand 1: expected the shape [2], got tensor<0xi32>
"func.func"() ({
^bb0(%arg0: tensor<3x4xf32>, %arg1: tensor<0xi32>):
  %0 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) {broadcast_dimensions = array<i64: 0, 1>} : (tensor<3x4xf32>, tensor<0xi32>) -> tensor<3x4xf32>
  "func.return"(%0) : (tensor<3x4xf32>) -> ()
}) {sym_name = "main", function_type = (tensor<3x4xf32>, tensor<0xi32>) -> tensor<3x4xf32>} : () -> ()

// CHECK: error:
