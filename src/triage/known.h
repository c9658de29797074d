// The bugs that need no new report: the user's reproducers.
#ifndef HLOFUZZ_TRIAGE_KNOWN_H
#define HLOFUZZ_TRIAGE_KNOWN_H

#include "triage/reduce.h"

// Start with `Known known = {arena}`. A signature changes with the build of the compiler and with
// hlofuzz, so a reproducer is signed by reducing it, once a finding of its kind needs that.
typedef struct Known {
  Arena *arena;
  Signatures signatures;
  struct Unsigned *waiting;
  int waiting_count;
} Known;

// Replays each reproducer under the path, and says on standard output which ones are fixed.
// `pipeline` is for those that have none, and may be NULL. A path that is missing is fatal.
void known_add_reproducers(Known *known, Target *target, const char *path, const char *pipeline);
// With copies of its texts.
void signatures_add(Arena *arena, Signatures *signatures, Signature signature, const char *path);
// The reproducer of a finding's folder, and then the similar cases that were filed with it.
Strings cases_of_finding(Arena *arena, const char *folder);
// The path itself unless it is a folder. Of a finding's or a campaign's, the reproducers, and of
// any other each `.mlir` file below it.
Strings reproducers_at(Arena *arena, const char *path);
// The name of the user's own tool that a finding's or a campaign's folder is from, or NULL.
const char *own_tool_of(Arena *arena, const char *folder);
// Signs all now, where none may take that time later.
void known_sign_all(Known *known, Target *target, ReduceOptions options);
// Whether a reproducer fails with this very crash site or diagnostic.
bool known_has_gist(const Known *known, const char *gist);
// As reduce_case, with `reproducer->known` set if it is one of these.
bool reduce_unless_known(Known *known, Target *target, const Case *subject, Pipeline pipeline,
                         ReduceOptions options, Reproducer *reproducer);

#endif
