// Random element values, for constants and for inputs.
#ifndef HLOFUZZ_GEN_NUMBERS_H
#define HLOFUZZ_GEN_NUMBERS_H

#include "ir/attr.h"
#include "support/choices.h"

// A small ordinary value, or that often a boundary: an extreme, NaN, a subnormal, any bits.
Lane random_lane(Choices *choices, Elem elem, int boundary_percent);
// An integer from 0 up to the limit, often at one end.
Lane lane_below(Choices *choices, Elem elem, int64_t limit);
// Often with lanes that all differ, so that a wrong permutation shows. The type is static.
Tensor *random_tensor(Arena *arena, Choices *choices, const Type *type, int boundary_percent);
// Lanes that differ while the type has enough values, and on which few ops are undefined: small
// positive integers, and floats of either sign that are no whole numbers.
Tensor *ordinary_tensor(Arena *arena, Choices *choices, const Type *type);

#endif
