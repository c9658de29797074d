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

typedef struct {
  double seconds;       // at most, roughly
  bool may_change_pass; // to `canonicalize`, where that shows the same finding
} ReduceOptions;

// Judges the case, and reduces it. False if it has no finding.
bool reduce_case(Target *target, const Case *subject, Pipeline pipeline, ReduceOptions options,
                 Reproducer *reproducer);

#endif
