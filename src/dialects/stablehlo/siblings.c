// Copies of an expression that work on other data: f(y) beside f(x).
#include "dialects/stablehlo/idioms.h"

Likeness gen_likeness(Gen *gen, int depth) {
  static const int steps[] = {0, 0, 0, 1, 1, -1, 2};
  return (Likeness){depth, (unsigned)gen_below(gen, 1 << 16), CHOOSE(gen->choices, steps),
                    gen_percent(gen, 50)};
}

// An op that takes its sizes as operands would be invalid with others.
static bool can_be_copied(const Op *op) {
  return op && op->row && op->operands.count && op->results.count == 1 && op->region_count < 2 &&
         !op_has(op, OP_EFFECTS | OP_TAKES_SIZES | OP_SIZES_ITSELF) && !op_has_dynamic_type(op) &&
         operand_type(op, 0)->kind == TYPE_TENSOR;
}

static Op *copy_of(Gen *gen, const Op *op) {
  Cloner cloner = cloner_new(gen->module, gen->module);
  Op *copy = clone_op(&cloner, op);
  copy->results.at[0]->name = NULL;
  return copy;
}

// Moves the window along the first dimension that has room, and around at its end.
static bool move_slice(Gen *gen, Op *slice, int step) {
  Dims starts = op_dims(slice, "start_indices"), limits = op_dims(slice, "limit_indices");
  for (int i = 0; i < starts.count; i++) {
    int64_t length = limits.at[i] - starts.at[i];
    int64_t places = operand_type(slice, 0)->shape.at[i] - length + 1;
    if (places == 1)
      continue;
    starts.at[i] = (starts.at[i] + places + (step ? step : length)) % places;
    limits.at[i] = starts.at[i] + length;
    op_set_dims(gen->module, slice, "start_indices", starts);
    op_set_dims(gen->module, slice, "limit_indices", limits);
    return true;
  }
  return false;
}

static void mirror_pad(Gen *gen, Op *pad) {
  const Attr *low = op_attr(pad, "edge_padding_low");
  op_set_attr(gen->module, pad, "edge_padding_low", op_attr(pad, "edge_padding_high"));
  op_set_attr(gen->module, pad, "edge_padding_high", low);
}

// Padding values, initial values and indices are shared, as rewrites ask of them.
static bool operand_varies(const Op *op, int i, unsigned varied) {
  bool are_peers = op_has(op, OP_ELEMENTWISE) || op_is(op, "stablehlo.dot_general") ||
                   op_is(op, "stablehlo.concatenate");
  if (!are_peers || op->operands.count == 1)
    return i == 0;
  return i != (int)(varied % 4);
}

Value *gen_sibling(Gen *gen, Value *value, Likeness likeness) {
  if (!value)
    return NULL;
  if (!likeness.depth || !can_be_copied(value->op))
    return gen_leaf(gen, value->type);
  Op *copy = copy_of(gen, value->op);
  if (op_is(copy, "stablehlo.slice") && move_slice(gen, copy, likeness.step))
    return gen_keep(gen, copy);
  if (op_is(copy, "stablehlo.pad") && likeness.mirrors)
    mirror_pad(gen, copy);
  if (op_is(copy, "stablehlo.compare") && gen_percent(gen, 50))
    gen_case(gen, copy, "comparison_direction", NULL);
  Likeness below = likeness;
  below.depth--;
  below.varied /= 4;
  for (int i = 0; i < copy->operands.count; i++) {
    Value **operand = &copy->operands.at[i];
    if (operand_varies(copy, i, likeness.varied))
      *operand = gen_sibling(gen, *operand, below);
    if (!*operand)
      return NULL;
  }
  return gen_keep(gen, copy);
}

Value *gen_repeated(Gen *gen, Value *value) {
  if (!value || !can_be_copied(value->op))
    return NULL;
  Op *copy = copy_of(gen, value->op);
  int count = copy->operands.count;
  int fed = op_has(copy, OP_ELEMENTWISE) ? count - 1 - gen_below(gen, count > 1 ? 2 : 1) : 0;
  if (!type_equal(operand_type(copy, fed), value->type))
    return NULL;
  int other = gen_below(gen, count);
  if (other != fed && gen_percent(gen, 70))
    copy->operands.at[other] = gen_leaf(gen, operand_type(copy, other));
  copy->operands.at[fed] = value;
  return gen_keep(gen, copy);
}
