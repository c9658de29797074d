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
