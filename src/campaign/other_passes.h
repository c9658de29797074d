// Gives a program to further passes that are known to act on its ops. It has been generated, parsed
// and evaluated already, so such a run costs little more than the pass.
#ifndef HLOFUZZ_CAMPAIGN_OTHER_PASSES_H
#define HLOFUZZ_CAMPAIGN_OTHER_PASSES_H

#include "campaign/entry.h"

// None where the plan or the case leaves no choice.
Pipeline other_passes_for(const Plan *plan, const Entry *judged, uint64_t seed);

#endif
