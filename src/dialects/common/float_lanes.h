// The operations on floats that the arith and math dialects share.
#ifndef HLOFUZZ_DIALECTS_COMMON_FLOAT_LANES_H
#define HLOFUZZ_DIALECTS_COMMON_FLOAT_LANES_H

#include "dialects/common/pointwise.h"

// Applies the row's `unary` or `binary` function.
Lane float_function(const LaneCall *call);
// Applies `function` to the call's `a` and `b`, and then the op's `fastmath` flags.
Lane float_apply(const LaneCall *call, RealFunction function);
// The value in the result's format, or unspecified if that has no agreed way to hold it.
Lane float_rounded(Elem elem, double value);
// Whether the op may be reassociated, fused or kept in a wider type.
bool may_be_rewritten(const LaneCall *call);
// What the op's `fastmath` flags leave of a result.
Lane with_fastmath(const LaneCall *call, Lane result);
typedef enum { FUSION_CERTAIN, FUSION_OPTIONAL, FUSION_REWRITTEN } Fusion;
// a * b + c, rounded once. Unless fusion is certain, the bound covers a rounded product too.
Lane fuse_lanes(Elem elem, Lane a, Lane b, Lane c, Fusion fusion);
// For a result that is no float.
Lane with_finite_flags(const LaneCall *call, Lane result);

static inline double real_a(const LaneCall *call) { return lane_real(call->in, call->a); }
static inline double real_b(const LaneCall *call) { return lane_real(call->in, call->b); }
static inline double real_c(const LaneCall *call) { return lane_real(call->in, call->c); }

bool is_signalling(Elem elem, Lane lane);

// The `detail` of a row whose rule tracks bounds.
#define FLOAT_POINTWISE(...) POINTWISE(__VA_ARGS__, .tracks_bounds = true)
#define FLOAT_FUNCTION(function_curve, function_accuracy, ...)                                     \
  FLOAT_POINTWISE(float_function, .curve = (function_curve), .accuracy = (function_accuracy),      \
                  __VA_ARGS__)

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
