// The comparisons behind `check.expect_*`, as ops and as custom calls.
#ifndef HLOFUZZ_DIALECTS_CHECK_EXPECT_H
#define HLOFUZZ_DIALECTS_CHECK_EXPECT_H

#include "eval/eval.h"

// All zeros asks for equal values. Any NaN matches a NaN, and -0 matches +0.
typedef struct {
  double absolute;
  uint64_t min_ulps, max_ulps;
} Tolerance;

// Stops the run with DIAG_FAILED unless every lane's concrete value matches, whatever its state.
void expect_match(Eval *eval, const Tensor *actual, const Tensor *expected, Tolerance tolerance);

#endif
