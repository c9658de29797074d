// Indices into a buffer that follow the counters of the loops around, and stay within it.
#ifndef HLOFUZZ_DIALECTS_MEMREF_SUBSCRIPTS_H
#define HLOFUZZ_DIALECTS_MEMREF_SUBSCRIPTS_H

#include "dialects/common/family.h"

// (scale * first + second + shift) / divisor % modulus, where NULL or 0 leaves a part out.
typedef struct {
  const Counter *first, *second;
  int64_t scale, shift, divisor, modulus;
} Subscript;

typedef struct {
  Subscript at[MAX_GEN_RANK];
  int count;
} Subscripts;

// Each is below its entry of `ends`. Most often the last follows the innermost loop, and so on.
Subscripts gen_subscripts(Gen *gen, Dims ends, bool is_affine);
// The ends at which a vector of this shape still fits, in the last dimensions.
Dims ends_for_vector(Dims sizes, Dims vector);
// As the `map` and its operands, or else as values that arith ops compute.
void op_add_subscripts(Gen *gen, Op *op, const Subscripts *subscripts, bool is_affine);
// Adds indices for an op that is not affine, in a loop or not.
void gen_indices(Gen *gen, Op *op, Dims ends);

#endif
