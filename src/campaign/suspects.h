// Hands failing cases to triage, but only a few at a time of those that look alike.
#ifndef HLOFUZZ_CAMPAIGN_SUSPECTS_H
#define HLOFUZZ_CAMPAIGN_SUSPECTS_H

#include "campaign/folder.h"
#include "oracle/finding.h"

// What an engine saw of a case on the baseline.
typedef enum { NO_BASELINE, BASELINE_PASSES, BASELINE_FAILS_TOO, BASELINE_FAILS_ALONE } Standing;

void suspect_submit(const Folder *folder, const Case *subject, const Finding *finding,
                    Standing standing);
// BASELINE_PASSES for a pending case that does not say.
Standing suspect_standing(Arena *arena, const char *text);
// How many pending cases may be new failures.
int suspects_that_count(const Folder *folder, Arena *arena, bool has_baseline);
// What the engine saw in a pending case, as its kind and summary, or NULL.
const char *suspect_symptom(Arena *arena, const char *text);
// Lets one more in of those that look like this one, since it has told nothing new.
void suspect_release(const Folder *folder, Arena *arena, const char *name);

#endif
