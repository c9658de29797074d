// Loops of the affine and scf dialects whose counters have a known range.
#ifndef HLOFUZZ_DIALECTS_MEMREF_RANGED_LOOPS_H
#define HLOFUZZ_DIALECTS_MEMREF_RANGED_LOOPS_H

#include "dialects/common/family.h"

typedef struct {
  int64_t start, end, step;
  Value *limit;        // an earlier end that only a run knows, or NULL
  bool limit_is_lower; // sure to be at most `end`
  bool follows_outer;  // it ends just after the counter around it, if that is earlier
} Range;

// Of at most so many rounds, and now and then none.
Range gen_range(Gen *gen, int most);
// The last value that the counter can have, or its first if it has none.
int64_t range_last(Range range);
// Each gives the op its bounds and moves into its region. `initial` may be NULL.
GenPlace gen_enter_for(Gen *gen, Op *op, Range range, Value *initial);
GenPlace gen_enter_parallel(Gen *gen, Op *op, const Range *ranges, int count);
void gen_leave_parallel(Gen *gen, GenPlace outer);

#endif
