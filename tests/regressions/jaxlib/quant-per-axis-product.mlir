// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(stablehlo-legalize-quant-to-math))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected -4 +- 2, got -7
// cause: mlir::stablehlo::ConvertUniformQuantizedDotGeneralOp
// bug: The lowering ignores the scales and zero points of a per-axis product.
// source: not searched
// pipeline: builtin.module(func.func(stablehlo-legalize-quant-to-math))
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.12.2
// input: dense<0> : tensor<1x1x!quant.uniform<i8:f32, 3.9062500000000000e-02:7>>
// input: dense<1> : tensor<1x1x!quant.uniform<i8:f32:0, {1.0}>>
func.func @main(%arg0: tensor<1x1x!quant.uniform<i8:f32, 3.9062500000000000e-02:7>>, %arg1: tensor<1x1x!quant.uniform<i8:f32:0, {1.0}>>) -> tensor<1x1x!quant.uniform<i32:f32:1, {3.9062500000000000e-02:3}>> {
  %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [1] : (tensor<1x1x!quant.uniform<i8:f32, 3.9062500000000000e-02:7>>, tensor<1x1x!quant.uniform<i8:f32:0, {1.0}>>) -> tensor<1x1x!quant.uniform<i32:f32:1, {3.9062500000000000e-02:3}>>
  return %0 : tensor<1x1x!quant.uniform<i32:f32:1, {3.9062500000000000e-02:3}>>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1x1xi8>, %arg1: tensor<1x1xi8>) -> tensor<1x1xi32> {
// WRONG-NEXT: %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [1] : (tensor<1x1xi8>, tensor<1x1xi8>) -> tensor<1x1xi32>
// WRONG-NEXT: %1 = stablehlo.convert %arg1 : (tensor<1x1xi8>) -> tensor<1x1xi32>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<i32>
// WRONG-NEXT: %2 = stablehlo.reduce(%1 init: %c) applies stablehlo.add across dimensions = [1] : (tensor<1x1xi32>, tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<7> : tensor<i32>
// WRONG-NEXT: %3 = chlo.broadcast_multiply %2, %c_0 : (tensor<1xi32>, tensor<i32>) -> tensor<1xi32>
// WRONG-NEXT: %4 = stablehlo.broadcast_in_dim %3, dims = [1] : (tensor<1xi32>) -> tensor<1x1xi32>
// WRONG-NEXT: %c_1 = stablehlo.constant dense<0> : tensor<i32>
// WRONG-NEXT: %5 = chlo.broadcast_subtract %c_1, %4 : (tensor<i32>, tensor<1x1xi32>) -> tensor<1x1xi32>
// WRONG-NEXT: %6 = chlo.broadcast_add %0, %5 : (tensor<1x1xi32>, tensor<1x1xi32>) -> tensor<1x1xi32>
// WRONG-NEXT: %7 = stablehlo.convert %6 : tensor<1x1xi32>
// WRONG-NEXT: return %7 : tensor<1x1xi32>
// WRONG-NEXT: }
// WRONG-NEXT: }
