// Has a target's own runtime run a function, and reads its results back.
#ifndef HLOFUZZ_TARGET_EVALUATION_H
#define HLOFUZZ_TARGET_EVALUATION_H

#include "ir/function.h"
#include "target/runtime.h"

typedef struct {
  RunResult run;      // RUN_DECLINED also where the program cannot be put to the runtime
  Tensors results;    // after RUN_OK. Every lane is exact.
  const char *driver; // the function that was added to call it, or NULL
} Evaluation;

// Allocates in the module's arena. The target must have a runtime. `first` is NULL, or a pass to
// run first, from which that runtime continues.
Evaluation evaluate_on(Target *target, const Pass *first, const Module *module, const Op *function,
                       Tensors args);

Evaluation evaluation_declined(const char *why);
bool are_static_tensors(Types types);
// A line for each: its element type, its rank, its sizes, and the bits of each lane.
const char *tensors_as_numbers(Arena *arena, Tensors tensors);
// Reads the output of a run that succeeded as decimal numbers: for each result its sizes, and then
// the bits of each lane or of its two parts.
Evaluation evaluation_from_numbers(Arena *arena, RunResult run, Types results);

#endif
