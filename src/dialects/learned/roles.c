#include "dialects/learned/roles.h"

#include "ir/function.h"
#include "ir/spell.h"
#include "text/type_parts.h"
#include "verify/check.h"

bool op_is_foreign(const Op *op) { return !op->row || op_has_opaque_type(op); }

bool module_has_foreign_ops(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_is_foreign(ops.at[i]))
      return true;
  return false;
}

const char *dialect_of(Arena *arena, const char *op_name) {
  return arena_strndup(arena, op_name, strcspn(op_name, "."));
}

bool op_computes(const Op *op) { return op->next && enclosing_function(op); }

bool op_is_like_constant(const Op *op) {
  return op->row ? op_has(op, OP_CONSTANT)
                 : !op->operands.count && !op->region_count && op->results.count == 1;
}

bool value_is_fixed(const Value *value, int depth) {
  const Op *op = value->op;
  TRY(op && depth > 0 && !op->region_count && op->results.count == 1);
  for (int i = 0; i < op->operands.count; i++)
    TRY(value_is_fixed(op->operands.at[i], depth - 1));
  return !op->row || !op_has(op, OP_EFFECTS);
}

static bool has_shape(Arena *arena, const Type *type) {
  return type->kind & (TYPE_SHAPED | TYPE_MEMREF) ||
         (type->kind == TYPE_OPAQUE && first_part(type_parts(arena, type->spelling), PART_SHAPE));
}

// As in an addition, or in a comparison of scalars.
static bool computes_with(Arena *arena, const Op *user, const Type *type) {
  TRY(user->results.count == 1 && !user->region_count);
  if (type_equal(result_type(user, 0), type))
    return true;
  for (int i = 0; i < user->operands.count; i++)
    TRY(type_equal(operand_type(user, i), type));
  // A list of them has their type in its own.
  const char *result = type_text(arena, result_type(user, 0));
  return !has_shape(arena, result_type(user, 0)) && !strchr(result, '<');
}

bool constant_is_data(Arena *arena, const Op *constant, Ops ops) {
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->operands.count; j++)
      if (ops.at[i]->operands.at[j]->op == constant && ops.at[i]->next)
        TRY(computes_with(arena, ops.at[i], result_type(constant, 0)));
  return true;
}

static void lower_limit(Arena *arena, Values values, int64_t *limit) {
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    TypeParts parts =
        type->kind == TYPE_OPAQUE ? type_parts(arena, type->spelling) : (TypeParts){0};
    for (int j = 0; j < parts.count; j++)
      if (parts.at[j].number > 1 && (!*limit || parts.at[j].number < *limit))
        *limit = parts.at[j].number;
  }
}

int64_t module_integer_limit(const Module *module) {
  Ops ops = module_ops(module);
  int64_t limit = 0;
  for (int i = 0; i < ops.count; i++) {
    lower_limit(module->arena, ops.at[i]->results, &limit);
    FOR_EACH_BLOCK (block, ops.at[i])
      lower_limit(module->arena, block->args, &limit);
  }
  return limit;
}

static bool has_large_part(Arena *arena, const char *text, PartKind kind) {
  enum { LARGE = 256 };
  TypeParts parts = type_parts(arena, text);
  for (const TypePart *part = parts.at; part < parts.at + parts.count; part++)
    if (part->kind == kind && (part->number >= LARGE || dims_product(part->shape) >= LARGE))
      return true;
  return false;
}

bool module_has_large_numbers(const Module *module) {
  Arena *arena = module->arena;
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    for (int j = 0; j < op->attrs.count; j++)
      if (has_large_part(arena, attr_text(arena, op->attrs.at[j].value),
                         op->attrs.at[j].value->kind == ATTR_TYPE ? PART_SHAPE : PART_NUMBER))
        return true;
    if (has_large_part(arena, types_text(arena, values_types(arena, op->results)), PART_SHAPE))
      return true;
  }
  return false;
}

Op *enclosing_function(const Op *op) {
  Op *parent = op_parent(op);
  while (parent && !op_is_like_function(parent))
    parent = op_parent(parent);
  return parent;
}

Op *function_end(const Op *function) {
  const Block *body = op_is_like_function(function) ? function_body(function) : NULL;
  Op *end = body && !body->next ? body->last : NULL;
  Types results = end ? function_type(function)->results : (Types){0};
  if (!end || end->results.count || end->region_count || end->operands.count != results.count ||
      body->args.count != function_type(function)->members.count)
    return NULL;
  for (int i = 0; i < results.count; i++)
    if (!type_equal(operand_type(end, i), results.at[i]))
      return NULL;
  return end;
}

Op *open_end(const Module *module, const Op *function) {
  return function && !function_is_referenced(module, function) ? function_end(function) : NULL;
}

// A pass may also find a function by a string.
static bool attr_names_symbol(const Attr *attr, const char *symbol) {
  for (int64_t i = 0; attr->kind == ATTR_LIST && i < attr->count; i++)
    if (attr_names_symbol(attr->items[i], symbol))
      return true;
  for (int i = 0; i < attr->fields.count; i++)
    if (attr_names_symbol(attr->fields.at[i].value, symbol))
      return true;
  if (attr->kind != ATTR_OPAQUE)
    return (attr->kind == ATTR_SYMBOL || attr->kind == ATTR_STRING) &&
           text_equal(attr->text, symbol);
  for (const char *at = attr->text; (at = strchr(at, '@')); at++)
    if (text_starts_with(at + 1, symbol))
      return true;
  return false;
}

bool op_names_symbol(Arena *arena, const Op *op, const char *symbol) {
  for (int i = 0; i < op->attrs.count; i++)
    if (attr_names_symbol(op->attrs.at[i].value, symbol))
      return true;
  FOR_EACH_BLOCK (block, op)
    FOR_EACH_OP (nested, block)
      if (op_names_symbol(arena, nested, symbol))
        return true;
  return false;
}
