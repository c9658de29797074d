// RUN: not python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module()' %s 2>&1 | FileCheck %s
// symptom: crash SIGSEGV in mlir::chlo::InferBroadcastBinaryOpReturnTypeComponents < mlir::chlo::BroadcastMinOp::inferReturnTypes < mlir::detail::InferTypeOpInterfaceTrait<mlir::chlo::BroadcastMinOp>::refineReturnTypes
// cause: mlir::chlo::InferBroadcastBinaryOpReturnTypeComponents
// exotic: an invalid program
// bug: The verifier of a broadcasting op crashes on a negative broadcast dimension.
// source: not searched
// pipeline: builtin.module()
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// breaks: chlo.broadcast_minimum: broadcast_dimensions: expected values in [0, 1), got [-1]
"func.func"() ({
^bb0(%arg0: tensor<?xf32>, %arg1: tensor<?xf32>):
  %0 = "chlo.broadcast_minimum"(%arg0, %arg1) {broadcast_dimensions = array<i64: -1>} : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  "func.return"(%0) : (tensor<?xf32>) -> ()
}) {sym_name = "main", function_type = (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>} : () -> ()

// CHECK: error:
