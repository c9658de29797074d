// input: 4294967296 : i64
func.func @main(%wide: i64) -> index {
  %0 = arith.index_cast %wide : i64 to index
  return %0 : index
}
