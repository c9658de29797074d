// Makes a finding's program and pipeline small, and names its cause.
#ifndef HLOFUZZ_TRIAGE_REDUCE_H
#define HLOFUZZ_TRIAGE_REDUCE_H

#include "oracle/judge.h"

typedef struct {
  Case subject; // with the pipeline, and the inputs that show the finding
  Pipeline pipeline;
  Finding finding;
  const char *signature; // kind, pass and cause: one for each bug, as far as we can tell
} Reproducer;

// Judges the case, and reduces it for at most about that long. False if it has no finding.
bool reduce_case(Target *target, const Case *subject, Pipeline pipeline, double seconds,
                 Reproducer *reproducer);

#endif
