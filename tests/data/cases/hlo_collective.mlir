// Valid, with a padded group, but it needs other processes.
// expect-error: cannot run this op
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %sum = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {replica_groups = dense<[[0, 2], [1, -1]]> : tensor<2x2xi64>} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: stablehlo.all_reduce C1
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %sum = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {replica_groups = dense<[[0, 0]]> : tensor<1x2xi64>} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: stablehlo.all_reduce C4
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_reduce"(%a) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %sum = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>, use_global_device_ids} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: stablehlo.all_gather C4
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 2]]> : tensor<1x2xi64>} : (tensor<4xi32>) -> tensor<8xi32>
  return
}

// -----

// expect-error: stablehlo.all_gather C6
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi32>) -> tensor<6xi32>
  return
}

// -----

// expect-error: stablehlo.reduce_scatter C8
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.reduce_scatter"(%a) ({
  ^bb0(%x: tensor<i32>, %y: tensor<i32>):
    %sum = stablehlo.add %x, %y : tensor<i32>
    stablehlo.return %sum : tensor<i32>
  }) {scatter_dimension = 0 : i64, replica_groups = dense<[[0, 1]]> : tensor<1x2xi64>} : (tensor<4xi32>) -> tensor<3xi32>
  return
}

// -----

// expect-error: stablehlo.all_to_all C2
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.all_to_all"(%a) {split_dimension = 0 : i64, concat_dimension = 0 : i64, split_count = 3 : i64, replica_groups = dense<[[0, 1, 2]]> : tensor<1x3xi64>} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: stablehlo.collective_broadcast C2
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.collective_broadcast"(%a) {replica_groups = dense<[[0, -1]]> : tensor<1x2xi64>} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: stablehlo.collective_permute C3
func.func @main(%a: tensor<4xi32>) {
  %0 = "stablehlo.collective_permute"(%a) {source_target_pairs = dense<[[0, 1], [2, 1]]> : tensor<2x2xi64>} : (tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

// expect-error: expected tensor<4xi32>
func.func @main(%f: !stablehlo.future<tensor<4xi32>>) {
  %0 = "stablehlo.async_done"(%f) : (!stablehlo.future<tensor<4xi32>>) -> tensor<3xi32>
  return
}
