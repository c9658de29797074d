// StableHLO's transcendental functions.
#include "dialects/common/complex_functions.h"
#include "dialects/stablehlo/elementwise.h"

// result_accuracy

static const AttrSpec accuracy_mode = {"mode", SPEC_ENUM,
                                       .prefix = "#stablehlo.result_accuracy_mode<",
                                       .cases = CASES("DEFAULT", "HIGHEST", "TOLERANCE")};
static const AttrSpec accuracy_attrs[] = {{"result_accuracy", SPEC_STRUCT, OPTIONAL,
                                           "#stablehlo.result_accuracy<",
                                           CASES("atol", "rtol", "ulps", "mode")},
                                          {NULL}};

static bool check_accuracy(Check *check, const Attr *accuracy) {
  const Attr *mode = attr_field(accuracy, "mode");
  REQUIRE(mode && mode->kind == ATTR_ENUM && spec_case(&accuracy_mode, mode->text) >= 0,
          DIAG_INVALID_ATTRIBUTE, NULL,
          "result_accuracy: expected the mode DEFAULT, HIGHEST or TOLERANCE");
  bool has_tolerance = false;
  for (int i = 0; i < accuracy->fields.count; i++) {
    const Attr *field = accuracy->fields.at[i].value;
    if (field == mode)
      continue;
    double tolerance =
        field->kind == ATTR_SCALAR ? lane_real(field->type->elem, *field->lanes) : -1;
    REQUIRE(tolerance >= 0, DIAG_INVALID_ATTRIBUTE, NULL,
            "result_accuracy: expected %s to be at least 0, got %s", accuracy->fields.at[i].name,
            attr_text(check->arena, field));
    has_tolerance |= tolerance > 0;
  }
  REQUIRE(has_tolerance == text_equal(mode->text, "TOLERANCE"), DIAG_INVALID_ATTRIBUTE, NULL,
          "result_accuracy: expected %s with the mode %s",
          has_tolerance ? "all tolerances to be 0" : "a tolerance above 0", mode->text);
  return true;
}

static bool shape_with_accuracy(Check *check, const Op *op) {
  const Attr *accuracy = op_attr(op, "result_accuracy");
  return shape_same_type(check, op) && (!accuracy || check_accuracy(check, accuracy));
}

static bool generate_with_accuracy(Gen *gen, Op *op) {
  generate_unary(gen, op);
  if (!gen_percent(gen, 6))
    return true;
  const char *mode = accuracy_mode.cases[gen_below(gen, spec_case_count(&accuracy_mode))];
  Attr accuracy = {ATTR_STRUCT, .prefix = accuracy_attrs->prefix};
  if (text_equal(mode, "TOLERANCE"))
    dict_set(gen->arena, &accuracy.fields, "ulps", attr_i64(gen->arena, gen_between(gen, 1, 2)));
  dict_set(gen->arena, &accuracy.fields, "mode", spec_attr(gen->arena, &accuracy_mode, mode));
  op_set_attr(gen->module, op, "result_accuracy", attr_new(gen->arena, accuracy));
  return true;
}

// tan

// A quotient cannot keep a promise of accuracy, so a tan that makes one is never expanded.
static Version since_tan(const Op *op) {
  const Attr *mode = attr_field(op_attr(op, "result_accuracy"), "mode");
  return !mode || text_equal(mode->text, "DEFAULT") ? VERSION(1, 4, 0) : 0;
}

static Value *build_unary(Builder *builder, const char *name, Value *x) {
  return build_op(builder, name, VALUES(x), NULL);
}

static Value *build_binary(Builder *builder, const char *name, Value *x, Value *y) {
  return build_op(builder, name, VALUES(x, y), NULL);
}

// tan(a + bi) = (tan a + i tanh b) / (1 - i tan a tanh b)
static Values build_complex_tan_fraction(Builder *builder, Value *z) {
  Value *tan_a = build_unary(builder, "stablehlo.tan", build_unary(builder, "stablehlo.real", z));
  Value *tanh_b = build_unary(builder, "stablehlo.tanh", build_unary(builder, "stablehlo.imag", z));
  Value *product = build_binary(builder, "stablehlo.multiply", tan_a, tanh_b);
  Value *negated = build_unary(builder, "stablehlo.negate", product);
  Value *one = build_splat_like(builder, tan_a, 1);
  Values fraction = {0};
  values_push(builder->arena, &fraction, build_binary(builder, "stablehlo.complex", tan_a, tanh_b));
  values_push(builder->arena, &fraction, build_binary(builder, "stablehlo.complex", one, negated));
  return fraction;
}

static Values build_real_tan_fraction(Builder *builder, Value *x) {
  Values fraction = {0};
  values_push(builder->arena, &fraction, build_unary(builder, "stablehlo.sine", x));
  values_push(builder->arena, &fraction, build_unary(builder, "stablehlo.cosine", x));
  return fraction;
}

static void expand_tan(Builder *builder, Op *op) {
  Value *x = op->operands.at[0];
  Values fraction = x->type->elem.kind == ELEM_COMPLEX ? build_complex_tan_fraction(builder, x)
                                                       : build_real_tan_fraction(builder, x);
  op_replace(op, VALUES(build_op(builder, "stablehlo.divide", fraction, result_type(op, 0))));
}

// exp2 and log2

static Version since_base_2(const Op *op) { return since_tan(op) ? VERSION(1, 23, 0) : 0; }

static void expand_base_2(Builder *builder, Op *op) {
  Value *x = op->operands.at[0], *ln2 = build_splat_like(builder, x, M_LN2);
  op_replace(op, VALUES(op_is(op, "stablehlo.exp2")
                            ? build_op(builder, "stablehlo.exponential",
                                       VALUES(build_binary(builder, "stablehlo.multiply", x, ln2)),
                                       result_type(op, 0))
                            : build_op(builder, "stablehlo.divide",
                                       VALUES(build_unary(builder, "stablehlo.log", x), ln2),
                                       result_type(op, 0))));
}

// StableHLO's own expansion rounds ln 2, and its product with the operand.
static Lane lane_exp2(const LaneCall *call) {
  Elem elem = call->in;
  double x = lane_real(elem, call->a);
  Lane operand = isfinite(x)
                     ? lane_near(elem, call->a, x,
                                 lane_error(call->a) + 3 * rounding_error(elem.format, fabs(x)))
                     : call->a;
  return bound_real((RealFunction){exp2, NULL, CURVE_MONOTONE}, elem, operand, (Lane){0}, elem,
                    lane_rounded(elem, exp2(x)));
}

static double complex complex_exp2(double complex z) { return cexp(z * M_LN2); }
static double complex complex_log2(double complex z) { return clog(z) / M_LN2; }

// Functions that C lacks

static double real_rsqrt(double x) { return 1 / sqrt(x); }

static double real_logistic(double x) { return x < 0 ? exp(x) / (1 + exp(x)) : 1 / (1 + exp(-x)); }

// StableHLO spec, logistic: "division(1, addition(1, exp(-x)))". Where that sum overflows, the
// result is 0, or anything in a format without infinities.
static Lane lane_logistic(const LaneCall *call) {
  Elem elem = call->in;
  Lane lane =
      bound_real((RealFunction){real_logistic, NULL, CURVE_MONOTONE}, elem, call->a, (Lane){0},
                 elem, lane_rounded(elem, real_logistic(lane_real(elem, call->a))));
  if (!lane_is_known(lane) ||
      !(1 + exp(-lane_interval(elem, call->a).low) > float_largest(elem.format)))
    return lane;
  if (float_info(elem.format)->specials != SPECIALS_IEEE)
    return lane_degrade(lane, LANE_UNSPECIFIED);
  Interval allowed = lane_interval(elem, lane);
  return allowed.low > 0 ? lane_within(elem, lane, (Interval){0, allowed.high}) : lane;
}

static double complex complex_logistic(double complex z) { return 1 / (1 + cexp(-z)); }

static double complex complex_cbrt(double complex z) {
  return cbrt(cabs(z)) * cexp(__builtin_complex(0.0, carg(z) / 3));
}

#define MATH_ROW(op_name, real, complex_function, real_curve, ...)                                 \
  ELEMENTWISE_ROW(op_name, 1, CLASS_INEXACT),                                                      \
      .attrs = accuracy_attrs, .syntax = UNARY_SYNTAX, .shape = shape_with_accuracy,               \
      .generate = generate_with_accuracy,                                                          \
      ELEMENTWISE(.real1 = (real), .complex1 = (complex_function), .curve = (real_curve),          \
                  __VA_ARGS__)

static const OpRow rows[] = {
    {MATH_ROW("stablehlo.exponential", exp, cexp, CURVE_MONOTONE, .partner = "stablehlo.log"),
     .weight = 15},
    {MATH_ROW("stablehlo.log", log, clog, CURVE_MONOTONE, .partner = "stablehlo.exponential"),
     .weight = 15},
    {MATH_ROW("stablehlo.exp2", NULL, complex_exp2, CURVE_MONOTONE, .lane = lane_exp2,
              .tracks_bounds = true, .partner = "stablehlo.log2"),
     .since = since_base_2, .expand = expand_base_2},
    {MATH_ROW("stablehlo.log2", log2, complex_log2, CURVE_MONOTONE, .partner = "stablehlo.exp2"),
     .since = since_base_2, .expand = expand_base_2},
    {MATH_ROW("stablehlo.exponential_minus_one", expm1, complex_expm1, CURVE_MONOTONE,
              .partner = "stablehlo.log_plus_one")},
    {MATH_ROW("stablehlo.log_plus_one", log1p, complex_log1p, CURVE_MONOTONE,
              .partner = "stablehlo.exponential_minus_one")},
    {MATH_ROW("stablehlo.logistic", NULL, complex_logistic, CURVE_MONOTONE, .lane = lane_logistic,
              .tracks_bounds = true, .partner = "stablehlo.negate")},
    {MATH_ROW("stablehlo.sqrt", sqrt, csqrt, CURVE_MONOTONE, .accuracy = ACCURACY_ROUNDED,
              .partner = "stablehlo.abs"),
     .weight = 15},
    {MATH_ROW("stablehlo.rsqrt", real_rsqrt, complex_rsqrt, CURVE_MONOTONE,
              .partner = "stablehlo.abs")},
    {MATH_ROW("stablehlo.cbrt", cbrt, complex_cbrt, CURVE_MONOTONE, .partner = "stablehlo.negate"),
     .weight = 6},
    {MATH_ROW("stablehlo.sine", sin, csin, CURVE_GENTLE, .partner = "stablehlo.negate")},
    {MATH_ROW("stablehlo.cosine", cos, ccos, CURVE_GENTLE, .partner = "stablehlo.negate")},
    {MATH_ROW("stablehlo.tanh", tanh, ctanh, CURVE_MONOTONE, .partner = "stablehlo.negate")},
    {MATH_ROW("stablehlo.tan", tan, ctan, CURVE_TANGENT, .partner = "stablehlo.negate"),
     .weight = 40, .since = since_tan, .expand = expand_tan},
    {BINARY_ROW("stablehlo.atan2", CLASS_INEXACT), .weight = 6,
     ELEMENTWISE(.real2 = atan2, .complex2 = complex_atan2, .curve = CURVE_MONOTONE)},
};

DEFINE_FAMILY(hlo_math);
