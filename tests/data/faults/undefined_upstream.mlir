// Each pass leaves invalid or unreadable output, only because a size or an offset is already wrong.
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>) -> tensor<?xi32> {
  %0 = arith.constant 1023 : index
  %1 = tensor.empty(%0) : tensor<?xi32>
  %2 = linalg.div_unsigned ins(%arg0, %arg1 : tensor<1xi32>, tensor<1xi32>) outs(%1 : tensor<?xi32>) -> tensor<?xi32>
  return %2 : tensor<?xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<1xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) -> tensor<2xf32> {
  %0 = tensor.cast %arg0 : tensor<1xf32> to tensor<?xf32>
  %1 = linalg.mul ins(%arg2, %0 : tensor<2xf32>, tensor<?xf32>) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<2xf32>, %arg1: f32) -> tensor<?x?xf32> {
  %0 = arith.constant 1 : index
  %1 = tensor.empty(%0, %0) : tensor<?x?xf32>
  %2 = linalg.pack %arg0 padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [%0] into %1 : tensor<2xf32> -> tensor<?x?xf32>
  return %2 : tensor<?x?xf32>
}

// -----
// pipeline: builtin.module(fold-tensor-subset-ops)
func.func @main(%arg0: tensor<1xi32>, %arg1: tensor<1xi32>, %arg2: tensor<2xi32>) -> tensor<2xi32> {
  %0 = arith.constant -6 : index
  %1 = tensor.insert_slice %arg1 into %arg0[%0] [1] [1] : tensor<1xi32> into tensor<1xi32>
  %2 = tensor.insert_slice %1 into %arg2[0] [1] [1] : tensor<1xi32> into tensor<2xi32>
  return %2 : tensor<2xi32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%arg0: tensor<?x2x1xf32>, %arg1: f32, %arg2: index, %arg3: index) -> tensor<?x?x?xf32> {
  %0 = arith.constant 9223372036854775807 : index
  %1 = tensor.pad %arg0 low[0, 0, %arg3] high[2, %0, %arg2] {
  ^bb0(%arg4: index, %arg5: index, %arg6: index):
    tensor.yield %arg1 : f32
  } : tensor<?x2x1xf32> to tensor<?x?x?xf32>
  return %1 : tensor<?x?x?xf32>
}

// -----
// pipeline: builtin.module(canonicalize)
func.func @main(%x: tensor<1xf32>, %y: tensor<2xf32>) -> tensor<2xf32> {
  %never = arith.cmpf ogt, %x, %x : tensor<1xf32>
  %zero = arith.constant 0 : index
  %taken = tensor.extract %never[%zero] : tensor<1xi1>
  %r = scf.if %taken -> tensor<2xf32> {
    %any = tensor.cast %x : tensor<1xf32> to tensor<?xf32>
    %product = linalg.mul ins(%y, %any : tensor<2xf32>, tensor<?xf32>) outs(%y : tensor<2xf32>) -> tensor<2xf32>
    scf.yield %product : tensor<2xf32>
  } else {
    scf.yield %y : tensor<2xf32>
  }
  return %r : tensor<2xf32>
}
