func.func @main(%t: tensor<2xi32>, %v: vector<1xi32>) -> tensor<2xi32> {
  %far = arith.constant 4294967296 : index
  %0 = vector.transfer_write %v, %t[%far] : vector<1xi32>, tensor<2xi32>
  return %0 : tensor<2xi32>
}
