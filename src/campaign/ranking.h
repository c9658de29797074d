// A campaign's findings by cause, in the order in which a maintainer wants to read them.
#ifndef HLOFUZZ_CAMPAIGN_RANKING_H
#define HLOFUZZ_CAMPAIGN_RANKING_H

#include "triage/report.h"

// Each has the findings of one cause, the most pressing first.
typedef struct {
  SavedFindings *at;
  int count, finding_count;
} Groups;

Groups ranked_groups(Arena *arena, const char *findings);

// The cause, or else the pass.
const char *finding_title(const SavedFinding *found);
// What else decides its rank, such as "needs poison" or "listed as ...".
Strings finding_remarks(Arena *arena, const SavedFinding *found);
bool finding_is_of_values(const SavedFinding *found);
// An ordinary program can meet it in a pass that compilers run.
bool finding_is_ordinary(const SavedFinding *found);

#endif
