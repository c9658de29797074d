// The operations on floats that the arith and math dialects share.
#ifndef HLOFUZZ_OPS_FLOAT_LANES_H
#define HLOFUZZ_OPS_FLOAT_LANES_H

#include "ops/pointwise.h"

// Variants of float_function.
enum {
  FLOAT_ROUNDED,     // correctly
  FLOAT_STEPPED,     // likewise, but it jumps, so the least error in an operand can move it far
  FLOAT_APPROXIMATE, // to an accuracy that is left open
};

// Applies the row's `unary` or `binary` function.
Lane float_function(const LaneCall *call);
// The value in the result's format, with what the op's `fastmath` flags leave of it.
Lane float_result(const LaneCall *call, double value, LaneState state);
// For a result that is no float.
Lane with_finite_flags(const LaneCall *call, Lane result);

static inline double real_a(const LaneCall *call) { return lane_real(call->in, call->a); }
static inline double real_b(const LaneCall *call) { return lane_real(call->in, call->b); }
static inline double real_c(const LaneCall *call) { return lane_real(call->in, call->c); }

// Whether the format has no agreed way to hold the value.
bool format_leaves_open(Elem elem, double value);
bool is_signalling(Elem elem, Lane lane);

// IEEE 754's: NaN wins, and -0 is below +0.
double real_minimum(double a, double b);
double real_maximum(double a, double b);

#define FASTMATH_SPEC                                                                              \
  {                                                                                                \
    "fastmath", SPEC_FLAGS, OPTIONAL, "#arith.fastmath<",                                          \
        CASES("none", "reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "fast")         \
  }
#define FASTMATH_SYNTAX "{if} fastmath<{$fastmath}>{end}"

#define FLOAT_ROW(op_name, operand_count, result_count, row_weight)                                \
  POINTWISE_ROW(op_name, operand_count, result_count), .classes = CLASS_FLOAT,                     \
                                                       .weight = (row_weight)
// One whose operands and result have one type. `operands` is their syntax.
#define SAME_FLOAT_ROW(op_name, operand_count, operands, row_weight)                               \
  FLOAT_ROW(op_name, operand_count, 1, row_weight),                                                \
      .attrs = ATTRS(FASTMATH_SPEC), .syntax = operands FASTMATH_SYNTAX "{attrs} : {all}",         \
      .shape = shape_pointwise, .generate = generate_pointwise
#define UNARY_FLOAT_ROW(op_name, row_weight) SAME_FLOAT_ROW(op_name, 1, " {%}", row_weight)
#define BINARY_FLOAT_ROW(op_name, row_weight) SAME_FLOAT_ROW(op_name, 2, " {%}, {%}", row_weight)

#endif
