// The bodies of generated loops: what they do with the counter, and what they carry.
#ifndef HLOFUZZ_DIALECTS_COMMON_LOOP_BODY_H
#define HLOFUZZ_DIALECTS_COMMON_LOOP_BODY_H

#include "dialects/common/flow.h"

// Fills a loop's block. Returns a value of a static type that nothing uses yet, which the loop
// should carry out so that the work is not dead, or NULL.
Value *gen_loop_work(Gen *gen, Value *count, LoopBounds bounds);
// Gives a `for` op its carried values, its results and its region. `bounds` may hold NULLs.
void gen_counted_body(Gen *gen, Op *op, const Type *counter, LoopBounds bounds);

#endif
