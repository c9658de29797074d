// StableHLO's elementwise arithmetic.
#include "dialects/common/float_lanes.h"
#include "dialects/stablehlo/compare.h"

static Lane lane_add(const LaneCall *call) {
  uint64_t a = call->a.bits, b = call->b.bits;
  return lane_from_int(call->out, elem_is_bool(call->in) ? a | b : a + b);
}

static Lane lane_subtract(const LaneCall *call) {
  return lane_from_int(call->out, call->a.bits - call->b.bits);
}

static Lane lane_negate(const LaneCall *call) { return lane_from_int(call->out, -call->a.bits); }

static double complex complex_multiply(double complex x, double complex y) { return x * y; }

static Lane lane_multiply(const LaneCall *call) {
  return lane_from_int(call->out, call->a.bits * call->b.bits);
}

static double complex complex_divide(double complex x, double complex y) { return x / y; }

static bool is_negative(Elem elem, Lane lane) {
  return !elem_is_unsigned(elem) && lane_int(elem, lane) < 0;
}

static uint64_t magnitude(Elem elem, Lane lane) {
  return is_negative(elem, lane) ? -(uint64_t)lane_int(elem, lane) : lane.bits;
}

// StableHLO spec, "Errors": division by zero and overflow are implementation-defined.
static Lane lane_divide(const LaneCall *call) {
  Elem elem = call->in;
  if (!call->b.bits)
    return lane_degrade(lane_from_int(elem, UINT64_MAX), LANE_UNSPECIFIED);
  uint64_t quotient = magnitude(elem, call->a) / magnitude(elem, call->b);
  if (is_negative(elem, call->a) != is_negative(elem, call->b))
    return lane_from_int(elem, -quotient);
  Lane lane = lane_from_int(elem, quotient);
  return lane_unspecified_if(is_negative(elem, lane), lane);
}

// The specification defines it through the quotient, so it is as open as that is.
static Lane lane_remainder(const LaneCall *call) {

  Lane quotient = lane_divide(call);
  return lane_degrade(lane_from_int(call->out, call->a.bits - quotient.bits * call->b.bits),
                      quotient.state);
}

// StableHLO spec, "Errors": overflow is implementation-defined. Nor does a power wrap in practice:
// XLA and the lowering to linalg read six bits of the exponent, since more would overflow.
static bool power_overflows(const LaneCall *call, Lane power) {
  Elem elem = call->in;
  uint64_t base = magnitude(elem, call->a), exponent = magnitude(elem, call->b), size = 1;
  TRY(base > 1);
  for (uint64_t i = 0; i < exponent; i++)
    if (__builtin_mul_overflow(size, base, &size))
      return true;
  return magnitude(elem, power) != size ||
         is_negative(elem, power) != (is_negative(elem, call->a) && exponent & 1);
}

static Lane lane_power(const LaneCall *call) {
  Elem elem = call->in;
  // "Integer exponentiation" has no integer result here.
  if (is_negative(elem, call->b) && magnitude(elem, call->a) != 1)
    return (Lane){.state = LANE_UNSPECIFIED};
  uint64_t power = 1, base = call->a.bits;
  for (uint64_t exponent = magnitude(elem, call->b); exponent; exponent >>= 1, base *= base)
    power *= exponent & 1 ? base : 1;
  Lane lane = lane_from_int(elem, power);
  return lane_unspecified_if(power_overflows(call, lane), lane);
}

static double complex complex_power(double complex x, double complex y) {
  return y == 0 ? 1 : cpow(x, y);
}

static double complex complex_abs(double complex x) { return cabs(x); }

// StableHLO spec, "Errors": integer overflow is implementation-defined. Compilers that wrap a sum
// still take an `abs` to be non-negative.
static Lane lane_abs(const LaneCall *call) {
  return lane_unspecified_if(lane_int(call->in, call->a) == signed_min(call->in.width),
                             lane_from_int(call->out, magnitude(call->in, call->a)));
}

static double real_sign(double x) { return isnan(x) || x == 0 ? x : copysign(1, x); }

static double complex complex_sign(double complex x) {
  if (isnan(creal(x)) || isnan(cimag(x)))
    return __builtin_complex((double)NAN, (double)NAN);
  return x == 0 ? 0 : x / cabs(x);
}

static Lane lane_sign(const LaneCall *call) {
  return lane_from_int(call->out, is_negative(call->in, call->a) ? UINT64_MAX : call->a.bits != 0);
}

#define CLASS_WITH_SIGN (CLASS_SINT | CLASS_INEXACT)
#define ROUNDED(real_curve, ...)                                                                   \
  ELEMENTWISE(__VA_ARGS__, .curve = (real_curve), .accuracy = ACCURACY_ROUNDED)
#define EXACT(real_curve, ...)                                                                     \
  ELEMENTWISE(__VA_ARGS__, .curve = (real_curve), .accuracy = ACCURACY_EXACT)

static bool shape_fused(Check *check, const Op *op) {
  for (int i = 0; i < 3; i++)
    TRY(check_class(check, op->operands.at[i], CLASS_FLOAT, NULL) &&
        check_compatible(check, op->operands.at[i], operand_type(op, (i + 1) % 3), NULL));
  return shape_same_type(check, op) &&
         check_compatible(check, op->results.at[0], operand_type(op, 1), NULL);
}

static bool generate_fused(Gen *gen, Op *op) {
  generate_binary(gen, op);
  op_add_operand(gen->module, op, gen_companion(gen, op->operands.at[0]));
  return true;
}

static Lane lane_fused(const LaneCall *call) {
  return fuse_lanes(call->in, call->a, call->b, call->c,
                    call->eval->options.relaxed_floats ? FUSION_REWRITTEN : FUSION_CERTAIN);
}

#define EXTREMUM_ROW(op_name, rule)                                                                \
  HLO_ROW(op_name), .traits = OP_ELEMENTWISE | OP_TRACKS_LANES, .operands = 2, .results = 1,       \
                    .classes = CLASS_HLO, .syntax = BINARY_SYNTAX, .shape = shape_same_type,       \
                    .generate = generate_binary, .weight = 20, .evaluate = evaluate_extremum,      \
                    ELEMENTWISE(rule, .tracks_bounds = true)

static const OpRow rows[] = {
    {BINARY_ROW("stablehlo.add", CLASS_HLO), .weight = 40,
     ROUNDED(CURVE_SUM, lane_add, .real2 = real_add, .is_partwise = true,
             .partner = "stablehlo.negate")},
    {BINARY_ROW("stablehlo.subtract", CLASS_NUMBER), .weight = 30,
     ROUNDED(CURVE_SUM, lane_subtract, .real2 = real_subtract, .is_partwise = true,
             .partner = "stablehlo.negate")},
    {BINARY_ROW("stablehlo.multiply", CLASS_HLO), .weight = 40,
     ROUNDED(CURVE_PRODUCT, lane_multiply, .real2 = real_multiply, .complex2 = complex_multiply,
             .partner = "stablehlo.negate")},
    {BINARY_ROW("stablehlo.divide", CLASS_NUMBER), .weight = 30,
     ROUNDED(CURVE_PRODUCT, lane_divide, .real2 = real_divide, .complex2 = complex_divide,
             .partner = "stablehlo.sqrt")},
    {BINARY_ROW("stablehlo.remainder", CLASS_NUMBER), .weight = 15,
     EXACT(CURVE_UNKNOWN, lane_remainder, .real2 = fmod, .undefined = CLASS_COMPLEX)},
    {BINARY_ROW("stablehlo.power", CLASS_NUMBER), .weight = 15,
     ELEMENTWISE(lane_power, .real2 = pow, .complex2 = complex_power, .curve = CURVE_POWER,
                 .partner = "stablehlo.exponential")},
    {EXTREMUM_ROW("stablehlo.maximum", lane_maximum)},
    {EXTREMUM_ROW("stablehlo.minimum", lane_minimum)},
    {ELEMENTWISE_ROW("stablehlo.fma", 3, CLASS_FLOAT), .syntax = " {%}, {%}, {%}{attrs} : {same}",
     .shape = shape_fused, .generate = generate_fused, .weight = 6,
     ELEMENTWISE(lane_fused, .tracks_bounds = true)},
    {UNARY_ROW("stablehlo.negate", CLASS_NUMBER), .weight = 20,
     EXACT(CURVE_MONOTONE, lane_negate, real_negate, .is_partwise = true,
           .partner = "stablehlo.negate")},
    {UNARY_ROW("stablehlo.sign", CLASS_WITH_SIGN),
     EXACT(CURVE_MONOTONE, lane_sign, real_sign, .complex1 = complex_sign,
           .partner = "stablehlo.abs")},
    {ELEMENTWISE_ROW("stablehlo.abs", 1, CLASS_WITH_SIGN), .syntax = UNARY_SYNTAX,
     .shape = shape_real_result, .generate = generate_unary, .weight = 20,
     EXACT(CURVE_MONOTONE, lane_abs, fabs, .complex1 = complex_abs, .partner = "stablehlo.negate")},
};

DEFINE_FAMILY(hlo_arith);
