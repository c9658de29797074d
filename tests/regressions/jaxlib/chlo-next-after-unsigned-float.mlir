// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 0: expected 1.0, got 1.1755e-38
// cause: mlir::stablehlo::ConvertNextAfterOp
// exotic: a float of an unusual width
// bug: The expansion of chlo.next_after takes the top bit of f8E8M0FNU, which has no sign, for a sign bit.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.4.38 jaxlib@0.6.2 jaxlib@0.7.2 jaxlib@0.9.0 jaxlib@0.10.2 jaxlib@0.12.2
// input: dense<2.0> : tensor<1xf8E8M0FNU>
// input: dense<1.0> : tensor<1xf8E8M0FNU>
func.func @main(%arg0: tensor<1xf8E8M0FNU>, %arg1: tensor<1xf8E8M0FNU>) -> tensor<1xf8E8M0FNU> {
  %0 = chlo.next_after %arg0, %arg1 : tensor<1xf8E8M0FNU>, tensor<1xf8E8M0FNU> -> tensor<1xf8E8M0FNU>
  return %0 : tensor<1xf8E8M0FNU>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<1xf8E8M0FNU>, %arg1: tensor<1xf8E8M0FNU>) -> tensor<1xf8E8M0FNU> {
// WRONG-NEXT: %0 = stablehlo.bitcast_convert %arg0 : (tensor<1xf8E8M0FNU>) -> tensor<1xi8>
// WRONG-NEXT: %1 = stablehlo.bitcast_convert %arg1 : (tensor<1xf8E8M0FNU>) -> tensor<1xi8>
// WRONG-NEXT: %2 = stablehlo.compare NE, %arg0, %arg0 : (tensor<1xf8E8M0FNU>, tensor<1xf8E8M0FNU>) -> tensor<1xi1>
// WRONG-NEXT: %3 = stablehlo.compare NE, %arg1, %arg1 : (tensor<1xf8E8M0FNU>, tensor<1xf8E8M0FNU>) -> tensor<1xi1>
// WRONG-NEXT: %4 = stablehlo.or %2, %3 : tensor<1xi1>
// WRONG-NEXT: %cst = stablehlo.constant dense<0xFF> : tensor<1xf8E8M0FNU>
// WRONG-NEXT: %5 = stablehlo.bitcast_convert %cst : (tensor<1xf8E8M0FNU>) -> tensor<1xi8>
// WRONG-NEXT: %c = stablehlo.constant dense<-128> : tensor<1xi8>
// WRONG-NEXT: %c_0 = stablehlo.constant dense<127> : tensor<1xi8>
// WRONG-NEXT: %6 = stablehlo.and %0, %c_0 : tensor<1xi8>
// WRONG-NEXT: %7 = stablehlo.and %1, %c_0 : tensor<1xi8>
// WRONG-NEXT: %8 = stablehlo.compare EQ, %arg0, %arg1 : (tensor<1xf8E8M0FNU>, tensor<1xf8E8M0FNU>) -> tensor<1xi1>
// WRONG-NEXT: %c_1 = stablehlo.constant dense<0> : tensor<1xi8>
// WRONG-NEXT: %9 = stablehlo.compare EQ, %6, %c_1 : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi1>
// WRONG-NEXT: %10 = stablehlo.compare EQ, %7, %c_1 : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi1>
// WRONG-NEXT: %11 = stablehlo.and %0, %c : tensor<1xi8>
// WRONG-NEXT: %12 = stablehlo.and %1, %c : tensor<1xi8>
// WRONG-NEXT: %c_2 = stablehlo.constant dense<1> : tensor<1xi8>
// WRONG-NEXT: %13 = stablehlo.or %12, %c_2 : tensor<1xi8>
// WRONG-NEXT: %14 = stablehlo.compare NE, %11, %12 : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi1>
// WRONG-NEXT: %15 = stablehlo.compare GT, %6, %7 : (tensor<1xi8>, tensor<1xi8>) -> tensor<1xi1>
// WRONG-NEXT: %16 = stablehlo.or %15, %14 : tensor<1xi1>
// WRONG-NEXT: %c_3 = stablehlo.constant dense<-1> : tensor<1xi8>
// WRONG-NEXT: %17 = stablehlo.select %16, %c_3, %c_2 : tensor<1xi1>, tensor<1xi8>
// WRONG-NEXT: %18 = stablehlo.add %0, %17 : tensor<1xi8>
// WRONG-NEXT: %19 = stablehlo.select %10, %1, %13 : tensor<1xi1>, tensor<1xi8>
// WRONG-NEXT: %20 = stablehlo.select %9, %19, %18 : tensor<1xi1>, tensor<1xi8>
// WRONG-NEXT: %21 = stablehlo.select %8, %1, %20 : tensor<1xi1>, tensor<1xi8>
// WRONG-NEXT: %22 = stablehlo.select %4, %5, %21 : tensor<1xi1>, tensor<1xi8>
// WRONG-NEXT: %23 = stablehlo.bitcast_convert %22 : (tensor<1xi8>) -> tensor<1xf8E8M0FNU>
// WRONG-NEXT: return %23 : tensor<1xf8E8M0FNU>
// WRONG-NEXT: }
// WRONG-NEXT: }
