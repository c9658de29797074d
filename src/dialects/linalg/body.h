// Random bodies for structured linalg ops.
#ifndef HLOFUZZ_DIALECTS_LINALG_BODY_H
#define HLOFUZZ_DIALECTS_LINALG_BODY_H

#include "gen/gen.h"

// The op has its operands and results already.
// `accumulates` says whether each result combines with its destination's element.
void gen_linalg_body(Gen *gen, Op *op, int loop_count, bool accumulates);

#endif
