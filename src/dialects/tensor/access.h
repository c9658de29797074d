// What scf.forall needs of the ops on slices.
#ifndef HLOFUZZ_DIALECTS_TENSOR_ACCESS_H
#define HLOFUZZ_DIALECTS_TENSOR_ACCESS_H

#include "dialects/common/mixed.h"

typedef struct {
  Mixed offsets, sizes, strides;
} Slice;

Slice op_slice(const Op *op);
void op_add_slice(Module *module, Op *op, const Slice *slice);
// A slice within the tensor: often the one that was just written.
Slice gen_slice_within(Gen *gen, Value *whole);
// The sizes of the slice, often without some that are 1.
Mixed gen_reduced_sizes(Gen *gen, const Slice *slice);
// Does what an op that inserts a slice does, but to `whole` in place.
void eval_insert_into(Eval *eval, const Op *op, const Tensor *const *in, Tensor *whole);

#endif
