// RUN: not python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module()' %s 2>&1 | FileCheck %s
// symptom: verifier-gap the verifier accepts stablehlo.scatter C6: operand 2 (%arg2): expected i2 elements, got tensor<4xi1>
// cause: stablehlo.scatter verifier
// exotic: an invalid program
// bug: The verifier accepts a scatter whose updates have another element type than its input.
// source: no report found
// pipeline: builtin.module()
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// breaks: stablehlo.scatter C6: operand 2: expected i2 elements, got tensor<4xi1>
"func.func"() ({
^bb0(%arg0: tensor<1xi2>, %arg1: tensor<4x1xi32>, %arg2: tensor<4xi1>):
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) ({
  ^bb0(%arg3: tensor<i2>, %arg4: tensor<i2>):
    %1 = "stablehlo.maximum"(%arg3, %arg4) : (tensor<i2>, tensor<i2>) -> tensor<i2>
    "stablehlo.return"(%1) : (tensor<i2>) -> ()
  }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<1xi2>, tensor<4x1xi32>, tensor<4xi1>) -> tensor<1xi2>
  "func.return"(%0) : (tensor<1xi2>) -> ()
}) {sym_name = "main", function_type = (tensor<1xi2>, tensor<4x1xi32>, tensor<4xi1>) -> tensor<1xi2>} : () -> ()

// CHECK: error:
