// What runs inside an engine: it judges one case at a time.
#ifndef HLOFUZZ_CAMPAIGN_HARNESS_H
#define HLOFUZZ_CAMPAIGN_HARNESS_H

#include "campaign/folder.h"
#include "campaign/plan.h"

typedef struct {
  Arena lasting, arena; // `arena` is the caller's to reset between cases
  const Plan *plan;
  Target *target;
  Folder folder;
  Tally *shared;
} Harness;

// `isolate` is for an engine that cannot survive a crash of the built-in compiler.
void harness_start(Harness *harness, bool isolate);
// Whether the campaign's limit on programs is reached.
bool harness_is_done(const Harness *harness);
// Returns whether the case is worth mutating. A finding goes to the campaign's triage, and in a
// fuzzer that stands alone it aborts.
bool harness_run(Harness *harness, const char *text);

#endif
