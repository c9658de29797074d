// The arguments of a block are all set at once: the loop swaps two values three times.
// expect: 1 : i8
// expect: 0 : i8
func.func @main() -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %end = arith.constant 3 : i8
  cf.br ^head(%zero, %zero, %one : i8, i8, i8)
^head(%i: i8, %a: i8, %b: i8):
  %more = arith.cmpi slt, %i, %end : i8
  %next = arith.addi %i, %one : i8
  cf.cond_br %more, ^head(%next, %b, %a : i8, i8, i8), ^after
^after:
  return %a, %b : i8, i8
}

// -----

// A case may be written as signed or as unsigned.
// expect: 1 : i8
func.func @main() -> (i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %flag = arith.constant -1 : i8
  cf.switch %flag : i8, [default: ^never, -2: ^join(%zero : i8), 255: ^join(%one : i8)]
^never:
  ub.unreachable
^join(%x: i8):
  return %x : i8
}

// -----

// A switch without cases takes its default.
// expect-error: ub.unreachable: it was reached
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  cf.switch %one : i8, [default: ^never]
^never:
  ub.unreachable
^after:
  return
}

// -----

// An edge passes one value for each argument.
// expect-error: operands, got 1
func.func @main() {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  cf.br ^next(%one : i8)
^next:
  return
}

// -----

// A failed assertion stops the run.
// expect-error: the assertion fails: too large
func.func @main() {
  %no = arith.constant false
  cf.assert %no, "too large"
  return
}

// -----

// Nothing says which of two equal cases is taken.
// expect-error: a value is there twice
func.func @main() {
  %one = arith.constant 1 : i8
  cf.switch %one : i8, [default: ^next, 1: ^next, 1: ^next]
^next:
  return
}
