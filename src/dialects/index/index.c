// The index dialect, for a target whose index has 64 bits.
#include "dialects/common/signless.h"

// The custom form of `index.constant` leaves out the type of its value.
static void read_index_constant(Reader *reader, Op *op) {
  read_attr_dict(reader, op);
  op_set_attr(reader->module, op, "value",
              attr_integer(reader->arena, ELEM_IDX, (int64_t)read_lane(reader, ELEM_IDX).bits));
  op_add_result(reader->module, op, op_attr(op, "value")->type);
}

static bool print_index_constant(Printer *printer, const Op *op) {
  const Attr *value = print_take_attr(printer, op, "value");
  print_attr_dict(printer, op, " ");
  print_text(printer, " ");
  buffer_int(printer->out, attr_int(value));
  return true;
}

static const Type *own_type(Arena *arena, const Op *op) {
  return type_scalar(arena, op->row->classes == CLASS_BOOL ? ELEM_BOOL : ELEM_IDX);
}

static bool shape_nullary(Check *check, const Op *op) {
  const Type *type = own_type(check->arena, op);
  REQUIRE(!op_has(op, OP_CONSTANT) || type_equal(op_attr(op, "value")->type, type),
          DIAG_INVALID_ATTRIBUTE, NULL, "value: expected the type %s, got %s", TYPE_TEXT(type),
          TYPE_TEXT(op_attr(op, "value")->type));
  return check_result_exactly(check, 0, type);
}

static bool generate_nullary(Gen *gen, Op *op) {
  if (op_has(op, OP_CONSTANT))
    op_set_attr(gen->module, op, "value", gen_constant_attr(gen, own_type(gen->arena, op), true));
  return true;
}

static void evaluate_nullary(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)in;
  Lane lane = op_has(op, OP_CONSTANT) ? op_attr(op, "value")->lanes[0] : (Lane){ELEM_IDX.width};
  out[0] = eval_filled(eval, result_type(op, 0), lane);
}

#define INDEX_ROW(op_name, generator)                                                              \
  POINTWISE_ROW(op_name, 2, 1), .kinds = TYPE_SCALAR, .classes = CLASS_INDEX,                      \
                                .generate = (generator)
#define BINARY_ROW(op_name, generator, ...)                                                        \
  INDEX_ROW(op_name, generator), .syntax = " {%}, {%}{attrs}{infer}", .shape = shape_pointwise,    \
                                 .weight = 4, POINTWISE(__VA_ARGS__)
#define PLAIN_ROW(op_name, ...) BINARY_ROW(op_name, generate_pointwise, __VA_ARGS__)
#define DIVISION_ROW(op_name, ...)                                                                 \
  BINARY_ROW(op_name, generate_signless_divide, signless_divide, __VA_ARGS__)
#define SHIFT_ROW(op_name, ...) BINARY_ROW(op_name, generate_signless_shift, __VA_ARGS__)
// Unlike arith's casts, these take integers of any signedness.
#define ANY_INTEGER (CLASS_ARITH_INT | CLASS_UINT)
#define INDEX_CAST_ROW(op_name, sign)                                                              \
  CAST_ROW(op_name, ANY_INTEGER, ""),                                                              \
      .kinds = TYPE_SCALAR, .weight = 6,                                                           \
      POINTWISE(signless_cast, sign, .to = ANY_INTEGER, .width = WIDTH_INDEX)
#define NULLARY_ROW(op_name, elem_class, row_weight)                                               \
  .name = (op_name), .languages = IN_UPSTREAM, .results = 1, .classes = (elem_class),              \
  .shape = shape_nullary, .generate = generate_nullary, .weight = (row_weight),                    \
  .evaluate = evaluate_nullary
#define VALUE_ATTRS .traits = OP_CONSTANT | OP_MOVES_DATA, .attrs = ATTRS({"value", SPEC_VALUE})

static const OpRow rows[] = {
    {PLAIN_ROW("index.add", signless_arithmetic, .variant = INT_ADD)},
    {PLAIN_ROW("index.sub", signless_arithmetic, .variant = INT_SUBTRACT)},
    {PLAIN_ROW("index.mul", signless_arithmetic, .variant = INT_MULTIPLY)},
    {DIVISION_ROW("index.divs", SIGNED, DIVIDE_TRUNCATE)},
    {DIVISION_ROW("index.divu", UNSIGNED, DIVIDE_TRUNCATE)},
    {DIVISION_ROW("index.ceildivs", SIGNED, DIVIDE_CEIL)},
    {DIVISION_ROW("index.ceildivu", UNSIGNED, DIVIDE_CEIL)},
    {DIVISION_ROW("index.floordivs", SIGNED, DIVIDE_FLOOR)},
    {DIVISION_ROW("index.rems", SIGNED, DIVIDE_REMAINDER)},
    {DIVISION_ROW("index.remu", UNSIGNED, DIVIDE_REMAINDER)},
    {PLAIN_ROW("index.maxs", signless_pick, SIGNED, PICK_MAX)},
    {PLAIN_ROW("index.maxu", signless_pick, UNSIGNED, PICK_MAX)},
    {PLAIN_ROW("index.mins", signless_pick, SIGNED, PICK_MIN)},
    {PLAIN_ROW("index.minu", signless_pick, UNSIGNED, PICK_MIN)},
    {SHIFT_ROW("index.shl", signless_shift_left)},
    {SHIFT_ROW("index.shrs", signless_shift_right, SIGNED)},
    {SHIFT_ROW("index.shru", signless_shift_right, UNSIGNED)},
    {PLAIN_ROW("index.and", signless_bitwise, .variant = BITS_AND)},
    {PLAIN_ROW("index.or", signless_bitwise, .variant = BITS_OR)},
    {PLAIN_ROW("index.xor", signless_bitwise, .variant = BITS_XOR)},
    {INDEX_CAST_ROW("index.casts", SIGNED)},
    {INDEX_CAST_ROW("index.castu", UNSIGNED)},
    {INDEX_ROW("index.cmp", generate_pointwise),
     .attrs = ATTRS({"pred", SPEC_ENUM, false, "#index<cmp_predicate ", INT_PREDICATES}),
     .syntax = " {$pred}({%}, {%}){attrs}{infer}", .shape = shape_pointwise_test, .weight = 12,
     POINTWISE(signless_compare)},
    {NULLARY_ROW("index.sizeof", CLASS_INDEX, 1), .syntax = "{attrs}{infer}"},
    {NULLARY_ROW("index.constant", CLASS_INDEX, 3), VALUE_ATTRS, .read = read_index_constant,
     .print = print_index_constant},
    {NULLARY_ROW("index.bool.constant", CLASS_BOOL, 1), VALUE_ATTRS,
     .syntax = "{attrs} {$value}{valuetype}"},
};

DEFINE_FAMILY(index);
