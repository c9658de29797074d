// The state of one reduction, and how an edit is put to the test.
#ifndef HLOFUZZ_TRIAGE_REDUCTION_H
#define HLOFUZZ_TRIAGE_REDUCTION_H

#include "triage/draft.h"
#include "triage/reduce.h"

typedef struct {
  ReduceOptions options;
  Judge judge;
  Arena *arena, scratch;
  Arena drafts[2]; // in turns, so that a draft lasts until the one after it is kept
  int kept_count;
  Draft draft; // the smallest so far, with its pipeline and finding
  Pipeline pipeline;
  Finding finding;
  const Signature *known, *filed;
  Signature signature;       // of the draft, if one of those is set
  int tries;                 // that a case gets to show the finding
  bool stays_faithful;       // for a finding through a lowering, as in dialects/learned/learned.h
  bool needs_no_dead_op;     // as for a wrong value, but not for new undefined behaviour
  bool takes_any_diagnostic; // of invalid output
  double deadline, last_run_seconds;
  uint64_t *failures; // hashes of the cases that were tried in vain
  int failure_count, runs;
} Reduction;

bool reduction_is_over(const Reduction *reduction);
// A copy to edit, which lasts until the next.
Draft scratch_draft(Reduction *reduction);
// Takes the case as the smallest so far, and looks for it among the known ones.
void reduction_keep(Reduction *reduction, Draft draft, Pipeline pipeline, Finding finding);
Finding reduction_judge(Reduction *reduction, const Case *subject, Pipeline pipeline);
// Whether the edited draft is valid and has the same finding.
bool still_shows(Reduction *reduction, const Draft *draft, Pipeline pipeline, Finding *finding);
// Keeps it if so.
bool try_case(Reduction *reduction, Draft draft, Pipeline pipeline);
// The same with the pipeline as it is, and first without what the edit left unused.
bool try_edited(Reduction *reduction, Draft draft);

// reduce_pipeline.c
void reduce_pipeline(Reduction *reduction);
// Takes a plainer pipeline if that shows the finding too.
void blame_plainer_pipeline(Reduction *reduction);

#endif
