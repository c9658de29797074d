// Structure-aware mutation and crossover. Both keep a valid module valid, but for
// mutate_to_invalid.
#ifndef HLOFUZZ_MUTATE_MUTATE_H
#define HLOFUZZ_MUTATE_MUTATE_H

#include "gen/palette.h"
#include "ir/op.h"

// Each returns a changed copy that verifies, or NULL if a few tries gave none.
Module *mutate_module(const Module *module, const Palette *palette, Choices *choices);
// Splices the entry of `donor`, from the same arena, into the module.
Module *cross_modules(const Module *module, const Module *donor, const Palette *palette,
                      Choices *choices);

// One op of the module, alone in a function, with one attribute or type changed so that it fails
// its shape rule. `*breaks` says how. NULL if a few tries left it valid.
Module *mutate_to_invalid(const Module *module, Choices *choices, const char **breaks);

#endif
