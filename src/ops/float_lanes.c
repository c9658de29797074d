#include "ops/float_lanes.h"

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
  if (has_fastmath(call, "nnan"))
    result = poison_if(call, meets_class(call, result, FP_NAN), result);
  if (has_fastmath(call, "ninf"))
    result = poison_if(call, meets_class(call, result, FP_INFINITE), result);
  return result;
}

// Nothing says what a format does with a value that it has no infinity, NaN or sign for, nor how
// one without a mantissa rounds.
bool format_leaves_open(Elem elem, double value) {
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

static bool may_be_rewritten(const LaneCall *call) {
  return has_fastmath(call, "reassoc") || has_fastmath(call, "arcp") ||
         has_fastmath(call, "contract") || has_fastmath(call, "afn");
}

Lane float_result(const LaneCall *call, double value, LaneState state) {
  Lane result = lane_degrade(lane_from_real(call->out, value), state);
  // Where a quiet NaN is ignored, as in a minimum, LLVM lets a signalling one be ignored or not.
  bool open = format_leaves_open(call->out, value) ||
              (!isnan(value) && is_signalling(call->in, call->a)) ||
              (!isnan(value) && call->op->operands.count > 1 && is_signalling(call->in, call->b));
  if (op_attr(call->op, "fastmath")) {
    bool rewritten = may_be_rewritten(call);
    result = with_finite_flags(call, lane_degrade(result, rewritten ? LANE_INEXACT : LANE_EXACT));
    open |= has_fastmath(call, "nsz") && meets_class(call, result, FP_ZERO);
    // Another order of evaluation need not overflow.
    open |= rewritten && !isfinite(lane_real(call->out, result));
  }
  return open ? lane_degrade(result, LANE_UNSPECIFIED) : result;
}

Lane float_function(const LaneCall *call) {
  const Pointwise *function = pointwise_of(call->op);
  double value = function->unary ? function->unary(real_a(call))
                                 : function->binary(real_a(call), real_b(call));
  LaneState state = function->variant == FLOAT_APPROXIMATE ? LANE_INEXACT : LANE_EXACT;
  if (function->variant == FLOAT_STEPPED && state_join(call->a.state, call->b.state) != LANE_EXACT)
    state = LANE_UNSPECIFIED;
  return float_result(call, value, state);
}

double real_minimum(double a, double b) {
  if (isnan(a) || isnan(b))
    return NAN;
  return a < b || (a == b && signbit(a)) ? a : b;
}

double real_maximum(double a, double b) { return -real_minimum(-a, -b); }
