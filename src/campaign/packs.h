// Fills packs for a target that is a command, whose process costs as much as dozens of programs.
#ifndef HLOFUZZ_CAMPAIGN_PACKS_H
#define HLOFUZZ_CAMPAIGN_PACKS_H

#include "campaign/harness.h"

// As harness_judge, with others of the same pipeline. The cases of a corpus are all kept, and are
// judged together once the engine has replayed the last.
uint32_t judge_in_pack(Harness *harness, Entry *entry);
// So many new cases of a plan with one pipeline, on any target.
void judge_fresh_cases(Harness *harness, const Plan *plan, Choices *choices, int count);

#endif
