// A region gives other sizes than its op's results have, so shape refinement owes these nothing.

// The body grows what it carries.
// input: dense<true> : tensor<2xi1>
// input: dense<false> : tensor<1xi1>
func.func @main(%longer: tensor<?xi1>, %first: tensor<1xi1>) -> tensor<i1> {
  %yes = stablehlo.constant dense<true> : tensor<i1>
  %no = stablehlo.constant dense<false> : tensor<i1>
  %r:2 = "stablehlo.while"(%yes, %first) ({
  ^bb0(%more: tensor<i1>, %x: tensor<?xi1>):
    stablehlo.return %more : tensor<i1>
  }, {
  ^bb0(%more: tensor<i1>, %x: tensor<?xi1>):
    stablehlo.return %no, %longer : tensor<i1>, tensor<?xi1>
  }) : (tensor<i1>, tensor<1xi1>) -> (tensor<i1>, tensor<?xi1>)
  %after = stablehlo.not %r#1 : tensor<?xi1>
  stablehlo.custom_call @use(%after) {has_side_effect = true} : (tensor<?xi1>) -> ()
  return %r#0 : tensor<i1>
}

// -----
// It would shrink it, but never runs.
func.func @main(%one: tensor<1xi32>, %two: tensor<2xi32>) -> tensor<?xi32> {
  %no = stablehlo.constant dense<false> : tensor<i1>
  %first = stablehlo.not %two : (tensor<2xi32>) -> tensor<?xi32>
  %r = stablehlo.while(%x = %first) : tensor<?xi32> cond {
    stablehlo.return %no : tensor<i1>
  } do {
    stablehlo.return %one : tensor<1xi32>
  }
  return %r : tensor<?xi32>
}

// -----
// The branch that is not taken is longer.
// input: dense<true> : tensor<i1>
// input: dense<1> : tensor<1xi32>
// input: dense<2> : tensor<2xi32>
func.func @main(%c: tensor<i1>, %one: tensor<1xi32>, %two: tensor<2xi32>) -> tensor<1xi32> {
  %longer = stablehlo.not %two : (tensor<2xi32>) -> tensor<?xi32>
  %r = "stablehlo.if"(%c) ({
    stablehlo.return %one : tensor<1xi32>
  }, {
    stablehlo.return %longer : tensor<?xi32>
  }) : (tensor<i1>) -> tensor<1xi32>
  return %r : tensor<1xi32>
}
