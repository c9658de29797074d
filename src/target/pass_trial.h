// Learns from runs on an empty function which passes a compiler has, and where each nests.
#ifndef HLOFUZZ_TARGET_PASS_TRIAL_H
#define HLOFUZZ_TARGET_PASS_TRIAL_H

#include "target/catalog.h"
#include "target/hints.h"

// A function that takes, does and returns nothing.
const char *empty_program(Arena *arena);
// Those that it can run, with their options filled in.
Candidates runnable_candidates(Target *target, Arena *arena, Candidates candidates);
// The op to nest the pass on, "" for the module, or NULL if it runs nowhere. The name may have
// options in braces.
const char *pass_anchor(Target *target, Arena *arena, const char *name);
// The same, and asked only once.
const char *listed_pass_anchor(Target *target, ListedPass *pass);
// The pass within its anchor.
const char *nested_pass(Arena *arena, const char *anchor, const char *pass);
// Whether it has the pass, with these options and in this nesting.
bool target_has_pass(Target *target, Arena *arena, const Pass *pass);

#endif
