// RUN: python3 -c 'import sys, importlib as i, importlib.util; from jaxlib.mlir import ir, passmanager; from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; x = "jaxlib.mlir._mlir_libs._jax_mlir_ext"; x = x if i.util.find_spec(x) else "jaxlib.mlir._mlir_libs.register_jax_dialects"; r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); c = ir.Context(); c.append_dialect_registry(r); s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); s.register_stablehlo_passes(); h.register_mhlo_passes(); run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); m = ir.Module.parse("", c); run("builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo)", m); c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); run(sys.argv[1], m); m.operation.verify(); print(m)' 'builtin.module(func.func(chlo-legalize-to-stablehlo))' %s | not FileCheck %s --check-prefix=WRONG
// symptom: wrong-value result 0, lane 1: expected 5.5, got 0.0
// cause: mlir::stablehlo::ConvertScanOp
// bug: The expansion of chlo.scan ignores is_reverse, and always scans forward.
// source: no report found
// pipeline: builtin.module(func.func(chlo-legalize-to-stablehlo))
// target: jaxlib@0.10.2
// reproduces: jaxlib@0.10.2
// fixed: jaxlib@0.12.2
// input: dense<[[[0.0, 1.0], [2.0, 3.0], [4.0, 5.0]], [[6.0, 7.0], [8.0, 9.0], [10.0, 11.0]], [[12.0, 13.0], [14.0, 15.0], [16.0, 17.0]], [[18.0, 19.0], [20.0, 21.0], [22.0, 23.0]]]> : tensor<4x3x2xf32>
// input: dense<5.5> : tensor<4x3xf32>
func.func @main(%arg0: tensor<4x3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<4x3x2xf32> {
  %0, %1 = chlo.scan(%arg0) inits (%arg1) dimension=2 attributes {is_reverse = true} {
  ^bb0(%arg2: tensor<4x3xf32>, %arg3: tensor<4x3xf32>):
    %2 = stablehlo.multiply %arg2, %arg3 : tensor<4x3xf32>
    stablehlo.return %2, %2 : tensor<4x3xf32>, tensor<4x3xf32>
  } : (tensor<4x3x2xf32>, tensor<4x3xf32>) -> (tensor<4x3x2xf32>, tensor<4x3xf32>)
  return %0 : tensor<4x3x2xf32>
}

// The output is no longer this wrong one:
// WRONG: module {
// WRONG-NEXT: func.func @main(%arg0: tensor<4x3x2xf32>, %arg1: tensor<4x3xf32>) -> tensor<4x3x2xf32> {
// WRONG-NEXT: %0 = stablehlo.get_dimension_size %arg0, dim = 2 : (tensor<4x3x2xf32>) -> tensor<i32>
// WRONG-NEXT: %1 = stablehlo.convert %0 : (tensor<i32>) -> tensor<i64>
// WRONG-NEXT: %c = stablehlo.constant dense<0> : tensor<i64>
// WRONG-NEXT: %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
// WRONG-NEXT: %2 = stablehlo.broadcast %cst, sizes = [4, 3, 2] : (tensor<f32>) -> tensor<4x3x2xf32>
// WRONG-NEXT: %3:3 = stablehlo.while(%iterArg = %c, %iterArg_0 = %arg1, %iterArg_1 = %2) : tensor<i64>, tensor<4x3xf32>, tensor<4x3x2xf32>
// WRONG-NEXT: cond {
// WRONG-NEXT: %4 = stablehlo.compare LT, %iterArg, %1 : (tensor<i64>, tensor<i64>) -> tensor<i1>
// WRONG-NEXT: stablehlo.return %4 : tensor<i1>
// WRONG-NEXT: } do {
// WRONG-NEXT: %c_2 = stablehlo.constant dense<0> : tensor<i64>
// WRONG-NEXT: %4 = stablehlo.reshape %c_2 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %5 = stablehlo.reshape %c_2 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %6 = stablehlo.reshape %iterArg : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %7 = stablehlo.concatenate %4, %5, %6, dim = 0 : (tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<3xi64>
// WRONG-NEXT: %c_3 = stablehlo.constant dense<4> : tensor<i32>
// WRONG-NEXT: %8 = stablehlo.convert %c_3 : (tensor<i32>) -> tensor<i64>
// WRONG-NEXT: %c_4 = stablehlo.constant dense<3> : tensor<i32>
// WRONG-NEXT: %9 = stablehlo.convert %c_4 : (tensor<i32>) -> tensor<i64>
// WRONG-NEXT: %c_5 = stablehlo.constant dense<1> : tensor<i64>
// WRONG-NEXT: %10 = stablehlo.add %iterArg, %c_5 : tensor<i64>
// WRONG-NEXT: %11 = stablehlo.reshape %8 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %12 = stablehlo.reshape %9 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %13 = stablehlo.reshape %10 : (tensor<i64>) -> tensor<1xi64>
// WRONG-NEXT: %14 = stablehlo.concatenate %11, %12, %13, dim = 0 : (tensor<1xi64>, tensor<1xi64>, tensor<1xi64>) -> tensor<3xi64>
// WRONG-NEXT: %c_6 = stablehlo.constant dense<1> : tensor<3xi64>
// WRONG-NEXT: %15 = stablehlo.real_dynamic_slice %arg0, %7, %14, %c_6 : (tensor<4x3x2xf32>, tensor<3xi64>, tensor<3xi64>, tensor<3xi64>) -> tensor<4x3x1xf32>
// WRONG-NEXT: %16 = stablehlo.reshape %15 : (tensor<4x3x1xf32>) -> tensor<4x3xf32>
// WRONG-NEXT: %17 = stablehlo.multiply %16, %iterArg_0 : tensor<4x3xf32>
// WRONG-NEXT: %18 = stablehlo.reshape %17 : (tensor<4x3xf32>) -> tensor<4x3x1xf32>
// WRONG-NEXT: %c_7 = stablehlo.constant dense<0> : tensor<i64>
// WRONG-NEXT: %19 = stablehlo.dynamic_update_slice %iterArg_1, %18, %c_7, %c_7, %iterArg : (tensor<4x3x2xf32>, tensor<4x3x1xf32>, tensor<i64>, tensor<i64>, tensor<i64>) -> tensor<4x3x2xf32>
// WRONG-NEXT: %c_8 = stablehlo.constant dense<1> : tensor<i64>
// WRONG-NEXT: %20 = stablehlo.add %iterArg, %c_8 : tensor<i64>
// WRONG-NEXT: stablehlo.return %20, %17, %19 : tensor<i64>, tensor<4x3xf32>, tensor<4x3x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: return %3#2 : tensor<4x3x2xf32>
// WRONG-NEXT: }
// WRONG-NEXT: }
