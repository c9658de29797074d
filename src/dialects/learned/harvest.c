#include "dialects/learned/harvest.h"

#include "dialects/learned/roles.h"
#include "ir/function.h"
#include "ir/value_map.h"
#include "text/printer.h"

// Enough for a list of constants.
enum { FIXED_DEPTH = 2 };

static Ops top_ops(Arena *arena, const Module *module) {
  Ops ops = {0};
  FOR_EACH_OP (op, &module->body)
    PUSH(arena, ops.at, ops.count, op);
  return ops;
}

static void keep_what_it_names(Arena *arena, Ops ops, const Op *user, bool *kept) {
  for (int i = 0; i < ops.count; i++) {
    const char *name = function_name(ops.at[i]);
    if (kept[i] || ops.at[i] == user || !*name || !op_names_symbol(arena, user, name))
      continue;
    kept[i] = true;
    keep_what_it_names(arena, ops, ops.at[i], kept);
  }
}

static void copy_kept(Cloner *cloner, Ops ops, const bool *kept) {
  for (int i = 0; i < ops.count; i++)
    if (kept[i])
      op_insert(&cloner->to->body, NULL, clone_op(cloner, ops.at[i]));
}

static const char *part_around(const Module *module, Ops ops, int root) {
  Arena *arena = module->arena;
  bool *kept = NEW_ARRAY(arena, bool, ops.count);
  for (int i = 0; i < ops.count; i++) {
    if (i != root && op_attr(ops.at[i], "function_type"))
      continue;
    kept[i] = true;
    keep_what_it_names(arena, ops, ops.at[i], kept);
  }
  Module *part = module_new(arena, module->table);
  Cloner cloner = cloner_new(module, part);
  // Two modules of one name cannot share a pack.
  part->attrs = module->attrs;
  dict_set(arena, &part->attrs, "sym_name", NULL);
  copy_kept(&cloner, ops, kept);
  return module_text(part, FORM_CUSTOM);
}

// What an op has cached of its other attributes would not follow a change to those.
static void drop_caches(Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    AttrDict attrs = ops.at[i]->attrs;
    for (int j = 0; j < attrs.count; j++)
      if (strstr(attrs.at[j].name, "memoized"))
        op_set_attr(module, ops.at[i], attrs.at[j].name, NULL);
  }
}

Strings split_test(Module *module) {
  Arena *arena = module->arena;
  drop_caches(module);
  Ops ops = top_ops(arena, module);
  bool *is_named = NEW_ARRAY(arena, bool, ops.count);
  for (int i = 0; i < ops.count; i++)
    keep_what_it_names(arena, ops, ops.at[i], is_named);
  Strings parts = {0};
  for (int i = 0; i < ops.count; i++)
    if (!is_named[i] && op_is_like_function(ops.at[i]))
      strings_push(arena, &parts, part_around(module, ops, i));
  if (!parts.count)
    strings_push(arena, &parts, part_around(module, ops, -1));
  return parts;
}

typedef struct {
  Cloner cloner;
  Block *body;
  bool has_producers;
} Extraction;

static void bring_value(Extraction *extraction, const Value *value, bool with_producer);

static bool is_inside(const Value *value, const Op *op) {
  for (const Op *maker = value->op; maker; maker = op_parent(maker))
    if (maker == op)
      return true;
  return false;
}

static void bring_captured(Extraction *extraction, const Op *root, const Op *op) {
  FOR_EACH_BLOCK (block, op) {
    // Marked, so that they are not taken for values from outside. The clone maps them again.
    for (int i = 0; i < block->args.count; i++)
      value_map_set(extraction->cloner.map, block->args.at[i], block->args.at[i]);
    FOR_EACH_OP (nested, block) {
      for (int i = 0; i < nested->operands.count; i++)
        if (!is_inside(nested->operands.at[i], root))
          bring_value(extraction, nested->operands.at[i], false);
      bring_captured(extraction, root, nested);
    }
  }
}

static Op *bring_op(Extraction *extraction, const Op *op, bool with_producers) {
  for (int i = 0; i < op->operands.count; i++)
    bring_value(extraction, op->operands.at[i], with_producers);
  bring_captured(extraction, op, op);
  Op *copy = clone_op(&extraction->cloner, op);
  op_insert(extraction->body, NULL, copy);
  return copy;
}

static void bring_value(Extraction *extraction, const Value *value, bool with_producer) {
  Cloner *cloner = &extraction->cloner;
  if (value_map_get(cloner->map, value))
    return;
  bool is_fixed = value_is_fixed(value, FIXED_DEPTH);
  if (is_fixed || (with_producer && value->op && !value->op->region_count)) {
    extraction->has_producers |= !is_fixed;
    bring_op(extraction, value->op, false);
  } else {
    value_map_set(cloner->map, value, block_add_arg(cloner->to, extraction->body, value->type));
  }
}

// The op's name and attributes alone.
static Op *bare_copy(Module *module, const Op *op) {
  Op *copy = op_new(module, op->row);
  copy->name = op->name;
  copy->attrs = op->attrs;
  return copy;
}

Module *template_of(Arena *arena, const Module *test, const Op *op, bool with_producers) {
  const Op *own = enclosing_function(op), *own_end = function_end(own);
  if (!own_end && !op_has(own, OP_FUNCTION))
    return NULL;
  Module *module = module_new(arena, test->table);
  Op *function = bare_copy(module, own);
  Op *end = own_end ? bare_copy(module, own_end) : op_new_for(module, OP_RETURN);
  Extraction extraction = {cloner_new(test, module), op_add_region(module, function)};
  Values results = bring_op(&extraction, op, with_producers)->results;
  op_add_operands(module, end, results);
  op_insert(extraction.body, NULL, end);
  op_set_attr(module, function, "arg_attrs", NULL);
  op_set_attr(module, function, "res_attrs", NULL);
  op_set_attr(module, function, "sym_name", NULL);
  op_set_attr(module, function, "sym_visibility", NULL);
  function_set_type(module, function, values_types(arena, results));

  Ops ops = top_ops(arena, test);
  bool *kept = NEW_ARRAY(arena, bool, ops.count);
  keep_what_it_names(arena, ops, function, kept);
  copy_kept(&extraction.cloner, ops, kept);
  op_set_attr(module, function, "sym_name",
              attr_string(arena, function_unused_name(module, "main")));
  op_insert(&module->body, NULL, function);
  return with_producers == extraction.has_producers ? module : NULL;
}
