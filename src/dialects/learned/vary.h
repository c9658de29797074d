// Changes that only the tool's verifier can judge: of types, attributes and operand counts.
#ifndef HLOFUZZ_DIALECTS_LEARNED_VARY_H
#define HLOFUZZ_DIALECTS_LEARNED_VARY_H

#include "dialects/learned/learned.h"

// Changes the op, or a part of one of its types throughout the module. False if the variation has
// nothing to act on.
bool vary(const Learned *learned, Module *module, Op *op, Variation variation, Choices *choices);

// Whether a module that was varied in this way still means something. It does where all values
// have one type and no op has an attribute, since nothing can then disagree with that type.
bool variation_is_faithful(const Module *varied, Variation variation);

// Gives the constant other numbers, all below `limit` unless that is 0. False if it has none.
bool renumber_constant(Module *module, Op *constant, int64_t limit, Choices *choices);

#endif
