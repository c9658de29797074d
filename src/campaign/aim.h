// Aims cases at one pattern: the user's, or one that is tried and has seldom or never applied.
#ifndef HLOFUZZ_CAMPAIGN_AIM_H
#define HLOFUZZ_CAMPAIGN_AIM_H

#include "campaign/plan.h"

// NULL where this case is to be an ordinary one.
const char *aimed_case(Arena *arena, const Plan *plan, Choices *choices);

// Whether it is the user's, or has next to never applied.
bool pattern_is_wanted(const Plan *plan, const PatternCount *count);
// Keeps a case that got further into the pattern, to be mutated.
void aim_keep(const Plan *plan, const PatternCount *count, const Case *subject);
// The same for each pattern that the worker has got further into since the last call. The case may
// be NULL, to pass those over.
void aim_keep_furthered(const Plan *plan, const Case *subject);

// Why the user's pattern was not exercised, or NULL.
const char *why_aim_missed(const Plan *plan, Arena *arena);

#endif
