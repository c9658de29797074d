// Three rounds, which use values from outside.
// input: dense<4> : tensor<i32>
// input: dense<[1, -3]> : tensor<2xi32>
// expect: dense<4> : tensor<i32>
// expect: dense<[8, -24]> : tensor<2xi32>
func.func @main(%n: tensor<i32>, %a: tensor<2xi32>) -> (tensor<i32>, tensor<2xi32>) {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %0:2 = stablehlo.while(%i = %one, %x = %a) : tensor<i32>, tensor<2xi32> cond {
    %more = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %twice = stablehlo.add %x, %x : tensor<2xi32>
    stablehlo.return %next, %twice : tensor<i32>, tensor<2xi32>
  }
  return %0#0, %0#1 : tensor<i32>, tensor<2xi32>
}

// -----

// No round.
// input: dense<1> : tensor<i32>
// input: dense<[1, -3]> : tensor<2xi32>
// expect: dense<[1, -3]> : tensor<2xi32>
func.func @main(%n: tensor<i32>, %a: tensor<2xi32>) -> tensor<2xi32> {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %0:2 = stablehlo.while(%i = %one, %x = %a) : tensor<i32>, tensor<2xi32> cond {
    %more = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %twice = stablehlo.add %x, %x : tensor<2xi32>
    stablehlo.return %next, %twice : tensor<i32>, tensor<2xi32>
  }
  return %0#1 : tensor<2xi32>
}

// -----

// expect-error: stablehlo.while C2
func.func @main(%n: tensor<i32>, %a: tensor<2xi32>) {
  %one = stablehlo.constant dense<1> : tensor<i32>
  %0:2 = stablehlo.while(%i = %one, %x = %a) : tensor<i32>, tensor<2xi32> cond {
    %more = stablehlo.compare LT, %i, %n : (tensor<i32>, tensor<i32>) -> tensor<i1>
    stablehlo.return %more : tensor<i1>
  } do {
    %next = stablehlo.add %i, %one : tensor<i32>
    %twice = stablehlo.add %x, %x : tensor<2xi32>
    stablehlo.return %next : tensor<i32>
  }
  return
}

// -----

// input: dense<false> : tensor<i1>
// input: dense<10> : tensor<i32>
// input: dense<20> : tensor<i32>
// expect: dense<20> : tensor<i32>
func.func @main(%p: tensor<i1>, %a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.if"(%p) ({
    stablehlo.return %a : tensor<i32>
  }, {
    stablehlo.return %b : tensor<i32>
  }) : (tensor<i1>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// expect-error: stablehlo.if C2
func.func @main(%p: tensor<i1>, %a: tensor<i32>, %b: tensor<f32>) {
  %0 = "stablehlo.if"(%p) ({
    stablehlo.return %a : tensor<i32>
  }, {
    stablehlo.return %b : tensor<f32>
  }) : (tensor<i1>) -> tensor<i32>
  return
}

// -----

// input: dense<0> : tensor<i32>
// input: dense<10> : tensor<i32>
// input: dense<20> : tensor<i32>
// expect: dense<10> : tensor<i32>
func.func @main(%i: tensor<i32>, %a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.case"(%i) ({
    stablehlo.return %a : tensor<i32>
  }, {
    stablehlo.return %b : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// An index out of range takes the last branch.
// input: dense<-1> : tensor<i32>
// input: dense<10> : tensor<i32>
// input: dense<20> : tensor<i32>
// expect: dense<20> : tensor<i32>
func.func @main(%i: tensor<i32>, %a: tensor<i32>, %b: tensor<i32>) -> tensor<i32> {
  %0 = "stablehlo.case"(%i) ({
    stablehlo.return %a : tensor<i32>
  }, {
    stablehlo.return %b : tensor<i32>
  }) : (tensor<i32>) -> tensor<i32>
  return %0 : tensor<i32>
}

// -----

// input: dense<10> : tensor<i32>
// input: dense<20> : tensor<i32>
// expect: dense<20> : tensor<i32>
// expect: dense<10> : tensor<i32>
func.func @main(%a: tensor<i32>, %b: tensor<i32>) -> (tensor<i32>, tensor<i32>) {
  %0:2 = stablehlo.optimization_barrier %b, %a : tensor<i32>, tensor<i32>
  stablehlo.optimization_barrier()
  return %0#0, %0#1 : tensor<i32>, tensor<i32>
}

// -----

// input: dense<[1, -3]> : tensor<2xi32>
// expect: dense<[-1, 3]> : tensor<2xi32>
func.func @main(%a: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.composite "my.negate" %a {decomposition = @negated} : (tensor<2xi32>) -> tensor<2xi32>
  return %0 : tensor<2xi32>
}
func.func private @negated(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.negate %x : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// expect-error: stablehlo.composite C1
func.func @main(%a: tensor<2xi32>) {
  %0 = stablehlo.composite "negate" %a {decomposition = @negated} : (tensor<2xi32>) -> tensor<2xi32>
  return
}
func.func private @negated(%x: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.negate %x : tensor<2xi32>
  return %0 : tensor<2xi32>
}

// -----

// A body that changes an unbounded size is undefined.
// input: dense<1> : tensor<1xi32>
// input: dense<2> : tensor<2xi32>
// expect-error: the body turns a tensor<1xi32> into a tensor<2xi32>
func.func @main(%first: tensor<?xi32>, %next: tensor<?xi32>) -> tensor<?xi32> {
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %0:2 = stablehlo.while(%more = %yes, %x = %first) : tensor<i1>, tensor<?xi32> cond {
    stablehlo.return %more : tensor<i1>
  } do {
    %no = stablehlo.not %more : tensor<i1>
    stablehlo.return %no, %next : tensor<i1>, tensor<?xi32>
  }
  return %0#1 : tensor<?xi32>
}

// -----

// A bounded size may change.
// input: dense<1> : tensor<1xi32>
// input: dense<2> : tensor<2xi32>
// expect: dense<2> : tensor<2xi32>
func.func @main(%first: tensor<?xi32, #stablehlo.bounds<4>>, %next: tensor<?xi32, #stablehlo.bounds<4>>)
    -> tensor<?xi32, #stablehlo.bounds<4>> {
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %0:2 = stablehlo.while(%more = %yes, %x = %first) : tensor<i1>, tensor<?xi32, #stablehlo.bounds<4>> cond {
    stablehlo.return %more : tensor<i1>
  } do {
    %no = stablehlo.not %more : tensor<i1>
    stablehlo.return %no, %next : tensor<i1>, tensor<?xi32, #stablehlo.bounds<4>>
  }
  return %0#1 : tensor<?xi32, #stablehlo.bounds<4>>
}
