// Cases of the ops that were learned from the user's tests, each under a pipeline that suits it.
#ifndef HLOFUZZ_CAMPAIGN_LEARNED_CASE_H
#define HLOFUZZ_CAMPAIGN_LEARNED_CASE_H

#include "campaign/plan.h"

// Whether the next fresh case is to be one of these, and not the generator's.
bool draws_learned_case(const Plan *plan, Choices *choices);
// Whether the case's mutants are these too.
bool is_learned_case(const Plan *plan, const Case *subject);

// Each returns NULL if a few tries gave none.
const char *fresh_learned_case(Arena *arena, const Plan *plan, Choices *choices);
const char *learned_mutant(Arena *arena, const Plan *plan, Choices *choices, const Case *parent);

// For a pack of programs like this one under one pipeline. NULL twice where none is known.
Lowerings draw_lowerings(Arena *arena, const Plan *plan, Choices *choices, const Case *like);
// Learns which lowerings take what a pipeline leaves.
void note_lowerings(Feedback *feedback, const Case *subject, bool was_compared);

// The test as a case under each of its pipelines, or under none if the plan has none of those.
Strings cases_of_test(Arena *arena, const Plan *plan, const LearnedTest *test);
// The ops of the program that no test of the pass has. Empty for a pass without tests of its own.
Strings ops_outside_tests(const Plan *plan, const Module *program, const char *pass);

#endif
