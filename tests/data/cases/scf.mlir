// From 126 to 131 is three steps of two, and none if 131 is read as -125.
// expect: 3 : i8
// expect: 0 : i8
func.func @main() -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %start = arith.constant 126 : i8
  %end = arith.constant -125 : i8
  %0 = scf.for unsigned %i = %start to %end step %two iter_args(%count = %zero) -> (i8) : i8 {
    %next = arith.addi %count, %one : i8
    scf.yield %next : i8
  }
  %1 = scf.for %i = %start to %end step %two iter_args(%count = %zero) -> (i8) : i8 {
    %next = arith.addi %count, %one : i8
    scf.yield %next : i8
  }
  return %0, %1 : i8, i8
}

// -----

// A step must be positive.
// expect-error: the step is not positive
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  scf.for %i = %zero to %one step %zero : i8 {
  }
  return
}

// -----

// A while loop returns what its test forwards.
// expect: 8 : i8
// expect: false
func.func @main() -> (i8, i1) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %end = arith.constant 5 : i8
  %0:2 = scf.while (%x = %one) : (i8) -> (i8, i1) {
    %more = arith.cmpi slt, %x, %end : i8
    scf.condition(%more) %x, %more : i8, i1
  } do {
^bb0(%y: i8, %unused: i1):
    %twice = arith.addi %y, %y : i8
    scf.yield %twice : i8
  }
  return %0#0, %0#1 : i8, i1
}

// -----

// A switch compares all 64 bits.
// expect: 1 : i8
// expect: 0 : i8
func.func @main() -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %big = arith.constant 4294967296 : index
  %small = arith.constant 0 : index
  %0 = scf.index_switch %big -> i8
  case 4294967296 {
    scf.yield %one : i8
  }
  default {
    scf.yield %zero : i8
  }
  %1 = scf.index_switch %small -> i8
  case 4294967296 {
    scf.yield %one : i8
  }
  default {
    scf.yield %zero : i8
  }
  return %0, %1 : i8, i8
}

// -----

// Only the chosen region runs.
// expect: 1 : i8
func.func @main() -> (i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %no = arith.constant false
  %0 = scf.if %no -> (i8) {
    %bad = arith.divui %one, %zero : i8
    scf.yield %bad : i8
  } else {
    %inner = scf.execute_region -> i8 no_inline {
      scf.yield %one : i8
    }
    scf.yield %inner : i8
  }
  return %0 : i8
}

// -----

// A region yields the types of the results.
// expect-error: expected i16, got i8
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %0 = scf.execute_region -> i16 {
    scf.yield %one : i8
  }
  return
}

// -----

// A result needs both regions.
// expect-error: an else region
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %no = arith.constant false
  %0 = scf.if %no -> (i8) {
    scf.yield %one : i8
  }
  return
}

// -----

// Each round of a parallel loop gives a term to each reduction: i is 1 or 3, and j is 0, 1 or 2.
// expect: 15 : index
// expect: 2 : index
func.func @main() -> (index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %0:2 = scf.parallel (%i, %j) = (%c1, %c0) to (%c4, %c3) step (%c2, %c1) init (%c3, %c0)
      -> (index, index) {
    %product = arith.muli %i, %j : index
    scf.reduce(%product, %j : index, index) {
    ^bb0(%a: index, %b: index):
      %sum = arith.addi %a, %b : index
      scf.reduce.return %sum : index
    }, {
    ^bb0(%a: index, %b: index):
      %most = arith.maxsi %a, %b : index
      scf.reduce.return %most : index
    }
  }
  return %0#0, %0#1 : index, index
}

// -----

// Each round changes its own slice, and what no round writes keeps its initial value.
// expect: dense<[1, 4, 9, 16, 25, 6]> : tensor<6xi32>
func.func @main() -> tensor<6xi32> {
  %start = arith.constant dense<[1, 2, 3, 4, 5, 6]> : tensor<6xi32>
  %c2 = arith.constant 2 : index
  %0 = scf.forall (%i) = (1) to (4) step (%c2) shared_outs(%out = %start) -> tensor<6xi32> {
    %tile = tensor.extract_slice %out[%i] [2] [1] : tensor<6xi32> to tensor<2xi32>
    %square = arith.muli %tile, %tile : tensor<2xi32>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %square into %out[%i] [2] [1] : tensor<2xi32> into tensor<6xi32>
    }
  }
  scf.forall (%i, %j) in (2, %c2) {
  }
  return %0 : tensor<6xi32>
}

// -----

// expect-error: expected only insertions into the shared tensors
func.func @main(%x: tensor<2xi32>) {
  %0 = scf.forall (%i) in (1) shared_outs(%out = %x) -> tensor<2xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %x into %x[0] [2] [1] : tensor<2xi32> into tensor<2xi32>
    }
  }
  return
}
