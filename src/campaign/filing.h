// What triage does with one pending case: it reduces it, and files it unless it is known.
#ifndef HLOFUZZ_CAMPAIGN_FILING_H
#define HLOFUZZ_CAMPAIGN_FILING_H

#include "campaign/plan.h"
#include "support/map.h"
#include "triage/known.h"

typedef struct {
  const Plan *plan;
  const Folder *folder;
  Target *target, *baseline;
  Target *stock; // the same compiler as a command, where the target is a library. Or NULL.
  Known known;
  Signatures filed, old, fixed; // the new findings, those of the baseline too, and its own
  Map variants;                 // by cause and kind
  Map verdicts;                 // of by_design.h
} Filing;

typedef struct {
  const char *unconfirmed; // why it is so, or NULL
  bool told_nothing;       // though a case that looks like it may
} Filed;

// Opens the targets, and reads the folder's findings.
Filing filing_start(const Plan *plan, const Folder *folder);
// `seconds` is the campaign's time when the case was seen.
Filed file_case(Filing *filing, Arena *arena, const char *path, double seconds);
void count_failure(const Plan *plan);

#endif
