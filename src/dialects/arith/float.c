// The floating-point ops and casts of the arith dialect.
#include "dialects/common/float_lanes.h"

#include <math.h>

// minnumf and maxnumf: of -0 and +0 "the result is either of them".
static Lane pick_number(const LaneCall *call) {
  double a = real_a(call), b = real_b(call);
  if (isnan(a) || isnan(b))
    return with_fastmath(call, isnan(a) ? call->b : call->a);
  bool zeros = a == b && call->a.bits != call->b.bits;
  return lane_degrade(float_function(call), zeros ? LANE_UNSPECIFIED : LANE_EXACT);
}

static Lane compare_floats(const LaneCall *call) {
  enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8, PREDICATES = 16 };
  // The outcomes that each predicate accepts.
  static const uint8_t accepted[PREDICATES] = {0,
                                               EQUAL,
                                               GREATER,
                                               GREATER | EQUAL,
                                               LESS,
                                               LESS | EQUAL,
                                               LESS | GREATER,
                                               LESS | EQUAL | GREATER,
                                               UNORDERED | EQUAL,
                                               UNORDERED | GREATER,
                                               UNORDERED | GREATER | EQUAL,
                                               UNORDERED | LESS,
                                               UNORDERED | LESS | EQUAL,
                                               UNORDERED | LESS | GREATER,
                                               UNORDERED,
                                               UNORDERED | LESS | EQUAL | GREATER};
  double a = real_a(call), b = real_b(call);
  int outcome = a < b ? LESS : a == b ? EQUAL : a > b ? GREATER : UNORDERED;
  Lane result = {(accepted[op_int(call->op, "predicate")] & outcome) != 0};
  bool decided = lanes_have_one_order(call->in, call->a, call->b);
  return with_finite_flags(call, lane_degrade(result, decided ? LANE_EXACT : LANE_INEXACT));
}

// extf and truncf

enum { TO_NEAREST_EVEN, DOWNWARD, UPWARD, TOWARD_ZERO, TO_NEAREST_AWAY };

// The value of the format that the mode rounds to. One past its range is left as it is.
static double round_with_mode(Elem elem, double value, int64_t mode) {
  double size = fabs(value);
  uint64_t nearest = float_encode(elem.format, size);
  FloatSpecials specials = float_info(elem.format)->specials;
  if (mode == TO_NEAREST_EVEN || isnan(value) || float_decode(elem.format, nearest) == size ||
      specials == SPECIALS_POWERS ||
      (specials != SPECIALS_IEEE && size > float_largest(elem.format)))
    return value;
  uint64_t lower = nearest - (float_decode(elem.format, nearest) > size);
  double below = float_decode(elem.format, lower), above = float_decode(elem.format, lower + 1);
  bool away = mode == TO_NEAREST_AWAY ? nearest > lower || size - below == above - size
                                      : mode == (value < 0 ? DOWNWARD : UPWARD);
  return copysign(away ? above : below, value);
}

static Lane resize_float(const LaneCall *call) {
  int64_t mode = op_is(call->op, "arith.truncf") ? op_int(call->op, "roundingmode") : 0;
  Lane result = float_rounded(call->out, round_with_mode(call->out, real_a(call), mode));
  // With `contract`, a narrowing that is widened again may be skipped.
  if (call->a.state != LANE_EXACT || may_be_rewritten(call)) {
    Lane converted = lane_convert(call->in, call->out, call->a);
    if (converted.state != LANE_EXACT)
      result = lane_within(call->out, result, lane_interval(call->out, converted));
  }
  return with_fastmath(call, result);
}

static bool shape_truncf(Check *check, const Op *op) {
  int64_t mode = op_int(op, "roundingmode");
  REQUIRE(mode >= 0 && mode <= TO_NEAREST_AWAY, DIAG_INVALID_ATTRIBUTE, NULL,
          "roundingmode: expected 0 to %d, got %" PRId64, TO_NEAREST_AWAY, mode);
  return shape_pointwise_cast(check, op);
}

#define CAST_TAIL FASTMATH_SYNTAX "{attrs} : {type0} to {result}"

// The rounding mode is an i32 that is written as a name.
static void read_truncf(Reader *reader, Op *op) {
  const AttrSpec *spec = op->row->attrs;
  read_operand(reader, op);
  for (int mode = 0; spec->cases[mode] && !op->attrs.count; mode++)
    if (try_literal(reader, spec->cases[mode]))
      op_set_attr(reader->module, op, spec->name, attr_integer(reader->arena, ELEM_I(32), mode));
  read_syntax(reader, op, CAST_TAIL);
}

static bool print_truncf(Printer *printer, const Op *op) {
  const Attr *mode = print_take_attr(printer, op, "roundingmode");
  print_syntax(printer, op, mode ? " {%} " : " {%}");
  print_text(printer, mode ? op->row->attrs->cases[attr_int(mode)] : "");
  return print_syntax(printer, op, CAST_TAIL);
}

// Casts from and to integers

static Lane integer_to_float(const LaneCall *call) {
  int64_t value = sign_extend(call->a.bits, call->in.width);
  bool negative = pointwise_of(call->op)->is_signed && value < 0;
  uint64_t magnitude = negative ? -(uint64_t)value : call->a.bits;
  // The double serves for the state only, since it is rounded once already.
  Lane result = float_rounded(call->out, negative ? -(double)magnitude : (double)magnitude);
  result.bits = float_encode_integer(call->out.format, negative, magnitude);
  return result;
}

// A value that does not fit is poison in the LLVM instruction that the op is lowered to.
static Lane float_to_integer(const LaneCall *call) {
  bool is_signed = pointwise_of(call->op)->is_signed;
  double whole = trunc(real_a(call)), end = ldexp(1, call->out.width - is_signed);
  bool fits = whole >= (is_signed ? -end : 0) && whole < end;
  uint64_t bits = !fits ? 0 : whole < 0 ? (uint64_t)(int64_t)whole : (uint64_t)whole;
  Lane result = lane_from_int(call->out, bits);
  Interval range = lane_interval(call->in, call->a);
  bool always_fits = trunc(range.low) >= (is_signed ? -end : 0) && trunc(range.high) < end;
  if (lane_has_one_whole_part(call->in, call->a))
    return lane_degrade(result, fits ? LANE_EXACT : LANE_POISON);
  return always_fits ? lane_degrade(result, LANE_INEXACT)
                     : poison_if(call, !fits, lane_degrade(result, LANE_INEXACT));
}

// The bits of a NaN, and of an inexact value, are not kept.
static Lane cast_bits(const LaneCall *call) {
  bool open = !elem_equal(call->in, call->out) && call->in.kind == ELEM_FLOAT &&
              (isnan(real_a(call)) || call->a.state == LANE_INEXACT);
  return (Lane){call->a.bits, .state = open ? LANE_UNSPECIFIED : LANE_EXACT};
}

#define BASIC_ROW(op_name, row_weight, curve, function)                                            \
  BINARY_FLOAT_ROW(op_name, row_weight),                                                           \
      FLOAT_FUNCTION(curve, ACCURACY_ROUNDED, .binary = (function))
#define EXTREME_ROW(op_name, rule, function)                                                       \
  BINARY_FLOAT_ROW(op_name, 7),                                                                    \
      FLOAT_POINTWISE(rule, .binary = (function), .curve = CURVE_MONOTONE,                         \
                      .accuracy = ACCURACY_EXACT)
#define TO_FLOAT_ROW(op_name, sign)                                                                \
  CAST_ROW(op_name, CLASS_SIGNLESS, ""), POINTWISE(integer_to_float, sign, .to = CLASS_FLOAT)
#define TO_INTEGER_ROW(op_name, sign)                                                              \
  CAST_ROW(op_name, CLASS_FLOAT, ""),                                                              \
      .weight = 7, FLOAT_POINTWISE(float_to_integer, sign, .to = CLASS_SIGNLESS)

static const OpRow rows[] = {
    {UNARY_FLOAT_ROW("arith.negf", 15),
     FLOAT_FUNCTION(CURVE_MONOTONE, ACCURACY_EXACT, .unary = real_negate)},
    {BASIC_ROW("arith.addf", 25, CURVE_SUM, real_add)},
    {BASIC_ROW("arith.subf", 20, CURVE_SUM, real_subtract)},
    {BASIC_ROW("arith.mulf", 25, CURVE_PRODUCT, real_multiply)},
    {BASIC_ROW("arith.divf", 15, CURVE_PRODUCT, real_divide)},
    {EXTREME_ROW("arith.minimumf", float_function, real_minimum)},
    {EXTREME_ROW("arith.maximumf", float_function, real_maximum)},
    {EXTREME_ROW("arith.minnumf", pick_number, real_minimum)},
    {EXTREME_ROW("arith.maxnumf", pick_number, real_maximum)},
    {BINARY_FLOAT_ROW("arith.remf", 7),
     FLOAT_FUNCTION(CURVE_UNKNOWN, ACCURACY_EXACT, .binary = fmod)},
    {FLOAT_ROW("arith.cmpf", 2, 1, 20),
     .attrs = ATTRS({"predicate", SPEC_CASE,
                     .cases = CASES("false", "oeq", "ogt", "oge", "olt", "ole", "one", "ord", "ueq",
                                    "ugt", "uge", "ult", "ule", "une", "uno", "true")},
                    FASTMATH_SPEC),
     .syntax = " {$predicate}, {%}, {%}" FASTMATH_SYNTAX "{attrs} : {type0}{infer}",
     .print = print_pointwise, .shape = shape_pointwise_test, .generate = generate_pointwise,
     FLOAT_POINTWISE(compare_floats)},
    {CAST_ROW("arith.extf", CLASS_FLOAT, FASTMATH_SYNTAX), .attrs = ATTRS(FASTMATH_SPEC),
     .weight = 15, FLOAT_POINTWISE(resize_float, .to = CLASS_FLOAT, .width = WIDTH_WIDER)},
    {FLOAT_ROW("arith.truncf", 1, 1, 15),
     .attrs = ATTRS({"roundingmode", SPEC_INT32, OPTIONAL,
                     .cases = CASES("to_nearest_even", "downward", "upward", "toward_zero",
                                    "to_nearest_away")},
                    FASTMATH_SPEC),
     .read = read_truncf, .print = print_truncf, .shape = shape_truncf,
     .generate = generate_pointwise_cast,
     FLOAT_POINTWISE(resize_float, .to = CLASS_FLOAT, .width = WIDTH_NARROWER)},
    {TO_FLOAT_ROW("arith.sitofp", true)},
    {TO_FLOAT_ROW("arith.uitofp", false)},
    {TO_INTEGER_ROW("arith.fptosi", true)},
    {TO_INTEGER_ROW("arith.fptoui", false)},
    {CAST_ROW("arith.bitcast", CLASS_SIGNLESS | CLASS_FLOAT, ""), .weight = 12,
     POINTWISE(cast_bits, .to = CLASS_SIGNLESS | CLASS_FLOAT, .width = WIDTH_SAME)},
};

DEFINE_FAMILY(arith_float);
