#include "dialects/stablehlo/extents.h"
#include "dialects/stablehlo/build.h"

bool check_extents(Check *check, int operand, int count, const char *kind_constraint,
                   const char *count_constraint) {
  const Value *value = check->op->operands.at[operand];
  return check_class(check, value, CLASS_INT | CLASS_INDEX, kind_constraint) &&
         check_rank(check, value, 1, kind_constraint) && check_static(check, value, NULL) &&
         check_shape(check, value, DIMS(count), count_constraint);
}

static bool within_extent(Elem elem, int64_t entry) {
  return entry <= MAX_EXTENT && entry >= (elem_is_unsigned(elem) ? 0 : -MAX_EXTENT);
}

bool constant_extents(const Value *value, Dims *extents) {
  const Attr *attr = value_constant(value);
  TRY(attr && attr->kind == ATTR_DENSE && type_equal(attr->type, value->type));
  int64_t count = dims_product(attr->type->shape);
  TRY(count <= MAX_RANK);
  *extents = (Dims){0};
  for (int i = 0; i < count; i++) {
    dims_push(extents, lane_int(attr->type->elem, attr_lane(attr, i)));
    TRY(within_extent(attr->type->elem, extents->at[i]));
  }
  return true;
}

Dims eval_extents(Eval *eval, const Tensor *tensor) {
  Dims extents = eval_decide_dims(eval, tensor);
  for (int i = 0; i < extents.count; i++)
    if (!within_extent(tensor->type->elem, extents.at[i]))
      eval_stop(eval, DIAG_UNSUPPORTED, "a size or offset is past the limit of %d", MAX_EXTENT);
  return extents;
}

Value *build_dimension_size(Builder *builder, Value *tensor, int dim) {
  Op *op = build_start(builder, "stablehlo.get_dimension_size", VALUES(tensor));
  op_set_int(builder->module, op, "dimension", dim);
  return build_finish(builder, op, NULL);
}

Value *build_extents(Builder *builder, Dims extents, Value *tensor, Dims sources) {
  const Type *single = type_tensor(builder->arena, ELEM_I(32), DIMS(1));
  Values pieces = {0};
  for (int i = 0; i < extents.count; i++) {
    int source = (int)sources.at[i];
    values_push(builder->arena, &pieces,
                source < 0 ? build_splat(builder, single, (double)extents.at[i])
                           : build_reshape(builder, build_dimension_size(builder, tensor, source),
                                           single->shape));
  }
  if (pieces.count == 1)
    return pieces.at[0];
  Op *concatenate = build_start(builder, "stablehlo.concatenate", pieces);
  op_set_int(builder->module, concatenate, "dimension", 0);
  return build_finish(builder, concatenate, NULL);
}

Value *build_extent(Builder *builder, Value *extents, int i) {
  Dims known;
  if (constant_extents(extents, &known))
    return build_index(builder, known.at[type_rank(extents->type) ? i : 0]);
  Elem elem = extents->type->elem;
  if (elem_is_unsigned(elem))
    return NULL;
  Values operands = {0};
  values_push(builder->arena, &operands, extents);
  if (type_rank(extents->type))
    values_push(builder->arena, &operands, build_index(builder, i));
  Value *entry = build_op(builder, "tensor.extract", operands, type_scalar(builder->arena, elem));
  return elem.kind == ELEM_INDEX ? entry
                                 : build_op(builder, "arith.index_cast", VALUES(entry),
                                            type_scalar(builder->arena, ELEM_IDX));
}

Value *gen_extents(Gen *gen, Dims extents, Value *tensor, Dims sources) {
  if (!extents.count || (!dims_contain(extents, DYNAMIC) && gen_percent(gen, 65)))
    return gen_constant_dims(gen, gen_index_elem(gen, extents), extents);
  for (int i = 0; i < extents.count; i++)
    if (extents.at[i] != DYNAMIC)
      sources.at[i] = tensor ? dims_find(tensor->type->shape, extents.at[i]) : -1;
  Value *built = build_extents(&gen->place.builder, extents, tensor, sources);
  if (!gen_percent(gen, 25))
    return built;
  return build_op(&gen->place.builder, "stablehlo.convert", VALUES(built),
                  type_with_elem(gen->arena, built->type, ELEM_I(64)));
}

bool gen_hidden_result(Gen *gen, Op *op, Elem elem, Dims shape) {
  TRY(dims_product(shape) <= MAX_GEN_LANES);
  for (int i = 0; i < shape.count && gen_has(gen, FEATURE_DYNAMIC | FEATURE_LOOSE_RESULTS); i++)
    if (gen_percent(gen, 60))
      shape.at[i] = DYNAMIC;
  gen_result(gen, op, type_tensor(gen->arena, elem, shape));
  return true;
}
