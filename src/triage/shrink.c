#include "triage/shrink.h"

#include "eval/eval.h"
#include "gen/inputs.h"
#include "ir/census.h"
#include "ir/function.h"
#include "verify/builder.h"
#include "verify/check.h"

enum { SAMPLE_FUEL = 1000 * 1000 };

int shrink_parts(const Op *op) {
  int parts = op->operands.count + op->region_count + 1;
  bool has_args = op_is(op, "func.func") && function_body(op) && function_body(op)->args.count;
  return has_args ? function_body(op)->args.count : parts;
}

static Values without(Arena *arena, Values values, int position) {
  Values rest = {0};
  for (int i = 0; i < values.count; i++)
    if (i != position)
      values_push(arena, &rest, values.at[i]);
  return rest;
}

// The ops that name the function in an attribute of their own: calls, batches and the like.
static Ops callers_of(const Module *module, const Op *function) {
  Ops ops = module_ops(module), callers = {0};
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->attrs.count; j++)
      if (ops.at[i]->attrs.at[j].value->kind == ATTR_SYMBOL &&
          text_equal(ops.at[i]->attrs.at[j].value->text, function_name(function)))
        PUSH(module->arena, callers.at, callers.count, ops.at[i]);
  return callers;
}

static bool is_entry(const Module *module, const Op *function) {
  Ops entries = module_entries(module);
  return entries.count == 1 && entries.at[0] == function;
}

static bool drop_function(Draft *draft, Op *op, int part) {
  const Module *module = draft->subject.module;
  TRY(part == 0 && op_is(op, "func.func") && !is_entry(module, op) &&
      !function_is_referenced(module, op));
  op_erase(op);
  return true;
}

// Makes a callee the whole program.
static bool promote_callee(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Op *main = function_find(module, "main");
  TRY(part == 0 && op_is(op, "func.func") && function_body(op) && main && main != op);
  op_erase(main);
  op_set_attr(module, op, "sym_name", attr_string(module->arena, "main"));
  op_set_attr(module, op, "sym_visibility", NULL);
  draft->subject.inputs = (Inputs){0};
  draft->has_inputs = false;
  return true;
}

static bool drop_argument(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Block *body = op_is(op, "func.func") ? function_body(op) : NULL;
  TRY(body && part < body->args.count && !count_uses(module)[body->args.at[part]->id]);
  body->args = without(module->arena, body->args, part);
  function_update_type(module, op);
  Ops callers = callers_of(module, op);
  for (int i = 0; i < callers.count; i++)
    callers.at[i]->operands = without(module->arena, callers.at[i]->operands, part);
  if (draft->has_inputs && is_entry(module, op)) {
    Inputs old = draft->subject.inputs, *rest = &draft->subject.inputs;
    *rest = (Inputs){0};
    for (int i = 0; i < old.count; i++)
      if (i != part)
        PUSH(module->arena, rest->at, rest->count, old.at[i]);
  }
  return true;
}

static bool drop_returned(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(op_is(op, "func.return") && part < op->operands.count);
  op->operands = without(module->arena, op->operands, part);
  function_update_type(module, op_parent(op));
  Ops callers = callers_of(module, op_parent(op));
  for (int i = 0; i < callers.count; i++)
    callers.at[i]->results = without(module->arena, callers.at[i]->results, part);
  return true;
}

static bool is_ordinary(const Op *op) { return op_parent(op) && !op_has(op, OP_TERMINATOR); }

static bool drop_op(Draft *draft, Op *op, int part) {
  const int *uses = count_uses(draft->subject.module);
  TRY(part == 0 && is_ordinary(op));
  for (int i = 0; i < op->results.count; i++)
    TRY(!uses[op->results.at[i]->id]);
  op_erase(op);
  return true;
}

// Its users get its operand. The type may differ, where only the function's return uses it.
static bool bypass_op(Draft *draft, Op *op, int part) {
  TRY(is_ordinary(op) && op->results.count == 1 && part < op->operands.count);
  Op *function = function_of(op);
  op_replace(op, VALUES(op->operands.at[part]));
  module_resolve(draft->subject.module);
  if (function)
    function_update_type(draft->subject.module, function);
  return true;
}

// What the op computes on the draft's inputs. Empty unless it stands in the entry's first block.
static Tensors sample_results(const Draft *draft, Op *op) {
  Module *module = draft->subject.module;
  const Op *function = op_parent(op);
  if (!is_entry(module, function) || op->block != function_body(function))
    return (Tensors){0};
  Op *early_return = op_new_named(module, "func.return");
  op_add_operands(module, early_return, op->results);
  op_insert(op->block, op->next, early_return);
  EvalOptions options = {SAMPLE_FUEL, draft->subject.vscale ? draft->subject.vscale : 1};
  Tensors args;
  Outcome outcome;
  bool ran = make_arguments(module->arena, function, draft->subject.inputs, 0, options.vscale,
                            &args, &(Diag){0}) &&
             eval_function(module->arena, module, function, args, options, &outcome);
  op_erase(early_return);
  return ran ? outcome.results : (Tensors){0};
}

static bool replace_by_arguments(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Op *function = function_of(op);
  TRY(part == 0 && is_ordinary(op) && op->results.count && function &&
      !function_is_referenced(module, function));
  Inputs samples = arguments_as_inputs(module->arena, sample_results(draft, op));
  Inputs old = draft->subject.inputs, *inputs = &draft->subject.inputs;
  draft->has_inputs &= samples.count > 0;
  *inputs = (Inputs){0};
  for (int i = 0; draft->has_inputs && i < old.count + samples.count; i++)
    PUSH(module->arena, inputs->at, inputs->count,
         i < old.count ? old.at[i] : samples.at[i - old.count]);
  Values args = {0};
  for (int i = 0; i < op->results.count; i++)
    values_push(module->arena, &args,
                block_add_arg(module, function_body(function), result_type(op, i)));
  op_replace(op, args);
  module_resolve(module);
  function_update_type(module, function);
  return true;
}

// By the value that it computes, or by ones where that is not known.
static bool replace_by_constants(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(part == 0 && is_ordinary(op) && op->results.count && !op_has(op, OP_CONSTANT));
  const char *name =
      module_dialect(module) == DIALECT_HLO ? "stablehlo.constant" : "arith.constant";
  Tensors samples = sample_results(draft, op);
  Builder builder = builder_before(module, op);
  Values constants = {0};
  for (int i = 0; i < op->results.count; i++) {
    const Type *type = result_type(op, i);
    TRY(type->kind & TYPE_DATA && !dims_contain(type->shape, DYNAMIC));
    const Attr *value = samples.count && !type->scalable
                            ? attr_from_tensor(module->arena, samples.at[i])
                            : attr_splat(module->arena, type, lane_from_number(type->elem, 1));
    values_push(module->arena, &constants, build_constant(&builder, name, value));
  }
  op_replace(op, constants);
  module_resolve(module);
  return true;
}

static Value *last_of_type(Values values, const Type *type) {
  for (int i = values.count - 1; i >= 0; i--)
    if (type_equal(values.at[i]->type, type))
      return values.at[i];
  return NULL;
}

// Puts the ops of a region in the op's place. An operand of the same type stands for each of the
// region's arguments, as the initial value does in a loop. What the region yields stands for the
// results. A value that finds none and is still used leaves the draft invalid.
static bool inline_region(Draft *draft, Op *op, int part) {
  TRY(is_ordinary(op) && part < op->region_count);
  const Block *block = op->regions[part];
  TRY(block && !block->next && block->last);
  for (int i = 0; i < block->args.count; i++)
    value_replace(block->args.at[i], last_of_type(op->operands, block->args.at[i]->type));
  Values yielded = block->last->operands;
  for (int i = 0; i < op->results.count; i++)
    value_replace(op->results.at[i], yielded.count == op->results.count
                                         ? yielded.at[i]
                                         : last_of_type(yielded, result_type(op, i)));
  FOR_EACH_OP (nested, block)
    if (nested != block->last)
      op_insert(op->block, op, nested);
  op_erase(op);
  module_resolve(draft->subject.module);
  return true;
}

// Puts the body of a function in the place of its only call.
static bool inline_call(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(part == 0 && op_is(op, "func.call"));
  Op *callee = function_find(module, op_attr(op, "callee")->text);
  const Block *body = function_body(callee);
  TRY(body && !body->next && callee != function_of(op) && callers_of(module, callee).count == 1);
  for (int i = 0; i < body->args.count; i++)
    value_replace(body->args.at[i], op->operands.at[i]);
  FOR_EACH_OP (nested, body)
    if (nested != body->last)
      op_insert(op->block, op, nested);
  TRY(body->last->operands.count == op->results.count);
  op_replace(op, body->last->operands);
  op_erase(callee);
  module_resolve(module);
  return true;
}

Shrink *const shrinks[] = {drop_function,        drop_returned,        drop_op,
                           drop_argument,        promote_callee,       bypass_op,
                           replace_by_arguments, replace_by_constants, inline_region,
                           inline_call};
const int shrink_count = COUNT_OF(shrinks);
