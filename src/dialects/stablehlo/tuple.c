// Tuples and tokens.
#include "dialects/stablehlo/values.h"

// tuple

static void read_tuple(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  if (result_type(op, 0)->kind == TYPE_TUPLE)
    read_match_types(reader, op->operands, result_type(op, 0)->members);
}

static bool print_tuple(Printer *printer, const Op *op) {
  return types_equal(values_types(printer->out->arena, op->operands),
                     result_type(op, 0)->members) &&
         print_syntax(printer, op, op->row->syntax);
}

static bool shape_tuple(Check *check, const Op *op) {
  TRY(check_hlo_values(check, op->operands, ANY_HLO_VALUE, "I1"));
  return check_result(check, 0, type_tuple(check->arena, values_types(check->arena, op->operands)),
                      "C1");
}

static bool generate_tuple(Gen *gen, Op *op) {
  const Value *last = gen_hlo_value(gen, ANY_HLO_VALUE, false);
  if (!op_is(last->op, "stablehlo.get_tuple_element") || gen_percent(gen, 50)) {
    gen_hlo_operands(gen, op, gen_percent(gen, 5) ? 0 : gen_between(gen, 1, 3), ANY_HLO_VALUE,
                     false);
    return true;
  }
  // Puts a tuple together again, in its own order or in another.
  Value *whole = last->op->operands.at[0];
  int count = whole->type->members.count;
  Dims order = gen_subset(gen, count < MAX_RANK ? count : MAX_RANK, count, gen_percent(gen, 70));
  for (int i = 0; i < order.count; i++) {
    Op *get = build_start(&gen->place.builder, last->op->name, VALUES(whole));
    op_set_attr(gen->module, get, "index", attr_integer(gen->arena, ELEM_I(32), order.at[i]));
    op_add_operand(gen->module, op, build_finish(&gen->place.builder, get, NULL));
  }
  return true;
}

static void evaluate_tuple(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Types members = {0};
  for (int i = 0; i < op->operands.count; i++)
    types_push(eval->arena, &members, in[i]->type);
  Tensor *tuple = eval_new(eval, type_tuple(eval->arena, members));
  for (int i = 0; i < members.count; i++)
    tuple->members[i] = in[i];
  out[0] = tuple;
}

// get_tuple_element

static bool shape_get_element(Check *check, const Op *op) {
  TRY(check_hlo_values(check, op->operands, TYPE_TUPLE, "I1"));
  Types members = operand_type(op, 0)->members;
  int64_t index = op_int(op, "index");
  TRY(check_below(check, "index", DIMS(index), members.count, "C1"));
  return check_result(check, 0, members.at[index], "C2");
}

static Value *newest_tuple(Gen *gen) {
  for (int i = gen->place.pool.count - 1; i >= 0; i--)
    if (gen->place.pool.at[i]->type->kind == TYPE_TUPLE)
      return gen->place.pool.at[i];
  Op *tuple = build_start(&gen->place.builder, "stablehlo.tuple", (Values){0});
  gen_hlo_operands(gen, tuple, gen_between(gen, 1, 3), ANY_HLO_VALUE, false);
  return build_finish(&gen->place.builder, tuple,
                      type_tuple(gen->arena, values_types(gen->arena, tuple->operands)));
}

static bool generate_get_element(Gen *gen, Op *op) {
  Value *tuple = newest_tuple(gen);
  op_add_operand(gen->module, op, tuple);
  op_set_attr(gen->module, op, "index",
              attr_integer(gen->arena, ELEM_I(32), gen_below(gen, tuple->type->members.count)));
  return true;
}

static void evaluate_get_element(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  (void)eval;
  out[0] = in[0]->members[op_int(op, "index")];
}

// create_token, after_all

static bool shape_token(Check *check, const Op *op) {
  return check_hlo_values(check, op->operands, TYPE_TOKEN, "I1") &&
         check_result(check, 0, type_token(check->arena), NULL);
}

static bool generate_token(Gen *gen, Op *op) {
  for (int i = op->row->operands ? gen_below(gen, 3) : 0; i > 0; i--)
    op_add_operand(gen->module, op, gen_token(gen));
  return true;
}

static void evaluate_token(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  eval_result(eval, op, 0, out);
}

#define VALUE_ROW(op_name, operand_count)                                                          \
  .name = (op_name), .languages = IN_HLO, .traits = OP_MOVES_DATA | OP_SIZES_ITSELF,               \
  .operands = (operand_count), .results = 1
#define TOKEN_ROW                                                                                  \
  .shape = shape_token, .generate = generate_token, .weight = 2, .evaluate = evaluate_token

static const OpRow rows[] = {
    {VALUE_ROW("stablehlo.tuple", AT_LEAST(0)), .syntax = "{if} {%*}{end}{attrs} : {result}",
     .read = read_tuple, .print = print_tuple, .shape = shape_tuple, .generate = generate_tuple,
     .weight = 5, .evaluate = evaluate_tuple},
    {VALUE_ROW("stablehlo.get_tuple_element", 1), .attrs = ATTRS({"index", SPEC_INT32}),
     .syntax = " {%}[{$index}]{attrs} : {signature}", .shape = shape_get_element,
     .generate = generate_get_element, .weight = 8, .evaluate = evaluate_get_element},
    {VALUE_ROW("stablehlo.create_token", 0), .syntax = "{attrs} : {result}", TOKEN_ROW},
    {VALUE_ROW("stablehlo.after_all", AT_LEAST(0)), .syntax = "{if} {%*}{end}{attrs} : {same}",
     TOKEN_ROW},
};

DEFINE_FAMILY(hlo_tuple);
