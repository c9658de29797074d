// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | FileCheck %s
// symptom: invalid-ir expects size at dimension 0 of update to be in range [0, 0]. Got: 1.
// cause: mlir::stablehlo::ConvertScanOp
// exotic: a dimension of size 0
// bug: The expansion of a chlo.scan over an empty dimension writes an update of size 1 into a tensor of size 0.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<f32>, %arg1: tensor<0xf32>) {
  %0, %1 = chlo.scan(%arg1) inits (%arg0) dimension=0 {
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    stablehlo.return %arg3, %arg3 : tensor<f32>, tensor<f32>
  } : (tensor<0xf32>, tensor<f32>) -> (tensor<0xf32>, tensor<f32>)
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
