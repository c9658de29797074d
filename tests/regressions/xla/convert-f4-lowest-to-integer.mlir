// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); import re; from jaxlib import xla_client as xc; cpu = xc.make_cpu_client(); on = xc.DeviceList(tuple(cpu.devices()[:1])); load = lambda p: cpu.compile_and_load(p, on, xc.CompileOptions()); call = lambda e, a: [r[0] for r in e.execute_sharded(a).disassemble_into_single_device_arrays()]; e = load(str(m)); given = re.findall("(?m)^// input: (.* : (.*))", open(sys.argv[2]).read()); v = [chr(37) + str(n) for n in range(len(given))]; t = ",".join(g[1] for g in given); body = " ".join(f"{n} = stablehlo.constant {g[0]}" for n, g in zip(v, given)); a = call(load(f"func.func @main() -> ({t}) {{ {body} return " + ",".join(v) + f" : {t} }}"), []) if given else []; [print(repr(r._single_device_array_to_np_array_did_copy()[0])) for r in call(e, a)]' 'builtin.module()' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected -6, got -2147483648
// exotic: a float of an unusual width
// bug: The lowest `f4E2M1FN` is converted to the lowest integer, as if it were an infinity.
// source: not searched
// pipeline: builtin.module(compile-and-run)
// target: xla@0.12.2
// reproduces: xla@0.12.2
// input: dense<-6.0> : tensor<1xf4E2M1FN>
func.func @main(%arg0: tensor<1xf4E2M1FN>) -> tensor<1xi32> {
  %0 = stablehlo.convert %arg0 : (tensor<1xf4E2M1FN>) -> tensor<1xi32>
  return %0 : tensor<1xi32>
}

// The output is no longer this wrong one:
// WRONG: array([-2147483648], dtype=int32)
