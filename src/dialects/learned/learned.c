#include "dialects/learned/learned.h"

#include "dialects/learned/roles.h"
#include "ir/spell.h"
#include "text/reader.h"
#include "text/type_parts.h"
#include "verify/verify.h"

Learned *learned_new(Arena *arena, const OpTable *table) {
  Learned *learned = NEW(arena, Learned);
  *learned = (Learned){arena,           table, .ops = {arena}, .groups = {arena}, .pools = {arena},
                       .texts = {arena}};
  return learned;
}

bool pool_has(Pool pool, const void *item) {
  for (int i = pool.count - 1; i >= 0; i--)
    if (pool.at[i] == item)
      return true;
  return false;
}

static void *find(const Map *map, const char *key) { return map_get_text(map, key, strlen(key)); }

static void *find_or_make(Map *map, const char *key, size_t size) {
  void *found = find(map, key);
  if (!found) {
    found = arena_alloc(map->arena, size);
    map_set_text(map, arena_strdup(map->arena, key), strlen(key), found);
  }
  return found;
}

static Pool pool_at(const Learned *learned, const char *key) {
  const Pool *pool = find(&learned->pools, key);
  return pool ? *pool : (Pool){0};
}

// `text` tells the item from others of its pool, and may be NULL.
static void add_to_pool(Learned *learned, Arena *scratch, const char *key, const void *item,
                        const char *text) {
  bool *is_there =
      text ? find_or_make(&learned->texts, arena_printf(scratch, "%s\n%s", key, text), 1) : NULL;
  Pool *pool = find_or_make(&learned->pools, key, sizeof *pool);
  if (!is_there || !*is_there)
    PUSH(learned->arena, pool->at, pool->count, item);
  if (is_there)
    *is_there = true;
}

static const char *taking_key(Arena *arena, const Type *type) {
  return arena_printf(arena, "takes %s", type_text(arena, type));
}

static const char *signature_key(Arena *arena, const Op *op) {
  return arena_printf(arena, "(%s) -> %s", types_text(arena, values_types(arena, op->operands)),
                      types_text(arena, values_types(arena, op->results)));
}

static const char *constant_key(Arena *arena, const Type *type) {
  return arena_printf(arena, "constant %s", type_outline(arena, type));
}

static const char *type_key(Arena *arena, const Type *type) {
  const char *text = type->kind == TYPE_SCALAR ? "" : type_text(arena, type);
  return arena_printf(arena, "type %.*s", (int)strcspn(text, "<"), text);
}

// Ops of one dialect mostly mean the same by a name.
static const char *attribute_key(Arena *arena, const Op *op, const char *name) {
  return arena_printf(arena, "attribute %s %s", dialect_of(arena, op->name), name);
}

Pool templates_taking(const Learned *learned, Arena *arena, const Type *type) {
  return pool_at(learned, taking_key(arena, type));
}

Pool templates_like(const Learned *learned, Arena *arena, const Op *op) {
  return pool_at(learned, signature_key(arena, op));
}

Pool constants_like(const Learned *learned, Arena *arena, const Type *type) {
  return pool_at(learned, constant_key(arena, type));
}

Pool types_like(const Learned *learned, Arena *arena, const Type *type) {
  return pool_at(learned, type_key(arena, type));
}

Pool values_of_attribute(const Learned *learned, Arena *arena, const Op *op, const char *name) {
  return pool_at(learned, attribute_key(arena, op, name));
}

const LearnedOp *learned_find_op(const Learned *learned, const char *name) {
  return find(&learned->ops, name);
}

const TestGroup *learned_group(const Learned *learned, const char *key) {
  return find(&learned->groups, key);
}

LearnedOp *learned_op(Learned *learned, const char *name) {
  LearnedOp *op = find_or_make(&learned->ops, name, sizeof *op);
  if (!op->name) {
    op->name = arena_strdup(learned->arena, name);
    op->has_row = op_table_find(learned->table, name);
    PUSH(learned->arena, learned->all.ops.at, learned->all.ops.count, op);
  }
  return op;
}

int learned_op_count(const Learned *learned) {
  int count = 0;
  for (int i = 0; i < learned->all.ops.count; i++) {
    const LearnedOp *op = learned->all.ops.at[i];
    count += !op->has_row && op->templates.count;
  }
  return count;
}

// Only the ops with the prefix join the group.
static void join_group(Learned *learned, const char *key, const LearnedTest *test,
                       const char *prefix) {
  TestGroup *group = find_or_make(&learned->groups, key, sizeof *group);
  if (pool_has(group->tests, test))
    return;
  PUSH(learned->arena, group->tests.at, group->tests.count, test);
  Arena scratch = {0};
  Ops ops = block_ops(&scratch, &test->module->body);
  for (int i = 0; i < ops.count; i++) {
    bool joins = op_computes(ops.at[i]) && text_starts_with(ops.at[i]->name, prefix);
    const LearnedOp *op = joins ? learned_op(learned, ops.at[i]->name) : NULL;
    if (op && !pool_has(group->ops, op))
      PUSH(learned->arena, group->ops.at, group->ops.count, op);
  }
  arena_free(&scratch);
}

void learned_add_to_group(Learned *learned, const char *key, const LearnedTest *test) {
  join_group(learned, key, test, "");
}

static void note_values(Learned *learned, Arena *scratch, const Op *op) {
  for (int side = 0; side < 2; side++) {
    Values values = side ? op->results : op->operands;
    for (int i = 0; i < values.count; i++)
      add_to_pool(learned, scratch, type_key(scratch, values.at[i]->type), values.at[i]->type,
                  type_text(scratch, values.at[i]->type));
  }
  for (const NamedAttr *attr = op->attrs.at; attr < op->attrs.at + op->attrs.count; attr++)
    if (attr->value->kind != ATTR_DENSE)
      add_to_pool(learned, scratch, attribute_key(scratch, op, attr->name), attr->value,
                  attr_text(scratch, attr->value));
}

static Module *read_kept(Learned *learned, const char **text) {
  *text = arena_strdup(learned->arena, *text);
  Diag diag = {0};
  Module *module = read_module(learned->arena, learned->table, *text, 1, &diag);
  return module && (verify_module(module, &diag) || diag.kind == DIAG_UNSUPPORTED) ? module : NULL;
}

static LearnedTest *new_test(Learned *learned, const char *text) {
  const Module *module = read_kept(learned, &text);
  if (!module)
    return NULL;
  LearnedTest *test = NEW(learned->arena, LearnedTest);
  *test = (LearnedTest){text, .module = module};
  PUSH(learned->arena, learned->all.tests.at, learned->all.tests.count, test);
  Arena scratch = {0};
  Ops ops = block_ops(&scratch, &module->body);
  for (int i = 0; i < ops.count; i++) {
    const char *dialect = arena_printf(&scratch, "%s.", dialect_of(&scratch, ops.at[i]->name));
    if (!op_computes(ops.at[i]))
      continue;
    note_values(learned, &scratch, ops.at[i]);
    join_group(learned, dialect, test, dialect);
  }
  arena_free(&scratch);
  return test;
}

LearnedTest *learned_add_test(Learned *learned, const char *text, Strings pipelines) {
  Arena scratch = {0};
  LearnedTest **slot =
      find_or_make(&learned->texts, arena_printf(&scratch, "test\n%s", text), sizeof *slot);
  arena_free(&scratch);
  LearnedTest *test = *slot = *slot ? *slot : new_test(learned, text);
  for (int i = 0; test && i < pipelines.count; i++) {
    const char *pipeline = arena_strdup(learned->arena, pipelines.at[i]);
    if (!learned_group(learned, pipeline))
      strings_push(learned->arena, &learned->pipelines, pipeline);
    if (!strings_contain(test->pipelines, pipeline))
      strings_push(learned->arena, &test->pipelines, pipeline);
    learned_add_to_group(learned, pipeline, test);
  }
  return test;
}

static Template *new_template(Learned *learned, Arena *scratch, const char *text) {
  const Module *module = read_kept(learned, &text);
  const Op *end = module && module->body.last ? function_end(module->body.last) : NULL;
  if (!end || !end->previous)
    return NULL;
  Template *template = NEW(learned->arena, Template);
  LearnedOp *of = learned_op(learned, end->previous->name);
  *template = (Template){text, .module = module, .op = end->previous, .of = of};
  PUSH(learned->arena, of->templates.at, of->templates.count, template);
  PUSH(learned->arena, learned->templates.at, learned->templates.count, template);
  for (int i = 0; i < end->block->args.count; i++)
    add_to_pool(learned, scratch, taking_key(scratch, end->block->args.at[i]->type), template,
                NULL);
  if (!template->op->region_count)
    add_to_pool(learned, scratch, signature_key(scratch, template->op), template, NULL);
  if (op_is_like_constant(template->op) && !module->body.last->previous)
    add_to_pool(learned, scratch, constant_key(scratch, result_type(template->op, 0)), template,
                NULL);
  return template;
}

Template *learned_add_template(Learned *learned, const char *text, bool is_faithful) {
  Arena scratch = {0};
  Template **slot =
      find_or_make(&learned->texts, arena_printf(&scratch, "template\n%s", text), sizeof *slot);
  *slot = *slot ? *slot : new_template(learned, &scratch, text);
  if (*slot)
    (*slot)->is_faithful |= is_faithful;
  arena_free(&scratch);
  return *slot;
}

void template_set_lowerings(Template *template, unsigned lowerings) {
  template->lowerings = lowerings;
  template->of->lowerings |= lowerings;
}
