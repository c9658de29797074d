// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'sdy.all_gather' op collective on operand without sharding
// cause: mlir::sdy::AllGatherNoopPattern
// bug: Canonicalization folds away the op that gives the operand of a collective its sharding.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
"sdy.mesh"() {mesh = #sdy.mesh<["x"=2, "y"=2]>, sym_name = "mesh"} : () -> ()
func.func @main(%arg0: tensor<1x1xi32>) {
  %0 = stablehlo.convert %arg0 {sdy.sharding = #sdy.sharding_per_value<[<@mesh, [{"y"}, {"x"}]>]>} : tensor<1x1xi32>
  %1 = "sdy.all_gather"(%0) {gathering_axes = #sdy<list_of_axis_ref_lists[{"y"}, {}]>, out_sharding = #sdy.sharding<@mesh, [{}, {"x"}]>} : (tensor<1x1xi32>) -> tensor<1x1xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
