// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(sdy-export-pipeline)' %s | FileCheck %s
// symptom: crash LLVM ERROR: FN N:N:N.N N external/xla++third_party_ext+shardy/shardy/dialect/sdy/transforms/export/insert_explicit_reshards.cc:N] Check failed: isa<FlatSymbolRefAttr>(meshOrRef) unexpected inlined mes in mlir::sdy::log::LogMessageFatal::~LogMessageFatal < mlir::sdy::getMesh < mlir::detail::walk<mlir::ForwardIterator>
// cause: mlir::sdy::log::LogMessageFatal::~LogMessageFatal
// bug: Shardy's export aborts on a sharding whose mesh is written inline.
// source: not searched
// pipeline: builtin.module(sdy-export-pipeline)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<f32>, %arg1: tensor<1x4xf32>) {
  %0 = "sdy.reshard"(%arg1) {sharding = #sdy.sharding<mesh<["x"=2, "y"=2]>, [{}, {"y"}]>} : (tensor<1x4xf32>) -> tensor<1x4xf32>
  %1 = stablehlo.pad %0, %arg0, low = [0, -2], high = [0, 0], interior = [0, 0] : (tensor<1x4xf32>, tensor<f32>) -> tensor<1x2xf32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
