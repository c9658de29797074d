// A process that turns pending cases into findings, so that reduction never stalls an engine.
#ifndef HLOFUZZ_CAMPAIGN_TRIAGER_H
#define HLOFUZZ_CAMPAIGN_TRIAGER_H

#include "campaign/folder.h"
#include "campaign/plan.h"

#include <sys/types.h>

// Returns its keeper. It runs until it is stopped. A case leaves pending/ only when done.
pid_t triager_start(const Plan *plan, const Folder *folder);
// After it has died. A case that it has died on twice is put aside, or triage would never get on.
// Once may be a kill from outside.
void triager_blame_case(const Plan *plan, const Folder *folder, Arena *arena);

#endif
