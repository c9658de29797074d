// The integer ops of the arith dialect, and select.
#include "dialects/common/flow.h"
#include "dialects/common/signless.h"
#include "dialects/memref/buffers.h"

// select

static bool shape_select(Check *check, const Op *op) {
  const Value *condition = op->operands.at[0];
  const Type *type = operand_type(op, 1);
  TRY(check_equal(check, op->operands.at[2], type, NULL));
  bool per_lane = condition->type->kind != TYPE_SCALAR && type->kind & TYPE_SHAPED;
  TRY(check_equal(check, condition,
                  per_lane ? type_with_elem(check->arena, type, ELEM_BOOL)
                           : type_scalar(check->arena, ELEM_BOOL),
                  NULL));
  return check_result_exactly(check, 0, type);
}

static void read_select(Reader *reader, Op *op) {
  read_syntax(reader, op, "{%}, {%}, {%}{attrs} :");
  Types written = read_types(reader);
  const Type *type = written.at[written.count - 1];
  Types types = written.count > 1 ? written : (Types){0};
  if (!types.count) {
    types_push(reader->arena, &types, type_scalar(reader->arena, ELEM_BOOL));
    types_push(reader->arena, &types, type);
  }
  types_push(reader->arena, &types, type);
  read_match_types(reader, op->operands, types);
  op_add_result(reader->module, op, type);
}

static bool print_select(Printer *printer, const Op *op) {
  return print_syntax(printer, op,
                      operand_type(op, 0)->kind == TYPE_SCALAR
                          ? " {%}, {%}, {%}{attrs} : {result}"
                          : " {%}, {%}, {%}{attrs} : {type0}, {result}");
}

// Often between the two sides of a comparison, which is how a minimum or a maximum is spelled.
static bool generate_select(Gen *gen, Op *op) {
  Op *test = gen_percent(gen, 35) ? gen_named(gen, "arith.cmpi") : NULL;
  if (!test && gen_percent(gen, 15))
    test = gen_named(gen, "arith.cmpf");
  Value *condition = test ? test->results.at[0] : NULL, *sides[2];
  sides[0] = test ? test->operands.at[0] : gen_pick(gen, (Want){.classes = CLASS_ARITH});
  sides[1] = test && gen_percent(gen, 60) ? test->operands.at[1] : gen_partner(gen, sides[0]);
  if (!test) {
    const Type *type = gen_percent(gen, 35) ? type_scalar(gen->arena, ELEM_BOOL)
                                            : type_with_elem(gen->arena, sides[0]->type, ELEM_BOOL);
    condition = gen_percent(gen, 50) ? gen_newest(gen, type) : NULL;
    condition = condition ? condition : gen_value(gen, type);
  }
  int first = gen_below(gen, 2);
  op_add_operands(gen->module, op, VALUES(condition, sides[first], sides[1 - first]));
  return true;
}

static bool generate_select_on_buffers(Gen *gen, Op *op) {
  if (gen_percent(gen, 70))
    return generate_select(gen, op);
  Value *first = gen_buffer(gen, (BufferWant){0});
  op_add_operands(gen->module, op, VALUES(gen_condition(gen), first, gen_value(gen, first->type)));
  return true;
}

// The side that is not chosen is ignored, even if it is poison. Sides of two sizes are undefined by
// the Elementwise trait, but the op's own text allows them, so a pass may make them.
static void evaluate_select(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  if (result_type(op, 0)->kind == TYPE_MEMREF) {
    out[0] = in[eval_decide(eval, in[0], 0) ? 1 : 2];
    return;
  }
  bool whole = in[0]->type->kind == TYPE_SCALAR;
  for (int side = 1; side <= 2 && !whole; side++)
    if (!dims_equal(in[0]->type->shape, in[side]->type->shape))
      eval_stop(eval, DIAG_UNDEFINED, "the operands differ in shape");
  bool same_shape = dims_equal(in[1]->type->shape, in[2]->type->shape);
  if (!same_shape && !eval->options.is_output)
    eval_stop(eval, DIAG_UNDEFINED, "the operands differ in shape");
  if (!same_shape)
    eval_decide(eval, in[0], 0);
  Tensor *result = eval_copy(eval, whole && !in[0]->lanes[0].bits ? in[2] : in[1]);
  for (int64_t i = 0; i < result->count; i++) {
    Lane condition = in[0]->lanes[whole ? 0 : i];
    result->lanes[i] = lane_degrade(in[condition.bits ? 1 : 2]->lanes[i], condition.state);
    if (same_shape && state_is_open(condition.state))
      eval->outcome->undecided |=
          state_join(in[1]->lanes[i].state, in[2]->lanes[i].state) == LANE_POISON;
  }
  out[0] = result;
}

static Value *reify_select(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Value *size = build_size(builder, op->operands.at[1], dim);
  if (operand_type(op, 0)->kind != TYPE_SCALAR)
    return size;
  Value *other = build_size(builder, op->operands.at[2], dim);
  return build_op(builder, op->name, VALUES(op->operands.at[0], size, other), NULL);
}

#define OVERFLOW_ATTRS                                                                             \
  .attrs = ATTRS(                                                                                  \
      {"overflowFlags", SPEC_FLAGS, OPTIONAL, "#arith.overflow<", CASES("none", "nsw", "nuw")})
#define OVERFLOW_SYNTAX "{if} overflow<{$overflowFlags}>{end}"

#define INT_ROW(op_name, result_count, generator, row_weight)                                      \
  POINTWISE_ROW(op_name, 2, result_count), .classes = CLASS_ARITH_INT, .generate = (generator),    \
                                           .weight = (row_weight)
#define BINARY_ROW(op_name, extras, generator, row_weight)                                         \
  INT_ROW(op_name, 1, generator, row_weight), .syntax = " {%}, {%}" extras "{attrs} : {all}",      \
                                              .shape = shape_pointwise
#define PLAIN_ROW(op_name, generator, row_weight) BINARY_ROW(op_name, "", generator, row_weight)
#define OVERFLOW_ROW(op_name, generator, row_weight)                                               \
  BINARY_ROW(op_name, OVERFLOW_SYNTAX, generator, row_weight), OVERFLOW_ATTRS
#define EXACT_ROW(op_name, generator)                                                              \
  BINARY_ROW(op_name, "{if} exact{$isExact}{end}", generator, 12),                                 \
      .attrs = ATTRS({"isExact", SPEC_UNIT, OPTIONAL})
#define DIVISION_ROW(op_name, ...)                                                                 \
  PLAIN_ROW(op_name, generate_signless_divide, 10), POINTWISE(signless_divide, __VA_ARGS__)
#define PICK_ROW(op_name, ...)                                                                     \
  PLAIN_ROW(op_name, generate_pointwise, 8), POINTWISE(signless_pick, __VA_ARGS__)
#define BITWISE_ROW(op_name, which)                                                                \
  PLAIN_ROW(op_name, generate_pointwise, 15), POINTWISE(signless_bitwise, .variant = (which))
#define MULTIPLY_EXTENDED_ROW(op_name, sign)                                                       \
  INT_ROW(op_name, 2, generate_pointwise, 7),                                                      \
      .syntax = " {%}, {%}{attrs} : {type0}", .read = read_pointwise, .print = print_pointwise,    \
      .shape = shape_pointwise, POINTWISE(signless_multiply_extended, sign)
#define INT_CAST_ROW(op_name, sides, extras, sign, cast_width)                                     \
  CAST_ROW(op_name, sides, extras),                                                                \
      .weight = 18, POINTWISE(signless_cast, sign, .to = (sides), .width = (cast_width))

static const OpRow rows[] = {
    {OVERFLOW_ROW("arith.addi", generate_pointwise, 30),
     POINTWISE(signless_arithmetic, .variant = INT_ADD)},
    {OVERFLOW_ROW("arith.subi", generate_pointwise, 25),
     POINTWISE(signless_arithmetic, .variant = INT_SUBTRACT)},
    {OVERFLOW_ROW("arith.muli", generate_pointwise, 25),
     POINTWISE(signless_arithmetic, .variant = INT_MULTIPLY)},
    {OVERFLOW_ROW("arith.shli", generate_signless_shift, 12), POINTWISE(signless_shift_left)},
    {EXACT_ROW("arith.shrui", generate_signless_shift), POINTWISE(signless_shift_right, UNSIGNED)},
    {EXACT_ROW("arith.shrsi", generate_signless_shift), POINTWISE(signless_shift_right, SIGNED)},
    {EXACT_ROW("arith.divui", generate_signless_divide), POINTWISE(signless_divide, UNSIGNED)},
    {EXACT_ROW("arith.divsi", generate_signless_divide), POINTWISE(signless_divide, SIGNED)},
    {DIVISION_ROW("arith.ceildivui", UNSIGNED, DIVIDE_CEIL)},
    {DIVISION_ROW("arith.ceildivsi", SIGNED, DIVIDE_CEIL)},
    {DIVISION_ROW("arith.floordivsi", SIGNED, DIVIDE_FLOOR)},
    {DIVISION_ROW("arith.remui", UNSIGNED, DIVIDE_REMAINDER)},
    {DIVISION_ROW("arith.remsi", SIGNED, DIVIDE_REMAINDER)},
    {BITWISE_ROW("arith.andi", BITS_AND)},
    {BITWISE_ROW("arith.ori", BITS_OR)},
    {BITWISE_ROW("arith.xori", BITS_XOR)},
    {PICK_ROW("arith.minui", UNSIGNED, PICK_MIN)},
    {PICK_ROW("arith.minsi", SIGNED, PICK_MIN)},
    {PICK_ROW("arith.maxui", UNSIGNED, PICK_MAX)},
    {PICK_ROW("arith.maxsi", SIGNED, PICK_MAX)},
    {INT_ROW("arith.addui_extended", 2, generate_pointwise, 7),
     .syntax = " {%}, {%}{attrs} : {results}", .print = print_pointwise,
     .shape = shape_pointwise_test, POINTWISE(signless_add_extended)},
    {MULTIPLY_EXTENDED_ROW("arith.mului_extended", UNSIGNED)},
    {MULTIPLY_EXTENDED_ROW("arith.mulsi_extended", SIGNED)},
    {INT_ROW("arith.cmpi", 1, generate_pointwise, 30),
     .attrs = ATTRS({"predicate", SPEC_CASE, .cases = INT_PREDICATES}),
     .syntax = " {$predicate}, {%}, {%}{attrs} : {type0}{infer}", .print = print_pointwise,
     .shape = shape_pointwise_test, POINTWISE(signless_compare)},
    {"arith.select", IN_UPSTREAM,
     .traits = OP_ELEMENTWISE | OP_MOVES_DATA | OP_SIZES_ITSELF | OP_TAKES_BUFFERS, .operands = 3,
     .results = 1, .read = read_select, .print = print_select, .shape = shape_select,
     .generate = generate_select, .generate_on_buffers = generate_select_on_buffers, .weight = 30,
     .evaluate = evaluate_select, .reify = reify_select},
    {INT_CAST_ROW("arith.extui", CLASS_SIGNLESS, "{if} nneg{$nonNeg}{end}", UNSIGNED, WIDTH_WIDER),
     .attrs = ATTRS({"nonNeg", SPEC_UNIT, OPTIONAL, .is_read_only = true})},
    {INT_CAST_ROW("arith.extsi", CLASS_SIGNLESS, "", SIGNED, WIDTH_WIDER)},
    {INT_CAST_ROW("arith.trunci", CLASS_SIGNLESS, OVERFLOW_SYNTAX, UNSIGNED, WIDTH_NARROWER),
     OVERFLOW_ATTRS},
    {INT_CAST_ROW("arith.index_cast", CLASS_ARITH_INT, "", SIGNED, WIDTH_INDEX)},
    {INT_CAST_ROW("arith.index_castui", CLASS_ARITH_INT, "", UNSIGNED, WIDTH_INDEX)},
};

DEFINE_FAMILY(arith_int);
