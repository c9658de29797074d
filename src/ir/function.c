#include "ir/function.h"

#include "support/strings.h"

Op *function_new(Module *module, const char *name, bool is_private) {
  Op *function = op_new_for(module, OP_FUNCTION);
  op_set_attr(module, function, "sym_name", attr_string(module->arena, name));
  if (is_private)
    op_set_attr(module, function, "sym_visibility", attr_string(module->arena, "private"));
  op_add_region(module, function);
  op_insert(&module->body, NULL, function);
  return function;
}

void function_update_type(Module *module, Op *function) {
  Arena *arena = module->arena;
  const Attr *old = op_attr(function, "function_type");
  Types inputs = values_types(arena, function_body(function)->args);
  Types results = old ? old->type->results : (Types){0};
  for (Block *block = function_body(function); block; block = block->next) {
    if (op_has(block->last, OP_RETURN)) {
      results = values_types(arena, block->last->operands);
      break;
    }
  }
  // These have one entry for each argument or result.
  if (old && old->type->members.count != inputs.count)
    op_set_attr(module, function, "arg_attrs", NULL);
  if (old && old->type->results.count != results.count)
    op_set_attr(module, function, "res_attrs", NULL);
  op_set_attr(module, function, "function_type",
              attr_type(arena, type_function(arena, inputs, results)));
}

const char *function_unused_name(const Module *module, const char *name) {
  const char *candidate = name;
  for (int number = 1; function_find(module, candidate); number++)
    candidate = arena_printf(module->arena, "%s_%d", name, number);
  return candidate;
}

static bool is_function_named(const Op *op, const char *name) {
  return op_has(op, OP_FUNCTION) && text_equal(function_name(op), name);
}

// Backwards, so that the first of two with one name wins.
static void index_functions(const Module *module) {
  for (const Op *op = module->body.last; op; op = op->previous)
    if (op_has(op, OP_FUNCTION))
      map_set_text(module->functions, function_name(op), strlen(function_name(op)), op);
}

Op *function_find(const Module *module, const char *name) {
  enum { LONG_SEARCH = 16 };
  Op *hint = map_get_text(module->functions, name, strlen(name));
  if (hint && hint->block == &module->body && is_function_named(hint, name))
    return hint;
  Op *op = module->body.first;
  int passed = 0;
  for (; op && !is_function_named(op, name); op = op->next)
    passed++;
  if (op && passed > LONG_SEARCH)
    index_functions(module);
  return op;
}

Op *function_of(const Op *op) {
  Op *parent = op_parent(op);
  while (parent && !op_has(parent, OP_FUNCTION))
    parent = op_parent(parent);
  return parent;
}

const char *function_name(const Op *function) {
  const Attr *name = op_attr(function, "sym_name");
  return name && name->kind == ATTR_STRING ? name->text : "";
}

const Type *function_type(const Op *function) { return op_attr(function, "function_type")->type; }

Op *function_return(const Op *function) {
  Op *found = NULL;
  for (Block *block = function_body(function); block; block = block->next) {
    if (!op_has(block->last, OP_RETURN))
      continue;
    if (found)
      return NULL;
    found = block->last;
  }
  return found;
}

static bool attr_names(const Attr *attr, const char *name) {
  for (int64_t i = 0; attr->kind == ATTR_LIST && i < attr->count; i++)
    if (attr_names(attr->items[i], name))
      return true;
  return attr->kind == ATTR_SYMBOL && text_equal(attr->text, name);
}

bool function_is_referenced(const Module *module, const Op *function) {
  const char *name = function_name(function);
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->attrs.count; j++)
      if (attr_names(ops.at[i]->attrs.at[j].value, name))
        return true;
  return false;
}

Ops module_entries(const Module *module) {
  Ops entries = {0};
  const Op *main = function_find(module, "main");
  FOR_EACH_OP (op, &module->body) {
    if (!op_has(op, OP_FUNCTION) || !function_body(op))
      continue;
    const Attr *visibility = op_attr(op, "sym_visibility");
    if (main ? op == main : !visibility || text_equal(visibility->text, "public"))
      PUSH(module->arena, entries.at, entries.count, op);
  }
  return entries;
}
