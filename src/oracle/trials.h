// The runs of a case on given or generated inputs, which are made once and only when asked for.
#ifndef HLOFUZZ_ORACLE_TRIALS_H
#define HLOFUZZ_ORACLE_TRIALS_H

#include "eval/eval.h"
#include "oracle/finding.h"
#include "oracle/refinement.h"

// A pass may turn one op into hundreds, so its output gets more.
enum { INPUT_FUEL = 100 * 1000, OUTPUT_FUEL = 4 * INPUT_FUEL };

// A function that is judged by running it, and how that went for the last output.
typedef struct {
  const Op *function;
  bool is_dead;         // private, and nothing calls it
  const char *obstacle; // why a run of it, or of its counterpart, gave nothing to compare
  bool was_compared;
  LaneRecord lanes;
} Judged;

// A run that ended normally.
typedef struct Trial {
  const Op *function;
  Tensors args, results;
  Effects effects;
  const ValueMap *values; // as in Outcome
  EvalOptions options;
  bool undecided;
  bool is_misused; // an op went wrong and gave poison, which compiled code need not survive
  int64_t output_fuel;
  Judged *judged;
  bool has_aliased_arguments, has_aliased_results; // as in Outcome
} Trial;

typedef struct {
  const Case *subject;
  int attempts;
  bool relaxed_floats;
  int64_t fuel;         // for a function that INPUT_FUEL is too little for, or 0
  bool takes_dead_code; // private functions that nothing calls
  // For a program that was lowered from types whose values are not known.
  bool avoids_extremes;
  int64_t integer_limit; // or 0
  bool made, were_fitted;
  Judged *functions;
  int function_count;
  Trial *at;
  int count;
  int64_t lanes_undefined, lanes_not_run; // what the runs that stopped would have returned
} Trials;

const Trials *trials_get(Trials *trials);
// Adds runs on inputs that were searched for, so that the sizes fit and more ops are reached.
const Trials *trials_fit(Trials *trials);
// How many lanes its results have.
int64_t trial_lanes(const Trial *trial);
// Records the inputs on which a finding shows.
void trial_blame(const Trial *trial, Arena *arena, Finding *finding);

#endif
