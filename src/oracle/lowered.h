// Judges the values of ops that hlofuzz cannot run, through the tool's own lowering of them.
#ifndef HLOFUZZ_ORACLE_LOWERED_H
#define HLOFUZZ_ORACLE_LOWERED_H

#include "target/target.h"
#include "text/case.h"

// Lowers together what the oracle will ask for. The subjects have just been prefetched, as `texts`.
void prefetch_lowered(Target *target, Arena *arena, Pipeline pipeline, const Case *subjects,
                      Strings texts);

// What hlofuzz reads from a lowering's output, or NULL unless it can run every op of that.
const Module *runnable_output(Arena *arena, RunResult lowered);

#endif
