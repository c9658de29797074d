// history.json: coverage over time, and which ops and passes were exercised.
#ifndef HLOFUZZ_CAMPAIGN_HISTORY_H
#define HLOFUZZ_CAMPAIGN_HISTORY_H

#include "campaign/plan.h"

enum { HISTORY_FORMAT = 1, MAX_MOMENTS = 256 };

typedef struct {
  double seconds;
  int64_t programs, blocks, rewrites, findings;
} Moment;

typedef struct {
  const char *name;
  Activity activity;
  const char *set_aside; // of a pass, as in PassActivity, or NULL
} NamedActivity;

typedef struct {
  NamedActivity *at;
  int count;
} Activities;

typedef struct {
  Moment moments[MAX_MOMENTS];
  int moment_count;
  Activities ops, passes;
  Activities dialects; // that were learned: programs, and those whose values were compared
  Activities patterns; // tried, and applied
} History;

// Empty if the folder has none.
History *history_load(const Folder *folder, Arena *arena);
Strings patterns_never_applied(Arena *arena, const History *history);
// Keeps moments about evenly spaced, however long the campaign runs.
void history_add(History *history, Moment moment);
// Starts the run's counts from those of earlier runs.
void history_resume(const History *history, const Plan *plan, Arena *arena);
// With the counts in the plan's feedback.
void history_save(const History *history, const Plan *plan, Arena *arena);

#endif
