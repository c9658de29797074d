// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-refine-shapes)' %s | FileCheck %s
// symptom: invalid-ir 'stablehlo.tuple' op inferred type(s) 'tuple<tuple<tensor<1x1x1xi32>, tensor<1x1xi32>>>' are incompatible with return type(s) of operation 'tuple<tuple<tensor<1x1x?xi32>, tensor<1x1xi32>>>'
// cause: mlir::stablehlo::RefineDotGeneralOpPattern
// bug: Shape refinement refines an inner tuple and leaves the type of the tuple that holds it as it was.
// source: no report found
// pipeline: builtin.module(stablehlo-refine-shapes)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<1x1x1xi32>, %arg1: tensor<1x1xi32>) -> tuple<tuple<tensor<1x1x?xi32>, tensor<1x1xi32>>> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [2] x [1] : (tensor<1x1x1xi32>, tensor<1x1xi32>) -> tensor<1x1x?xi32>
  %1 = stablehlo.tuple %0, %arg1 : tuple<tensor<1x1x?xi32>, tensor<1x1xi32>>
  %2 = stablehlo.tuple %1 : tuple<tuple<tensor<1x1x?xi32>, tensor<1x1xi32>>>
  return %2 : tuple<tuple<tensor<1x1x?xi32>, tensor<1x1xi32>>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
