// Learns which patterns a command's own passes have, and for which ops. A pattern shows only where
// its root op is, so many programs go into one run.
#ifndef HLOFUZZ_CAMPAIGN_PATTERN_SURVEY_H
#define HLOFUZZ_CAMPAIGN_PATTERN_SURVEY_H

#include "campaign/plan.h"
#include "support/map.h"

typedef struct {
  const Pass *pass;
  Buffer text;
  int programs;
} SurveyBatch;

// Start with `PatternSurvey survey = {{arena}}`.
typedef struct {
  Map surveyed; // by pass and op
  SurveyBatch *batches;
  int batch_count;
} PatternSurvey;

// Whether the case is of a kind that is surveyed: one pass of the tool's own, on known ops.
bool survey_covers(const Case *subject, Pipeline pipeline);
// Keeps it in its module's arena until `survey_run`, if it has an op that is new to the pass.
void survey_add(PatternSurvey *survey, const Case *subject, const Pass *pass);
// Notes the root of each pattern that is tried.
void survey_run(PatternSurvey *survey, const Plan *plan, Target *target, Arena *arena);

#endif
