#include "triage/draft.h"

#include "eval/eval.h"
#include "gen/inputs.h"
#include "ir/census.h"
#include "ir/function.h"
#include "verify/builder.h"
#include "verify/check.h"

enum { SAMPLE_FUEL = 1000 * 1000, MAX_CALL_DEPTH = 4 };

Draft draft_clone(Arena *arena, Draft draft) {
  draft.subject.module = module_clone(arena, draft.subject.module);
  draft.callers = NULL;
  return draft;
}

void draft_forget_inputs(Draft *draft) {
  draft->subject.inputs = (Inputs){0};
  draft->has_inputs = false;
}

Samples draft_sample(const Draft *draft) {
  const Module *module = draft->subject.module;
  Ops entries = module_entries(module);
  EvalOptions options = {SAMPLE_FUEL, draft->subject.vscale ? draft->subject.vscale : 1,
                         .declarer = module};
  Tensors args;
  Outcome outcome;
  if (entries.count != 1 || !make_arguments(module->arena, entries.at[0], draft->subject.inputs, 0,
                                            options.vscale, &args, &(Diag){0}))
    return (Samples){0};
  eval_function(module->arena, module, entries.at[0], args, options, &outcome);
  return (Samples){outcome.values, outcome.diag.kind == DIAG_UNDEFINED || outcome.misuse,
                   outcome.is_out_of_fuel};
}

bool is_ordinary(const Op *op) {
  bool ends_block = op_has(op, OP_TERMINATOR) || (!op->row && op_parent(op) && !op->next);
  return !ends_block && !op_has(op, OP_FUNCTION);
}

bool is_literal(const Op *op) { return op_has(op, OP_CONSTANT) || op_has(op, OP_POISON); }

bool is_entry(const Module *module, const Op *function) {
  Ops entries = module_entries(module);
  return entries.count == 1 && entries.at[0] == function;
}

Ops callers_of(const Module *module, const Op *function) {
  Ops ops = module_ops(module), callers = {0};
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->attrs.count; j++)
      if (ops.at[i]->attrs.at[j].value->kind == ATTR_SYMBOL &&
          text_equal(ops.at[i]->attrs.at[j].value->text, function_name(function)))
        PUSH(module->arena, callers.at, callers.count, ops.at[i]);
  return callers;
}

Op *free_return_after(const Module *module, const Op *op) {
  const Op *function = op_parent(op);
  bool is_free = function && op_has(function, OP_FUNCTION) &&
                 function_return(function) == op->block->last &&
                 !function_is_referenced(module, function);
  return is_free ? op->block->last : NULL;
}

static Values values_outside(Arena *arena, Values values, int from, int to) {
  Values rest = {0};
  for (int i = 0; i < values.count; i++)
    if (i < from || i >= to)
      values_push(arena, &rest, values.at[i]);
  return rest;
}

Values values_without(Arena *arena, Values values, int position) {
  return values_outside(arena, values, position, position + 1);
}

const char *plain_constant_name(const Module *module) { return module_language(module)->constant; }

// A list that drafts share is never changed in place. A NULL input only removes.
static void edit_inputs(Draft *draft, int removed, const Attr *added) {
  Arena *arena = draft->subject.module->arena;
  Inputs old = draft->subject.inputs, *inputs = &draft->subject.inputs;
  *inputs = (Inputs){0};
  for (int i = 0; i <= old.count; i++)
    if (i < old.count ? i != removed : added != NULL)
      PUSH(arena, inputs->at, inputs->count, i < old.count ? old.at[i] : added);
}

// A large cut makes thousands of stand-ins, and none may cost a walk of the program.
static Ops remembered_callers(Draft *draft, const Op *function) {
  Arena *arena = draft->subject.module->arena;
  if (!draft->callers)
    draft->callers = arena_copy(arena, &(Map){arena}, sizeof(Map));
  Ops *callers = map_get(draft->callers, (uintptr_t)function);
  if (!callers) {
    callers = NEW(arena, Ops);
    *callers = callers_of(draft->subject.module, function);
    map_set(draft->callers, (uintptr_t)function, callers);
  }
  return *callers;
}

void finish_stand_ins(Draft *draft) {
  Module *module = draft->subject.module;
  module_resolve(module);
  Ops functions = module_functions(module);
  for (int i = 0; draft->callers && i < functions.count; i++)
    if (map_get(draft->callers, (uintptr_t)functions.at[i]))
      function_update_type(module, functions.at[i]);
  draft->callers = NULL;
}

// Each caller passes a new argument of its own. NULL if one is neither a call nor a batch.
static Value *add_argument(Draft *draft, Op *function, const Type *type, const Tensor *sample,
                           int depth) {
  Module *module = draft->subject.module;
  if (!function || depth > MAX_CALL_DEPTH)
    return NULL;
  Ops callers = remembered_callers(draft, function);
  for (int i = 0; i < callers.count; i++) {
    Op *caller = callers.at[i];
    bool is_batch = op_has(caller, OP_BATCHES) && type->kind == TYPE_TENSOR;
    if (!is_batch && !op_has(caller, OP_CALL))
      return NULL;
    Value *passed = add_argument(
        draft, function_of(caller),
        is_batch ? type_batched(module->arena, type, op_dims(caller, "batch_shape")) : type,
        is_batch ? NULL : sample, depth + 1);
    if (!passed)
      return NULL;
    op_add_operand(module, caller, passed);
  }
  if (draft->has_inputs && is_entry(module, function)) {
    Inputs input = arguments_as_inputs(module->arena, (Tensors){&sample, sample != NULL});
    if (input.count)
      edit_inputs(draft, -1, input.at[0]);
    else
      draft_forget_inputs(draft);
  }
  return block_add_arg(module, function_body(function), type);
}

// Ones, where the sample is not known.
static Value *add_constant(Module *module, Op *before, const Type *type, const Tensor *sample) {
  if (!(type->kind & TYPE_DATA) || dims_contain(type->shape, DYNAMIC))
    return NULL;
  const Attr *value = sample && !type->scalable
                          ? attr_from_tensor(module->arena, sample)
                          : attr_splat(module->arena, type, lane_from_number(type->elem, 1));
  Builder builder = builder_before(module, before);
  return build_constant(&builder, plain_constant_name(module), value);
}

bool stand_in_for(Draft *draft, Value *result, StandIn kind, Samples samples) {
  const Tensor *sample = samples.values ? value_map_get(samples.values, result) : NULL;
  Value *value = kind == BY_ARGUMENT
                     ? add_argument(draft, function_of(result->op), result->type, sample, 0)
                     : add_constant(draft->subject.module, result->op, result->type, sample);
  value_replace(result, value);
  return value;
}

void remove_argument(Draft *draft, Op *function, int position) {
  Module *module = draft->subject.module;
  int count = function_body(function)->args.count;
  bool *kept = NEW_ARRAY(module->arena, bool, count);
  for (int i = 0; i < count; i++)
    kept[i] = i != position;
  function_keep_arguments(module, function, kept);
  function_update_type(module, function);
  Ops callers = callers_of(module, function);
  for (int i = 0; i < callers.count; i++)
    callers.at[i]->operands = values_without(module->arena, callers.at[i]->operands, position);
  if (draft->has_inputs && is_entry(module, function))
    edit_inputs(draft, position, NULL);
}

void remove_returned(Draft *draft, Op *end, int from, int to) {
  Module *module = draft->subject.module;
  Op *function = op_parent(end);
  FOR_EACH_BLOCK (block, function)
    if (op_has(block->last, OP_RETURN))
      block->last->operands = values_outside(module->arena, block->last->operands, from, to);
  function_update_type(module, function);
  Ops callers = callers_of(module, function);
  for (int i = 0; i < callers.count; i++)
    callers.at[i]->results = values_outside(module->arena, callers.at[i]->results, from, to);
}

bool return_unused_results(Draft *draft) {
  Module *module = draft->subject.module;
  const int *uses = count_uses(module);
  bool found = false;
  FOR_EACH_OP (function, &module->body) {
    Op *end = op_has(function, OP_FUNCTION) ? function_return(function) : NULL;
    if (!end || !free_return_after(module, end))
      continue;
    FOR_EACH_OP (op, end->block) {
      bool is_used = is_literal(op) || !op->results.count;
      for (int i = 0; i < op->results.count; i++)
        is_used |= uses[op->results.at[i]->id] > 0 || !value_outlives_call(op->results.at[i]);
      if (!is_used)
        op_add_operands(module, end, op->results);
      found |= !is_used;
    }
    function_update_type(module, function);
  }
  return found;
}

bool return_sizes(Draft *draft) {
  Module *module = draft->subject.module;
  Ops ops = module_ops(module);
  bool found = false;
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i], *end = is_literal(op) ? NULL : free_return_after(module, op);
    for (int j = 0; end && j < op->results.count; j++) {
      Builder builder = builder_before(module, end);
      const Type *type = result_type(op, j);
      for (int dim = 0; type->kind == TYPE_TENSOR && dim < type_rank(type); dim++) {
        op_add_operand(module, end, build_asked_size(&builder, op->results.at[j], dim));
        found = true;
      }
      function_update_type(module, op_parent(op));
    }
  }
  return found;
}

static bool is_needed(const Module *module, const Op *function) {
  Ops entries = module_entries(module);
  for (int i = 0; i < entries.count; i++)
    if (entries.at[i] == function)
      return true;
  return function_is_referenced(module, function);
}

// Nothing calls the function.
static void remove_unused_arguments(Draft *draft, Op *function, const int *uses) {
  Module *module = draft->subject.module;
  Block *body = function_body(function);
  bool has_inputs = draft->has_inputs && is_entry(module, function);
  bool *kept = NEW_ARRAY(module->arena, bool, body->args.count), keeps_all = true;
  Inputs inputs = {0};
  for (int i = 0; i < body->args.count; i++) {
    kept[i] = uses[body->args.at[i]->id];
    keeps_all &= kept[i];
    if (kept[i] && has_inputs)
      PUSH(module->arena, inputs.at, inputs.count, draft->subject.inputs.at[i]);
  }
  if (keeps_all)
    return;
  function_keep_arguments(module, function, kept);
  function_update_type(module, function);
  if (has_inputs)
    draft->subject.inputs = inputs;
}

void draft_tidy(Draft *draft) {
  Module *module = draft->subject.module;
  erase_dead_ops(module);
  FOR_EACH_OP (op, &module->body)
    if (op_has(op, OP_FUNCTION) && !is_needed(module, op))
      op_erase(op);
  const int *uses = count_uses(module);
  FOR_EACH_OP (op, &module->body) {
    if (op_has(op, OP_FUNCTION) && function_body(op) && !function_is_referenced(module, op))
      remove_unused_arguments(draft, op, uses);
  }
}
