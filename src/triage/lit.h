// A reproducer as a lit test that fails until the bug is fixed. It is still a case.
#ifndef HLOFUZZ_TRIAGE_LIT_H
#define HLOFUZZ_TRIAGE_LIT_H

#include "triage/reduce.h"

// Where the compiler succeeds and only its output is wrong, this runs the stock tool once.
const char *reproducer_text(const Target *target, const Reproducer *reproducer);
// The text of a file that holds the reproducer, with our own RUN line and checks unless it has
// that very line and no other.
const char *with_own_run_line(const Target *target, const Reproducer *reproducer, const char *text);

#endif
