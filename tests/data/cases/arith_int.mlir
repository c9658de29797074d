// Integers wrap, and a flag makes a wrapped lane poison.
// expect: dense<[-128, 0, -126, 7]> : vector<4xi8>
// expect: dense<[-128, 0, -126, 7]> : vector<4xi8> // states: peee
// expect: dense<[-128, 0, -126, 7]> : vector<4xi8> // states: epee
// expect: dense<[126, -2, 126, -1]> : vector<4xi8> // states: eepp
// expect: dense<[127, -1, 0, 12]> : vector<4xi8> // states: eepe
// expect: dense<[-2, -2, 0, 48]> : vector<4xi8> // states: pepe
// expect: dense<[-2, -2, 0, 48]> : vector<4xi8> // states: eppe
func.func @main() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[127, -1, -128, 3]> : vector<4xi8>
  %b = arith.constant dense<[1, 1, 2, 4]> : vector<4xi8>
  %0 = arith.addi %a, %b : vector<4xi8>
  %1 = arith.addi %a, %b overflow<nsw> : vector<4xi8>
  %2 = arith.addi %a, %b overflow<nuw> : vector<4xi8>
  %3 = arith.subi %a, %b overflow<nsw, nuw> : vector<4xi8>
  %4 = arith.muli %a, %b overflow<nsw> : vector<4xi8>
  %5 = arith.shli %a, %b overflow<nsw> : vector<4xi8>
  %6 = arith.shli %a, %b overflow<nuw> : vector<4xi8>
  return %0, %1, %2, %3, %4, %5, %6 : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>
}

// -----

// Each division rounds its own way.
// expect: dense<[3, -3, -3, -64]> : vector<4xi8>
// expect: dense<[3, -3, -3, -64]> : vector<4xi8> // states: pppe
// expect: dense<[4, -3, -3, -64]> : vector<4xi8>
// expect: dense<[3, -4, -4, -64]> : vector<4xi8>
// expect: dense<[1, -1, 1, 0]> : vector<4xi8>
// expect: dense<[3, 124, 0, 64]> : vector<4xi8>
// expect: dense<[4, 125, 1, 64]> : vector<4xi8>
// expect: dense<[1, 1, 7, 0]> : vector<4xi8>
func.func @main() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[7, -7, 7, -128]> : vector<4xi8>
  %b = arith.constant dense<[2, 2, -2, 2]> : vector<4xi8>
  %0 = arith.divsi %a, %b : vector<4xi8>
  %1 = arith.divsi %a, %b exact : vector<4xi8>
  %2 = arith.ceildivsi %a, %b : vector<4xi8>
  %3 = arith.floordivsi %a, %b : vector<4xi8>
  %4 = arith.remsi %a, %b : vector<4xi8>
  %5 = arith.divui %a, %b : vector<4xi8>
  %6 = arith.ceildivui %a, %b : vector<4xi8>
  %7 = arith.remui %a, %b : vector<4xi8>
  return %0, %1, %2, %3, %4, %5, %6, %7 : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>
}

// -----

// A shift by the width is poison.
// expect: dense<[-1, 2, 0, 0]> : vector<4xi8> // states: eepp
// expect: dense<[1, 2, 0, 0]> : vector<4xi8> // states: eppp
func.func @main() -> (vector<4xi8>, vector<4xi8>) {
  %a = arith.constant dense<[-128, 5, 1, 1]> : vector<4xi8>
  %b = arith.constant dense<[7, 1, 8, -1]> : vector<4xi8>
  %0 = arith.shrsi %a, %b : vector<4xi8>
  %1 = arith.shrui %a, %b exact : vector<4xi8>
  return %0, %1 : vector<4xi8>, vector<4xi8>
}

// -----

// The op decides how the top bit is read.
// expect: dense<[-1, 1, 3, -128]> : vector<4xi8>
// expect: dense<[1, 1, 3, 127]> : vector<4xi8>
// expect: dense<[1, 1, 6, 127]> : vector<4xi8>
// expect: dense<[-1, 1, 6, -128]> : vector<4xi8>
// expect: dense<[1, 1, 2, 0]> : vector<4xi8>
// expect: dense<[-1, 1, 7, -1]> : vector<4xi8>
// expect: dense<[-2, 0, 5, -1]> : vector<4xi8>
// expect: dense<[true, true, false, true]> : vector<4xi1>
// expect: dense<[true, false, true, true]> : vector<4xi1>
// expect: dense<[true, false, true, true]> : vector<4xi1>
// expect: dense<[255, 1, 6, 128]> : vector<4xi16>
// expect: dense<[-1, 1, 6, -128]> : vector<4xi16>
// expect: dense<[-1, 1, -2, 0]> : vector<4xi3> // states: eepp
// expect: dense<[-1, 1, -2, 0]> : vector<4xi3> // states: peep
// expect: dense<[-1, 1, 6, -128]> : vector<4xindex>
// expect: dense<[255, 1, 6, 128]> : vector<4xindex>
func.func @main() -> (vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi16>, vector<4xi16>, vector<4xi3>, vector<4xi3>, vector<4xindex>, vector<4xindex>) {
  %a = arith.constant dense<[-1, 1, 6, -128]> : vector<4xi8>
  %b = arith.constant dense<[1, 1, 3, 127]> : vector<4xi8>
  %0 = arith.minsi %a, %b : vector<4xi8>
  %1 = arith.minui %a, %b : vector<4xi8>
  %2 = arith.maxsi %a, %b : vector<4xi8>
  %3 = arith.maxui %a, %b : vector<4xi8>
  %4 = arith.andi %a, %b : vector<4xi8>
  %5 = arith.ori %a, %b : vector<4xi8>
  %6 = arith.xori %a, %b : vector<4xi8>
  %7 = arith.cmpi sle, %a, %b : vector<4xi8>
  %8 = arith.cmpi ugt, %a, %b : vector<4xi8>
  %9 = arith.cmpi ne, %a, %b : vector<4xi8>
  %10 = arith.extui %a : vector<4xi8> to vector<4xi16>
  %11 = arith.extsi %a : vector<4xi8> to vector<4xi16>
  %12 = arith.trunci %a overflow<nsw> : vector<4xi8> to vector<4xi3>
  %13 = arith.trunci %a overflow<nuw> : vector<4xi8> to vector<4xi3>
  %14 = arith.index_cast %a : vector<4xi8> to vector<4xindex>
  %15 = arith.index_castui %a : vector<4xi8> to vector<4xindex>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15 : vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi8>, vector<4xi1>, vector<4xi1>, vector<4xi1>, vector<4xi16>, vector<4xi16>, vector<4xi3>, vector<4xi3>, vector<4xindex>, vector<4xindex>
}

// -----

// The extended ops at 64 bits.
// expect: -2 : i64
// expect: true
// expect: 1 : i64
// expect: -2 : i64
// expect: 0 : i64
func.func @main() -> (i64, i1, i64, i64, i64) {
  %a = arith.constant -1 : i64
  %sum, %carry = arith.addui_extended %a, %a : i64, i1
  %u:2 = arith.mului_extended %a, %a : i64
  %s:2 = arith.mulsi_extended %a, %a : i64
  return %sum, %carry, %u#0, %u#1, %s#1 : i64, i1, i64, i64, i64
}

// -----

// A select ignores poison on the other side.
// expect: dense<[1, 0]> : vector<2xi8> // states: ep
// expect: dense<[1, 2]> : vector<2xi8>
func.func @main() -> (vector<2xi8>, vector<2xi8>) {
  %c = arith.constant dense<[true, false]> : vector<2xi1>
  %a = arith.constant dense<[1, 2]> : vector<2xi8>
  %p = ub.poison : vector<2xi8>
  %no = arith.constant false
  %0 = arith.select %c, %a, %p : vector<2xi1>, vector<2xi8>
  %1 = arith.select %no, %p, %a : vector<2xi8>
  return %0, %1 : vector<2xi8>, vector<2xi8>
}

// -----

// Division by zero.
// expect-error: division by zero
func.func @main() {
  %a = arith.constant 1 : i8
  %b = arith.constant 0 : i8
  %0 = arith.remui %a, %b : i8
  return
}

// -----

// The least value has no negative.
// expect-error: signed division overflows
func.func @main() {
  %a = arith.constant -128 : i8
  %b = arith.constant -1 : i8
  %0 = arith.floordivsi %a, %b : i8
  return
}

// -----

// An extension must widen.
// expect-error: expected a wider result
func.func @main() {
  %a = arith.constant 1 : i8
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----

// An index cast needs an index.
// expect-error: index on exactly one side
func.func @main() {
  %a = arith.constant 1 : i8
  %0 = arith.index_cast %a : i8 to i64
  return
}

// -----

// Integer ops take no floats.
// expect-error: got f32
func.func @main() {
  %a = arith.constant 1.0 : f32
  %b = arith.constant 1.0 : f32
  %0 = arith.addi %a, %b : f32
  return
}

// -----

// The sides of a select have one size, even under one condition.
// input: dense<1> : tensor<2xi8>
// input: dense<2> : tensor<3xi8>
// expect-error: the operands differ in shape
func.func @main(%a: tensor<?xi8>, %b: tensor<?xi8>) {
  %no = arith.constant false
  %0 = arith.select %no, %a, %b : tensor<?xi8>
  return
}
