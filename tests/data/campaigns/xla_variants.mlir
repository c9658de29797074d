// Cases for xla. Those from one `cause` line to the next must give one finding.
// cause: One assertion in two instances of a template
// pipeline: builtin.module(compile-and-run)
func.func @main() -> tensor<1xf6E3M2FN> {
  %0 = stablehlo.constant dense<1.0> : tensor<1xf6E3M2FN>
  return %0 : tensor<1xf6E3M2FN>
}

// -----
// pipeline: builtin.module(compile-and-run)
func.func @main() -> tensor<1xf6E2M3FN> {
  %0 = stablehlo.constant dense<1.0> : tensor<1xf6E2M3FN>
  return %0 : tensor<1xf6E2M3FN>
}
