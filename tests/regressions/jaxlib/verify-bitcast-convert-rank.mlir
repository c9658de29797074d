// RUN: not python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module()' %s 2>&1 | FileCheck %s
// symptom: verifier-gap the verifier accepts stablehlo.bitcast_convert C1: result 0 (%0): expected tensor<2x3xui64>, got tensor<2xui64>
// cause: stablehlo.bitcast_convert verifier
// exotic: an invalid program
// bug: The verifier accepts a bitcast_convert between types of one width whose ranks differ.
// source: no report found
// pipeline: builtin.module()
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// breaks: stablehlo.bitcast_convert C1: result 0: expected tensor<2x3xui64>, got tensor<2xui64>
"func.func"() ({
^bb0(%arg0: tensor<2x3xi64>):
  %0 = "stablehlo.bitcast_convert"(%arg0) : (tensor<2x3xi64>) -> tensor<2xui64>
  "func.return"(%0) : (tensor<2xui64>) -> ()
}) {sym_name = "main", function_type = (tensor<2x3xi64>) -> tensor<2xui64>} : () -> ()

// CHECK: error:
