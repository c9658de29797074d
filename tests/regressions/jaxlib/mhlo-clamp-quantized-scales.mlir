// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-hlo))' %s | FileCheck %s
// symptom: invalid-ir 'mhlo.clamp' op requires the same element type for all operands and results
// cause: mlir::stablehlo::StablehloToHloOpConverter<mlir::stablehlo::ClampOp>
// bug: A clamp whose quantized operands differ in scale becomes an mhlo.clamp, which forbids that.
// source: not searched
// pipeline: builtin.module(func.func(chlo-legalize-to-hlo))
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.4.34 jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<!quant.uniform<u8:f32, 3.0:128>>, %arg1: tensor<1x!quant.uniform<u8:f32, 3.9062500000000000e-02:123>>, %arg2: tensor<!quant.uniform<u8:f32, 1.0000000000000001e-01:123>>) {
  %0 = stablehlo.clamp %arg0, %arg1, %arg2 : (tensor<!quant.uniform<u8:f32, 3.0:128>>, tensor<1x!quant.uniform<u8:f32, 3.9062500000000000e-02:123>>, tensor<!quant.uniform<u8:f32, 1.0000000000000001e-01:123>>) -> tensor<1x!quant.uniform<u8:f32, 1.0:128>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
