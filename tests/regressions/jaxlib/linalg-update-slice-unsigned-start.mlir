// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-linalg)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0 at [0, 0]: expected 0.0, got 1.0
// cause: mlir::stablehlo::DynamicUpdateSliceConverter
// bug: The lowering of dynamic_update_slice clamps an unsigned start as a signed one.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<0.0> : tensor<2x1xf32>
// input: dense<1.0> : tensor<1x1xf32>
func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<2x1xf32> {
  %0 = stablehlo.constant dense<18446744073709551615> : tensor<ui64>
  %1 = stablehlo.dynamic_update_slice %arg0, %arg1, %0, %0 : (tensor<2x1xf32>, tensor<1x1xf32>, tensor<ui64>, tensor<ui64>) -> tensor<2x1xf32>
  return %1 : tensor<2x1xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2x1xf32>, %arg1: tensor<1x1xf32>) -> tensor<2x1xf32> {
// WRONG-NEXT: %cst = arith.constant dense<-1> : tensor<i64>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %extracted = tensor.extract %cst[] : tensor<i64>
// WRONG-NEXT: %0 = arith.index_castui %extracted : i64 to index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %1 = arith.maxsi %0, %c0 : index
// WRONG-NEXT: %2 = arith.minsi %1, %c1 : index
// WRONG-NEXT: %extracted_0 = tensor.extract %cst[] : tensor<i64>
// WRONG-NEXT: %3 = arith.index_castui %extracted_0 : i64 to index
// WRONG-NEXT: %c0_1 = arith.constant 0 : index
// WRONG-NEXT: %4 = arith.maxsi %3, %c0 : index
// WRONG-NEXT: %5 = arith.minsi %4, %c0_1 : index
// WRONG-NEXT: %inserted_slice = tensor.insert_slice %arg1 into %arg0[%2, %5] [1, 1] [1, 1] : tensor<1x1xf32> into tensor<2x1xf32>
// WRONG-NEXT: return %inserted_slice : tensor<2x1xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
