// Each chunk is quiet on the real built-in compiler. A `// fault:` line names a planted fault, the
// kind of finding that it then gives, and a part of the message.

// pipeline: batch
// fault: batching invalid-ir chlo.constant
// fault: batching-unverified invalid-ir expected tensor<3xf32>, got tensor<2x3xf32>
func.func private @offset(%x: tensor<3xf32>) -> tensor<3xf32> {
  %k = chlo.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32>
  %y = stablehlo.add %x, %k : tensor<3xf32>
  return %y : tensor<3xf32>
}
func.func @main(%x: tensor<2x3xf32>) -> tensor<2x3xf32> {
  %y = enzyme.batch @offset(%x) {batch_shape = array<i64: 2>} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return %y : tensor<2x3xf32>
}

// -----
// pipeline: expand{target=1.3.0}
// fault: expansion invalid-ir stablehlo.constant
// fault: expansion-skipped invalid-ir stablehlo.tan is left for version 1.3.0
func.func @main(%z: tensor<2xcomplex<f32>>) -> tensor<2xcomplex<f32>> {
  %t = stablehlo.tan %z : tensor<2xcomplex<f32>>
  return %t : tensor<2xcomplex<f32>>
}

// -----
// pipeline: fold
// fault: folding crash null pointer
func.func @main() -> vector<3x2xi8> {
  %p = ub.poison : vector<2x3xi8>
  %t = vector.transpose %p, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %t : vector<3x2xi8>
}

// -----
// pipeline: fold
// fault: folding-value wrong-value lane 1 at [0, 1]: expected 4, got 2
// fault: folding-hang hang still running after
func.func @main() -> vector<3x2xi8> {
  %k = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
  %t = vector.transpose %k, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  return %t : vector<3x2xi8>
}

// -----
// pipeline: fold
// fault: folding-poison wrong-value expected 7, got poison
// fault: folding-overflow crash use-after-poison
func.func @main() -> vector<4xi8> {
  %k = arith.constant 7 : i8
  %b = vector.broadcast %k : i8 to vector<4xi8>
  return %b : vector<4xi8>
}

// -----
// pipeline: reify
// fault: reification wrong-shape at run time
func.func @main(%x: tensor<?xf32>, %fill: f32) -> tensor<?xf32> {
  %p = tensor.pad %x low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %fill : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}

// -----
// pipeline: reify
// fault: reification-count wrong-shape wrong count
// fault: reification-rank wrong-shape wrong rank
// fault: reification-static wrong-shape wrong static size
func.func @main() -> tensor<2x3xf32> {
  %e = tensor.empty() : tensor<2x3xf32>
  return %e : tensor<2x3xf32>
}

// -----
// breaks: the result has another shape than the operand
// fault: shape-checking verifier-gap stablehlo.negate C1
func.func @main(%x: tensor<2x3xf32>) -> tensor<3x2xf32> {
  %n = "stablehlo.negate"(%x) : (tensor<2x3xf32>) -> tensor<3x2xf32>
  return %n : tensor<3x2xf32>
}

// -----
// pipeline: fold
// fault: printing round-trip expected ':'
func.func @main(%x: tensor<2x3xf32>) -> tensor<6xf32> {
  %r = stablehlo.reshape %x : (tensor<2x3xf32>) -> tensor<6xf32>
  return %r : tensor<6xf32>
}
