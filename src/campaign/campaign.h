// The supervisor: it keeps engines and triage running, and shows how they do.
#ifndef HLOFUZZ_CAMPAIGN_CAMPAIGN_H
#define HLOFUZZ_CAMPAIGN_CAMPAIGN_H

#include "campaign/engine.h"
#include "campaign/plan.h"

typedef struct {
  const Plan *plan;
  const Folder *folder;
  const Engine *engine;
  Stats stats;    // of earlier runs at first, and then with this one
  double seconds; // or 0 to run until the plan's limit on programs, or Ctrl-C
  uint64_t seed;
  int jobs;
} Campaign;

// The folder is claimed already.
void campaign_run(Campaign *campaign);

#endif
