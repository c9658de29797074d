// The function of an output that stands for one of the input. A pass may have changed how it takes
// and gives the same values: tensors as memrefs, results in arguments, or an integer as two halves.
#ifndef HLOFUZZ_ORACLE_COUNTERPART_H
#define HLOFUZZ_ORACLE_COUNTERPART_H

#include "oracle/trials.h"

typedef struct {
  const Trial *trial;
  const Op *function; // NULL if there is none that can be compared
  Tensors args;       // the trial's, as it takes them
  Arena *arena;
} Counterpart;

Counterpart trial_counterpart(const Trial *trial, const Module *output);
// The outputs of a run of it, as those of the trial's function.
Tensors counterpart_outputs(const Counterpart *counterpart, Tensors own);
// Runs it in the interpreter, and gives such outputs. False if the run does not end normally.
bool counterpart_run(const Counterpart *counterpart, const Module *module, bool is_output,
                     Outcome *outcome);
// Likewise as the output of a pass. False if there is none, if it cannot be run, or if the run
// depends on a lane that is not exact.
bool trial_repeat(const Trial *trial, const Module *output, Outcome *outcome);

#endif
