// A lit test of what a fixed tool prints, in the style of upstream's own.
#ifndef HLOFUZZ_TRIAGE_PASSING_TEST_H
#define HLOFUZZ_TRIAGE_PASSING_TEST_H

#include "triage/reduce.h"

// For a case that the target passes. `refusal` is its diagnostic where it declines the case, or
// else NULL. NULL if the stock command prints nothing.
const char *passing_test(const Target *target, const Case *subject, Pipeline pipeline,
                         const char *refusal);

#endif
