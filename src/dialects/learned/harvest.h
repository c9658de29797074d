// Takes a test apart: into its functions, and those into templates of their ops.
#ifndef HLOFUZZ_DIALECTS_LEARNED_HARVEST_H
#define HLOFUZZ_DIALECTS_LEARNED_HARVEST_H

#include "ir/op.h"
#include "support/strings.h"

// The text of a program for each function that nothing names, with all that it names in turn and
// all that is no function. A module of another layout gives only itself.
Strings split_test(Module *module);

// The op in a function of its own, after the constants that it takes. `with_producers` also brings
// the other ops that feed it. NULL if that adds nothing, or if its function cannot be copied.
Module *template_of(Arena *arena, const Module *test, const Op *op, bool with_producers);

#endif
