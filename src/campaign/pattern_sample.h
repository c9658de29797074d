// Counts the patterns of a command. Its log says only which were tried, and to learn which applied
// takes many runs. So the cases of the corpus stand for all: a pattern's first use is among them.
#ifndef HLOFUZZ_CAMPAIGN_PATTERN_SAMPLE_H
#define HLOFUZZ_CAMPAIGN_PATTERN_SAMPLE_H

#include "campaign/pattern_survey.h"

// Start with `PatternSample sample = {plan, folder, target, {arena}}`.
typedef struct {
  const Plan *plan;
  const Folder *folder;
  Target *target;
  Map seen; // the files that were counted
  Map mute; // passes that logged nothing, or no pattern, time after time
  PatternSurvey survey;
  Strings waiting;
  double started, counting_seconds, survey_seconds;
} PatternSample;

// Counts cases until it has had its share of the time. Returns whether there were any.
bool pattern_sample_continue(PatternSample *sample);

#endif
