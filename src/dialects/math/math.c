// The math dialect.
#include "dialects/common/float_lanes.h"

#include <math.h>

// Integers

static Lane absolute(const LaneCall *call) {
  bool negative = sign_extend(call->a.bits, call->in.width) < 0;
  return lane_from_int(call->out, negative ? -call->a.bits : call->a.bits);
}

static Lane count_leading_zeros(const LaneCall *call) {
  int used = call->a.bits ? 64 - __builtin_clzll(call->a.bits) : 0;
  return lane_from_int(call->out, (uint64_t)(call->in.width - used));
}

static Lane count_trailing_zeros(const LaneCall *call) {
  return lane_from_int(call->out,
                       call->a.bits ? (uint64_t)__builtin_ctzll(call->a.bits) : call->in.width);
}

static Lane count_ones(const LaneCall *call) {
  return lane_from_int(call->out, (uint64_t)__builtin_popcountll(call->a.bits));
}

// A negative power is 1 divided by the positive one, without wrapping.
static Lane integer_power(const LaneCall *call) {
  int64_t base = sign_extend(call->a.bits, call->in.width);
  bool negative = sign_extend(call->b.bits, call->in.width) < 0;
  call->eval->outcome->undecided |=
      call->b.state != LANE_EXACT || (negative && call->a.state != LANE_EXACT);
  // The op is Pure, so it cannot trap.
  if (negative && base == 0) {
    eval_note_misuse(call->eval, "zero to a negative power");
    return (Lane){.state = LANE_POISON};
  }
  if (negative && base != 1 && base != -1)
    return (Lane){0};
  uint64_t product = 1, square = call->a.bits;
  for (uint64_t power = call->b.bits; power; power >>= 1, square *= square)
    product *= power & 1 ? square : 1;
  return lane_from_int(call->out, product);
}

// Powers are rewritten for small constant exponents.
static bool generate_power_of(Gen *gen, Op *op, bool integer_exponent) {
  static const double exponents[] = {2, 0, 1, 3, 4, 7, 8, 9, -1, -2, -3, 0.5, -0.5, 0.75};
  const Type *type = gen_operand(gen, op, (Want){0})->type;
  gen_pointwise_attrs(gen, op);
  if (integer_exponent)
    type = type_with_elem(gen->arena, type, gen_elem(gen, CLASS_ARITH_INT));
  if (dims_contain(type->shape, DYNAMIC) || gen_percent(gen, 30))
    gen_operand_of(gen, op, type);
  else
    op_add_operand(gen->module, op, gen_splat(gen, type, CHOOSE(gen->choices, exponents)));
  return true;
}

static bool generate_power(Gen *gen, Op *op) { return generate_power_of(gen, op, false); }

// Floats

static bool generate_fpowi(Gen *gen, Op *op) { return generate_power_of(gen, op, true); }

static bool shape_fpowi(Check *check, const Op *op) {
  const Value *base = op->operands.at[0], *power = op->operands.at[1];
  TRY(check_class(check, base, CLASS_FLOAT, NULL));
  TRY(check_class(check, power, CLASS_ARITH_INT, NULL));
  TRY(check_compatible(check, power, type_with_elem(check->arena, base->type, power->type->elem),
                       NULL));
  return check_result_exactly(check, 0, base->type);
}

static Lane float_to_integer_power(const LaneCall *call) {
  int64_t power = sign_extend(call->b.bits, operand_type(call->op, 1)->elem.width);
  double base = real_a(call), size = pow(fabs(base), (double)power);
  Lane result = float_rounded(call->out, power % 2 ? copysign(size, base) : size);
  LaneCall on_base = *call;
  on_base.b = lane_degrade(lane_from_real(call->in, (double)power), call->b.state);
  // Repeated multiplication rounds once for each factor.
  int64_t most = call->in.width >= 32 ? 32 : 3;
  RealFunction function = {NULL, pow, CURVE_POWER};
  result = power >= -most && power <= most && lane_real(call->in, on_base.b) == (double)power
               ? bound_real(function, call->in, call->a, on_base.b, call->out, result)
               : lane_degrade(result, LANE_INEXACT);
  on_base.b.bits = 0; // not a float, whatever its bits look like
  return with_fastmath(&on_base, result);
}

static double reciprocal_sqrt(double a) { return 1 / sqrt(a); }

static Lane sine_and_cosine(const LaneCall *call) {
  return float_apply(call, (RealFunction){call->result ? cos : sin, .curve = CURVE_GENTLE});
}

// The dialect promises no accuracy, so the next two bounds allow for upstream's own expansions.

// exp(x * ln 2) rounds the constant and the product.
static Lane power_of_two(const LaneCall *call) {
  LaneCall scaled = *call;
  double error = 3 * rounding_error(call->in.format, fabs(real_a(call)));
  scaled.a =
      lane_within(call->in, call->a, interval_widened(lane_interval(call->in, call->a), error));
  return lane_degrade(float_function(&scaled), lane_is_known(scaled.a) ? LANE_EXACT : LANE_INEXACT);
}

// log(x + sqrt(x * x +- 1)) overflows with the square, and for a negative x it cancels.
static Lane inverse_hyperbolic(const LaneCall *call) {
  Lane result = float_function(call);
  Interval x = lane_interval(call->in, call->a);
  double size = interval_magnitude(x),
         lost = x.low < 0 ? 16 * unit_roundoff(call->in.format) * x.low * x.low : 0;
  if (size * size > float_largest(call->in.format) / 2 || lost > 1)
    return lane_degrade(result, LANE_INEXACT);
  return lane_within(call->out, result, interval_widened(lane_interval(call->out, result), lost));
}

// The sign of a NaN is not kept.
static Lane copy_sign(const LaneCall *call) {
  return lane_degrade(float_function(call), isnan(real_b(call)) ? LANE_UNSPECIFIED : LANE_EXACT);
}

// Upstream's own expansion rounds the product.
static Lane fused_multiply_add(const LaneCall *call) {
  Fusion fusion = may_be_rewritten(call) ? FUSION_REWRITTEN : FUSION_OPTIONAL;
  return with_fastmath(call, fuse_lanes(call->in, call->a, call->b, call->c, fusion));
}

// MathOps.td: it "clamps" the value to [min, max]. The formula there has the bounds swapped, and
// does not say which minimum it means, which leaves NaN and a tie of two zeros open.
static Lane clamp(const LaneCall *call) {
  double value = real_a(call), low = real_b(call), high = real_c(call);
  double clamped = real_maximum(real_minimum(value, high), low);
  bool has_tie = clamped == 0 && (value == 0) + (low == 0) + (high == 0) > 1;
  bool certain = low <= high && !isnan(value) && !has_tie;
  return with_fastmath(call, lane_degrade(float_rounded(call->out, clamped),
                                          certain ? LANE_EXACT : LANE_UNSPECIFIED));
}

enum { IS_NAN = 1, IS_INFINITE = 2, IS_NORMAL = 4, IS_TINY = 8 };

static Lane classify(const LaneCall *call) {
  double size = fabs(real_a(call));
  bool normal =
      size >= float_smallest_normal(call->in.format) || call->in.format == FORMAT_F8E8M0FNU;
  int class = isnan(size) ? IS_NAN : isinf(size) ? IS_INFINITE : normal ? IS_NORMAL : IS_TINY;
  int wanted = pointwise_of(call->op)->variant;
  // A bound leaves no doubt whether a lane is finite, but may about whether it is normal.
  bool decided = wanted != IS_NORMAL || lane_error(call->a) == 0 ||
                 size - lane_error(call->a) >= float_smallest_normal(call->in.format);
  return with_finite_flags(
      call, (Lane){(wanted & class) != 0, .state = decided ? LANE_EXACT : LANE_INEXACT});
}

#define INT_ROW(op_name, rule)                                                                     \
  POINTWISE_ROW(op_name, 1, 1), .classes = CLASS_ARITH_INT, .syntax = " {%}{attrs} : {all}",       \
                                .shape = shape_pointwise, .generate = generate_pointwise,          \
                                .weight = 4, POINTWISE(rule)
#define FUNCTION_ROW(op_name, row_weight, curve, accuracy, function)                               \
  UNARY_FLOAT_ROW(op_name, row_weight), FLOAT_FUNCTION(curve, accuracy, .unary = (function))
#define LIBRARY_ROW(op_name, curve, function)                                                      \
  FUNCTION_ROW(op_name, 2, curve, ACCURACY_LIBRARY, function)
// The dialect promises no accuracy, and upstream expands these by formulas that cancel near a root.
#define CANCELLING_ROW(op_name, function)                                                          \
  FUNCTION_ROW(op_name, 2, CURVE_MONOTONE, ACCURACY_ABSOLUTE, function)
#define EXPANDED_ROW(op_name, rule, function_accuracy, function)                                   \
  UNARY_FLOAT_ROW(op_name, 2), FLOAT_POINTWISE(rule, .unary = (function), .curve = CURVE_MONOTONE, \
                                               .accuracy = (function_accuracy))
#define ROUNDING_ROW(op_name, function)                                                            \
  FUNCTION_ROW(op_name, 4, CURVE_MONOTONE, ACCURACY_EXACT, function)
#define CLASS_ROW(op_name, classes)                                                                \
  FLOAT_ROW(op_name, 1, 1, 2), .attrs = ATTRS(FASTMATH_SPEC),                                      \
                               .syntax = " {%}{attrs} : {type0}{infer}",                           \
                               .shape = shape_pointwise_test, .generate = generate_pointwise,      \
                               FLOAT_POINTWISE(classify, .variant = (classes))

static const OpRow rows[] = {
    {INT_ROW("math.absi", absolute)},
    {INT_ROW("math.ctlz", count_leading_zeros)},
    {INT_ROW("math.cttz", count_trailing_zeros)},
    {INT_ROW("math.ctpop", count_ones)},
    {POINTWISE_ROW("math.ipowi", 2, 1), .classes = CLASS_ARITH_INT,
     .syntax = " {%}, {%}{attrs} : {all}", .shape = shape_pointwise, .generate = generate_power,
     .weight = 5, POINTWISE(integer_power)},
    {FUNCTION_ROW("math.absf", 5, CURVE_MONOTONE, ACCURACY_EXACT, fabs)},
    {FUNCTION_ROW("math.sqrt", 4, CURVE_MONOTONE, ACCURACY_ROUNDED, sqrt)},
    {ROUNDING_ROW("math.ceil", ceil)},
    {ROUNDING_ROW("math.floor", floor)},
    {ROUNDING_ROW("math.round", round)},
    {ROUNDING_ROW("math.roundeven", nearbyint)},
    {ROUNDING_ROW("math.trunc", trunc)},
    {LIBRARY_ROW("math.acos", CURVE_MONOTONE, acos)},
    {EXPANDED_ROW("math.acosh", inverse_hyperbolic, ACCURACY_ABSOLUTE, acosh)},
    {LIBRARY_ROW("math.asin", CURVE_MONOTONE, asin)},
    {EXPANDED_ROW("math.asinh", inverse_hyperbolic, ACCURACY_ABSOLUTE, asinh)},
    {LIBRARY_ROW("math.atan", CURVE_MONOTONE, atan)},
    {CANCELLING_ROW("math.atanh", atanh)},
    {LIBRARY_ROW("math.cbrt", CURVE_MONOTONE, cbrt)},
    {LIBRARY_ROW("math.cos", CURVE_GENTLE, cos)},
    {LIBRARY_ROW("math.cosh", CURVE_MONOTONE, cosh)},
    {LIBRARY_ROW("math.erf", CURVE_MONOTONE, erf)},
    {LIBRARY_ROW("math.erfc", CURVE_MONOTONE, erfc)},
    {LIBRARY_ROW("math.exp", CURVE_MONOTONE, exp)},
    {EXPANDED_ROW("math.exp2", power_of_two, ACCURACY_LIBRARY, exp2)},
    {CANCELLING_ROW("math.expm1", expm1)},
    {LIBRARY_ROW("math.log", CURVE_MONOTONE, log)},
    {LIBRARY_ROW("math.log10", CURVE_MONOTONE, log10)},
    {CANCELLING_ROW("math.log1p", log1p)},
    {LIBRARY_ROW("math.log2", CURVE_MONOTONE, log2)},
    {LIBRARY_ROW("math.rsqrt", CURVE_MONOTONE, reciprocal_sqrt)},
    {LIBRARY_ROW("math.sin", CURVE_GENTLE, sin)},
    {CANCELLING_ROW("math.sinh", sinh)},
    {LIBRARY_ROW("math.tan", CURVE_TANGENT, tan)},
    {CANCELLING_ROW("math.tanh", tanh)},
    {FLOAT_ROW("math.sincos", 1, 2, 2), .attrs = ATTRS(FASTMATH_SPEC),
     .syntax = " {%}" FASTMATH_SYNTAX "{attrs} : {type0}", .read = read_pointwise,
     .shape = shape_pointwise, .generate = generate_pointwise, FLOAT_POINTWISE(sine_and_cosine)},
    {BINARY_FLOAT_ROW("math.atan2", 3),
     FLOAT_FUNCTION(CURVE_MONOTONE, ACCURACY_LIBRARY, .binary = atan2)},
    {BINARY_FLOAT_ROW("math.copysign", 4),
     FLOAT_POINTWISE(copy_sign, .binary = copysign, .curve = CURVE_MONOTONE,
                     .accuracy = ACCURACY_EXACT)},
    {FLOAT_ROW("math.powf", 2, 1, 5), .attrs = ATTRS(FASTMATH_SPEC),
     .syntax = " {%}, {%}" FASTMATH_SYNTAX "{attrs} : {all}", .shape = shape_pointwise,
     .generate = generate_power, FLOAT_FUNCTION(CURVE_POWER, ACCURACY_LIBRARY, .binary = pow)},
    {FLOAT_ROW("math.fpowi", 2, 1, 4), .attrs = ATTRS(FASTMATH_SPEC), .kinds = TYPE_DATA,
     .syntax = " {%}, {%}" FASTMATH_SYNTAX "{attrs} : {types}{infer}", .shape = shape_fpowi,
     .generate = generate_fpowi, FLOAT_POINTWISE(float_to_integer_power)},
    {SAME_FLOAT_ROW("math.fma", 3, " {%}, {%}, {%}", 4), FLOAT_POINTWISE(fused_multiply_add)},
    {SAME_FLOAT_ROW("math.clampf", 3, " {%} to [{%}, {%}]", 2), POINTWISE(clamp)},
    {CLASS_ROW("math.isfinite", IS_NORMAL | IS_TINY)},
    {CLASS_ROW("math.isinf", IS_INFINITE)},
    {CLASS_ROW("math.isnan", IS_NAN)},
    {CLASS_ROW("math.isnormal", IS_NORMAL)},
};

DEFINE_FAMILY(math);
