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
  op_set_attr(builder->module, op, "value", value);
  return build_finish(builder, op, value->type);
}

Value *build_index(Builder *builder, int64_t value) {
  return build_constant(builder, "arith.constant", attr_integer(builder->arena, ELEM_IDX, value));
}

Value *build_size(Builder *builder, Value *tensor, int dim) {
  if (tensor->type->shape.at[dim] != DYNAMIC)
    return build_index(builder, tensor->type->shape.at[dim]);
  return build_op(builder, "tensor.dim", VALUES(tensor, build_index(builder, dim)), NULL);
}

Value *build_splat(Builder *builder, const Type *type, double number) {
  return build_constant(builder, "stablehlo.constant",
                        attr_splat(builder->arena, type, lane_from_number(type->elem, number)));
}

Value *build_reshape(Builder *builder, Value *value, Dims shape) {
  return build_op(builder, "stablehlo.reshape", VALUES(value),
                  type_with_shape(builder->arena, value->type, shape));
}

Value *build_broadcast(Builder *builder, Value *value, Dims shape, Dims dimensions) {
  return build_op_with_dims(builder, "stablehlo.broadcast_in_dim", VALUES(value),
                            "broadcast_dimensions", dimensions,
                            type_with_shape(builder->arena, value->type, shape));
}
