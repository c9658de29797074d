// Hands failing cases to triage, but only a few at a time of those that look alike.
#ifndef HLOFUZZ_CAMPAIGN_SUSPECTS_H
#define HLOFUZZ_CAMPAIGN_SUSPECTS_H

#include "campaign/folder.h"
#include "oracle/finding.h"

void suspect_submit(const Folder *folder, const Case *subject, const Finding *finding);
// What the engine saw in a pending case, as its kind and summary, or NULL.
const char *suspect_symptom(Arena *arena, const char *text);
// Lets one more in of those that look like this one, since it has told nothing new.
void suspect_release(const Folder *folder, Arena *arena, const char *name);

#endif
