// An index has 64 bits.
// expect: -5 : index
// expect: -9 : index
// expect: -14 : index
// expect: -3 : index
// expect: 9223372036854775804 : index
// expect: -3 : index
// expect: 9223372036854775805 : index
// expect: -4 : index
// expect: -1 : index
// expect: 1 : index
// expect: 2 : index
// expect: -7 : index
// expect: -7 : index
// expect: 2 : index
// expect: -28 : index
// expect: -2 : index
// expect: 4611686018427387902 : index
// expect: -5 : index
// expect: 0 : index
// expect: -5 : index
// expect: 0 : index // states: p
// expect: 64 : index
// expect: -3 : index
// expect: true
// expect: false
// expect: -7 : i8
func.func @main() -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, i1, i8) {
  %a = arith.constant -7 : index
  %b = arith.constant 2 : index
  %0 = index.add %a, %b
  %1 = index.sub %a, %b
  %2 = index.mul %a, %b
  %3 = index.divs %a, %b
  %4 = index.divu %a, %b
  %5 = index.ceildivs %a, %b
  %6 = index.ceildivu %a, %b
  %7 = index.floordivs %a, %b
  %8 = index.rems %a, %b
  %9 = index.remu %a, %b
  %10 = index.maxs %a, %b
  %11 = index.maxu %a, %b
  %12 = index.mins %a, %b
  %13 = index.minu %a, %b
  %14 = index.shl %a, %b
  %15 = index.shrs %a, %b
  %16 = index.shru %a, %b
  %17 = index.xor %a, %b
  %18 = index.and %a, %b
  %19 = index.or %a, %b
  %20 = index.shl %b, %a
  %21 = index.sizeof
  %22 = index.constant -3
  %23 = index.bool.constant true
  %24 = index.cmp ult(%a, %b)
  %25 = index.casts %a : index to i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24, %25 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, i1, i1, i8
}

// -----

// Casts extend by their own sign.
// expect: -1 : index
// expect: 255 : index
func.func @main() -> (index, index) {
  %a = arith.constant -1 : i8
  %0 = index.casts %a : i8 to index
  %1 = index.castu %a : i8 to index
  return %0, %1 : index, index
}

// -----

// Index ops take no fixed-width integers.
// expect-error: got i64
func.func @main() {
  %a = arith.constant 1 : i64
  %b = arith.constant 1 : i64
  %0 = index.add %a, %b
  return
}
