// Edits that remove one op, argument, result or attribute.
#include "triage/shrink.h"

#include "ir/function.h"
#include "text/reader.h"
#include "verify/check.h"

enum { MIN_PARTS = 3 };

static int larger(int a, int b) { return a > b ? a : b; }

static Strings script_lines(Arena *arena, const Op *script) {
  return text_split(arena, op_attr(script, "text")->text, "\n");
}

int shrink_parts(const Op *op) {
  int lines = 0;
  for (const char *at = op_has(op, OP_SCRIPT) ? op_attr(op, "text")->text : ""; *at; at++)
    lines += *at == '\n';
  if (lines)
    return lines;
  if (op_has(op, OP_FUNCTION))
    return larger(op->attrs.count + MIN_PARTS,
                  function_body(op) ? function_body(op)->args.count : 0);
  return larger(larger(larger(op->operands.count, op->results.count), op->attrs.count),
                larger(op->region_count + op->successor_count, MIN_PARTS));
}

// The target refuses a script that still needs it, and the brackets of a region must stay paired.
bool drop_script_line(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Strings lines = op_has(op, OP_SCRIPT) ? script_lines(module->arena, op) : (Strings){0},
          kept = {0};
  TRY(part > 0 && part + 1 < lines.count);
  for (int i = 0; i < lines.count; i++)
    if (i != part)
      strings_push(module->arena, &kept, lines.at[i]);
  const char *text = strings_join(module->arena, kept, "\n");
  op_set_attr(module, op, "text", attr_string(module->arena, text));
  const Module *read = read_module(module->arena, module->table, text, 1, &(Diag){0});
  return read && read->body.first == read->body.last;
}

bool drop_function(Draft *draft, Op *op, int part) {
  const Module *module = draft->subject.module;
  TRY(part == 0 && op_has(op, OP_FUNCTION) && !is_entry(module, op) &&
      !function_is_referenced(module, op));
  op_erase(op);
  return true;
}

bool drop_argument(Draft *draft, Op *op, int part) {
  const Block *body = op_has(op, OP_FUNCTION) ? function_body(op) : NULL;
  TRY(body && part < body->args.count &&
      !count_uses(draft->subject.module)[body->args.at[part]->id]);
  remove_argument(draft, op, part);
  return true;
}

bool drop_returned(Draft *draft, Op *op, int part) {
  TRY(op_has(op, OP_RETURN) && part < op->operands.count);
  remove_returned(draft, op, part, part + 1);
  return true;
}

bool drop_op(Draft *draft, Op *op, int part) {
  TRY(part == 0 && is_ordinary(op));
  const int *uses = count_uses(draft->subject.module);
  for (int i = 0; i < op->results.count; i++)
    TRY(!uses[op->results.at[i]->id]);
  op_erase(op);
  return true;
}

// Ends the function with the op's results. A wrong value then ends where it first goes wrong.
bool return_early(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Op *end = part == 0 && op->results.count ? free_return_after(module, op) : NULL;
  TRY(end && op->next != end && !is_literal(op));
  while (op->next != end)
    op_erase(op->next);
  end->operands = (Values){0};
  op_add_operands(module, end, op->results);
  function_update_type(module, op_parent(op));
  return true;
}

// Its users get its operand. The type may differ, where only the function's return uses it.
bool bypass_op(Draft *draft, Op *op, int part) {
  TRY(is_ordinary(op) && op->results.count == 1 && part < op->operands.count);
  Op *function = function_of(op);
  // An op without a row may take any type, and mean nothing with it.
  Ops ops = type_equal(operand_type(op, part), result_type(op, 0))
                ? (Ops){0}
                : module_ops(draft->subject.module);
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; !ops.at[i]->row && j < ops.at[i]->operands.count; j++)
      TRY(ops.at[i]->operands.at[j]->op != op);
  op_replace(op, VALUES(op->operands.at[part]));
  module_resolve(draft->subject.module);
  if (function)
    function_update_type(draft->subject.module, function);
  return true;
}

static Value *pick_of_type(Values values, const Type *type, int *skipped) {
  for (int i = values.count - 1; i >= 0; i--)
    if (type_equal(values.at[i]->type, type) && (*skipped)-- == 0)
      return values.at[i];
  return NULL;
}

// Counts back from the op, through its own block and those around it.
static Value *earlier_value(const Op *op, const Type *type, int skipped) {
  Value *found = NULL;
  for (; op && !found; op = op_parent(op)) {
    for (const Op *earlier = op->previous; earlier && !found; earlier = earlier->previous)
      found = pick_of_type(earlier->results, type, &skipped);
    found = found ? found : pick_of_type(op->block->args, type, &skipped);
  }
  return found;
}

// It removes ops that only take a value apart and put it together again.
bool use_earlier_value(Draft *draft, Op *op, int part) {
  TRY(part < MIN_PARTS && is_ordinary(op) && op->results.count == 1);
  Value *earlier = earlier_value(op, result_type(op, 0), part);
  TRY(earlier);
  op_replace(op, VALUES(earlier));
  module_resolve(draft->subject.module);
  return true;
}

static bool replace_by(Draft *draft, Op *op, StandIn kind) {
  TRY(is_ordinary(op) && op->results.count);
  Samples samples = draft_sample(draft);
  const int *uses = count_uses(draft->subject.module);
  for (int i = 0; i < op->results.count; i++)
    TRY(!uses[op->results.at[i]->id] || stand_in_for(draft, op->results.at[i], kind, samples));
  op_erase(op);
  finish_stand_ins(draft);
  return true;
}

// As a folder would, so that a chain of ops that only hand poison on can go.
bool replace_by_poison(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(part < op->operands.count && is_ordinary(op) && op->results.count == 1 &&
      op_has(op->operands.at[part]->op, OP_POISON));
  Op *poison = op_new_for(module, OP_POISON);
  op_add_result(module, poison, result_type(op, 0));
  op_insert(op->block, op, poison);
  op_replace(op, poison->results);
  module_resolve(module);
  return true;
}

bool replace_by_arguments(Draft *draft, Op *op, int part) {
  return part == 0 && replace_by(draft, op, BY_ARGUMENT);
}

bool replace_by_constants(Draft *draft, Op *op, int part) {
  return part == 0 && !op_has(op, OP_CONSTANT) && replace_by(draft, op, BY_CONSTANT);
}

bool use_plain_constant(Draft *draft, Op *op, int part) {
  const Module *module = draft->subject.module;
  TRY(part == 0 && op_has(op, OP_CONSTANT) && !op_is(op, plain_constant_name(module)));
  op->row = op_table_find(module->table, plain_constant_name(module));
  op->name = op->row->name;
  return true;
}

// One that the op needs is missed by our verifier, or by the target's.
bool drop_attribute(Draft *draft, Op *op, int part) {
  TRY(is_ordinary(op) && part < op->attrs.count);
  const char *name = op->attrs.at[part].name;
  const AttrSpec *spec = op->row ? row_attr_spec(op->row, name) : NULL;
  TRY((!spec || spec->optional) && !strcasestr(name, "segment"));
  op_set_attr(draft->subject.module, op, name, NULL);
  return true;
}

// Of a function, and past those of the module.
bool drop_context_attribute(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(op_has(op, OP_FUNCTION) && part < op->attrs.count + module->attrs.count);
  AttrDict *attrs = part < op->attrs.count ? &op->attrs : &module->attrs;
  const char *name = attrs->at[part < op->attrs.count ? part : part - op->attrs.count].name;
  TRY(attrs == &module->attrs ||
      !(text_starts_with(name, "sym_") || text_equal(name, "function_type")));
  dict_set(module->arena, attrs, name, NULL);
  return true;
}

// So that a reproducer keeps no name from the test that it grew from.
bool use_plain_name(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  const char *old = function_name(op);
  const char *plain = is_entry(module, op) ? "main" : "symbol";
  TRY(part == 0 && *old && !text_starts_with(old, plain) && !text_starts_with(old, "callee"));
  const char *name = plain;
  for (int number = 1; symbol_seen_from(module, op, name); number++)
    name = arena_printf(module->arena, "%s_%d", plain, number);
  Ops users = callers_of(module, op);
  for (int i = 0; i < users.count; i++) {
    AttrDict attrs = users.at[i]->attrs;
    for (int j = 0; j < attrs.count; j++)
      if (attrs.at[j].value->kind == ATTR_SYMBOL && text_equal(attrs.at[j].value->text, old))
        op_set_attr(module, users.at[i], attrs.at[j].name, attr_symbol(module->arena, name));
  }
  op_set_attr(module, op, "sym_name", attr_string(module->arena, name));
  return true;
}
