// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-convert-to-signless)' %s
// symptom: invalid-ir 'stablehlo.constant' op inferred type(s) 'tensor<2x0x3xui64>' are incompatible with return type(s) of operation 'tensor<2x0x3xi64>'
// cause: mlir::stablehlo::ConvertToSignless
// exotic: a dimension of size 0
// bug: The conversion to signless integers changes the type of a stablehlo.constant and leaves its value unsigned.
// source: https://github.com/openxla/stablehlo/pull/2976
// pipeline: builtin.module(stablehlo-convert-to-signless)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2
// fixed: jaxlib@0.12.2
func.func @main() {
  %0 = stablehlo.constant dense<> : tensor<2x0x3xui64>
  return
}
