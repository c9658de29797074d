// CHLO's elementwise ops that do not broadcast.
#include "dialects/chlo/special_functions.h"
#include "dialects/stablehlo/elementwise.h"

// constant_like

static bool shape_constant_like(Check *check, const Op *op) {
  const Attr *value = op_attr(op, "value");
  REQUIRE(value->kind == ATTR_SCALAR && elem_in(value->type->elem, CLASS_HLO),
          DIAG_INVALID_ATTRIBUTE, NULL, "value: expected one number of a StableHLO type, got %s",
          attr_text(check->arena, value));
  return check_operand_classes(check, op) &&
         check_result_like(check, operand_type(op, 0), value->type->elem, NULL, NULL);
}

static bool generate_constant_like(Gen *gen, Op *op) {
  const Type *like = gen_operand(gen, op, (Want){0})->type;
  Elem elem = gen_percent(gen, 25) ? gen_elem(gen, CLASS_HLO) : like->elem;
  const Attr *value = gen_constant_attr(gen, type_scalar(gen->arena, elem), true);
  op_set_attr(gen->module, op, "value", value);
  // MLIR prints an infinite or NaN part of a #complex.number in a form that it reads as another
  // number, which would be laid on whichever pass came next.
  double complex number = lane_complex(elem, value->lanes[0]);
  return elem.kind != ELEM_COMPLEX || (isfinite(creal(number)) && isfinite(cimag(number)));
}

static void evaluate_constant_like(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  (void)in;
  out[0] = eval_filled(eval, result_type(op, 0), attr_lane(op_attr(op, "value"), 0));
}

// Exact functions

static double real_is_inf(double x) { return fabs(x) == INFINITY; }

static double real_is_pos_inf(double x) { return x == INFINITY; }

static double real_is_neg_inf(double x) { return x == -INFINITY; }

static double real_square(double x) { return x * x; }

// Factored, so that neither part overflows or cancels before the result does.
static double complex complex_square(double complex z) {
  double x = creal(z), y = cimag(z);
  return __builtin_complex(isfinite(x) && fabs(x) == fabs(y) ? 0 : (x - y) * (x + y), 2 * (x * y));
}

static Lane lane_mulhi(const LaneCall *call) {
  Elem elem = call->in;
  __uint128_t product =
      elem_is_unsigned(elem)
          ? (__uint128_t)call->a.bits * call->b.bits
          : (__uint128_t)((__int128_t)lane_int(elem, call->a) * lane_int(elem, call->b));
  return lane_from_int(elem, (uint64_t)(product >> elem.width));
}

static Lane lane_next_after(const LaneCall *call) {
  Elem elem = call->in;
  double from = lane_real(elem, call->a), to = lane_real(elem, call->b);
  if (isnan(from))
    return call->a;
  if (isnan(to) || from == to)
    return call->b;
  if (from == 0)
    return (Lane){1 | (uint64_t)(to < 0) << (elem.width - 1)};
  Lane next = lane_from_int(elem, call->a.bits + ((from < to) == (from > 0) ? 1 : UINT64_MAX));
  // The step up to zero lands on the NaN of a format that has no -0.
  return isnan(lane_real(elem, next)) ? (Lane){0} : next;
}

// Special functions

// sqrt(a^2 - x^2) + i acosh a, where a = (|z + 1| + |z - 1|) / 2 and asin z = u + iv gives
// a = cosh v and x = a sin u.
static double complex complex_asin_acos_kernel(double complex z) {
  double complex angle = cacos(__builtin_complex(fabs(creal(z)), cimag(z)));
  return __builtin_complex(cosh(cimag(angle)) * sin(creal(angle)), fabs(cimag(angle)));
}

// At a pole the result is a convention. Near a root the usual series keep no relative accuracy.
static bool is_off_poles_and_roots(double x, double value) {
  return (x > 0 || x != floor(x)) && !(fabs(value) < 0x1p-4);
}

static bool lgamma_is_regular(double x, double unused) {
  (void)unused;
  return is_off_poles_and_roots(x, lgamma(x));
}

static bool digamma_is_regular(double x, double unused) {
  (void)unused;
  return is_off_poles_and_roots(x, digamma(x));
}

// Past this order the series overflow or underflow in f32 where their sum does not.
enum { MAX_ORDER = 12 };

// Where the defining sum converges, and has positive terms.
static bool zeta_converges(double s, double q) {
  return s > 1 && q > 0 && s <= MAX_ORDER && isfinite(q);
}

static bool polygamma_converges(double order, double x) {
  return order == 0 ? digamma_is_regular(x, 0)
                    : order == floor(order) && zeta_converges(order + 1, x);
}

// Few random numbers are an order that these functions take.
static bool generate_with_order(Gen *gen, Op *op) {
  Value *x = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_FLOAT});
  Value *order = type_is_static(x->type) && gen_percent(gen, 70)
                     ? gen_splat(gen, x->type, gen_below(gen, 5))
                     : gen_companion(gen, x);
  op_add_operands(gen->module, op, VALUES(order, x));
  return true;
}

#define CHLO_BINARY_ROW(op_name, element_classes, generator)                                       \
  ELEMENTWISE_ROW(op_name, 2, element_classes),                                                    \
      .syntax = " {%}, {%}{attrs} : {types} -> {result}", .shape = shape_same_type,                \
      .generate = (generator), .weight = 3
#define PREDICATE_ROW(op_name, function)                                                           \
  ELEMENTWISE_ROW(op_name, 1, CLASS_FLOAT), .syntax = CHLO_UNARY_SYNTAX, .shape = shape_predicate, \
                                            .generate = generate_unary, .weight = 2,               \
                                            ELEMENTWISE(.real1 = (function))
#define TRIGONOMETRIC_ROW(function, real_curve, inverse)                                           \
  CHLO_UNARY_ROW("chlo." #function, CLASS_INEXACT),                                                \
      .weight = 3,                                                                                 \
      ELEMENTWISE(.real1 = (function), .complex1 = c##function, .curve = (real_curve),             \
                  .partner = (inverse))
#define CHLO_UNARY_ROW(op_name, element_classes)                                                   \
  ELEMENTWISE_ROW(op_name, 1, element_classes),                                                    \
      .syntax = CHLO_UNARY_SYNTAX, .shape = shape_same_type, .generate = generate_unary

static const OpRow rows[] = {
    {HLO_ROW("chlo.constant_like"), .traits = OP_ELEMENTWISE | OP_MOVES_DATA, .operands = 1,
     .results = 1, .attrs = ATTRS({"value", SPEC_VALUE}), .classes = CLASS_HLO,
     .shape = shape_constant_like, .generate = generate_constant_like,
     .evaluate = evaluate_constant_like},
    {CHLO_UNARY_ROW("chlo.erf", CLASS_FLOAT), .weight = 15,
     ELEMENTWISE(.real1 = erf, .curve = CURVE_MONOTONE)},
    {CHLO_UNARY_ROW("chlo.erfc", CLASS_FLOAT), .weight = 3,
     ELEMENTWISE(.real1 = erfc, .curve = CURVE_MONOTONE, .accuracy = ACCURACY_SERIES)},
    {CHLO_UNARY_ROW("chlo.erf_inv", CLASS_FLOAT), .weight = 3,
     ELEMENTWISE(.real1 = inverse_erf, .curve = CURVE_MONOTONE, .accuracy = ACCURACY_SERIES,
                 .partner = "chlo.erf")},
    {CHLO_UNARY_ROW("chlo.lgamma", CLASS_FLOAT), .weight = 3,
     ELEMENTWISE(.real1 = lgamma, .in_domain = lgamma_is_regular, .accuracy = ACCURACY_SERIES)},
    {CHLO_UNARY_ROW("chlo.digamma", CLASS_FLOAT), .weight = 3,
     ELEMENTWISE(.real1 = digamma, .in_domain = digamma_is_regular, .accuracy = ACCURACY_SERIES)},
    {CHLO_UNARY_ROW("chlo.bessel_i1e", CLASS_INEXACT), .weight = 3,
     ELEMENTWISE(.real1 = scaled_bessel_i1, .curve = CURVE_GENTLE, .accuracy = ACCURACY_SERIES,
                 .undefined = CLASS_COMPLEX)},
    {CHLO_UNARY_ROW("chlo.square", CLASS_INEXACT), .weight = 4,
     ELEMENTWISE(.real1 = real_square, .complex1 = complex_square, .curve = CURVE_MONOTONE,
                 .accuracy = ACCURACY_ROUNDED, .partner = "stablehlo.sqrt")},
    {TRIGONOMETRIC_ROW(acos, CURVE_MONOTONE, "stablehlo.cosine")},
    {TRIGONOMETRIC_ROW(acosh, CURVE_MONOTONE, "chlo.cosh")},
    {TRIGONOMETRIC_ROW(asin, CURVE_MONOTONE, "stablehlo.sine")},
    {TRIGONOMETRIC_ROW(asinh, CURVE_MONOTONE, "chlo.sinh")},
    {TRIGONOMETRIC_ROW(atan, CURVE_MONOTONE, "chlo.tan")},
    {TRIGONOMETRIC_ROW(atanh, CURVE_MONOTONE, "stablehlo.tanh")},
    {TRIGONOMETRIC_ROW(cosh, CURVE_MONOTONE, "chlo.acosh")},
    {TRIGONOMETRIC_ROW(sinh, CURVE_MONOTONE, "chlo.asinh")},
    {TRIGONOMETRIC_ROW(tan, CURVE_TANGENT, "chlo.atan")},
    // Only CHLO's own lowering may make this op.
    {ELEMENTWISE_ROW("chlo._asin_acos_kernel", 1, CLASS_COMPLEX), .syntax = CHLO_UNARY_SYNTAX,
     .shape = shape_same_type, ELEMENTWISE(.complex1 = complex_asin_acos_kernel)},
    {PREDICATE_ROW("chlo.is_inf", real_is_inf)},
    {PREDICATE_ROW("chlo.is_pos_inf", real_is_pos_inf)},
    {PREDICATE_ROW("chlo.is_neg_inf", real_is_neg_inf)},
    {CHLO_BINARY_ROW("chlo.mulhi", CLASS_INT, generate_binary), ELEMENTWISE(lane_mulhi)},
    {CHLO_BINARY_ROW("chlo.next_after", CLASS_FLOAT, generate_binary),
     ELEMENTWISE(lane_next_after)},
    {CHLO_BINARY_ROW("chlo.zeta", CLASS_FLOAT, generate_with_order),
     ELEMENTWISE(.real2 = hurwitz_zeta, .in_domain = zeta_converges, .accuracy = ACCURACY_SERIES)},
    {CHLO_BINARY_ROW("chlo.polygamma", CLASS_FLOAT, generate_with_order),
     ELEMENTWISE(.real2 = polygamma, .in_domain = polygamma_converges,
                 .accuracy = ACCURACY_SERIES)},
};

DEFINE_FAMILY(chlo_math);
