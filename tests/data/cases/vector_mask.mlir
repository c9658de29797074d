// Masked-off lanes are skipped, padded or passed through.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
// input: 1 : index
// input: -1 : i8
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: dense<[true, false, true]> : vector<3xi1>
// expect: 16 : i8
// expect: dense<[4, -1, 6]> : vector<3xi8>
// expect: dense<[4, 8, 6]> : vector<3xi8>
// expect: dense<[0, 8, 0]> : vector<3xi8>
func.func @main(%t: tensor<2x3xi8>, %i: index, %pad: i8, %a: vector<3xi8>, %k: vector<3xi1>) -> (i8, vector<3xi8>, vector<3xi8>, vector<3xi8>) {
  %c0 = arith.constant 0 : index
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<3xi8> into i8 } : vector<3xi1> -> i8
  %1 = vector.mask %k { vector.transfer_read %t[%i, %c0], %pad : tensor<2x3xi8>, vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  %2 = vector.mask %k, %a { vector.yield %1 : vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  %3 = vector.mask %k { vector.outerproduct %a, %pad, %a : vector<3xi8>, i8 } : vector<3xi1> -> vector<3xi8>
  return %0, %1, %2, %3 : i8, vector<3xi8>, vector<3xi8>, vector<3xi8>
}

// -----

// The mask has the shape that the op asks for.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: dense<[true, false, true]> : vector<3xi1>
// expect-error: expected vector<2x3xi1>
func.func @main(%m: vector<2x3xi8>, %a: vector<3xi8>, %k: vector<3xi1>) {
  %0 = vector.mask %k { vector.multi_reduction <add>, %m, %a [0] : vector<2x3xi8> to vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return
}

// -----

// Not every op can be masked.
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: dense<[true, false, true]> : vector<3xi1>
// expect-error: expected an op that can be masked
func.func @main(%a: vector<3xi8>, %k: vector<3xi1>) {
  %0 = vector.mask %k { vector.transpose %a, [0] : vector<3xi8> to vector<3xi8> } : vector<3xi1> -> vector<3xi8>
  return
}

// -----

// A 0-D vector cannot be masked.
// input: dense<7> : tensor<i8>
// input: 0 : i8
// input: dense<false> : vector<1xi1>
// expect-error: a 0-D vector cannot be masked
func.func @main(%t: tensor<i8>, %pad: i8, %k: vector<1xi1>) {
  %0 = vector.mask %k { vector.transfer_read %t[], %pad : tensor<i8>, vector<i8> } : vector<1xi1> -> vector<i8>
  return
}
