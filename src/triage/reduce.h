// Makes a finding's program and pipeline small, and names its cause.
#ifndef HLOFUZZ_TRIAGE_REDUCE_H
#define HLOFUZZ_TRIAGE_REDUCE_H

#include "triage/cause.h"
#include "triage/signature.h"

typedef struct {
  Case subject; // with the pipeline, and the inputs that show the finding
  Pipeline pipeline;
  Finding finding;
  Signature signature;
  Cause cause;
  // Of the very same bug among the known or the filed ones, or NULL. Where one is set, the
  // reduction may have stopped early, and only `subject` and `signature` are sure to be there.
  const Signature *known, *filed;
  bool is_in_baseline;
  bool is_quiet;        // the stock tool was run, and did not show it
  bool flaky;           // some replays in a fresh process showed nothing, or something else
  double seconds;       // of the campaign when the case was first seen
  Strings untested_ops; // in it, and in no test of its pass
} Reproducer;

typedef struct {
  double seconds;       // at most, roughly
  double patience;      // as for target_set_patience. The last replays have all of it.
  bool may_change_pass; // to `canonicalize`, where that shows the same finding
  bool only_signs;      // it leaves out the cause, and what cannot change the signature
  bool blames_plainer;  // at the end, where a pass without a hint only runs the guilty rewrite
  int64_t fuel;         // as in Judge
  bool takes_dead_code; // likewise
  int looks;            // more replays, for a finding that was seen and may not come each time
  bool has_known;       // even if none is signed yet
  Signatures known, filed;
  Target *other_build; // on which the case must not come to fail alike, or NULL
} ReduceOptions;

// Judges the case, and reduces it. False if it has no finding.
bool reduce_case(Target *target, const Case *subject, Pipeline pipeline, ReduceOptions options,
                 Reproducer *reproducer);

#endif
