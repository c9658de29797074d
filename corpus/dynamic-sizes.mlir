// pipeline: builtin.module(resolve-shaped-type-result-dims)
func.func @main(%x: tensor<?x2xf32>, %y: tensor<?xf32>) -> index {
  %first = arith.constant 0 : index
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x2xf32> into tensor<?xf32>
  %both = tensor.concat dim(0) %flat, %y : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %size = tensor.dim %both, %first : tensor<?xf32>
  return %size : index
}
