// The one mutator that every engine uses. Cases go in and out as text.
#ifndef HLOFUZZ_CAMPAIGN_NEXT_CASE_H
#define HLOFUZZ_CAMPAIGN_NEXT_CASE_H

#include "campaign/plan.h"

// A test must leave room for a header.
enum { MAX_CASE_BYTES = 64 * 1024, MOST_TEST_BYTES = 60 * 1024 };

const char *fresh_case(Arena *arena, const Plan *plan, Choices *choices);
// A mutant of `parent`, or with a `donor` a cross of the two. Now and then it is a fresh case
// instead, and always where the parent is no valid case.
const char *next_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent,
                      const char *donor);
// Only a mutant, or NULL.
const char *mutant_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent,
                        const char *donor);

// A fresh program with one constraint broken, or NULL if this try found none to break.
const char *broken_case(Arena *arena, const Plan *plan, Choices *choices);
// One more for a pack, which needs variety more than depth.
const char *sibling_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent);
// Both, or only the tail where the head is long already or may not be followed.
const char *longer_pipeline(Arena *arena, const char *head, const char *tail);
// No pass knows the ops that reification leaves, and execution leaves no program.
bool pass_may_be_followed(const Pass *pass);

#endif
