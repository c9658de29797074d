// Runs a case through a target, one pass at a time, and asks every oracle after each.
#ifndef HLOFUZZ_ORACLE_JUDGE_H
#define HLOFUZZ_ORACLE_JUDGE_H

#include "oracle/finding.h"
#include "target/target.h"

struct Step;

typedef enum {
  COUNT_PROGRAMS,
  COUNT_OPS,
  COUNT_BROKEN,   // programs that break a constraint on purpose
  COUNT_REJECTED, // the target refused a valid program
  COUNT_DECLINED, // a pass failed with a diagnostic
  COUNT_UNJUDGED, // we could not read or verify the last output
  COUNT_FAULTS,   // findings, repeats included
  COUNT_AVOIDED,  // cases that were not run, as they would likely repeat a finding
  COUNT_COMPARED, // programs of which some lane was
  COUNT_LANES_COMPARED,
  COUNT_LANES_SKIPPED, // the sum of the next nine
  COUNT_LANES_UNSPECIFIED,
  COUNT_LANES_POISON,
  COUNT_LANES_TOO_WIDE, // the bounds are missing, or would let a wrong sign through
  COUNT_LANES_IGNORED,  // by relaxed floats
  COUNT_LANES_INPUT_UNDEFINED,
  COUNT_LANES_INPUT_UNDECIDED, // a branch, an index or a size was not exact
  COUNT_LANES_INPUT_NOT_RUN,
  COUNT_LANES_OUTPUT_NOT_RUN,
  COUNT_LANES_CHANGED_BY_DESIGN,
  COUNT_KINDS,
} Count;

typedef struct {
  int64_t counts[COUNT_KINDS];
} Tally;

const char *count_name(Count count);
// `outcome` is COUNT_LANES_COMPARED, or the reason why the lanes were not.
void tally_lanes(Tally *tally, Count outcome, int64_t lanes);
double tally_compared_share(const Tally *tally);

// Fuzzing tries few inputs on many programs, and checking tries many on one.
enum { QUICK_ATTEMPTS = 2, THOROUGH_ATTEMPTS = 16 };

typedef struct {
  Target *target;
  int attempts;         // sets of generated inputs
  int64_t fuel;         // for a large function, or 0
  bool takes_dead_code; // private functions that nothing calls
  Tally tally;
  const char *remark; // why the last case was not judged in full, or NULL
  const char *text;   // of the next subject, to save printing it, or NULL

  const struct Step *beside; // of the same program under another pipeline, to save running it
  // Spends a run on reading the last output back, as is always done where there is no pass.
  bool reads_output_back;
  // Optional: told of each pass that ran, whatever came of it.
  void (*observe)(void *observer, const struct Step *step, bool ran_well);
  void *observer;
  const struct Step *last; // the end of the last case, or NULL where no pass could follow it
} Judge;

// For a user's file, which gets all that we can do.
Judge thorough_judge(Target *target);
// Whether the case can be judged: it is valid but for unknown ops, or has `breaks`.
bool load_subject(Arena *arena, Chunk chunk, Case *subject, Diag *diag);
// Allocates in the subject's arena. An empty pipeline only parses, verifies and prints.
Finding judge_case(Judge *judge, const Case *subject, Pipeline pipeline);
// Judges the case that ended at `earlier` with one more pass, by running only that pass.
Finding judge_next_pass(Judge *judge, const struct Step *earlier, const Pass *pass);

// What the outputs are compared with, and so what the inputs are for. That is the case itself,
// unless a hint says what the first pass is to make of it.
const Case *case_meaning(const Case *subject, Pipeline pipeline);

#endif
