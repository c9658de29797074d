// Division rounds down or up, and a remainder is never negative.
// expect: -2 : index
// expect: 1 : index
// expect: -3 : index
// expect: 6 : index
func.func @main() -> (index, index, index, index) {
  %a = arith.constant -7 : index
  %b = arith.constant 2 : index
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 floordiv 2 + s0)>(%a)[%b]
  %1 = affine.apply affine_map<()[s0] -> (s0 mod 4)>()[%a]
  %2 = affine.min affine_map<(d0, d1) -> (d1, d0 ceildiv 2, 0)>(%a, %b)
  %3 = affine.max affine_map<(d0, d1) -> (d0, d1 * 3, 0)>(%a, %b)
  return %0, %1, %2, %3 : index, index, index, index
}

// -----

// An application has one result.
// expect-error: expected 1 result, got 2
func.func @main() {
  %a = arith.constant 1 : index
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%a)
  return
}

// -----

// A loop runs from the greatest lower bound to below the least upper one: 1, 3, 5.
// expect: 109 : index
// expect: 100 : index
func.func @main() -> (index, index) {
  %n = arith.constant 7 : index
  %start = arith.constant 100 : index
  %0 = affine.for %i = max affine_map<()[s0] -> (s0 - 6, 0)>()[%n]
      to min affine_map<(d0) -> (d0, 9)>(%n) step 2 iter_args(%sum = %start) -> index {
    %next = arith.addi %sum, %i : index
    affine.yield %next : index
  }
  %1 = affine.for %i = %n to -2 iter_args(%last = %start) -> index {
    affine.yield %i : index
  }
  return %0, %1 : index, index
}

// -----

// Every constraint of a condition must hold.
// expect: 3 : index
// expect: 5 : index
func.func @main() -> (index, index) {
  %a = arith.constant 3 : index
  %b = arith.constant 5 : index
  %0 = affine.if affine_set<(d0)[s0] : (d0 <= s0, d0 + 2 == s0, d0 - 3 >= 0)>(%a)[%b] -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  %1 = affine.if affine_set<(d0) : (d0 >= 0, d0 mod 2 == 0)>(%a) -> index {
    affine.yield %a : index
  } else {
    affine.yield %b : index
  }
  return %0, %1 : index, index
}

// -----

// Without an outer bound, the first coordinate takes the sign. Coordinates may overlap.
// expect: -2 : index
// expect: 2 : index
// expect: 1 : index
// expect: -15 : index
// expect: 8 : index
func.func @main() -> (index, index, index, index, index) {
  %x = arith.constant -15 : index
  %four = arith.constant 4 : index
  %0:3 = affine.delinearize_index %x into (3, %four) : index, index, index
  %1 = affine.linearize_index disjoint [%0#0, %0#1, %0#2] by (3, %four) : index
  %2 = affine.linearize_index [%0#1, %four] by (3, 2) : index
  return %0#0, %0#1, %0#2, %1, %2 : index, index, index, index, index
}

// -----

// expect-error: static_basis: expected 2 or 3 entries
func.func @main(%x: index) {
  %0:3 = affine.delinearize_index %x into (3) : index, index, index
  return
}
