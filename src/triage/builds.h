// Whether a failure is of one build of a compiler, or of two.
#ifndef HLOFUZZ_TRIAGE_BUILDS_H
#define HLOFUZZ_TRIAGE_BUILDS_H

#include "oracle/judge.h"

// One run of `other`, by a judge like the one that found the finding.
bool fails_alike(Target *other, Judge judge, const Case *subject, Pipeline pipeline,
                 const Finding *found);

typedef enum { FAILS_IN_BOTH, FAILS_IN_ONE, FAILS_TOO_SELDOM } Sharing;

// For a case that `failing` has failed on. A bad access shows in some processes only, so both are
// started anew several times.
Sharing compare_builds(Target *failing, Target *other, const Case *subject, Pipeline pipeline,
                       FindingKind kind);

#endif
