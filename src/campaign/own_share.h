// Where a tool has passes of its own, the framework's work gets only a share of the time.
#ifndef HLOFUZZ_CAMPAIGN_OWN_SHARE_H
#define HLOFUZZ_CAMPAIGN_OWN_SHARE_H

#include "campaign/harness.h"

// Only passes that come with the framework, on ops that do.
bool is_frameworks_work(Pipeline pipeline, const Language *language);
bool entry_is_frameworks_work(const Entry *entry);
bool has_own_passes(const Plan *plan, const Target *target, Arena *arena);
bool framework_has_had_its_share(Harness *harness);

#endif
