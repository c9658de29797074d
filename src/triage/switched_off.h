// Passes with some of their patterns switched off, through the option that MLIR has for that.
#ifndef HLOFUZZ_TRIAGE_SWITCHED_OFF_H
#define HLOFUZZ_TRIAGE_SWITCHED_OFF_H

#include "oracle/finding.h"
#include "target/pipeline.h"

#define SWITCH_OFF_OPTION "disable-patterns"

// The labels that `with_patterns_off` gave it.
Strings patterns_switched_off(Arena *arena, const Pass *pass);
// In the place of those that it had.
Pass with_patterns_off(Arena *arena, const Pass *pass, Strings labels);
// Whether two runs of one program went wrong in the very same way.
bool is_same_failure(const Finding *a, const Finding *b);

#endif
