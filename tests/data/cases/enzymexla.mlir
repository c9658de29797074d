// input: dense<[[1, 2, 3, 4, 5]]> : tensor<1x5xi32>
// expect: dense<[[3, 4, 5, 1, 2]]> : tensor<1x5xi32>
// expect: dense<[[4, 5, 1, 2, 3, 4, 5, 1]]> : tensor<1x8xi32>
// expect: dense<[[1, 2, 1, 2, 3, 4, 5, 3, 4, 5]]> : tensor<1x10xi32>
func.func @main(%x: tensor<1x5xi32>) -> (tensor<1x5xi32>, tensor<1x8xi32>, tensor<1x10xi32>) {
  %a = "enzymexla.rotate"(%x) {amount = 2 : i32, dimension = 1 : i32} : (tensor<1x5xi32>) -> tensor<1x5xi32>
  %b = "enzymexla.wrap"(%x) {lhs = 2, rhs = 1, dimension = 1} : (tensor<1x5xi32>) -> tensor<1x8xi32>
  %c = "enzymexla.extend"(%x) {lhs = 2, rhs = 3, dimension = 1} : (tensor<1x5xi32>) -> tensor<1x10xi32>
  return %a, %b, %c : tensor<1x5xi32>, tensor<1x8xi32>, tensor<1x10xi32>
}

// -----
// expect-error: unsupported: enzymexla.wrap: hlofuzz knows amounts from 0 to 2 only
func.func @main(%x: tensor<2xi32>) {
  %a = "enzymexla.wrap"(%x) {lhs = 3, rhs = 0, dimension = 0} : (tensor<2xi32>) -> tensor<5xi32>
  return
}
