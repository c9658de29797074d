#include "dialects/stablehlo/compare.h"

typedef enum { LESS = 1, EQUAL = 2, GREATER = 4, UNORDERED = 8 } Order;

static const char *natural_compare_type(Elem elem) {
  return !elem_is_integer(elem) ? "FLOAT" : elem_is_unsigned(elem) ? "UNSIGNED" : "SIGNED";
}

static bool has_compare_type(const Op *op, const char *name) {
  const Attr *type = op_attr(op, "compare_type");
  return type && text_equal(type->text, name);
}

bool check_compare_type(Check *check, const Op *op) {
  const Attr *type = op_attr(op, "compare_type");
  Elem elem = operand_type(op, 0)->elem;
  REQUIRE(!type || has_compare_type(op, "NOTYPE") ||
              has_compare_type(op, natural_compare_type(elem)) ||
              (elem.kind == ELEM_FLOAT && has_compare_type(op, "TOTALORDER")),
          DIAG_INVALID_ATTRIBUTE, hlo_label(op, "C3"), "compare_type: expected %s for %s, got %s",
          natural_compare_type(elem), TYPE_TEXT(operand_type(op, 0)), type->text);
  return true;
}

void gen_comparison(Gen *gen, Op *op) {
  Elem elem = operand_type(op, 0)->elem;
  // Few compilers order complex numbers.
  bool equality = elem.kind == ELEM_COMPLEX && !gen_percent(gen, 15);
  gen_case(gen, op, "comparison_direction", !equality ? NULL : gen_percent(gen, 50) ? "EQ" : "NE");
  if (gen_percent(gen, 60))
    gen_case(gen, op, "compare_type",
             elem.kind == ELEM_FLOAT && gen_percent(gen, 30) ? "TOTALORDER"
                                                             : natural_compare_type(elem));
}

static Order order_reals(double x, double y) {
  return x < y ? LESS : x > y ? GREATER : x == y ? EQUAL : UNORDERED;
}

static Order order_unsigned(uint64_t x, uint64_t y) {
  return x < y ? LESS : x > y ? GREATER : EQUAL;
}

static Order order_lanes(Elem elem, Lane a, Lane b) {
  if (elem_is_integer(elem)) {
    uint64_t sign = elem_is_unsigned(elem) ? 0 : (uint64_t)1 << (elem.width - 1);
    return order_unsigned(a.bits ^ sign, b.bits ^ sign);
  }
  double complex x = lane_complex(elem, a), y = lane_complex(elem, b);
  Order order = order_reals(creal(x), creal(y));
  return order == EQUAL ? order_reals(cimag(x), cimag(y)) : order;
}

// Grows with the number's place in IEEE-754's totalOrder.
static uint64_t total_order_key(Elem elem, Lane lane) {
  uint64_t bits = float_encode(FORMAT_F64, lane_real(elem, lane)), sign = (uint64_t)1 << 63;
  if (isnan(lane_real(elem, lane)))
    return lane.bits >> (elem.width - 1) ? 0 : UINT64_MAX;
  return bits & sign ? ~bits : bits | sign;
}

static unsigned accepted_orders(const char *direction) {
  if (text_equal(direction, "NE"))
    return LESS | GREATER | UNORDERED;
  return (direction[0] == 'L' ? LESS : 0) | (direction[0] == 'G' ? GREATER : 0) |
         (direction[1] == 'T' ? 0 : EQUAL);
}

static bool has_nan(Elem elem, Lane lane) { return order_lanes(elem, lane, lane) == UNORDERED; }

// Whether the bounds leave the two operands one order only.
static bool order_is_decided(const LaneCall *call) {
  if (operand_state(call) == LANE_EXACT)
    return true;
  Elem elem = call->in;
  if (elem.kind == ELEM_COMPLEX &&
      order_reals(lane_real(elem, call->a), lane_real(elem, call->b)) == EQUAL &&
      !lanes_have_one_order(elem, lane_imag_part(call->a), lane_imag_part(call->b)))
    return false;
  // A bounded zero has either sign.
  bool zeros = lane_real(elem, call->a) == 0 && lane_real(elem, call->b) == 0;
  return lanes_have_one_order(elem, call->a, call->b) &&
         !(zeros && has_compare_type(call->op, "TOTALORDER"));
}

// IEEE 754 leaves the sign and payload of a computed NaN open. Those of a constant or of the
// program's own input are given.
static bool has_given_bits(const Eval *eval, const Op *user, const Value *value) {
  const Op *op = value->op;
  if (!op)
    return op_has(op_parent(user), OP_FUNCTION) && !eval_is_in_callee(eval);
  bool only_moves = op_has(op, OP_MOVES_DATA) && !op_has(op, OP_EFFECTS) && !op->region_count &&
                    op->operands.count == 1 &&
                    elem_equal(operand_type(op, 0)->elem, value->type->elem);
  return op_has(op, OP_CONSTANT) || (only_moves && has_given_bits(eval, op, op->operands.at[0]));
}

static bool has_open_nan(const LaneCall *call, int operand, Lane lane) {
  // The narrow formats have one NaN, or none with a sign.
  return has_nan(call->in, lane) &&
         (call->in.width < 16 ||
          !has_given_bits(call->eval, call->op, call->op->operands.at[operand]));
}

// StableHLO spec, compare: it "uses the combination of totalOrder and compareQuietEqual". The two
// agree on the order, and differ on whether a NaN equals itself, and -0 equals +0.
static Lane compare_in_total_order(const LaneCall *call, unsigned accepted, Order order) {
  Order total =
      order_unsigned(total_order_key(call->in, call->a), total_order_key(call->in, call->b));
  bool is_equality = !(accepted & LESS) == !(accepted & GREATER);
  bool are_both_nan = has_nan(call->in, call->a) && has_nan(call->in, call->b);
  bool open = are_both_nan ||
              (is_equality ? (total == EQUAL) != (order == EQUAL)
                           : has_open_nan(call, 0, call->a) || has_open_nan(call, 1, call->b));
  return lane_unspecified_if(open, (Lane){(accepted & total) != 0});
}

static Lane compare_bits(const LaneCall *call) {
  unsigned accepted = accepted_orders(op_attr(call->op, "comparison_direction")->text);
  Order order = order_lanes(call->in, call->a, call->b);
  if (has_compare_type(call->op, "TOTALORDER"))
    return compare_in_total_order(call, accepted, order);
  bool ordering = !(accepted & LESS) != !(accepted & GREATER);
  // A lexicographic order says nothing of NaN.
  bool open = call->in.kind == ELEM_COMPLEX && ordering &&
              (has_nan(call->in, call->a) || has_nan(call->in, call->b));
  return lane_unspecified_if(open, (Lane){(accepted & order) != 0});
}

Lane lane_compare(const LaneCall *call) {
  return lane_degrade(compare_bits(call), order_is_decided(call) ? LANE_EXACT : LANE_INEXACT);
}

static Lane extremum(Elem elem, Lane a, Lane b, Order wanted) {
  Order order = order_lanes(elem, a, b);
  LaneState state = state_join(a.state, b.state);
  // A lexicographic order jumps, and says nothing of NaN or of the sign of zero.
  if (elem.kind == ELEM_COMPLEX)
    return lane_unspecified_if(state != LANE_EXACT || has_nan(elem, a) || has_nan(elem, b) ||
                                   (order == EQUAL && !lane_same(elem, a, b)),
                               order == wanted ? a : b);
  if (elem.kind == ELEM_FLOAT && order == EQUAL)
    order = order_unsigned(total_order_key(elem, a), total_order_key(elem, b));
  Lane picked = order == wanted || has_nan(elem, a) ? a : b;
  RealFunction function = {NULL, wanted == LESS ? real_minimum : real_maximum, CURVE_MONOTONE,
                           ACCURACY_EXACT};
  return bound_real(function, elem, a, b, elem, (Lane){picked.bits});
}

Lane lane_maximum(const LaneCall *call) { return extremum(call->in, call->a, call->b, GREATER); }

Lane lane_minimum(const LaneCall *call) { return extremum(call->in, call->a, call->b, LESS); }

Lane lane_clamp(const LaneCall *call) {
  return extremum(call->in, extremum(call->in, call->b, call->a, GREATER), call->c, LESS);
}
