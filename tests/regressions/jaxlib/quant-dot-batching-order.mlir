// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(stablehlo-legalize-quant-to-math))' %s | FileCheck %s
// symptom: invalid-ir size of operand dimension 2 (2) is not equal to 1 or size of result dimension 1 (1)
// cause: mlir::stablehlo::ConvertUniformQuantizedDotGeneralOp
// bug: The zero-point term of a quantized product is broadcast wrongly when the batching dimensions are out of order.
// source: not searched
// pipeline: builtin.module(func.func(stablehlo-legalize-quant-to-math))
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.12.2
func.func @main(%arg0: tensor<1x1x1x2x!quant.uniform<i8:bf16, 1.0000000000000001e-01>>, %arg1: tensor<1x1x2x!quant.uniform<i8:bf16, 0.5:3>>) {
  %0 = stablehlo.dot_general %arg1, %arg0, batching_dims = [2, 0] x [3, 2], contracting_dims = [1] x [0] : (tensor<1x1x2x!quant.uniform<i8:bf16, 0.5:3>>, tensor<1x1x1x2x!quant.uniform<i8:bf16, 1.0000000000000001e-01>>) -> tensor<2x1x1x!quant.uniform<i8:bf16, 0.125:7>>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
