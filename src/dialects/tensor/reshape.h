// The `reassociation` of the ops that expand and collapse shapes, of tensors and of memrefs.
#ifndef HLOFUZZ_DIALECTS_TENSOR_RESHAPE_H
#define HLOFUZZ_DIALECTS_TENSOR_RESHAPE_H

#include "dialects/common/family.h"

// Dimension i of the collapsed shape stands for these of the expanded one.
Dims group_of(const Op *op, int i);
Dims collapsed_shape(const Op *op, Dims expanded);
bool check_reassociation(Check *check, const Op *op, Dims expanded);
// `lengths` holds the number of dimensions in each group.
void set_reassociation(Gen *gen, Op *op, Dims lengths);

#endif
