// A reproducer as a lit test that fails until the bug is fixed. It is still a case.
#ifndef HLOFUZZ_TRIAGE_LIT_H
#define HLOFUZZ_TRIAGE_LIT_H

#include "triage/reduce.h"

// Where the compiler succeeds and only its output is wrong, this runs the stock tool once.
const char *reproducer_text(const Target *target, const Reproducer *reproducer);
// The text of a file that holds the reproducer, with our own RUN line and checks unless it has
// that very line and no other.
const char *with_own_run_line(const Target *target, const Reproducer *reproducer, const char *text);

// Lit obeys these anywhere in a file, even in a name or a diagnostic.
bool has_lit_keyword(const char *text);
// So does FileCheck with its prefix, which must therefore be in neither.
const char *unused_prefix(const Reproducer *reproducer, const char *prefix);
const char *file_check_with(Arena *arena, const char *prefix);
// Lit would take a value's name, such as `%size`, for one of its substitutions.
const char *escaped_for_lit(Arena *arena, const char *command);

#endif
