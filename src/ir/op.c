#include "ir/op.h"

#include "support/strings.h"

Module *module_new(Arena *arena, const OpTable *table) {
  Module *module = NEW(arena, Module);
  module->arena = arena;
  module->table = table;
  module->functions = arena_copy(arena, &(Map){arena}, sizeof(Map));
  return module;
}

Op *op_new(Module *module, const OpRow *row) {
  Op *op = NEW(module->arena, Op);
  op->row = row;
  op->name = row ? row->name : NULL;
  return op;
}

Op *op_new_named(Module *module, const char *name) {
  Op *op = op_new(module, op_table_find(module->table, name));
  op->name = name;
  return op;
}

Op *op_new_for(Module *module, OpTrait trait) {
  return op_new(module, op_table_with(module->table, trait));
}

void op_add_operand(Module *module, Op *op, Value *value) {
  values_push(module->arena, &op->operands, value);
}

void op_add_operands(Module *module, Op *op, Values values) {
  for (int i = 0; i < values.count; i++)
    op_add_operand(module, op, values.at[i]);
}

static Value *add_value(Module *module, Values *values, const Type *type, Op *op) {
  Value *value = NEW(module->arena, Value);
  *value = (Value){.type = type, .op = op, .id = module->value_count++};
  values_push(module->arena, values, value);
  return value;
}

Value *op_add_result(Module *module, Op *op, const Type *type) {
  return add_value(module, &op->results, type, op);
}

Value *block_add_arg(Module *module, Block *block, const Type *type) {
  return add_value(module, &block->args, type, NULL);
}

void op_set_attr(Module *module, Op *op, const char *name, const Attr *value) {
  dict_set(module->arena, &op->attrs, name, value);
}

void op_set_int(Module *module, Op *op, const char *name, int64_t value) {
  op_set_attr(module, op, name, attr_i64(module->arena, value));
}

void op_set_dims(Module *module, Op *op, const char *name, Dims dims) {
  op_set_attr(module, op, name, attr_from_dims(module->arena, dims));
}

Block *op_add_region(Module *module, Op *op) {
  Block *entry = NEW(module->arena, Block);
  entry->parent = op;
  PUSH(module->arena, op->regions, op->region_count, entry);
  return entry;
}

void op_insert(Block *block, Op *before, Op *op) {
  op->block = block;
  op->next = before;
  op->previous = before ? before->previous : block->last;
  *(op->previous ? &op->previous->next : &block->first) = op;
  *(before ? &before->previous : &block->last) = op;
}

void op_erase(Op *op) {
  *(op->previous ? &op->previous->next : &op->block->first) = op->next;
  *(op->next ? &op->next->previous : &op->block->last) = op->previous;
  op->block = NULL;
}

bool op_is(const Op *op, const char *name) { return op && text_equal(op->name, name); }

static bool values_have_opaque_type(Values values) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type && type_has_opaque(values.at[i]->type))
      return true;
  return false;
}

static bool values_have_buffer(Values values) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type && values.at[i]->type->kind == TYPE_MEMREF)
      return true;
  return false;
}

bool op_has_buffers(const Op *op) {
  return values_have_buffer(op->operands) || values_have_buffer(op->results);
}

bool op_has_opaque_type(const Op *op) {
  return values_have_opaque_type(op->operands) || values_have_opaque_type(op->results) ||
         (!op_has(op, OP_TAKES_BUFFERS | OP_ANY_TYPES) && op_has_buffers(op));
}

static bool values_have_dynamic_type(Values values) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type->kind != TYPE_VECTOR && !type_is_static(values.at[i]->type))
      return true;
  return false;
}

bool op_has_dynamic_type(const Op *op) {
  return values_have_dynamic_type(op->operands) || values_have_dynamic_type(op->results);
}

void values_push(Arena *arena, Values *values, Value *value) {
  PUSH(arena, values->at, values->count, value);
}

Values values_slice(Values values, int start, int end) {
  return end > start ? (Values){values.at + start, end - start} : (Values){0};
}

Types values_types(Arena *arena, Values values) {
  Types types = {0};
  for (int i = 0; i < values.count; i++)
    types_push(arena, &types, values.at[i]->type);
  return types;
}

bool op_has_foreign_elems(const Op *op) {
  for (int i = 0; i < op->operands.count + op->results.count; i++) {
    const Type *type =
        i < op->operands.count ? operand_type(op, i) : result_type(op, i - op->operands.count);
    if (type && type->elem.interned &&
        strncmp(elem_spelling(type->elem) + 1, op->name, strcspn(op->name, ".") + 1) != 0)
      return true;
  }
  return false;
}

const char *constant_attr_name(const Op *op) {
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    if (op_attr(op, spec->name))
      return spec->name;
  return op->row->attrs->name;
}

const Attr *value_constant(const Value *value) {
  return value->op && op_has(value->op, OP_CONSTANT)
             ? op_attr(value->op, constant_attr_name(value->op))
             : NULL;
}
