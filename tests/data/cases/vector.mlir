// Lanes are rearranged in row-major order.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: dense<7> : vector<i8>
// expect: dense<[1, 4, 2, 5, 3, 6]> : vector<6xi8>
// expect: dense<[[[3, 3], [6, 6]]]> : vector<1x2x2xi8>
// expect: dense<[[1, 2, 3], [4, 7, 7]]> : vector<2x3xi8>
func.func @main(%m: vector<2x3xi8>, %z: vector<i8>) -> (vector<6xi8>, vector<1x2x2xi8>, vector<2x3xi8>) {
  %0 = vector.transpose %m, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  %1 = vector.shape_cast %0 : vector<3x2xi8> to vector<6xi8>
  %2 = vector.extract_strided_slice %m {offsets = [0, 2], sizes = [2, 1], strides = [1, 1]} : vector<2x3xi8> to vector<2x1xi8>
  %3 = vector.broadcast %2 : vector<2x1xi8> to vector<1x2x2xi8>
  %4 = vector.broadcast %z : vector<i8> to vector<2xi8>
  %5 = vector.insert_strided_slice %4, %m {offsets = [1, 1], strides = [1]} : vector<2xi8> into vector<2x3xi8>
  return %1, %3, %5 : vector<6xi8>, vector<1x2x2xi8>, vector<2x3xi8>
}

// -----

// A poison or out-of-bounds position gives poison, and a poison mask entry spoils one lane.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: 1 : index
// input: 3 : index
// expect: 6 : i8
// expect: 0 : i8 // states: p
// expect: dense<[[1, 2, 3], [7, 8, 9]]> : vector<2x3xi8>
// expect: dense<0> : vector<3xi8> // states: ppp
// expect: dense<[3, 0, 7]> : vector<3xi8> // states: epe
func.func @main(%m: vector<2x3xi8>, %a: vector<3xi8>, %i: index, %far: index) -> (i8, i8, vector<2x3xi8>, vector<3xi8>, vector<3xi8>) {
  %0 = vector.extract %m[%i, 2] : i8 from vector<2x3xi8>
  %1 = vector.extract %m[0, %far] : i8 from vector<2x3xi8>
  %2 = vector.insert %a, %m [%i] : vector<3xi8> into vector<2x3xi8>
  %3 = vector.insert %0, %a [-1] : i8 into vector<3xi8>
  %row = vector.extract %m[0] : vector<3xi8> from vector<2x3xi8>
  %4 = vector.shuffle %a, %row [5, -1, 0] : vector<3xi8>, vector<3xi8>
  return %0, %1, %2, %3, %4 : i8, i8, vector<2x3xi8>, vector<3xi8>, vector<3xi8>
}

// -----

// Vectors are taken apart and put together.
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect: dense<[7, 9, 8, 8, 9, 7]> : vector<6xi8>
// expect: dense<[9, 8, 7]> : vector<3xi8>
// expect: dense<[2311, 2056, 1801]> : vector<3xi16>
func.func @main(%a: vector<3xi8>) -> (vector<6xi8>, vector<3xi8>, vector<3xi16>) {
  %e:3 = vector.to_elements %a : vector<3xi8>
  %0 = vector.from_elements %e#2, %e#1, %e#0 : vector<3xi8>
  %1 = vector.interleave %a, %0 : vector<3xi8> -> vector<6xi8>
  %even, %odd = vector.deinterleave %1 : vector<6xi8> -> vector<3xi8>
  %2 = vector.bitcast %1 : vector<6xi8> to vector<3xi16>
  return %1, %odd, %2 : vector<6xi8>, vector<3xi8>, vector<3xi16>
}

// -----

// The bits of a NaN are open.
// input: dense<[1.0, 0x7FC00000]> : vector<2xf32>
// expect: dense<[0, 16256, 0, 32704]> : vector<4xi16> // states: eeuu
func.func @main(%f: vector<2xf32>) -> (vector<4xi16>) {
  %0 = vector.bitcast %f : vector<2xf32> to vector<4xi16>
  return %0 : vector<4xi16>
}

// -----

// The sizes of a mask are clamped.
// input: -1 : index
// input: 9 : index
// input: 1 : index
// expect: dense<[[true, true], [false, false]]> : vector<2x2xi1>
// expect: dense<false> : vector<i1>
// expect: dense<[[true, false], [true, false]]> : vector<2x2xi1>
func.func @main(%low: index, %high: index, %one: index) -> (vector<2x2xi1>, vector<i1>, vector<2x2xi1>) {
  %0 = vector.create_mask %one, %high : vector<2x2xi1>
  %1 = vector.create_mask %low : vector<i1>
  %2 = vector.constant_mask [2, 1] : vector<2x2xi1>
  return %0, %1, %2 : vector<2x2xi1>, vector<i1>, vector<2x2xi1>
}

// -----

// The position of a scalable subvector grows with the scale.
// vscale: 2
// expect: 2 : index
// expect: dense<[7, 4, 5]> : vector<3xindex>
func.func @main() -> (index, vector<3xindex>) {
  %scale = vector.vscale
  %step = vector.step : vector<[4]xindex>
  %half = vector.scalable.extract %step[2] : vector<[2]xindex> from vector<[4]xindex>
  %moved = vector.scalable.insert %half, %step[0] : vector<[2]xindex> into vector<[4]xindex>
  %0 = vector.scalable.extract %moved[3] : vector<3xindex> from vector<[4]xindex>
  return %scale, %0 : index, vector<3xindex>
}

// -----

// Older versions have a splat op, and a list for the mask of a shuffle.
// input: dense<[7, 8, 9]> : vector<3xi8>
// input: 5 : i8
// expect: dense<[5, 8]> : vector<2xi8>
func.func @main(%a: vector<3xi8>, %s: i8) -> (vector<2xi8>) {
  %0 = vector.splat %s : vector<3xi8>
  %1 = "vector.shuffle"(%a, %0) <{mask = [3, 1]}> : (vector<3xi8>, vector<3xi8>) -> vector<2xi8>
  return %1 : vector<2xi8>
}

// -----

// A scalable unit dimension does not stretch.
// expect-error: expected a fixed 1
func.func @main() {
  %p = ub.poison : vector<[1]xi8>
  %0 = vector.broadcast %p : vector<[1]xi8> to vector<[4]xi8>
  return
}

// -----

// A slice stays within its source.
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect-error: expected a slice within
func.func @main(%a: vector<3xi8>) {
  %0 = vector.extract_strided_slice %a {offsets = [2], sizes = [2], strides = [1]} : vector<3xi8> to vector<2xi8>
  return
}

// -----

// A static position is checked.
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect-error: expected -1 or a value in [0, 3)
func.func @main(%a: vector<3xi8>) {
  %0 = vector.extract %a[3] : i8 from vector<3xi8>
  return
}

// -----

// A cast keeps the number of elements.
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect-error: expected as many elements
func.func @main(%a: vector<3xi8>) {
  %0 = vector.shape_cast %a : vector<3xi8> to vector<2x2xi8>
  return
}

// -----

// One zero among the sizes of a constant mask needs all to be zero.
// expect-error: expected all zeros
func.func @main() {
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}
