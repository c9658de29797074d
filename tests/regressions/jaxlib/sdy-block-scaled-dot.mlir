// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(sdy-propagation-pipeline)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::sdy::OpShardingRuleBuilder::addFactor < mlir::sdy::createOpShardingRule < mlir::sdy::getOrCreateShardingRule
// cause: mlir::sdy::OpShardingRuleBuilder::addFactor
// bug: Shardy crashes on the scale operand of a block-scaled `dot_general`.
// source: not searched
// pipeline: builtin.module(sdy-propagation-pipeline)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.12.2
func.func @main(%arg0: tensor<1x1x1xf32>, %arg1: tensor<1xf32>, %arg2: tensor<1x1x1xf32>) -> tensor<1x1xf32> {
  %0 = stablehlo.dot_general %arg2, %arg1, [%arg0], contracting_dims = [2] x [0] {block_scaling_config = #stablehlo.block_scaling_config<lhs = <scale_idx = 2>>} : (tensor<1x1x1xf32>, tensor<1xf32>, tensor<1x1x1xf32>) -> tensor<1x1xf32>
  return %0 : tensor<1x1xf32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
