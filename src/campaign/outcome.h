// The exit status of a campaign's run.
#ifndef HLOFUZZ_CAMPAIGN_OUTCOME_H
#define HLOFUZZ_CAMPAIGN_OUTCOME_H

#include "campaign/campaign.h"

// How often passes have changed a program, in the folder's history.
int64_t campaign_firings(const Folder *folder, Arena *arena);
// Says why, unless it is 0 or the summary has shown that. `earlier` and `earlier_firings` are from
// before this run.
int campaign_exit_status(const Campaign *campaign, const Tally *earlier, int64_t earlier_firings,
                         Arena *arena);

#endif
