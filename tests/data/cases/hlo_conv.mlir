// Strides over a padded input.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[1, 10]]]> : tensor<1x1x2xi32>
// expect: dense<[[[10, 32, 4]]]> : tensor<1x1x3xi32>
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<1x1x2xi32>) -> tensor<1x1x3xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [2], pad = [[1, 1]]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4xi32>, tensor<1x1x2xi32>) -> tensor<1x1x3xi32>
  return %r0 : tensor<1x1x3xi32>
}

// -----

// Reversal, a dilated kernel and another output layout.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[1, 10]]]> : tensor<1x1x2xi32>
// expect: dense<[[[13]], [[24]]]> : tensor<2x1x1xi32>
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<1x1x2xi32>) -> tensor<2x1x1xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[0, b, f], window = {rhs_dilate = [2], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4xi32>, tensor<1x1x2xi32>) -> tensor<2x1x1xi32>
  return %r0 : tensor<2x1x1xi32>
}

// -----

// A dilated input, cut by negative padding.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[1, 10]]]> : tensor<1x1x2xi32>
// expect: dense<[[[1, 20, 2]]]> : tensor<1x1x3xi32>
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<1x1x2xi32>) -> tensor<1x1x3xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {pad = [[0, -3]], lhs_dilate = [2]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4xi32>, tensor<1x1x2xi32>) -> tensor<1x1x3xi32>
  return %r0 : tensor<1x1x3xi32>
}

// -----

// Each feature group has its own filters.
// input: dense<[[[1, 2], [3, 4]]]> : tensor<1x2x2xi32>
// input: dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
// expect: dense<[[[10, 20], [300, 400]]]> : tensor<1x2x2xi32>
func.func @main(%a: tensor<1x2x2xi32>, %b: tensor<2x1x1xi32>) -> tensor<1x2x2xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x2x2xi32>, tensor<2x1x1xi32>) -> tensor<1x2x2xi32>
  return %r0 : tensor<1x2x2xi32>
}

// -----

// Batch groups become features.
// input: dense<[[[1]], [[2]], [[3]], [[4]]]> : tensor<4x1x1xi32>
// input: dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
// expect: dense<[[[10], [300]], [[20], [400]]]> : tensor<2x2x1xi32>
func.func @main(%a: tensor<4x1x1xi32>, %b: tensor<2x1x1xi32>) -> tensor<2x2x1xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 2 : i64, feature_group_count = 1 : i64} : (tensor<4x1x1xi32>, tensor<2x1x1xi32>) -> tensor<2x2x1xi32>
  return %r0 : tensor<2x2x1xi32>
}

// -----

// Groups divide the features.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[10]], [[100]]]> : tensor<2x1x1xi32>
// expect-error: stablehlo.convolution C11
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<2x1x1xi32>) -> tensor<1x2x4xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<1x1x4xi32>, tensor<2x1x1xi32>) -> tensor<1x2x4xi32>
  return %r0 : tensor<1x2x4xi32>
}

// -----

// The result has one element for each window.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[1, 10]]]> : tensor<1x1x2xi32>
// expect-error: stablehlo.convolution C25
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<1x1x2xi32>) -> tensor<1x1x4xi32> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4xi32>, tensor<1x1x2xi32>) -> tensor<1x1x4xi32>
  return %r0 : tensor<1x1x4xi32>
}

// -----

// The padding comes at run time.
// input: dense<[[[1, 2, 3, 4]]]> : tensor<1x1x4xi32>
// input: dense<[[[1, 10]]]> : tensor<1x1x2xi32>
// input: dense<[[0, 1]]> : tensor<1x2xi32>
// expect: dense<[[[21, 32, 43, 4]]]> : tensor<1x1x4xi32>
func.func @main(%a: tensor<1x1x4xi32>, %b: tensor<1x1x2xi32>, %c: tensor<1x2xi32>) -> tensor<1x1x?xi32> {
  %r0 = "stablehlo.dynamic_conv"(%a, %b, %c) {dimension_numbers = #stablehlo.conv<[b, f, 0]x[o, i, 0]->[b, f, 0]>, batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x4xi32>, tensor<1x1x2xi32>, tensor<1x2xi32>) -> tensor<1x1x?xi32>
  return %r0 : tensor<1x1x?xi32>
}

// -----

// A sum that overflows is implementation-defined.
// input: dense<[[[100, 100, -100]]]> : tensor<1x1x3xi8>
// input: dense<1> : tensor<1x1x2xi8>
// expect: dense<[[[-56, 0]]]> : tensor<1x1x2xi8> // states: ue
func.func @main(%a: tensor<1x1x3xi8>, %b: tensor<1x1x2xi8>) -> tensor<1x1x2xi8> {
  %r0 = stablehlo.convolution(%a, %b) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {} {batch_group_count = 1 : i64, feature_group_count = 1 : i64} : (tensor<1x1x3xi8>, tensor<1x1x2xi8>) -> tensor<1x1x2xi8>
  return %r0 : tensor<1x1x2xi8>
}
