#include "dialects/stablehlo/build.h"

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
