// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); import re; from jaxlib import xla_client as xc; cpu = xc.make_cpu_client(); on = xc.DeviceList(tuple(cpu.devices()[:1])); load = lambda p: cpu.compile_and_load(p, on, xc.CompileOptions()); call = lambda e, a: [r[0] for r in e.execute_sharded(a).disassemble_into_single_device_arrays()]; e = load(str(m)); given = re.findall("(?m)^// input: (.* : (.*))", open(sys.argv[2]).read()); v = [chr(37) + str(n) for n in range(len(given))]; t = ",".join(g[1] for g in given); body = " ".join(f"{n} = stablehlo.constant {g[0]}" for n, g in zip(v, given)); a = call(load(f"func.func @main() -> ({t}) {{ {body} return " + ",".join(v) + f" : {t} }}"), []) if given else []; [print(repr(r._single_device_array_to_np_array_did_copy()[0])) for r in call(e, a)]' 'builtin.module()' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 4 at [0, 0, 4]: expected 0.0, got 0x7FC00000
// bug: A convolution with batch groups multiplies the other groups by zero, so an infinity in one spoils all.
// source: not searched
// pipeline: builtin.module(compile-and-run)
// target: xla@0.12.2
// reproduces: xla@0.12.2
// input: dense<[[[1.0, -1.75, -1.0, -6.0, 2.0, -1.00000001e-01, -1.0, 1.0, -1.42858697e+26, -0.0, 0.0, 4.25], [1.00000001e-01, 0x7FC00000, -5.25, -1.0, 4.0, -1.0, 0.0, 0x7FC00000, 0.5, 2.0, -1.0, 5.25], [5.75, 1.40129846e-45, -5.5, 1.40129846e-45, -1.00000001e-01, 2.0, 2.5, 1.75, 0.0, 2.5, 0.0, -9.44368537e-07], [-3.5, -0.25, 1.0, -1.0, -2.5, 4.0, 0.0, -1.0, 3.40282347e+38, -2.0, -1.0, -4.0]]]> : tensor<1x4x12xf32>
// input: dense<0.0> : tensor<1x4x4xf32>
func.func @main(%arg0: tensor<1x4x12xf32>, %arg1: tensor<1x4x4xf32>) -> tensor<1x1x12xf32> {
  %0 = stablehlo.convolution(%arg1, %arg0) dim_numbers = [0, f, b]x[0, i, o]->[b, 0, f], window = {} {feature_group_count = 1 : i64, batch_group_count = 4 : i64} : (tensor<1x4x4xf32>, tensor<1x4x12xf32>) -> tensor<1x1x12xf32>
  return %0 : tensor<1x1x12xf32>
}

// The output is no longer this wrong one:
// WRONG{LITERAL}: array([[[ 0., nan,  0.,  0., nan,  0.,  0., nan,  0.,  0., nan,  0.]]],
// WRONG-NEXT: dtype=float32)
