// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-linalg)' %s | FileCheck %s
// symptom: invalid-ir offset 0 is out-of-bounds: 0 >= 0
// cause: mlir::stablehlo::SliceConverter
// exotic: a dimension of size 0
// bug: A slice of an empty tensor is lowered to a tensor.extract_slice whose offset the verifier refuses.
// source: no report found
// pipeline: builtin.module(stablehlo-legalize-to-linalg)
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
func.func @main(%arg0: tensor<0xi32>) {
  %0 = stablehlo.slice %arg0 [0:0] : (tensor<0xi32>) -> tensor<0xi32>
  return
}

// It succeeds, and prints something:
// CHECK: {{.}}
