// Each lane keeps its own state.
// input: dense<[7, -2147483648]> : tensor<2xi32>
// input: dense<[2, -1]> : tensor<2xi32>
// expect: dense<[3, -2147483648]> : tensor<2xi32> // states: eu
func.func @main(%a: tensor<2xi32>, %b: tensor<2xi32>) -> tensor<2xi32> {
  %0 = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %q = stablehlo.divide %x, %y : tensor<i32>
    stablehlo.return %q : tensor<i32>
  }) {dimensions = array<i64: 0>} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// expect-error: stablehlo.map C3
func.func @main(%a: tensor<2xi32>, %b: tensor<2xi32>) {
  %0 = "stablehlo.map"(%a, %b) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %q = stablehlo.divide %x, %y : tensor<i32>
    stablehlo.return %q : tensor<i32>
  }) {dimensions = array<i64: 1>} : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[0, 100]> : tensor<2xi32>
// expect: dense<[[0, 1, 3], [100, 104, 109]]> : tensor<2x3xi32>
// expect: dense<[6, 115]> : tensor<2xi32>
func.func @main(%a: tensor<2x3xi32>, %b: tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>) {
  %0:2 = chlo.scan(%a) inits (%b) dimension=1 {
  ^bb0(%x: tensor<2xi32>, %carry: tensor<2xi32>):
    %sum = stablehlo.add %x, %carry : tensor<2xi32>
    stablehlo.return %carry, %sum : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  return %0#0, %0#1 : tensor<2x3xi32>, tensor<2xi32>
}

// -----

// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
// input: dense<[0, 100]> : tensor<2xi32>
// expect: dense<[[5, 3, 0], [111, 106, 100]]> : tensor<2x3xi32>
// expect: dense<[6, 115]> : tensor<2xi32>
func.func @main(%a: tensor<2x3xi32>, %b: tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>) {
  %0:2 = chlo.scan(%a) inits (%b) dimension=1 attributes {is_reverse = true} {
  ^bb0(%x: tensor<2xi32>, %carry: tensor<2xi32>):
    %sum = stablehlo.add %x, %carry : tensor<2xi32>
    stablehlo.return %carry, %sum : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  return %0#0, %0#1 : tensor<2x3xi32>, tensor<2xi32>
}

// -----

// expect-error: chlo.scan: region 0
func.func @main(%a: tensor<2x3xi32>, %b: tensor<2xi32>) {
  %0:2 = chlo.scan(%a) inits (%b) dimension=0 {
  ^bb0(%x: tensor<2xi32>, %carry: tensor<2xi32>):
    %sum = stablehlo.add %x, %carry : tensor<2xi32>
    stablehlo.return %carry, %sum : tensor<2xi32>, tensor<2xi32>
  } : (tensor<2x3xi32>, tensor<2xi32>) -> (tensor<2x3xi32>, tensor<2xi32>)
  return
}
