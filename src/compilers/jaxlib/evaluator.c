// StableHLO's reference interpreter. It needs static types, and its binding returns only tensors of
// integers and floats, so a new @main calls the function on constants and takes the results apart.
#include "compilers/jaxlib/jaxlib.h"
#include "dialects/quant/quant.h"
#include "eval/eval.h"
#include "text/printer.h"
#include "text/reader.h"
#include "verify/builder.h"
#include "verify/check.h"

enum { SIZING_FUEL = 1000 * 1000 };

static bool is_sized(const Type *type) {
  for (int i = 0; i < type->members.count; i++)
    if (!is_sized(type->members.at[i]))
      return false;
  return type_is_static(type);
}

static Values unsized_values(const Module *module) {
  Values unsized = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    for (int j = 0; j < ops.at[i]->results.count; j++)
      if (!is_sized(result_type(ops.at[i], j)))
        values_push(module->arena, &unsized, ops.at[i]->results.at[j]);
    FOR_EACH_BLOCK (block, ops.at[i])
      for (int j = 0; j < block->args.count; j++)
        if (!is_sized(block->args.at[j]->type))
          values_push(module->arena, &unsized, block->args.at[j]);
  }
  return unsized;
}

// Left to itself the interpreter would run stablehlo-refine-shapes, which is a pass under test. Its
// verifier still checks the sizes that we fill in.
static bool fill_in_sizes(Module *module, const Op *function, Tensors args) {
  Values unsized = unsized_values(module);
  if (!unsized.count)
    return true;
  Outcome outcome;
  TRY(eval_function(module->arena, module, function, args,
                    (EvalOptions){.fuel = SIZING_FUEL, .vscale = 1}, &outcome));
  for (int i = 0; i < unsized.count; i++) {
    const Tensor *seen = value_map_get(outcome.values, unsized.at[i]);
    if (seen)
      unsized.at[i]->type = seen->type;
  }
  FOR_EACH_OP (op, &module->body)
    if (op_is(op, "func.func") && function_body(op))
      function_update_type(module, op);
  return true;
}

// The interpreter's scatter writes into its inputs, which spoils their other uses.
static void copy_scatter_inputs(Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    Builder builder = builder_before(module, op);
    for (int j = 0; op_is(op, "stablehlo.scatter") && j < op->results.count; j++)
      op->operands.at[j] =
          build_op(&builder, "stablehlo.reshape", VALUES(op->operands.at[j]), operand_type(op, j));
  }
}

static void use_own_constants(Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    if (op_has(op, OP_CONSTANT) && result_type(op, 0)->kind == TYPE_TENSOR) {
      op->row = op_table_find(module->table, "stablehlo.constant");
      op->name = op->row->name;
    }
  }
}

static Value *build_argument(Builder *builder, const Tensor *argument) {
  const Type *type = argument->type;
  if (type->kind & TYPE_DATA)
    return build_constant(builder, "stablehlo.constant",
                          attr_from_tensor(builder->arena, argument));
  Values members = {0};
  for (int i = 0; i < type->members.count; i++)
    values_push(builder->arena, &members, build_argument(builder, argument->members[i]));
  return build_op(builder, type->kind == TYPE_TUPLE ? "stablehlo.tuple" : "stablehlo.after_all",
                  members, type);
}

static void build_parts(Builder *builder, Value *value, Values *parts) {
  Arena *arena = builder->arena;
  const Type *type = value->type;
  for (int i = 0; i < type->members.count; i++) {
    Op *member = build_start(builder, "stablehlo.get_tuple_element", VALUES(value));
    op_set_attr(builder->module, member, "index", attr_integer(arena, ELEM_I(32), i));
    build_parts(builder, build_finish(builder, member, type->members.at[i]), parts);
  }
  if (type->kind != TYPE_TENSOR)
    return;
  if (type->elem.kind == ELEM_COMPLEX) {
    values_push(arena, parts, build_op(builder, "stablehlo.real", VALUES(value), NULL));
    value = build_op(builder, "stablehlo.imag", VALUES(value), NULL);
  } else if (elem_is_bool(type->elem)) {
    value = build_op(builder, "stablehlo.convert", VALUES(value),
                     type_with_elem(arena, type, ELEM_UI(8)));
  }
  values_push(arena, parts, value);
}

// The interpreter lowers quantized ops only if @main has one.
static void ask_for_quantized_ops(Builder *builder) {
  Ops ops = module_ops(builder->module);
  for (int i = 0; i < ops.count; i++) {
    if (!op_has_foreign_elems(ops.at[i]))
      continue;
    Quantized plain = {ELEM_I(8), ELEM_F32, .axis = PER_TENSOR, 1, &(double){1}, &(int64_t){0}};
    Elem elem = plain.storage;
    quantized_elem(builder->arena, &plain, &elem);
    build_constant(
        builder, "stablehlo.constant",
        attr_splat(builder->arena, type_tensor(builder->arena, elem, (Dims){0}), (Lane){0}));
    return;
  }
}

static void add_main(Module *module, const Op *function, Tensors args) {
  Arena *arena = module->arena;
  Op *taken = function_find(module, "main");
  if (taken)
    op_set_attr(module, taken, "sym_name",
                attr_string(arena, function_unused_name(module, "main")));
  Op *main = function_new(module, "main", false), *call = op_new_named(module, "func.call");
  Builder builder = {module, arena, function_body(main)};
  op_set_attr(module, call, "callee", attr_symbol(arena, function_name(function)));
  for (int i = 0; i < args.count; i++)
    op_add_operand(module, call, build_argument(&builder, args.at[i]));
  op_insert(builder.block, NULL, call);
  ask_for_quantized_ops(&builder);
  Types results = function_type(function)->results;
  Values parts = {0};
  for (int i = 0; i < results.count; i++)
    build_parts(&builder, op_add_result(module, call, results.at[i]), &parts);
  op_insert(builder.block, NULL, build_start(&builder, "func.return", parts));
  function_update_type(module, main);
}

static const Attr *read_part(Arena *arena, Strings *lines, const Type *type) {
  if (!lines->count--)
    return NULL;
  const Attr *part = read_lone_attr(arena, *lines->at++, (Location){1, 1}, &(Diag){0});
  return part && part->kind == ATTR_DENSE && dims_equal(part->type->shape, type->shape) ? part
                                                                                        : NULL;
}

static const Tensor *read_result(Arena *arena, Strings *lines, const Type *type) {
  Tensor *result = tensor_new(arena, type);
  for (int i = 0; i < type->members.count; i++) {
    result->members[i] = read_result(arena, lines, type->members.at[i]);
    if (!result->members[i])
      return NULL;
  }
  if (type->kind != TYPE_TENSOR)
    return result;
  bool is_complex = type->elem.kind == ELEM_COMPLEX;
  const Attr *real = read_part(arena, lines, type);
  const Attr *imag = real && is_complex ? read_part(arena, lines, type) : real;
  for (int64_t i = 0; imag && i < result->count; i++)
    result->lanes[i] =
        (Lane){.bits = attr_lane(real, i).bits, .imag = is_complex ? attr_lane(imag, i).bits : 0};
  return imag ? result : NULL;
}

const char *interpreter_needs_pass(const Op *op) {
  static const char *const deprecated[] = {"stablehlo.broadcast", "stablehlo.create_token",
                                           "stablehlo.dot", "stablehlo.einsum",
                                           "stablehlo.unary_einsum"};
  if (text_starts_with(op->name, "chlo.") && !text_equal(op->name, "chlo.constant"))
    return "chlo-legalize-to-stablehlo";
  return strings_contain((Strings){(const char **)deprecated, COUNT_OF(deprecated)}, op->name)
             ? "stablehlo-legalize-deprecated-ops"
             : NULL;
}

static RunResult legalized(Target *target, const Module *module) {
  Arena *arena = module->arena;
  RunResult run = {RUN_OK, module_text(module, FORM_GENERIC)};
  Strings done = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count && run.status == RUN_OK; i++) {
    const char *name = interpreter_needs_pass(ops.at[i]);
    if (!name || strings_contain(done, name))
      continue;
    strings_push(arena, &done, name);
    Pass pass = {name, "", arena_printf(arena, "builtin.module(func.func(%s))", name)};
    run = target_run(target, arena, &pass, run.output);
  }
  return run;
}

Evaluation evaluate_by_interpreter(Target *target, const Module *module, const Op *function,
                                   Tensors args) {
  Arena *arena = module->arena;
  Module *closed = module_clone(arena, module);
  function = function_find(closed, function_name(function));
  if (!fill_in_sizes(closed, function, args) ||
      !is_sized(type_tuple(arena, function_type(function)->results)))
    return evaluation_declined("it needs static sizes");
  use_own_constants(closed);
  copy_scatter_inputs(closed);
  add_main(closed, function, args);
  Evaluation evaluation = {legalized(target, closed)};
  if (evaluation.run.status == RUN_OK)
    evaluation.run = target_execute(target, arena, evaluation.run.output, "");
  Strings lines = text_split(arena, evaluation.run.output, "\n");
  Types types = function_type(function)->results;
  for (int i = 0; evaluation.run.status == RUN_OK && i < types.count; i++) {
    const Tensor *result = read_result(arena, &lines, types.at[i]);
    if (!result)
      return evaluation_declined("its results cannot be read");
    PUSH(arena, evaluation.results.at, evaluation.results.count, result);
  }
  return evaluation;
}
