// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(stablehlo-legalize-quant-to-math))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 61.5 +- 2.9e-05, got -66.5
// cause: mlir::stablehlo::ConvertUniformDequantizeOp
// bug: The lowering of quantized ops reads unsigned storage as signed.
// source: not searched
// pipeline: builtin.module(func.func(stablehlo-legalize-quant-to-math))
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.12.2
// input: dense<254> : tensor<1x!quant.uniform<u8:f32, 0.5:131>>
func.func @main(%arg0: tensor<1x!quant.uniform<u8:f32, 0.5:131>>) -> tensor<1xf32> {
  %0 = stablehlo.uniform_dequantize %arg0 : (tensor<1x!quant.uniform<u8:f32, 0.5:131>>) -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi8>) -> tensor<1xf32> {
// WRONG-NEXT: %cst = stablehlo.constant dense<5.000000e-01> : tensor<f32>
// WRONG-NEXT: %c = stablehlo.constant dense<131> : tensor<i32>
// WRONG-NEXT: %0 = stablehlo.convert %arg0 : (tensor<1xi8>) -> tensor<1xi32>
// WRONG-NEXT: %1 = chlo.broadcast_subtract %0, %c : (tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %2 = stablehlo.convert %1 : (tensor<1xi32>) -> tensor<1xf32>
// WRONG-NEXT: %3 = chlo.broadcast_multiply %2, %cst : (tensor<1xf32>, tensor<f32>) -> tensor<1xf32>
// WRONG-NEXT: return %3 : tensor<1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
