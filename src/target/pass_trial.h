// Learns from runs on an empty function which passes a compiler has, and where each nests.
#ifndef HLOFUZZ_TARGET_PASS_TRIAL_H
#define HLOFUZZ_TARGET_PASS_TRIAL_H

#include "target/catalog.h"
#include "target/hints.h"

// A function that takes, does and returns nothing.
const char *empty_program(Arena *arena);
// Those that it can run, with their options filled in.
Candidates runnable_candidates(Target *target, Arena *arena, Candidates candidates);
// The op to nest the pass on, "" for the module, or NULL if no program of ours can have that op.
const char *listed_pass_anchor(Target *target, ListedPass *pass);

#endif
