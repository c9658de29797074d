// An oracle is one property that must hold after each pass. Each has a file, and a line in the
// list in judge.c.
#ifndef HLOFUZZ_ORACLE_ORACLE_H
#define HLOFUZZ_ORACLE_ORACLE_H

#include "oracle/judge.h"
#include "oracle/trials.h"

// How the comparison through a lowering went.
typedef struct {
  bool was_tried, inputs_are_guessed;
  const char *obstacle; // why some function was not compared, or NULL
  int64_t lanes;
} LoweredVerdict;

typedef struct Step {
  Arena *arena;
  const Case *subject;
  Trials *trials;      // the subject's own runs
  const Pass *pass;    // NULL where the program is only parsed and printed
  unsigned traits;     // PassTrait bits of this pass
  bool values_kept;    // no pass so far changes values by design
  bool has_meaning;    // `subject` is what the first pass is to make of the case
  bool dead_code_kept; // nor takes a function that nothing calls for one that never runs
  bool frees_all;      // the passes so far promise to leave no allocation behind
  RunResult run;
  double seconds;       // that the run and the oracles took
  const Module *output; // NULL unless the run succeeded and our reader can read it
  bool is_mirrored;     // the output is in a dialect that was read as another
  Diag output_diag;     // what our verifier says of `output`
  Tally *tally;
  Target *target;
  Diag *unjudged;             // why an oracle could not do its part, if one says so
  const Module *previous;     // the last output of an earlier pass that we could read, or NULL
  const char *input;          // the text that the pass was given
  bool is_echo;               // the output is that very text, so it computes the same
  const struct Step *earlier; // of the pass before, or NULL
  LoweredVerdict *lowered;    // NULL unless this is the case's last step
} Step;

// What the step's pass was given, if hlofuzz knows all of that. Or NULL.
const Module *step_input(const Step *step);
// Whether its values come from the target's own runtime, and not from the interpreter.
bool step_is_executed(const Step *step);
// Counts the lanes of one run, for the step and for the trial's function.
Comparison comparison_for(const Step *step, const Trial *trial);

// Returns whether it filled in the finding's kind, summary and gist.
typedef bool Oracle(const Step *step, Finding *finding);

Oracle oracle_survives;
Oracle oracle_output_verifies;
Oracle oracle_output_parses_again;
Oracle oracle_shapes_agree;
Oracle oracle_public_functions_stay;

Oracle oracle_reification_is_right;
Oracle oracle_result_sizes_are_kept;
Oracle oracle_values_are_kept;
Oracle oracle_lowered_values_agree;
Oracle oracle_execution_agrees;

// For a subject that breaks a constraint on purpose.
Oracle oracle_verifier_rejects;

#endif
