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

bool op_is_like_function(const Op *op) {
  const Attr *type = op && op->region_count == 1 ? op_attr(op, "function_type") : NULL;
  return type && type->kind == ATTR_TYPE && type->type->kind == TYPE_FUNCTION && op->regions[0];
}

// These lists have one dictionary for each argument or result.
static void fit_entries(Module *module, Op *function, const char *name, int count) {
  const Attr *old = op_attr(function, name), **items = NULL;
  if (!old || old->kind != ATTR_LIST || old->count == count)
    return;
  for (int made = 0; made < count && old->count < count;)
    PUSH(module->arena, items, made,
         made < old->count ? old->items[made] : attr_new(module->arena, (Attr){ATTR_DICT}));
  op_set_attr(module, function, name, items ? attr_list(module->arena, items, count) : NULL);
}

void function_set_type(Module *module, Op *function, Types results) {
  Arena *arena = module->arena;
  Types inputs = values_types(arena, function_body(function)->args);
  fit_entries(module, function, "arg_attrs", inputs.count);
  fit_entries(module, function, "res_attrs", results.count);
  op_set_attr(module, function, "function_type",
              attr_type(arena, type_function(arena, inputs, results)));
}

void function_update_type(Module *module, Op *function) {
  const Attr *old = op_attr(function, "function_type");
  const Block *block = function_body(function);
  while (block && !op_has(block->last, OP_RETURN))
    block = block->next;
  function_set_type(module, function,
                    block ? values_types(module->arena, block->last->operands)
                    : old ? old->type->results
                          : (Types){0});
}

void function_keep_arguments(Module *module, Op *function, const bool *kept) {
  Block *body = function_body(function);
  const Attr *old = op_attr(function, "arg_attrs"), **items = NULL;
  Values args = {0};
  int count = 0;
  for (int i = 0; i < body->args.count; i++) {
    if (kept[i])
      values_push(module->arena, &args, body->args.at[i]);
    if (kept[i] && old && old->kind == ATTR_LIST && i < old->count)
      PUSH(module->arena, items, count, old->items[i]);
  }
  body->args = args;
  if (old)
    op_set_attr(module, function, "arg_attrs",
                count ? attr_list(module->arena, items, count) : NULL);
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

static Op *symbol_in(const Block *block, const char *name) {
  Op *op = block ? block->first : NULL;
  while (op && !text_equal(function_name(op), name))
    op = op->next;
  return op;
}

Op *symbol_seen_from(const Module *module, const Op *user, const char *name) {
  const Op *table = op_parent(user);
  while (table && !op_has(table, OP_SYMBOL_TABLE))
    table = op_parent(table);
  Op *function = table ? NULL : function_find(module, name);
  return function ? function : symbol_in(table ? table->regions[0] : &module->body, name);
}

static bool is_unnamed_table(const Op *op) {
  return op_has(op, OP_SYMBOL_TABLE) && !*function_name(op);
}

Op *symbol_counterpart(const Module *other, const Op *symbol) {
  const Op *table = op_parent(symbol) ? symbol_counterpart(other, op_parent(symbol)) : NULL;
  if (op_parent(symbol) && !(table && table->region_count && table->regions[0]))
    return NULL;
  const Block *block = table ? table->regions[0] : &other->body;
  if (*function_name(symbol)) {
    Op *function = table ? NULL : function_find(other, function_name(symbol));
    return function ? function : symbol_in(block, function_name(symbol));
  }
  int earlier = 0;
  for (const Op *op = symbol->previous; op; op = op->previous)
    earlier += is_unnamed_table(op);
  FOR_EACH_OP (op, block)
    if (is_unnamed_table(op) && earlier-- == 0)
      return op;
  return NULL;
}

bool symbol_is_public(const Op *symbol) {
  const Attr *visibility = op_attr(symbol, "sym_visibility");
  return !visibility || visibility->kind != ATTR_STRING || text_equal(visibility->text, "public");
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

static void add_functions(Arena *arena, const Block *block, Ops *functions) {
  FOR_EACH_OP (op, block) {
    if (op_has(op, OP_FUNCTION) && op->region_count && function_body(op))
      PUSH(arena, functions->at, functions->count, op);
    if (op_has(op, OP_SYMBOL_TABLE) && op->region_count && op->regions[0])
      add_functions(arena, op->regions[0], functions);
  }
}

Ops module_functions(const Module *module) {
  Ops functions = {0};
  add_functions(module->arena, &module->body, &functions);
  return functions;
}

Ops module_entries(const Module *module) {
  Ops functions = module_functions(module), entries = {0};
  const Op *main = function_find(module, "main");
  for (int i = 0; i < functions.count; i++)
    if (main ? functions.at[i] == main : symbol_is_public(functions.at[i]))
      PUSH(module->arena, entries.at, entries.count, functions.at[i]);
  for (int i = 0, public = entries.count; !public && i < functions.count; i++)
    if (!function_is_referenced(module, functions.at[i]))
      PUSH(module->arena, entries.at, entries.count, functions.at[i]);
  return entries;
}
