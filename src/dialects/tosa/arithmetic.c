#include "dialects/tosa/tosa.h"

#include <math.h>

void require(Eval *eval, bool holds, LaneState state, const char *what) {
  if (holds && state <= LANE_INEXACT)
    return;
  if (state == LANE_EXACT)
    eval_stop(eval, DIAG_UNDEFINED, "%s", what);
  eval->outcome->undecided = true;
}

Lane checked_lane(Eval *eval, Elem elem, Wide value, LaneState state) {
  require(eval, value >= signed_min(elem.width) && value <= signed_max(elem.width), state,
          "an integer overflows");
  return lane_degrade(lane_from_int(elem, (uint64_t)value), state);
}

Lane clipped_lane(Elem elem, Wide value, bool is_unsigned, LaneState state) {
  Wide low = is_unsigned ? 0 : signed_min(elem.width),
       high = is_unsigned ? (Wide)width_mask(elem.width) : signed_max(elem.width);
  value = value < low ? low : value > high ? high : value;
  return lane_degrade(lane_from_int(elem, (uint64_t)value), state);
}

int64_t zero_point(Eval *eval, const Op *op, const Tensor *const *in, int operand,
                   const char *attr) {
  if (operand >= op->operands.count) {
    const Attr *given = op_attr(op, attr);
    given = given ? given : attr_field(op_attr(op, "quantization_info"), attr);
    return given && attr_is_int(given) ? attr_int(given) : 0;
  }
  Elem elem = in[operand]->type->elem;
  if (elem_is_integer(elem))
    return sign_extend((uint64_t)eval_decide(eval, in[operand], 0), elem.width);
  require(eval, lane_real(elem, in[operand]->lanes[0]) == 0, in[operand]->lanes[0].state,
          "a float has a zero point");
  return 0;
}

Wide apply_scale_32(Eval *eval, Wide value, int64_t multiplier, int64_t shift, bool rounds_twice,
                    LaneState state) {
  bool is_scale = multiplier >= 0 && shift >= 2 && shift <= 62;
  require(eval, is_scale, state, "the multiplier or the shift is out of range");
  Wide half = (Wide)1 << (is_scale ? shift - 1 : 0);
  require(eval, value >= -half && value < half, state, "the value is too large for the shift");
  if (rounds_twice && shift > 31)
    half += value >= 0 ? 1 << 30 : -(1 << 30);
  return is_scale ? (value * multiplier + half) >> shift : 0;
}

Lane maybe_flushed(Elem elem, Lane lane) {
  double size = elem.kind == ELEM_FLOAT && elem.width >= 16 ? fabs(lane_real(elem, lane)) : 0;
  return size > 0 && size < float_smallest_normal(elem.format)
             ? lane_degrade(lane, LANE_UNSPECIFIED)
             : lane;
}

const Tensor *flushable(Eval *eval, const Tensor *tensor) {
  if (tensor->type->elem.kind != ELEM_FLOAT)
    return tensor;
  Tensor *copy = eval_copy(eval, tensor);
  for (int64_t i = 0; i < copy->count; i++)
    copy->lanes[i] = maybe_flushed(copy->type->elem, copy->lanes[i]);
  return copy;
}

Lane float_result(Elem elem, Lane lane) {
  return lane.state == LANE_EXACT && lane_real(elem, lane) == 0
             ? lane_within(elem, lane, (Interval){0, 0})
             : maybe_flushed(elem, lane);
}

Lane extreme_lane(const Op *op, Elem elem, Lane a, Lane b, bool is_maximum) {
  LaneState state = state_join(a.state, b.state);
  if (elem.kind != ELEM_FLOAT)
    return lane_degrade((lane_int(elem, a) > lane_int(elem, b)) == is_maximum ? a : b, state);
  double x = lane_real(elem, a), y = lane_real(elem, b);
  if (isnan(x) || isnan(y)) {
    Lane taken = !isnan(x) == has_case(op, "nan_mode", "IGNORE") ? a : b;
    return lane_is_known(a) && lane_is_known(b) ? float_result(elem, taken)
                                                : lane_degrade(taken, state);
  }
  RealFunction extreme = {NULL, is_maximum ? real_maximum : real_minimum, CURVE_MONOTONE,
                          ACCURACY_EXACT};
  return float_result(
      elem, bound_real(extreme, elem, a, b, elem, lane_from_real(elem, extreme.binary(x, y))));
}

bool may_be_wild(const Tensor *tensor) {
  Elem elem = tensor->type->elem;
  for (int64_t i = 0; elem.kind == ELEM_FLOAT && i < tensor->count; i++)
    if (!lane_is_known(tensor->lanes[i]) || !isfinite(lane_real(elem, tensor->lanes[i])))
      return true;
  return false;
}
