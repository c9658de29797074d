// The `check` dialect, in which StableHLO's test programs state their results.
#include "dialects/check/expect.h"

#include "dialects/common/family.h"

#include <math.h>

static const double DEFAULT_ABSOLUTE_TOLERANCE = 0.0001;

// How many values of the format lie between the two. Nothing is near to an infinity or a NaN.
static uint64_t ulps_between(FloatFormat format, double a, double b) {
  if (a == b || (isnan(a) && isnan(b)))
    return 0;
  if (!isfinite(a) || !isfinite(b))
    return UINT64_MAX;
  uint64_t from = float_encode(format, fabs(a)), to = float_encode(format, fabs(b));
  return (a < 0) != (b < 0) ? from + to : from > to ? from - to : to - from;
}

static uint64_t ulps_past_tolerance(Elem elem, uint64_t a, uint64_t b, Tolerance tolerance) {
  double x = float_decode(elem.format, a), y = float_decode(elem.format, b);
  return fabs(x - y) <= tolerance.absolute ? 0 : ulps_between(elem.format, x, y);
}

static bool lanes_match(Elem elem, Lane a, Lane b, Tolerance tolerance) {
  if (elem_is_integer(elem))
    return a.bits == b.bits;
  uint64_t real = ulps_past_tolerance(elem, a.bits, b.bits, tolerance);
  uint64_t imag =
      elem.kind == ELEM_COMPLEX ? ulps_past_tolerance(elem, a.imag, b.imag, tolerance) : 0;
  uint64_t ulps = real > imag ? real : imag;
  return ulps >= tolerance.min_ulps && ulps <= tolerance.max_ulps;
}

static const char *tolerance_text(Arena *arena, Tolerance tolerance) {
  if (tolerance.max_ulps)
    return arena_printf(arena, " within %" PRIu64 " to %" PRIu64 " ULP", tolerance.min_ulps,
                        tolerance.max_ulps);
  return tolerance.absolute > 0 ? arena_printf(arena, " within %g", tolerance.absolute) : "";
}

void expect_match(Eval *eval, const Tensor *actual, const Tensor *expected, Tolerance tolerance) {
  Arena *arena = eval->arena;
  const Type *type = actual->type;
  if (!type_equal(type, expected->type))
    eval_stop(eval, DIAG_FAILED, "expected a %s, got a %s", type_text(arena, expected->type),
              type_text(arena, type));
  eval_spend(eval, actual->count);
  FOR_EACH_INDEX (index, type->shape) {
    Lane got = *tensor_at(actual, &index), wanted = *tensor_at(expected, &index);
    if (!lanes_match(type->elem, got, wanted, tolerance))
      eval_stop(eval, DIAG_FAILED, "lane %s: expected %s%s, got %s", dims_text(arena, index),
                lane_text(arena, type->elem, wanted), tolerance_text(arena, tolerance),
                lane_text(arena, type->elem, got));
  }
}

static bool shape_expect(Check *check, const Op *op) {
  const Type *other = op->operands.count == 2 ? operand_type(op, 1) : op_attr(op, "value")->type;
  return check_class(check, op->operands.at[0], op->row->classes, NULL) &&
         check_compatible(check, op->operands.at[0], other, NULL);
}

static bool shape_expect_close(Check *check, const Op *op) {
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++) {
    const Attr *ulps = op_attr(op, spec->name);
    REQUIRE(!ulps || attr_is_int(ulps), DIAG_INVALID_ATTRIBUTE, NULL,
            "%s: expected an integer, got %s", spec->name, attr_text(check->arena, ulps));
  }
  return shape_expect(check, op);
}

static const Tensor *expected_value(Eval *eval, const Op *op, const Tensor *const *in) {
  return op->operands.count == 2 ? in[1] : eval_attr(eval, op_attr(op, "value"));
}

static void evaluate_eq(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)out;
  expect_match(eval, in[0], expected_value(eval, op, in), (Tolerance){0});
}

static void evaluate_almost_eq(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  (void)out;
  const Attr *given = op_attr(op, "tolerance");
  double absolute =
      given ? lane_real(given->type->elem, given->lanes[0]) : DEFAULT_ABSOLUTE_TOLERANCE;
  expect_match(eval, in[0], expected_value(eval, op, in), (Tolerance){absolute});
}

static void evaluate_close(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)out;
  const Attr *most = op_attr(op, "max_ulp_difference");
  expect_match(eval, in[0], in[1],
               (Tolerance){.min_ulps = (uint64_t)op_int(op, "min_ulp_difference"),
                           .max_ulps = most ? (uint64_t)attr_int(most) : 1});
}

// In the custom forms a number is followed by a colon that does not start its own type.

static void read_almost_eq(Reader *reader, Op *op) {
  read_syntax(reader, op, " {%}, {%}");
  if (try_literal(reader, ", tolerance ="))
    op_set_attr(reader->module, op, "tolerance",
                attr_splat(reader->arena, type_scalar(reader->arena, ELEM_F64),
                           read_lane(reader, ELEM_F64)));
  read_syntax(reader, op, "{attrs} : {type0}");
}

static void read_ulps(Reader *reader, Op *op, const char *name) {
  if (try_literal(reader, arena_printf(reader->arena, ", %s =", name)))
    op_set_attr(reader->module, op, name,
                attr_splat(reader->arena, type_scalar(reader->arena, ELEM_UI(64)),
                           read_lane(reader, ELEM_UI(64))));
}

static void read_close(Reader *reader, Op *op) {
  read_syntax(reader, op, " {%}, {%}");
  read_ulps(reader, op, "max_ulp_difference");
  read_ulps(reader, op, "min_ulp_difference");
  read_syntax(reader, op, " :{attrs} {types}");
}

#define EXPECT_ROW(op_name, operand_count, elem_classes)                                           \
  HLO_ROW(op_name), .traits = OP_EFFECTS, .operands = (operand_count), .classes = (elem_classes)

static const OpRow rows[] = {
    {EXPECT_ROW("check.expect_eq", 2, CLASS_HLO), .syntax = " {%}, {%}{attrs} : {type0}",
     .shape = shape_expect, .evaluate = evaluate_eq},
    {EXPECT_ROW("check.expect_eq_const", 1, CLASS_HLO), .attrs = ATTRS({"value", SPEC_VALUE}),
     .syntax = " {%}, {$value}{attrs}", .shape = shape_expect, .evaluate = evaluate_eq},
    {EXPECT_ROW("check.expect_almost_eq", 2, CLASS_INEXACT),
     .attrs = ATTRS({"tolerance", SPEC_FLOAT, OPTIONAL}), .read = read_almost_eq,
     .shape = shape_expect, .evaluate = evaluate_almost_eq},
    {EXPECT_ROW("check.expect_almost_eq_const", 1, CLASS_INEXACT),
     .attrs = ATTRS({"value", SPEC_VALUE}, {"tolerance", SPEC_FLOAT, OPTIONAL}),
     .syntax = " {%}, {$value}{if}, tolerance = {$tolerance}{end}{attrs}", .shape = shape_expect,
     .evaluate = evaluate_almost_eq},
    {EXPECT_ROW("check.expect_close", 2, CLASS_INEXACT),
     .attrs = ATTRS({"max_ulp_difference", SPEC_ANY, OPTIONAL},
                    {"min_ulp_difference", SPEC_ANY, OPTIONAL}),
     .read = read_close, .shape = shape_expect_close, .evaluate = evaluate_close},
};

DEFINE_FAMILY(expect);
