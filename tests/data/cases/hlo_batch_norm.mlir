// Epsilon is added to the variance.
// input: dense<[[1.0, 2.0], [3.0, 6.0]]> : tensor<2x2xf32>
// input: dense<[2.0, 1.0]> : tensor<2xf32>
// input: dense<[0.5, 10.0]> : tensor<2xf32>
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[3.0, 15.0]> : tensor<2xf32>
// expect: dense<[[0.5, 10.0], [2.5, 11.0]]> : tensor<2x2xf32> // states: iiii
func.func @main(%a: tensor<2x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %d: tensor<2xf32>, %e: tensor<2xf32>) -> tensor<2x2xf32> {
  %r0 = "stablehlo.batch_norm_inference"(%a, %b, %c, %d, %e) {epsilon = 1.0 : f32, feature_index = 1 : i64} : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> tensor<2x2xf32>
  return %r0 : tensor<2x2xf32>
}

// -----

// Training finds the mean and the variance.
// input: dense<[[1.0, 2.0], [3.0, 6.0]]> : tensor<2x2xf32>
// input: dense<[1.0, 3.0]> : tensor<2xf32>
// input: dense<[0.0, 1.0]> : tensor<2xf32>
// expect: dense<[[-1.0, -2.0], [1.0, 4.0]]> : tensor<2x2xf32> // states: iiii
// expect: dense<[2.0, 4.0]> : tensor<2xf32> // states: ii
// expect: dense<[1.0, 4.0]> : tensor<2xf32> // states: ii
func.func @main(%a: tensor<2x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %r0, %r1, %r2 = "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.0 : f32, feature_index = 1 : i64} : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>)
  return %r0, %r1, %r2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}

// -----

// The three gradients.
// input: dense<[[1.0, 2.0], [3.0, 6.0]]> : tensor<2x2xf32>
// input: dense<[1.0, 2.0]> : tensor<2xf32>
// input: dense<[2.0, 4.0]> : tensor<2xf32>
// input: dense<[4.0, 16.0]> : tensor<2xf32>
// input: dense<[[1.0, 0.0], [3.0, 8.0]]> : tensor<2x2xf32>
// expect: dense<[[-0.375, -1.5], [0.375, 1.5]]> : tensor<2x2xf32> // states: iiii
// expect: dense<[1.0, 4.0]> : tensor<2xf32> // states: ii
// expect: dense<[4.0, 8.0]> : tensor<2xf32> // states: ii
func.func @main(%a: tensor<2x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>, %d: tensor<2xf32>, %e: tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %r0, %r1, %r2 = "stablehlo.batch_norm_grad"(%a, %b, %c, %d, %e) {epsilon = 0.0 : f32, feature_index = 1 : i64} : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2xf32>, tensor<2x2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>)
  return %r0, %r1, %r2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}

// -----

// The feature dimension exists.
// input: dense<[[1.0, 2.0], [3.0, 6.0]]> : tensor<2x2xf32>
// input: dense<1.0> : tensor<2xf32>
// input: dense<0.0> : tensor<2xf32>
// expect-error: stablehlo.batch_norm_training C1
func.func @main(%a: tensor<2x2xf32>, %b: tensor<2xf32>, %c: tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) {
  %r0, %r1, %r2 = "stablehlo.batch_norm_training"(%a, %b, %c) {epsilon = 0.0 : f32, feature_index = 2 : i64} : (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>)
  return %r0, %r1, %r2 : tensor<2x2xf32>, tensor<2xf32>, tensor<2xf32>
}
