#include "verify/builder.h"

#include "verify/verify.h"

Builder builder_before(Module *module, Op *op) {
  return (Builder){module, module->arena, op->block, op};
}

Builder builder_after(Module *module, Op *op) {
  return (Builder){module, module->arena, op->block, op->next};
}

Op *build_start(Builder *builder, const char *name, Values operands) {
  Op *op = op_new_named(builder->module, name);
  op_add_operands(builder->module, op, operands);
  return op;
}

void build_return(Builder *builder, Values results) {
  Op *op = op_new_for(builder->module, OP_RETURN);
  op_add_operands(builder->module, op, results);
  op_insert(builder->block, NULL, op);
}

Value *build_finish(Builder *builder, Op *op, const Type *type) {
  Value *result = op_add_result(builder->module, op, type);
  op_insert(builder->block, builder->before, op);
  // A failed rule leaves an op that the verifier reports, like any other invalid output.
  if (!type && !verify_op(builder->module, op, NULL) && !result->type)
    result->type = op->operands.count ? operand_type(op, 0) : type_token(builder->arena);
  return result;
}

Value *build_op(Builder *builder, const char *name, Values operands, const Type *type) {
  return build_finish(builder, build_start(builder, name, operands), type);
}

Value *build_op_with_dims(Builder *builder, const char *name, Values operands, const char *attr,
                          Dims dims, const Type *type) {
  Op *op = build_start(builder, name, operands);
  op_set_dims(builder->module, op, attr, dims);
  return build_finish(builder, op, type);
}

Value *build_constant(Builder *builder, const char *name, const Attr *value) {
  Op *op = build_start(builder, name, (Values){0});
  Attr stored = *value;
  stored.type = type_with_elem(builder->arena, value->type, ELEM_I(value->type->elem.width));
  op_set_attr(builder->module, op, constant_attr_name(op),
              value->type->elem.interned ? attr_new(builder->arena, stored) : value);
  return build_finish(builder, op, value->type);
}

Value *build_index(Builder *builder, int64_t value) {
  const char *name = op_table_with(builder->module->table, OP_CONSTANT)->name;
  return build_constant(builder, name, attr_integer(builder->arena, ELEM_IDX, value));
}

Value *build_asked_size(Builder *builder, Value *tensor, int dim) {
  return build_op(builder, op_table_with(builder->module->table, OP_GIVES_SIZE)->name,
                  VALUES(tensor, build_index(builder, dim)), NULL);
}

Value *build_size(Builder *builder, Value *tensor, int dim) {
  if (tensor->type->shape.at[dim] != DYNAMIC)
    return build_index(builder, tensor->type->shape.at[dim]);
  return build_asked_size(builder, tensor, dim);
}
