// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-refine-shapes)' %s | FileCheck %s
// symptom: crash SIGSEGV in mlir::DenseElementType::getDenseElementBitSize < getWithType < mlir::stablehlo::FoldDynamicSliceOpPattern::matchAndRewrite
// cause: getWithType
// bug: StableHLO's folder crashes on a dynamic_slice of a quantized constant.
// source: not searched
// pipeline: builtin.module(stablehlo-refine-shapes)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<i32>) -> tensor<1x!quant.uniform<i16:f16, 1.0:3>> {
  %0 = "stablehlo.constant"() {value = dense<0> : tensor<1xi16>} : () -> tensor<1x!quant.uniform<i16:f16, 1.0:3>>
  %1 = stablehlo.dynamic_slice %0, %arg0, sizes = [1] : (tensor<1x!quant.uniform<i16:f16, 1.0:3>>, tensor<i32>) -> tensor<1x!quant.uniform<i16:f16, 1.0:3>>
  return %1 : tensor<1x!quant.uniform<i16:f16, 1.0:3>>
}

// It succeeds, and prints something:
// CHECK: {{.}}
