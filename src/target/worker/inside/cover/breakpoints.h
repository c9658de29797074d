// Coverage of unmodified x86-64 code, through breakpoints that each fire once.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_BREAKPOINTS_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_BREAKPOINTS_H

#include "cover/blocks_file.h"
#include "support/diag.h"

// Covers each loaded file that holds the compiler and is not instrumented. False, with the reason,
// when it cannot. The code then runs as before.
bool breakpoints_arm(Diag *diag);
// Those that the trace holds, which is then empty.
void breakpoints_plant_again(BlocksTrace *trace);

#endif
