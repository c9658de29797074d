// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); x = "jaxlib.mlir._mlir_libs._sdy"; i.util.find_spec(x) and i.import_module(x).register_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(stablehlo-legalize-to-hlo,canonicalize)' %s | FileCheck %s
// symptom: invalid-ir 'mhlo.while' op result shardings don't match number of values: 4 shardings vs 2 values
// cause: mlir::mhlo::whileCanonicalization
// bug: The canonicalizer drops unchanged values from a while, and keeps their shardings.
// source: not searched
// pipeline: builtin.module(stablehlo-legalize-to-hlo,canonicalize)
// target: jaxlib@0.12.2
// reproduces: jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
"sdy.mesh"() {mesh = #sdy.mesh<["x"=2, "y"=2]>, sym_name = "mesh"} : () -> ()
func.func @main(%arg0: tensor<i1>, %arg1: tensor<1xi32>, %arg2: tensor<i32>, %arg3: tensor<i32>, %arg4: tensor<1xi32>, %arg5: tensor<1xi32>) -> tensor<i32> {
  %0, %1, %2, %3 = stablehlo.while(%arg6 = %arg3, %arg7 = %arg5, %arg8 = %arg4, %arg9 = %arg5) : tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32> attributes {sdy.sharding = #sdy.sharding_per_value<[<@mesh, []>, <@mesh, [{"x"}]>, <@mesh, [{}]>, <@mesh, [{"x"}]>]>} cond {
    stablehlo.return %arg0 : tensor<i1>
  } do {
    stablehlo.return %arg2, %arg1, %arg8, %arg9 : tensor<i32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>
  }
  return %0 : tensor<i32>
}

// It succeeds, and prints something:
// CHECK: {{.}}
