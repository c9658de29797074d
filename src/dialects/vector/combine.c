#include "dialects/vector/combine.h"

#include "dialects/common/float_lanes.h"

#include <math.h>

CombiningKind combining_kind(const Op *op) {
  const Attr *kind = op_attr(op, "kind");
  return kind ? spec_case(row_attr_spec(op->row, "kind"), kind->text) : COMBINE_ADD;
}

bool check_combining_kind(Check *check, Elem elem) {
  CombiningKind kind = combining_kind(check->op);
  bool fits =
      elem_is_integer(elem) ? kind <= COMBINE_MUL : elem.kind == ELEM_FLOAT && kind >= COMBINE_ADD;
  REQUIRE(fits, DIAG_ELEMENT_TYPE, NULL, "kind: expected one that applies to %s, got %s",
          elem_text(check->arena, elem), row_attr_spec(check->op->row, "kind")->cases[kind]);
  return true;
}

void gen_combining_kind(Gen *gen, Op *op, Elem elem, int add_percent) {
  int kind = elem_is_integer(elem) ? gen_between(gen, COMBINE_MINUI, COMBINE_MUL)
                                   : gen_between(gen, COMBINE_ADD, COMBINE_MAXIMUMF);
  const AttrSpec *spec = row_attr_spec(op->row, "kind");
  if (gen_percent(gen, add_percent))
    kind = COMBINE_ADD;
  if (kind != COMBINE_ADD || !spec->optional || gen_percent(gen, 50))
    gen_case(gen, op, "kind", spec->cases[kind]);
}

Value *gen_often_zero(Gen *gen, const Type *type) {
  return gen_percent(gen, 25) ? gen_splat(gen, type, 0) : gen_value(gen, type);
}

static uint64_t combine_integers(CombiningKind kind, int width, uint64_t a, uint64_t b) {
  switch (kind) {
  case COMBINE_MINUI:
  case COMBINE_MAXUI:
    return (a < b) == (kind == COMBINE_MINUI) ? a : b;
  case COMBINE_MINSI:
  case COMBINE_MAXSI:
    return (sign_extend(a, width) < sign_extend(b, width)) == (kind == COMBINE_MINSI) ? a : b;
  case COMBINE_AND:
    return a & b;
  case COMBINE_OR:
    return a | b;
  case COMBINE_XOR:
    return a ^ b;
  case COMBINE_MUL:
    return a * b;
  default:
    return a + b;
  }
}

static Lane pick_float(CombiningKind kind, Elem elem, Lane a, Lane b) {
  double x = lane_real(elem, a), y = lane_real(elem, b);
  bool wants_least = kind == COMBINE_MINNUMF || kind == COMBINE_MINIMUMF;
  bool skips_nan = kind == COMBINE_MINNUMF || kind == COMBINE_MAXNUMF;
  bool a_is_less = x == y ? signbit(x) != 0 : x < y;
  Lane picked = a_is_less == wants_least ? a : b;
  RealFunction function = {NULL, wants_least ? real_minimum : real_maximum, CURVE_MONOTONE,
                           ACCURACY_EXACT};
  if (isnan(x) || isnan(y))
    picked = (isnan(x) != 0) == skips_nan ? b : a;
  else
    picked = bound_real(function, elem, a, b, elem, (Lane){picked.bits});
  // minnumf and maxnumf may give either zero, and versions of LLVM differ on a signalling NaN.
  bool open = (x == y && a.bits != b.bits) || is_signalling(elem, a) || is_signalling(elem, b);
  return lane_degrade(picked, skips_nan && open ? LANE_UNSPECIFIED : LANE_EXACT);
}

Lane combine_lanes(CombiningKind kind, Elem elem, Lane a, Lane b) {
  Lane result;
  if (elem_is_integer(elem)) {
    result = lane_from_int(elem, combine_integers(kind, elem.width, a.bits, b.bits));
  } else if (kind <= COMBINE_MUL) {
    RealFunction function = {NULL, kind == COMBINE_ADD ? real_add : real_multiply, CURVE_MONOTONE,
                             ACCURACY_ROUNDED};
    result = float_rounded(elem, function.binary(lane_real(elem, a), lane_real(elem, b)));
    result = bound_real(function, elem, a, b, elem, result);
  } else {
    result = pick_float(kind, elem, a, b);
  }
  bool known = lane_is_known(a) && lane_is_known(b);
  return known ? result : lane_degrade(result, state_join(a.state, b.state));
}

Lane accumulate_lane(CombiningKind kind, Elem elem, Reordering *order, Lane total, Lane next) {
  Lane result = combine_lanes(kind, elem, total, next);
  if (elem_is_integer(elem) || kind > COMBINE_MUL)
    return result;
  reordering_combine(order, kind == COMBINE_MUL, elem, total, next);
  return reordering_bound(order, elem, result);
}

Lane accumulate_product(CombiningKind kind, Elem elem, Reordering *order, Lane total, Lane a,
                        Lane b) {
  Lane product = combine_lanes(COMBINE_MUL, elem, a, b);
  if (elem_is_integer(elem) || kind != COMBINE_ADD)
    return accumulate_lane(kind, elem, order, total, product);
  if (!order->terms)
    reordering_add(order, elem, total);
  reordering_add_product(order, elem, a, b);
  return reordering_bound(order, elem, combine_lanes(kind, elem, total, product));
}
