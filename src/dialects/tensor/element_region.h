// Regions that take the indices of an element and yield it, as in `tensor.generate`.
#ifndef HLOFUZZ_DIALECTS_TENSOR_ELEMENT_REGION_H
#define HLOFUZZ_DIALECTS_TENSOR_ELEMENT_REGION_H

#include "dialects/common/family.h"

// The op's region fits a result like `tensor`.
bool check_element_region(Check *check, const Type *tensor);
// Adds the region. With the given odds its element does not depend on the indices.
void gen_element_region(Gen *gen, Op *op, int rank, Elem elem, int uniform_percent);
Lane eval_element_region(Eval *eval, const Op *op, const Dims *index);

#endif
