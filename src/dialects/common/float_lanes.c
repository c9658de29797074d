#include "dialects/common/float_lanes.h"

#include <math.h>

static bool has_fastmath(const LaneCall *call, const char *flag) {
  const Attr *flags = op_attr(call->op, "fastmath");
  return flags && (attr_has_flag(flags, flag) || attr_has_flag(flags, "fast"));
}

// Whether a floating-point operand, or the result, is of a class of `fpclassify`.
static bool meets_class(const LaneCall *call, Lane result, int class) {
  const Lane operands[] = {call->a, call->b, call->c};
  for (int i = 0; i < call->op->operands.count && i < COUNT_OF(operands); i++)
    if (operand_type(call->op, i)->elem.kind == ELEM_FLOAT &&
        fpclassify(lane_real(call->in, operands[i])) == class)
      return true;
  return call->out.kind == ELEM_FLOAT && fpclassify(lane_real(call->out, result)) == class;
}

// The flags are LLVM's: an operand or result that `nnan` or `ninf` rules out gives poison.
Lane with_finite_flags(const LaneCall *call, Lane result) {
  bool no_nan = has_fastmath(call, "nnan"), no_infinity = has_fastmath(call, "ninf");
  if (!no_nan && !no_infinity)
    return result;
  bool broken = (no_nan && meets_class(call, result, FP_NAN)) ||
                (no_infinity && meets_class(call, result, FP_INFINITE));
  // A bound leaves no doubt whether a lane is finite.
  if (operands_are_known(call) && (lane_is_known(result) || call->out.kind != ELEM_FLOAT))
    return lane_degrade(result, broken ? LANE_POISON : LANE_EXACT);
  return poison_if(call, broken, result);
}

// Nothing says what a format does with a value that it has no infinity, NaN or sign for, nor how
// one without a mantissa rounds.
static bool format_leaves_open(Elem elem, double value) {
  FloatSpecials specials = float_info(elem.format)->specials;
  if (specials == SPECIALS_IEEE || isnan(value))
    return specials == SPECIALS_NONE;
  if (specials == SPECIALS_POWERS)
    return lane_real(elem, lane_from_real(elem, value)) != value;
  return fabs(value) > float_largest(elem.format);
}

bool is_signalling(Elem elem, Lane lane) {
  const FloatInfo *info = float_info(elem.format);
  return elem.kind == ELEM_FLOAT && info->specials == SPECIALS_IEEE &&
         isnan(lane_real(elem, lane)) && !(lane.bits >> (info->mantissa_bits - 1) & 1);
}

Lane float_rounded(Elem elem, double value) {
  return lane_degrade(lane_from_real(elem, value),
                      format_leaves_open(elem, value) ? LANE_UNSPECIFIED : LANE_EXACT);
}

static bool flags_allow_rewriting(const LaneCall *call) {
  return has_fastmath(call, "reassoc") || has_fastmath(call, "arcp") ||
         has_fastmath(call, "contract") || has_fastmath(call, "afn");
}

bool may_be_rewritten(const LaneCall *call) {
  return call->eval->options.relaxed_floats || flags_allow_rewriting(call);
}

// In a sum or a product, the sign of a zero can only decide that of another.
static Lane with_flags(const LaneCall *call, Lane result, bool is_polynomial) {
  double value = lane_real(call->out, result);
  // Where a quiet NaN is ignored, as in a minimum, LLVM lets a signalling one be ignored or not.
  bool open = !isnan(value) && (is_signalling(call->in, call->a) ||
                                (call->op->operands.count > 1 && is_signalling(call->in, call->b)));
  if (op_attr(call->op, "fastmath")) {
    result = with_finite_flags(call, result);
    bool loses_sign = has_fastmath(call, "nsz") && meets_class(call, result, FP_ZERO);
    open |= loses_sign && !is_polynomial;
    if (loses_sign && value == 0 && result.state == LANE_EXACT)
      result = lane_within(call->out, result, (Interval){0, 0});
    // Another order of evaluation need not overflow.
    open |= flags_allow_rewriting(call) && !isfinite(value);
  }
  return open ? lane_degrade(result, LANE_UNSPECIFIED) : result;
}

Lane with_fastmath(const LaneCall *call, Lane result) { return with_flags(call, result, false); }

Lane float_apply(const LaneCall *call, RealFunction function) {
  double value =
      function.unary ? function.unary(real_a(call)) : function.binary(real_a(call), real_b(call));
  function.accuracy = accuracy_relaxed_if(may_be_rewritten(call), function.accuracy);
  Lane result = float_rounded(call->out, value);
  return with_flags(call, bound_real(function, call->in, call->a, call->b, call->out, result),
                    function.curve == CURVE_SUM || function.binary == real_multiply);
}

Lane float_function(const LaneCall *call) {
  const Pointwise *row = pointwise_of(call->op);
  return float_apply(call, (RealFunction){row->unary, row->binary, row->curve, row->accuracy});
}

// Rounds the product and the sum as the ops of each would, each with its bound.
static Lane multiply_then_add(Elem elem, Lane a, Lane b, Lane c, Accuracy accuracy) {
  Lane product = float_rounded(elem, lane_real(elem, a) * lane_real(elem, b));
  product = bound_real((RealFunction){NULL, real_multiply, CURVE_PRODUCT, accuracy}, elem, a, b,
                       elem, product);
  Lane sum = float_rounded(elem, lane_real(elem, product) + lane_real(elem, c));
  return bound_real((RealFunction){NULL, real_add, CURVE_SUM, accuracy}, elem, product, c, elem,
                    sum);
}

Lane fuse_lanes(Elem elem, Lane a, Lane b, Lane c, Fusion fusion) {
  double x = lane_real(elem, a), y = lane_real(elem, b), z = lane_real(elem, c);
  double sum = elem.format == FORMAT_F32 ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z);
  Lane fused = float_rounded(elem, sum);
  // A double holds the product of two narrow floats, but not always the sum.
  bool rounds_twice = elem.width < 32 && isfinite(sum) && (sum - z != x * y || sum - x * y != z);
  LaneState state = state_join(state_join(a.state, b.state), c.state);
  if (state == LANE_EXACT && !rounds_twice && fusion == FUSION_CERTAIN)
    return fused;
  Lane apart = multiply_then_add(elem, a, b, c, ACCURACY_ROUNDED);
  if (state == LANE_EXACT && fusion != FUSION_REWRITTEN && apart.state == LANE_EXACT &&
      lane_same(elem, fused, apart))
    return fused;
  apart = multiply_then_add(elem, a, b, c, ACCURACY_REWRITTEN);
  return lane_within(elem, lane_degrade(fused, apart.state), lane_interval(elem, apart));
}
