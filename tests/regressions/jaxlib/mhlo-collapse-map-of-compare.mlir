// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,func.func(mhlo-collapse-elementwise-map))' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::mhlo::CompareOp::fold < mlir::Op<...>::foldSingleResultHook<mlir::mhlo::CompareOp> < mlir::Operation::fold
// cause: mlir::mhlo::CompareOp::fold
// bug: Collapsing a map of a compare crashes in the folder of compare.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-hlo,func.func(mhlo-collapse-elementwise-map))
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<1xf32>) -> tensor<1xi1> {
  %0 = "stablehlo.map"(%arg1, %arg0) ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = stablehlo.compare EQ, %arg3, %arg2 : (tensor<f32>, tensor<f32>) -> tensor<i1>
    stablehlo.return %1 : tensor<i1>
  }) {dimensions = array<i64: 0>} : (tensor<1xf32>, tensor<1xf32>) -> tensor<1xi1>
  return %0 : tensor<1xi1>
}

// It succeeds, and prints something:
// CHECK: {{.}}
