// What generators need of affine.parallel.
#ifndef HLOFUZZ_DIALECTS_AFFINE_PARALLEL_H
#define HLOFUZZ_DIALECTS_AFFINE_PARALLEL_H

#include "dialects/common/family.h"

// And no reductions.
void set_constant_bounds(Module *module, Op *op, Dims starts, Dims ends, Dims steps);

#endif
