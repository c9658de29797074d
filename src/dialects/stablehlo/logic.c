// StableHLO ops that compare, choose, and work on bits.
#include "dialects/stablehlo/build.h"
#include "dialects/stablehlo/compare.h"

// Bits

static Lane lane_and(const LaneCall *call) { return (Lane){call->a.bits & call->b.bits}; }

static Lane lane_or(const LaneCall *call) { return (Lane){call->a.bits | call->b.bits}; }

static Lane lane_xor(const LaneCall *call) { return (Lane){call->a.bits ^ call->b.bits}; }

static Lane lane_not(const LaneCall *call) { return lane_from_int(call->out, ~call->a.bits); }

static Lane lane_popcnt(const LaneCall *call) {
  return lane_from_int(call->out, (uint64_t)__builtin_popcountll(call->a.bits));
}

static Lane lane_count_leading_zeros(const LaneCall *call) {
  int used = call->a.bits ? 64 - __builtin_clzll(call->a.bits) : 0;
  return lane_from_int(call->out, (uint64_t)(call->in.width - used));
}

// The specification is silent on amounts that are negative, or the width or more.
static Lane shift_result(const LaneCall *call, uint64_t shifted, uint64_t fill) {
  bool oversized = call->b.bits >= call->in.width;
  return lane_unspecified_if(oversized, lane_from_int(call->out, oversized ? fill : shifted));
}

static Lane lane_shift_left(const LaneCall *call) {
  return shift_result(call, call->a.bits << call->b.bits % 64, 0);
}

static Lane lane_shift_right_logical(const LaneCall *call) {
  return shift_result(call, call->a.bits >> call->b.bits % 64, 0);
}

static Lane lane_shift_right_arithmetic(const LaneCall *call) {
  int64_t value = sign_extend(call->a.bits, call->in.width);
  return shift_result(call, (uint64_t)(value >> call->b.bits % 64), value < 0 ? UINT64_MAX : 0);
}

// Random amounts would leave most lanes unspecified.
static bool generate_shift(Gen *gen, Op *op) {
  Value *value = gen_operand(gen, op, (Want){0});
  int width = value->type->elem.width;
  if (!type_is_static(value->type) || gen_percent(gen, 35)) {
    op_add_operand(gen->module, op, gen_companion(gen, value));
    return true;
  }
  int amount = gen_percent(gen, 25) ? width - gen_below(gen, 2) : gen_below(gen, width);
  op_add_operand(gen->module, op, gen_splat(gen, value->type, amount));
  return true;
}

// compare

static bool shape_compare(Check *check, const Op *op) {
  const Type *lhs = operand_type(op, 0), *rhs = operand_type(op, 1);
  TRY(check_operand_classes(check, op));
  TRY(check_elem(check, op->operands.at[1], lhs->elem, "C1"));
  TRY(check_shape(check, op->operands.at[1], lhs->shape, "C2"));
  TRY(check_result_like(check, type_merge(check->arena, lhs, rhs), ELEM_BOOL, "C2", NULL));
  return check_compare_type(check, op);
}

static bool generate_compare(Gen *gen, Op *op) {
  generate_binary(gen, op);
  gen_comparison(gen, op);
  return true;
}

// select and clamp

static bool check_scalar_or_shape(Check *check, const Value *value, const Type *like,
                                  const char *constraint) {
  return type_rank(value->type) == 0 || check_shape(check, value, like->shape, constraint);
}

static const Type *scalar_or_like(Gen *gen, const Type *like, Elem elem) {
  return gen_percent(gen, 30) ? type_tensor(gen->arena, elem, (Dims){0})
                              : type_with_elem(gen->arena, like, elem);
}

static bool shape_select(Check *check, const Op *op) {
  const Type *on_true = operand_type(op, 1);
  TRY(check_class(check, op->operands.at[0], CLASS_BOOL, "I1"));
  TRY(check_class(check, op->operands.at[1], CLASS_HLO, "I2"));
  TRY(check_compatible(check, op->operands.at[2], on_true, "C2"));
  TRY(check_scalar_or_shape(check, op->operands.at[0], on_true, "C1"));
  return check_result(check, 0, type_merge(check->arena, on_true, operand_type(op, 2)), "C2");
}

// A comparison of the two choices makes the select a minimum, a maximum or one of the choices.
static Value *gen_predicate(Gen *gen, Value *a, Value *b) {
  const OpRow *compare = op_table_find(gen->palette->table, "stablehlo.compare");
  if (!palette_has_row(gen->palette, compare) || !gen_percent(gen, 35))
    return gen_value(gen, scalar_or_like(gen, a->type, ELEM_BOOL));
  Op *op = build_start(&gen->place.builder, compare->name,
                       gen_percent(gen, 50) ? VALUES(a, b) : VALUES(b, a));
  gen_comparison(gen, op);
  return build_finish(&gen->place.builder, op, NULL);
}

static bool generate_select(Gen *gen, Op *op) {
  Value *a = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO}), *b = gen_companion(gen, a);
  Value *predicate = gen_predicate(gen, a, b);
  if (gen_percent(gen, 10))
    predicate = gen_applied(gen, "stablehlo.not", predicate);
  op_add_operand(gen->module, op, predicate);
  op_add_operands(gen->module, op, gen_percent(gen, 40) ? VALUES(b, a) : VALUES(a, b));
  return true;
}

static void evaluate_select(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++) {
    Lane predicate = in[0]->lanes[type_rank(in[0]->type) ? i : 0];
    result->lanes[i] =
        lane_degrade(in[predicate.bits ? 1 : 2]->lanes[i],
                     predicate.state == LANE_POISON ? LANE_UNSPECIFIED : predicate.state);
  }
}

#define SELECT_OPERANDS " {%}, {%}, {%}{attrs} : "

static void read_select(Reader *reader, Op *op) {
  read_syntax(reader, op, SELECT_OPERANDS);
  if (read_peek(reader) == '(') {
    read_signature(reader, op);
    return;
  }
  read_syntax(reader, op, "{type0}, {result}");
  const Type *type = result_type(op, 0);
  read_match_types(reader, values_slice(op->operands, 1, 3),
                   (Types){(const Type *[]){type, type}, 2});
}

static bool print_select(Printer *printer, const Op *op) {
  bool same = type_equal(operand_type(op, 1), result_type(op, 0)) &&
              type_equal(operand_type(op, 2), result_type(op, 0));
  return print_syntax(printer, op,
                      same ? SELECT_OPERANDS "{type0}, {result}" : SELECT_OPERANDS "{signature}");
}

static bool shape_clamp(Check *check, const Op *op) {
  const Type *type = operand_type(op, 1);
  TRY(check_class(check, op->operands.at[1], CLASS_HLO, "I2"));
  TRY(check_scalar_or_shape(check, op->operands.at[0], type, "C1"));
  TRY(check_scalar_or_shape(check, op->operands.at[2], type, "C2"));
  TRY(check_elem(check, op->operands.at[0], type->elem, "C3"));
  TRY(check_elem(check, op->operands.at[2], type->elem, "C3"));
  return check_result(check, 0, type, "C4");
}

static Value *gen_limit(Gen *gen, Value *value) {
  const Type *type = scalar_or_like(gen, value->type, value->type->elem);
  return type == value->type ? gen_companion(gen, value) : gen_value(gen, type);
}

static bool generate_clamp(Gen *gen, Op *op) {
  Value *value = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO});
  Value *low = gen_limit(gen, value), *high = gen_limit(gen, value);
  op_add_operands(gen->module, op, VALUES(low, value, high));
  return true;
}

// An operand of rank 0 now has the batch's shape, and no longer stands for every lane.
static bool batch_scalar_operands(Builder *builder, Op *op, Dims batch) {
  const Type *full = operand_type(op, 1);
  for (int i = 0; i < op->operands.count; i++) {
    if (type_rank(operand_type(op, i)) == type_rank(full))
      continue;
    TRY(type_is_static(full));
    op->operands.at[i] =
        build_broadcast(builder, op->operands.at[i], full->shape, dims_range(0, batch.count));
  }
  return true;
}

#define CLASS_BITS (CLASS_BOOL | CLASS_INT)
#define BITWISE_ROW(op_name, rule)                                                                 \
  BINARY_ROW(op_name, CLASS_BITS), .weight = 15, ELEMENTWISE(rule, .partner = "stablehlo.not")
#define SHIFT_ROW(op_name, rule)                                                                   \
  ELEMENTWISE_ROW(op_name, 2, CLASS_INT), .syntax = BINARY_SYNTAX, .shape = shape_same_type,       \
                                          .generate = generate_shift, ELEMENTWISE(rule)

static const OpRow rows[] = {
    {BITWISE_ROW("stablehlo.and", lane_and)},
    {BITWISE_ROW("stablehlo.or", lane_or)},
    {BITWISE_ROW("stablehlo.xor", lane_xor)},
    {UNARY_ROW("stablehlo.not", CLASS_BITS), .weight = 15,
     ELEMENTWISE(lane_not, .partner = "stablehlo.not")},
    {UNARY_ROW("stablehlo.popcnt", CLASS_INT), .weight = 4, ELEMENTWISE(lane_popcnt)},
    {UNARY_ROW("stablehlo.count_leading_zeros", CLASS_INT), .weight = 4,
     ELEMENTWISE(lane_count_leading_zeros)},
    {SHIFT_ROW("stablehlo.shift_left", lane_shift_left)},
    {SHIFT_ROW("stablehlo.shift_right_logical", lane_shift_right_logical)},
    {SHIFT_ROW("stablehlo.shift_right_arithmetic", lane_shift_right_arithmetic)},
    {ELEMENTWISE_ROW("stablehlo.compare", 2, CLASS_HLO), .attrs = ATTRS(COMPARE_ATTRS("stablehlo")),
     .syntax = " {$comparison_direction}, {%}, {%}{if}, {$compare_type}{end}{attrs} : {signature}",
     .shape = shape_compare, .generate = generate_compare, .weight = 40,
     ELEMENTWISE(lane_compare, .tracks_bounds = true, .partner = "stablehlo.abs")},
    {HLO_ROW("stablehlo.select"), .traits = OP_ELEMENTWISE | OP_MOVES_DATA, .operands = 3,
     .results = 1, .classes = CLASS_HLO, .read = read_select, .print = print_select,
     .shape = shape_select, .generate = generate_select, .weight = 35, .evaluate = evaluate_select,
     .batch = batch_scalar_operands},
    {ELEMENTWISE_ROW("stablehlo.clamp", 3, CLASS_HLO), .syntax = " {%}, {%}, {%}{attrs} : {same}",
     .shape = shape_clamp, .generate = generate_clamp, .weight = 15, .batch = batch_scalar_operands,
     ELEMENTWISE(lane_clamp, .tracks_bounds = true)},
};

DEFINE_FAMILY(hlo_logic);
