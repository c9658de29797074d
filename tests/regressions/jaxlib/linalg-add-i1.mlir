// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-linalg)' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected true, got false
// cause: mlir::stablehlo::PointwiseToLinalgPattern
// bug: The lowering to linalg turns an add of booleans into exclusive or, where the specification says or.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<true> : tensor<1xi1>
// input: dense<true> : tensor<1xi1>
func.func @main(%arg0: tensor<1xi1>, %arg1: tensor<1xi1>) -> tensor<1xi1> {
  %0 = stablehlo.add %arg0, %arg1 : tensor<1xi1>
  return %0 : tensor<1xi1>
}

// The output is no longer this wrong one:
// WRONG: #map = affine_map<(d0) -> (d0)>
// WRONG-NEXT: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xi1>, %arg1: tensor<1xi1>) -> tensor<1xi1> {
// WRONG-NEXT: %0 = tensor.empty() : tensor<1xi1>
// WRONG-NEXT: %1 = linalg.generic {indexing_maps = [#map, #map, #map], iterator_types = ["parallel"]} ins(%arg0, %arg1 : tensor<1xi1>, tensor<1xi1>) outs(%0 : tensor<1xi1>) {
// WRONG-NEXT: ^bb0(%in: i1, %in_0: i1, %out: i1):
// WRONG-NEXT: %2 = arith.addi %in, %in_0 : i1
// WRONG-NEXT: linalg.yield %2 : i1
// WRONG-NEXT: } -> tensor<1xi1>
// WRONG-NEXT: return %1 : tensor<1xi1>
// WRONG-NEXT: }
// WRONG-NEXT: }
