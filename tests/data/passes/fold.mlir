// pipeline: fold
func.func @main(%x: vector<4xi8>) -> (vector<3x2xi8>, vector<2x[4]xi8>, vector<2xi8>, vector<2x2xi8>) {
  %poison = ub.poison : vector<2x3xi8>
  %splat = arith.constant dense<7> : vector<[4]xi8>
  %dense = arith.constant dense<[1, 2, 3, 4]> : vector<4xi8>
  %a = vector.transpose %poison, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
  %b = vector.broadcast %splat : vector<[4]xi8> to vector<2x[4]xi8>
  %c = vector.extract_strided_slice %dense {offsets = [1], sizes = [2], strides = [1]} : vector<4xi8> to vector<2xi8>
  %d = vector.shape_cast %x : vector<4xi8> to vector<2x2xi8>
  return %a, %b, %c, %d : vector<3x2xi8>, vector<2x[4]xi8>, vector<2xi8>, vector<2x2xi8>
}
