// Extents: tensors of rank 1 that hand an op one size, offset or stride for each dimension.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_EXTENTS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_EXTENTS_H

#include "dialects/stablehlo/shapes.h"

bool check_extents(Check *check, int operand, int count, const char *kind_constraint,
                   const char *count_constraint);
// False unless it is an integer constant whose entries are within MAX_EXTENT.
bool constant_extents(const Value *value, Dims *extents);
Dims eval_extents(Eval *eval, const Tensor *tensor);

// The size of a dimension, as a tensor<i32>.
Value *build_dimension_size(Builder *builder, Value *tensor, int dim);
// Of type i32. A DYNAMIC entry i is the size of dimension `sources[i]` of `tensor`. So is any
// other entry whose source is not negative.
Value *build_extents(Builder *builder, Dims extents, Value *tensor, Dims sources);
// One entry, as an index. NULL if upstream ops cannot read it.
Value *build_extent(Builder *builder, Value *extents, int i);

// As build_extents, but most often a constant where no entry is DYNAMIC. `tensor` may be NULL.
Value *gen_extents(Gen *gen, Dims extents, Value *tensor, Dims sources);
// Adds a result of this shape, and with dynamic features hides some of its sizes.
bool gen_hidden_result(Gen *gen, Op *op, Elem elem, Dims shape);

#endif
