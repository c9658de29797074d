// A process that turns pending cases into findings, so that reduction never stalls an engine.
#ifndef HLOFUZZ_CAMPAIGN_TRIAGER_H
#define HLOFUZZ_CAMPAIGN_TRIAGER_H

#include "campaign/folder.h"
#include "campaign/plan.h"

#include <sys/types.h>

// It leads a process group, and runs until it is stopped. A case leaves pending/ only when done.
pid_t triager_start(const Plan *plan, const Folder *folder);
// After it has died: puts the case that it was on aside, so that the next does not die of it too.
void triager_abandon_case(const Folder *folder, Arena *arena);

#endif
