// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-linalg)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 2: expected -3.00000012e-01, got 1.10000002e+00
// cause: OperationPrinter::printBlockName
// bug: The lowering of gather reads an unsigned index with its top bit set as negative.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<[1.10000002e+00, -3.00000012e-01]> : tensor<2xf32>
func.func @main(%arg0: tensor<2xf32>) -> tensor<3xf32> {
  %0 = stablehlo.constant dense<[5, 2, 9223372036854775809]> : tensor<3xui64>
  %1 = "stablehlo.gather"(%arg0, %0) {dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>} : (tensor<2xf32>, tensor<3xui64>) -> tensor<3xf32>
  return %1 : tensor<3xf32>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<2xf32>) -> tensor<3xf32> {
// WRONG-NEXT: %cst = arith.constant dense<[5, 2, -9223372036854775807]> : tensor<3xi64>
// WRONG-NEXT: %c0 = arith.constant 0 : index
// WRONG-NEXT: %c1 = arith.constant 1 : index
// WRONG-NEXT: %0 = tensor.empty() : tensor<3xf32>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map], iterator_types = ["parallel"]} outs(%0 : tensor<3xf32>) {
// WRONG-NEXT: ^bb0(%out: f32):
// WRONG-NEXT: %2 = linalg.index 0 : index
// WRONG-NEXT: %extracted = tensor.extract %cst[%2] : tensor<3xi64>
// WRONG-NEXT: %3 = arith.index_castui %extracted : i64 to index
// WRONG-NEXT: %c0_0 = arith.constant 0 : index
// WRONG-NEXT: %c2 = arith.constant 2 : index
// WRONG-NEXT: %c1_1 = arith.constant 1 : index
// WRONG-NEXT: %4 = arith.maxsi %c0, %3 : index
// WRONG-NEXT: %5 = arith.minsi %4, %c1_1 : index
// WRONG-NEXT: %extracted_2 = tensor.extract %arg0[%5] : tensor<2xf32>
// WRONG-NEXT: linalg.yield %extracted_2 : f32
// WRONG-NEXT: } -> tensor<3xf32>
// WRONG-NEXT: return %1 : tensor<3xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
