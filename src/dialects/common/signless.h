// The operations on signless integers that the arith and index dialects both have.
#ifndef HLOFUZZ_DIALECTS_COMMON_SIGNLESS_H
#define HLOFUZZ_DIALECTS_COMMON_SIGNLESS_H

#include "dialects/common/pointwise.h"

#define INT_PREDICATES CASES("eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge")

enum { UNSIGNED, SIGNED };
// Variants of the rules below, in their order.
enum { INT_ADD, INT_SUBTRACT, INT_MULTIPLY };
enum { DIVIDE_TRUNCATE, DIVIDE_CEIL, DIVIDE_FLOOR, DIVIDE_REMAINDER };
enum { BITS_AND, BITS_OR, BITS_XOR };
enum { PICK_MIN, PICK_MAX };

Lane signless_arithmetic(const LaneCall *call);
Lane signless_divide(const LaneCall *call);
Lane signless_bitwise(const LaneCall *call);
Lane signless_pick(const LaneCall *call);
Lane signless_shift_left(const LaneCall *call);
Lane signless_shift_right(const LaneCall *call);
// The predicate is the row's first attribute.
Lane signless_compare(const LaneCall *call);
Lane signless_cast(const LaneCall *call);
// These two have a second result: the carry, and the high half.
Lane signless_add_extended(const LaneCall *call);
Lane signless_multiply_extended(const LaneCall *call);

// Mostly with a divisor that is not zero, and with an amount below the width.
bool generate_signless_divide(Gen *gen, Op *op);
bool generate_signless_shift(Gen *gen, Op *op);

#endif
