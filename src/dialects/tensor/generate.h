// Operands for the generators of the tensor and linalg dialects, with sizes that agree at run time.
#ifndef HLOFUZZ_DIALECTS_TENSOR_GENERATE_H
#define HLOFUZZ_DIALECTS_TENSOR_GENERATE_H

#include "dialects/common/mixed.h"

#define TENSOR_ROW(op_name) .name = (op_name), .languages = IN_UPSTREAM, .results = 1

// Generated inputs give every dynamic dimension of every argument one size, which this stands for.
enum { ARGUMENT_SIZE = -1 };

// What a size will be at run time: a number, ARGUMENT_SIZE, or DYNAMIC if that is not known.
int64_t foresee_size(Gen *gen, Value *tensor, int dim);

bool gen_allows(const Gen *gen, const char *name);

// A tensor. With the given odds it is new, and comes from an op that others fold with.
Value *gen_tensor(Gen *gen, Want want, int fresh_percent);
// Adds such a tensor as an operand.
Value *gen_tensor_operand(Gen *gen, Op *op, Want want);
// A tensor with these sizes. A destination is often `tensor.empty`.
Value *gen_sized_tensor(Gen *gen, Elem elem, const Mixed *sizes, bool is_destination);

// An index that is small at run time: a constant, an argument or the size of a tensor.
Value *gen_small_index(Gen *gen);
// A constant index, which with FEATURE_BOUNDARIES is now and then a wild one instead.
Value *gen_index_near(Gen *gen, int64_t number);
// Appends the number, with the given odds as a constant value.
void gen_push_number(Gen *gen, Mixed *mixed, int64_t number, int value_percent);
// Appends a new size, which is a value only with FEATURE_DYNAMIC.
void gen_push_size(Gen *gen, Mixed *sizes);
Mixed gen_sizes(Gen *gen, int rank);
// The odds that a size is given by a value.
static inline int gen_dynamic_percent(const Gen *gen) {
  return gen_has(gen, FEATURE_DYNAMIC) ? 40 : 0;
}

#endif
