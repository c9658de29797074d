// Whether what a run gave is among what the input program allows. `actual` may come from our
// interpreter, or be the exact lanes that a compiler's own run gave.
#ifndef HLOFUZZ_ORACLE_REFINEMENT_H
#define HLOFUZZ_ORACLE_REFINEMENT_H

#include "eval/eval.h"
#include "oracle/judge.h"

// Which lanes of a function's results were compared on some input.
typedef struct {
  bool *was_compared;
  int count, next; // `next` starts at 0 for each input
} LaneRecord;

typedef struct {
  Arena *arena;
  Tally *tally;       // counts the lanes that were compared, and why others were not; may be NULL
  LaneRecord *record; // may be NULL
} Comparison;

// Each of these three fills in the finding's kind and summary at the first difference.

// Tuples are compared member by member. `what` opens the summary, as in "result 0".
bool tensors_differ(Comparison comparison, const Tensor *expected, const Tensor *actual,
                    const char *what, Finding *finding);
// The outputs of `function`, of which `actual` has as many. Also sets the finding's hint.
bool results_differ(Comparison comparison, const Op *function, Tensors expected, Tensors actual,
                    Finding *finding);
// Only for programs whose effects are ordered. Also sets the finding's hint.
bool effects_differ(Comparison comparison, Effects expected, Effects actual, Finding *finding);

// How often and in which order a reducer, a comparator or a batched function runs is left open.
bool effects_are_ordered(const Module *module);

#endif
