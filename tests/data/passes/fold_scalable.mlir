// pipeline: fold
// The loop's operands are constants, but its result depends on vscale.
func.func @main() -> i32 {
  %end = arith.constant 11 : i32
  %one = arith.constant 1 : i32
  %r = scf.for %i = %one to %end step %one iter_args(%sum = %end) -> (i32) : i32 {
    %ones = arith.constant dense<1> : vector<[1]xi32>
    %next = vector.reduction <add>, %ones, %sum : vector<[1]xi32> into i32
    scf.yield %next : i32
  }
  return %r : i32
}
