// Runs a failing case again with the guilty patterns off, so that the bugs behind them show.
#ifndef HLOFUZZ_CAMPAIGN_BEHIND_H
#define HLOFUZZ_CAMPAIGN_BEHIND_H

#include "campaign/feedback.h"
#include "triage/reduce.h"

// Unless its pass has no option to switch a pattern off.
void note_guilty_pattern(Feedback *feedback, Target *target, const Reproducer *reproducer);
// Whether it fails in another way then, with the case that does so and its finding.
bool fails_behind(const Feedback *feedback, Judge judge, Case *subject, Pipeline *pipeline,
                  Finding *finding);

#endif
