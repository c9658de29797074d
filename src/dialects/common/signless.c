#include "dialects/common/signless.h"

// Holds every signed and every unsigned value of 64 bits.
typedef __int128 Wide;
typedef unsigned __int128 WideBits;

static Wide widen(Elem elem, Lane lane, bool is_signed) {
  return is_signed ? (Wide)sign_extend(lane.bits, elem.width) : (Wide)lane.bits;
}

static Wide wide_operand(const LaneCall *call, Lane lane) {
  return widen(call->in, lane, pointwise_of(call->op)->is_signed);
}

static Lane wrapped(const LaneCall *call, Wide value) {
  return lane_from_int(call->out, (uint64_t)value);
}

// Wraps what `compute` gives. It is poison if that loses bits in a reading that a flag names.
static Lane with_overflow_flags(const LaneCall *call, Wide (*compute)(const LaneCall *, bool)) {
  const Attr *flags = op_attr(call->op, "overflowFlags");
  Lane result = wrapped(call, compute(call, pointwise_of(call->op)->is_signed));
  for (int sign = UNSIGNED; sign <= SIGNED; sign++)
    if (attr_has_flag(flags, sign == SIGNED ? "nsw" : "nuw"))
      result = poison_if(call, widen(call->out, result, sign) != compute(call, sign), result);
  return result;
}

static Wide wide_product(Wide a, Wide b) { return (Wide)((WideBits)a * (WideBits)b); }

static Wide wide_arithmetic(const LaneCall *call, bool is_signed) {
  Wide a = widen(call->in, call->a, is_signed), b = widen(call->in, call->b, is_signed);
  int variant = pointwise_of(call->op)->variant;
  return variant == INT_ADD ? a + b : variant == INT_SUBTRACT ? a - b : wide_product(a, b);
}

Lane signless_arithmetic(const LaneCall *call) {
  return with_overflow_flags(call, wide_arithmetic);
}

static Lane with_exact_flag(const LaneCall *call, bool has_remainder, Wide value) {
  Lane result = wrapped(call, value);
  return op_attr(call->op, "isExact") ? poison_if(call, has_remainder, result) : result;
}

Lane signless_divide(const LaneCall *call) {
  int variant = pointwise_of(call->op)->variant;
  Wide a = wide_operand(call, call->a), b = wide_operand(call, call->b);
  bool overflows = b == -1 && a == signed_min(call->in.width);
  // A remainder is not documented to overflow, but LLVM's, which it is lowered to, does.
  call->eval->outcome->undecided |= call->b.state != LANE_EXACT ||
                                    (b == -1 && call->a.state != LANE_EXACT) ||
                                    (overflows && variant == DIVIDE_REMAINDER);
  // ArithOps.td says of each, even of those that it declares Pure, that this "is undefined
  // behavior".
  if (b == 0)
    eval_trap(call->eval, "division by zero");
  if (variant == DIVIDE_REMAINDER)
    return wrapped(call, a % b);
  if (overflows)
    eval_trap(call->eval, "signed division overflows");
  bool has_remainder = a % b != 0, negative = (a < 0) != (b < 0);
  int step = (variant == DIVIDE_CEIL && !negative) - (variant == DIVIDE_FLOOR && negative);
  return with_exact_flag(call, has_remainder, a / b + (has_remainder ? step : 0));
}

Lane signless_bitwise(const LaneCall *call) {
  uint64_t a = call->a.bits, b = call->b.bits;
  int variant = pointwise_of(call->op)->variant;
  return (Lane){variant == BITS_AND ? a & b : variant == BITS_OR ? a | b : a ^ b};
}

Lane signless_pick(const LaneCall *call) {
  bool greater = wide_operand(call, call->a) > wide_operand(call, call->b);
  return greater == (pointwise_of(call->op)->variant == PICK_MAX) ? call->a : call->b;
}

// A shift by the width or more is poison.
static bool shifts_too_far(const LaneCall *call) {
  call->eval->outcome->undecided |= state_is_open(call->b.state);
  return call->b.bits >= call->in.width;
}

static Wide wide_shift_left(const LaneCall *call, bool is_signed) {
  return widen(call->in, call->a, is_signed) * ((Wide)1 << call->b.bits);
}

Lane signless_shift_left(const LaneCall *call) {
  return shifts_too_far(call) ? (Lane){.state = LANE_POISON}
                              : with_overflow_flags(call, wide_shift_left);
}

Lane signless_shift_right(const LaneCall *call) {
  if (shifts_too_far(call))
    return (Lane){.state = LANE_POISON};
  uint64_t lost = call->a.bits & (((uint64_t)1 << call->b.bits) - 1);
  return with_exact_flag(call, lost != 0, wide_operand(call, call->a) >> call->b.bits);
}

Lane signless_compare(const LaneCall *call) {
  const AttrSpec *spec = call->op->row->attrs;
  const Attr *predicate = op_attr(call->op, spec->name);
  const char *name = spec->kind == SPEC_CASE ? spec->cases[attr_int(predicate)] : predicate->text;
  Wide a = widen(call->in, call->a, name[0] == 's'), b = widen(call->in, call->b, name[0] == 's');
  if (!name[2])
    return (Lane){(a == b) == text_equal(name, "eq")};
  return (Lane){a == b ? name[2] == 'e' : (a < b) == (name[1] == 'l')};
}

static Wide wide_source(const LaneCall *call, bool is_signed) {
  return widen(call->in, call->a, is_signed);
}

Lane signless_cast(const LaneCall *call) {
  Lane result = with_overflow_flags(call, wide_source);
  return op_attr(call->op, "nonNeg")
             ? poison_if(call, sign_extend(call->a.bits, call->in.width) < 0, result)
             : result;
}

Lane signless_add_extended(const LaneCall *call) {
  Wide sum = (Wide)call->a.bits + call->b.bits;
  return wrapped(call, call->result ? sum >> call->in.width : sum);
}

Lane signless_multiply_extended(const LaneCall *call) {
  Wide product = wide_product(wide_operand(call, call->a), wide_operand(call, call->b));
  return wrapped(call, call->result ? product >> call->in.width : product);
}

// A random constant with `adjust` applied to each lane.
static Value *gen_adjusted(Gen *gen, const Type *type, uint64_t (*adjust)(Gen *, Elem, uint64_t)) {
  Attr attr = *gen_constant_attr(gen, type, gen_percent(gen, 65));
  Lane *lanes = NEW_ARRAY(gen->arena, Lane, attr.count);
  for (int64_t i = 0; i < attr.count; i++)
    lanes[i] = lane_from_int(type->elem, adjust(gen, type->elem, attr.lanes[i].bits));
  attr.lanes = lanes;
  return gen_constant(gen, attr_new(gen->arena, attr));
}

static uint64_t as_divisor(Gen *gen, Elem elem, uint64_t bits) {
  return bits ? bits : (uint64_t)1 << gen_below(gen, elem.width < 5 ? elem.width : 5);
}

static uint64_t as_amount(Gen *gen, Elem elem, uint64_t bits) {
  bool too_far = gen_has(gen, FEATURE_BOUNDARIES) && gen_percent(gen, 8);
  return too_far ? elem.width : bits % elem.width;
}

// The second operand is an adjusted constant, or any value combined with one by `guard`.
static bool generate_guarded(Gen *gen, Op *op, uint64_t (*adjust)(Gen *, Elem, uint64_t),
                             const char *guard) {
  Value *first = gen_operand(gen, op, (Want){0}), *second;
  gen_pointwise_attrs(gen, op);
  if (dims_contain(first->type->shape, DYNAMIC) || gen_percent(gen, 15)) {
    second = gen_partner(gen, first);
  } else {
    second = gen_adjusted(gen, first->type, adjust);
    if (gen_percent(gen, 30) &&
        palette_has_row(gen->palette, op_table_find(gen->palette->table, guard)))
      second = build_op(&gen->place.builder, guard, VALUES(gen_partner(gen, first), second), NULL);
  }
  op_add_operand(gen->module, op, second);
  return true;
}

bool generate_signless_divide(Gen *gen, Op *op) {
  return generate_guarded(gen, op, as_divisor, gen_percent(gen, 50) ? "arith.ori" : "arith.maxui");
}

bool generate_signless_shift(Gen *gen, Op *op) {
  return generate_guarded(gen, op, as_amount, gen_percent(gen, 50) ? "arith.andi" : "arith.minui");
}
