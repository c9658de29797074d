// Integers wrap, and the kind says whether they are signed.
// input: dense<[127, -1, 2]> : vector<3xi8>
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: 1 : i8
// expect: -127 : i8
// expect: -1 : i8
// expect: 127 : i8
// expect: dense<[-4, -10, 36]> : vector<3xi8>
// expect: dense<[[10, 11, 13], [20, 24, 29]]> : vector<2x3xi8>
// expect: dense<[13, 29]> : vector<2xi8>
func.func @main(%v: vector<3xi8>, %m: vector<2x3xi8>, %s: i8) -> (i8, i8, i8, vector<3xi8>, vector<2x3xi8>, vector<2xi8>) {
  %0 = vector.reduction <add>, %v, %s : vector<3xi8> into i8
  %1 = vector.reduction <maxui>, %v : vector<3xi8> into i8
  %2 = vector.reduction <maxsi>, %v : vector<3xi8> into i8
  %3 = vector.multi_reduction <mul>, %m, %v [0] : vector<2x3xi8> to vector<3xi8>
  %init = arith.constant dense<[10, 20]> : vector<2xi8>
  %4, %last = vector.scan <add>, %m, %init {inclusive = false, reduction_dim = 1 : i64} : vector<2x3xi8>, vector<2xi8>
  return %0, %1, %2, %3, %4, %last : i8, i8, i8, vector<3xi8>, vector<2x3xi8>, vector<2xi8>
}

// -----

// Only minimumf orders the zeros, and the order of a sum is open.
// input: dense<[0.0, -0.0]> : vector<2xf32>
// input: dense<[0x7FC00000, 2.0]> : vector<2xf32>
// expect: -0.0 : f32
// expect: -0.0 : f32 // states: u
// expect: 2.0 : f32
// expect: 2.0 : f32 // states: i
func.func @main(%z: vector<2xf32>, %n: vector<2xf32>) -> (f32, f32, f32, f32) {
  %0 = vector.reduction <minimumf>, %z : vector<2xf32> into f32
  %1 = vector.reduction <minnumf>, %z : vector<2xf32> into f32
  %2 = vector.reduction <maxnumf>, %n : vector<2xf32> into f32
  %3 = vector.reduction <add>, %z, %2 : vector<2xf32> into f32
  return %0, %1, %2, %3 : f32, f32, f32, f32
}

// -----

// 4097 * 4097 needs 25 bits, and a fused sum keeps the last.
// input: dense<4097.0> : vector<1xf32>
// input: dense<-16785408.0> : vector<1xf32>
// input: 4097.0 : f32
// expect: dense<1.0> : vector<1xf32>
// expect: dense<1.0> : vector<1xf32>
func.func @main(%x: vector<1xf32>, %c: vector<1xf32>, %s: f32) -> (vector<1xf32>, vector<1xf32>) {
  %0 = vector.fma %x, %x, %c : vector<1xf32>
  %1 = vector.outerproduct %x, %s, %c : vector<1xf32>, f32
  return %0, %1 : vector<1xf32>, vector<1xf32>
}

// -----

// Factors are sign-extended to the accumulator.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: dense<[100, -1, 0]> : vector<3xi8>
// input: dense<[1, 2]> : vector<2xi32>
// expect: dense<[99, 397]> : vector<2xi32>
// expect: dense<[[99, 397], [198, 794]]> : vector<2x2xi32>
func.func @main(%m: vector<2x3xi8>, %v: vector<3xi8>, %acc: vector<2xi32>) -> (vector<2xi32>, vector<2x2xi32>) {
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %v, %acc : vector<2x3xi8>, vector<3xi8> into vector<2xi32>
  %1 = vector.outerproduct %acc, %0 : vector<2xi32>, vector<2xi32>
  return %0, %1 : vector<2xi32>, vector<2x2xi32>
}

// -----

// The factors agree on the size of each loop.
// input: dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
// input: dense<1> : vector<2xi8>
// expect-error: expected vector<3xi8>
func.func @main(%m: vector<2x3xi8>, %v: vector<2xi8>) {
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %m, %v, %v : vector<2x3xi8>, vector<2xi8> into vector<2xi8>
  return
}

// -----

// The kind fits the element type.
// input: dense<[7, 8, 9]> : vector<3xi8>
// expect-error: expected one that applies to i8
func.func @main(%a: vector<3xi8>) {
  %0 = vector.reduction <minimumf>, %a : vector<3xi8> into i8
  return
}

// -----

// With no dimension to reduce, the accumulator is ignored.
// input: dense<[1, 2]> : vector<2xi8>
// input: dense<[5, 7]> : vector<2xi8>
// expect: dense<[1, 2]> : vector<2xi8>
func.func @main(%v: vector<2xi8>, %acc: vector<2xi8>) -> vector<2xi8> {
  %0 = vector.multi_reduction <add>, %v, %acc [] : vector<2xi8> to vector<2xi8>
  return %0 : vector<2xi8>
}
