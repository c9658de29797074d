// Windows that slide over a padded and dilated tensor, as in convolution and reduce_window.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_SLIDING_H
#define HLOFUZZ_DIALECTS_STABLEHLO_SLIDING_H

#include "dialects/common/family.h"

typedef struct {
  Dims size, stride, base_dilation, window_dilation;
  Dims low, high; // the padding, DYNAMIC where it is not known yet
} Sliding;

// A list attribute that stands for `count` ones where it is missing or empty.
Dims op_dims_or_ones(const Op *op, const char *name, int count);
// That list has `count` entries, and they are positive.
bool check_factors(Check *check, const char *name, int count, const char *count_constraint,
                   const char *positive_constraint);
// The optional attribute has the type tensor<`count`x2xi64>, or no rows.
bool check_window_padding(Check *check, const Attr *padding, int count, const char *constraint);
// Whether each amount in a dense attribute is within MAX_EXTENT.
bool padding_is_bounded(const Attr *padding);
// From a checked attribute, which may be missing. `size` must be set.
void sliding_set_padding(Sliding *sliding, const Attr *padding);
// A tensor<Nx2> of the low and high padding.
const Attr *padding_attr(Arena *arena, Elem elem, Dims low, Dims high);

// How many windows fit along each dimension of the base.
Dims sliding_counts(const Sliding *sliding, Dims base);
// One of those counts at run time, from the sizes of the base and of the window. All are indices.
Value *build_window_count(Builder *builder, const Sliding *sliding, int dim, Value *base,
                          Value *window);
// Finds the base's element at `offset` within a window. False for padding and for dilation's holes.
bool sliding_locate(const Sliding *sliding, const Dims *base, const Dims *window,
                    const Dims *offset, Dims *index);

// Windows that most often fit the base.
Sliding gen_sliding(Gen *gen, Dims base, bool may_dilate);
// These two may leave the attribute out where it has its default value.
void gen_factors_attr(Gen *gen, Op *op, const char *name, Dims factors);
void gen_padding_attr(Gen *gen, Op *op, const Sliding *sliding);

#endif
