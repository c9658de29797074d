// pipeline: builtin.module(canonicalize)
func.func @main(%x: vector<3xi32>) -> vector<2x2xi32> {
  %poison = ub.poison : vector<2x3xi32>
  %rows = vector.insert %x, %poison[1] : vector<3xi32> into vector<2x3xi32>
  %columns = vector.transpose %rows, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  %part = vector.extract_strided_slice %columns {offsets = [1], sizes = [2], strides = [1]} : vector<3x2xi32> to vector<2x2xi32>
  return %part : vector<2x2xi32>
}
