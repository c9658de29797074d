// Branches, loops, variables and calls to code outside the graph.
#include "dialects/tosa/tosa.h"
#include "ir/function.h"

static Types types_of(Check *check, Values values) { return values_types(check->arena, values); }

static bool check_condition(Check *check, const Value *condition) {
  return check_elem(check, condition, ELEM_BOOL, NULL) &&
         check_shape(check, condition, dims_filled(type_rank(condition->type), 1), NULL);
}

static bool shape_if(Check *check, const Op *op) {
  Types inputs = types_of(check, values_slice(op->operands, 1, op->operands.count)),
        results = types_of(check, op->results);
  return check_condition(check, op->operands.at[0]) &&
         check_region(check, 0, inputs, results, NULL) &&
         check_region(check, 1, inputs, results, NULL);
}

static bool generate_if(Gen *gen, Op *op) {
  const Type *type = gen_tosa_operand(gen, op, (Want){.is_static = true})->type;
  Value *input = op->operands.at[0];
  op->operands.at[0] = gen_value(gen, type_tensor(gen->arena, ELEM_BOOL, (Dims){0}));
  op_add_operand(gen->module, op, input);
  for (int i = 0; i < 2; i++) {
    GenPlace outer = gen_enter_region(gen, op, (Types){&type, 1}, true);
    gen_ops(gen, gen_between(gen, 0, 2), 0);
    gen_leave_region(gen, outer, VALUES(gen_newest(gen, type)));
  }
  gen_result(gen, op, type);
  return true;
}

static void give(const Tensor **out, Tensors values) {
  for (int i = 0; i < values.count; i++)
    out[i] = values.at[i];
}

static void evaluate_if(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  give(out, eval_region(eval, op, !eval_decide(eval, in[0], 0),
                        (Tensors){(const Tensor **)in + 1, op->operands.count - 1}));
}

static bool shape_while(Check *check, const Op *op) {
  Types carried = types_of(check, op->operands);
  Values tested = op->regions[0]->last->operands;
  REQUIRE(tested.count == 1, DIAG_OPERAND_COUNT, NULL, "expected one condition");
  return check_condition(check, tested.at[0]) &&
         check_region(check, 0, carried, types_of(check, tested), NULL) &&
         check_region(check, 1, carried, carried, NULL) && check_results(check, carried, NULL);
}

static bool generate_while(Gen *gen, Op *op) {
  const Type *types[] = {gen_tosa_operand(gen, op, (Want){.is_static = true})->type,
                         type_tensor(gen->arena, ELEM_I(32), (Dims){0})};
  op_add_operand(gen->module, op, gen_splat(gen, types[1], 0));
  GenPlace outer = gen_enter_region(gen, op, (Types){types, 2}, true);
  Builder *builder = &gen->place.builder;
  Value *limit = gen_splat(gen, types[1], gen_below(gen, 4));
  gen_leave_region(
      gen, outer,
      VALUES(build_op(builder, "tosa.greater", VALUES(limit, builder->block->args.at[1]), NULL)));
  outer = gen_enter_region(gen, op, (Types){types, 2}, true);
  Value *counter = gen->place.pool.at[--gen->place.pool.count];
  gen_ops(gen, gen_between(gen, 1, 2), 0);
  Value *next = build_op(builder, "tosa.add", VALUES(counter, gen_splat(gen, types[1], 1)), NULL);
  gen_leave_region(gen, outer, VALUES(gen_newest(gen, types[0]), next));
  gen_inferred_results(gen, op, 2);
  return true;
}

static void evaluate_while(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensors carried = {(const Tensor **)in, op->operands.count};
  while (eval_decide(eval, eval_region(eval, op, 0, carried).at[0], 0))
    carried = eval_region(eval, op, 1, carried);
  give(out, carried);
}

static const Op *variable_of(const Module *module, const Op *op) {
  const Op *variable = symbol_seen_from(module, op, op_attr(op, "name")->text);
  return op_is(variable, "tosa.variable") ? variable : NULL;
}

static bool shape_variable_use(Check *check, const Op *op) {
  const Op *variable = variable_of(check->module, op);
  const Attr *elem = variable ? op_attr(variable, "type") : NULL;
  REQUIRE(elem && elem->kind == ATTR_TYPE && op_attr(variable, "var_shape"), DIAG_UNSUPPORTED, NULL,
          "hlofuzz does not find its variable");
  const Type *type = type_tensor(check->arena, elem->type->elem, op_dims(variable, "var_shape"));
  return op->operands.count ? check_compatible(check, op->operands.at[0], type, NULL)
                            : check_result(check, 0, type, NULL);
}

static Op *gen_variable(Gen *gen, const Type *type) {
  Op *variable = op_new_named(gen->module, "tosa.variable");
  Tensor *sizes = tensor_new(gen->arena, type_tensor(gen->arena, ELEM_IDX, DIMS(type_rank(type))));
  for (int i = 0; i < type_rank(type); i++)
    sizes->lanes[i].bits = (uint64_t)type->shape.at[i];
  op_set_attr(
      gen->module, variable, "sym_name",
      attr_string(gen->arena, arena_printf(gen->arena, "state%d", gen->module->value_count)));
  op_set_attr(gen->module, variable, "type",
              attr_type(gen->arena, type_scalar(gen->arena, type->elem)));
  op_set_attr(gen->module, variable, "var_shape", attr_from_tensor(gen->arena, sizes));
  op_set_attr(gen->module, variable, "initial_value", gen_constant_attr(gen, type, false));
  op_insert(&gen->module->body, NULL, variable);
  return variable;
}

static bool generate_variable_use(Gen *gen, Op *op) {
  const Op *variable = gen->module->body.last;
  if (!op_is(variable, "tosa.variable"))
    variable = gen_variable(gen, type_tensor(gen->arena, gen_tosa_elem(gen, ON_I8 | ON_FLOAT),
                                             DIMS(gen_size(gen, false))));
  op_set_attr(gen->module, op, "name", op_attr(variable, "sym_name"));
  if (op->row->operands)
    gen_operand_of(gen, op,
                   type_tensor(gen->arena, op_attr(variable, "type")->type->elem,
                               op_dims(variable, "var_shape")));
  return true;
}

static void evaluate_variable_use(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  const Op *variable = variable_of(eval->module, op);
  if (op->operands.count) {
    map_set(&eval->made, (uintptr_t)variable, in[0]);
    return;
  }
  const Attr *initial = op_attr(variable, "initial_value");
  out[0] = map_get(&eval->made, (uintptr_t)variable);
  if (!out[0] && !(initial && initial->kind == ATTR_DENSE &&
                   elem_equal(initial->type->elem, result_type(op, 0)->elem)))
    eval_stop(eval, DIAG_UNDEFINED, "the variable has no value");
  out[0] = out[0] ? out[0] : eval_attr(eval, initial);
}

static bool generate_custom(Gen *gen, Op *op) {
  gen_result(gen, op, gen_tosa_operand(gen, op, (Want){.is_static = true})->type);
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    op_set_attr(gen->module, op, spec->name, attr_string(gen->arena, "outside"));
  return true;
}

static void evaluate_custom(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  for (int i = 0; i < op->results.count; i++)
    out[i] = eval_filled(eval, result_type(op, i), (Lane){.state = LANE_UNSPECIFIED});
}

#define FLOW_ROW(op_name, operand_count, job)                                                      \
  {                                                                                                \
    "tosa." op_name, IN_TOSA, TOSA_OP(ON_DATA),                                                    \
        .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ORDERS_EFFECTS,                             \
        .operands = AT_LEAST(operand_count), .results = AT_LEAST(0), .regions = 2,                 \
        .kinds = TYPE_TENSOR, .terminator = "tosa.yield", .read = read_tosa_##job,                 \
        .shape = shape_##job, .generate = generate_##job, .evaluate = evaluate_##job, .weight = 5  \
  }
#define VARIABLE_ROW(op_name, operand_count)                                                       \
  {                                                                                                \
    "tosa." op_name, IN_TOSA, .traits = OP_MOVES_DATA | OP_EFFECTS, .operands = (operand_count),   \
                              .results = !(operand_count), .attrs = ATTRS({"name", SPEC_STRING}),  \
                              .kinds = TYPE_TENSOR, .read = read_tosa_variable_use,                \
                              .shape = shape_variable_use, .generate = generate_variable_use,      \
                              .evaluate = evaluate_variable_use, .weight = 1                       \
  }

static void read_yield(Reader *reader, Op *op) {
  read_syntax(reader, op, "{if} {%*}{attrs} : {types}{end}");
}

static const OpRow rows[] = {
    FLOW_ROW("cond_if", 1, if),
    FLOW_ROW("while_loop", 0, while),
    {"tosa.yield", IN_TOSA, .traits = OP_TERMINATOR, .operands = AT_LEAST(0), .read = read_yield},
    {"tosa.variable", IN_TOSA, .traits = OP_EFFECTS, .read = read_tosa_variable},
    VARIABLE_ROW("variable_read", 0),
    VARIABLE_ROW("variable_write", 1),
    {TOSA_ROW("custom", AT_LEAST(0), AT_LEAST(0)), TOSA_OP(ON_DATA),
     .traits = OP_MOVES_DATA | OP_EFFECTS, .kinds = TYPE_TENSOR,
     .attrs =
         ATTRS({"operator_name", SPEC_STRING, OPTIONAL}, {"domain_name", SPEC_STRING, OPTIONAL},
               {"implementation_attrs", SPEC_STRING, OPTIONAL}),
     .generate = generate_custom, .evaluate = evaluate_custom, .weight = 1},
};
DEFINE_FAMILY(tosa_control);
