// Loop nests that load, compute and store, as the loop passes look for.
#ifndef HLOFUZZ_DIALECTS_MEMREF_NESTS_H
#define HLOFUZZ_DIALECTS_MEMREF_NESTS_H

#include "dialects/common/family.h"

// The generator on buffers of each loop of the affine and scf dialects. It may put nests before
// the op that produce what the op reads.
bool generate_nest(Gen *gen, Op *op);
// Stores to each element of a static buffer.
void gen_filling(Gen *gen, Value *buffer);

#endif
