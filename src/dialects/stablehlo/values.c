#include "dialects/stablehlo/values.h"

static bool is_hlo_type(const Type *type) {
  for (int i = 0; i < type->members.count; i++)
    TRY(is_hlo_type(type->members.at[i]));
  return type->kind == TYPE_TENSOR ? elem_in(type->elem, CLASS_HLO) : type->kind & ANY_HLO_VALUE;
}

bool check_hlo_values(Check *check, Values values, unsigned kinds, const char *constraint) {
  for (int i = 0; i < values.count; i++) {
    const Value *value = values.at[i];
    TRY(check_kind(check, value, kinds, constraint));
    REQUIRE(is_hlo_type(value->type), DIAG_ELEMENT_TYPE, constraint,
            "%s: expected a type of StableHLO, got %s", check_value_text(check, value),
            TYPE_TEXT(value->type));
  }
  return true;
}

bool check_one_shape(Check *check, Values tensors, const char *constraint, const Type **common) {
  *common = tensors.at[0]->type;
  for (int i = 1; i < tensors.count; i++) {
    TRY(check_shape(check, tensors.at[i], (*common)->shape, constraint));
    *common = type_merge(check->arena, *common, tensors.at[i]->type);
  }
  return true;
}

bool check_region_of_tensors(Check *check, int region, const char *constraint) {
  const Block *block = check->op->regions[region];
  return check_hlo_values(check, block->args, TYPE_TENSOR, constraint) &&
         check_hlo_values(check, block->last->operands, TYPE_TENSOR, constraint);
}

Value *gen_token(Gen *gen) {
  const Type *type = type_token(gen->arena);
  Value *token = gen_newest(gen, type);
  if (token && gen_percent(gen, 75))
    return token;
  return build_op(&gen->place.builder, "stablehlo.create_token", (Values){0}, type);
}

Value *gen_hlo_value(Gen *gen, unsigned kinds, bool is_static) {
  Values pool = gen->place.pool;
  for (int i = pool.count - 1; i >= 0; i--) {
    const Type *type = pool.at[i]->type;
    if (type->kind & kinds & ~TYPE_TENSOR && (!is_static || type_is_static(type)) &&
        gen_percent(gen, 35))
      return pool.at[i];
  }
  return gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .is_static = is_static});
}

void gen_hlo_operands(Gen *gen, Op *op, int count, unsigned kinds, bool is_static) {
  for (int i = 0; i < count; i++)
    op_add_operand(gen->module, op, gen_hlo_value(gen, kinds, is_static));
}

Value *gen_returned(Gen *gen, const Type *type) {
  if (type->kind == TYPE_TOKEN)
    return gen_token(gen);
  Value *newest = gen_newest(gen, type);
  return newest && gen_percent(gen, 85) ? newest : gen_value(gen, type);
}

static void set_case(Builder *builder, Op *op, const char *name, const char *prefix,
                     const char *text) {
  op_set_attr(builder->module, op, name,
              attr_new(builder->arena, (Attr){ATTR_ENUM, .prefix = prefix, .text = text}));
}

Value *build_comparison(Builder *builder, const char *direction, const char *type, Value *lhs,
                        Value *rhs) {
  Op *op = build_start(builder, "stablehlo.compare", VALUES(lhs, rhs));
  set_case(builder, op, "comparison_direction", "#stablehlo<comparison_direction ", direction);
  if (type)
    set_case(builder, op, "compare_type", "#stablehlo<comparison_type ", type);
  return build_finish(builder, op, type_with_elem(builder->arena, lhs->type, ELEM_BOOL));
}

const Attr *attr_dense_ints(Arena *arena, Elem elem, Dims shape, const int64_t *ints) {
  Tensor *tensor = tensor_new(arena, type_tensor(arena, elem, shape));
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = lane_from_int(elem, (uint64_t)ints[i]);
  return attr_from_tensor(arena, tensor);
}

const Attr *attr_with_fields(Arena *arena, const char *prefix, const char *const *names,
                             const Attr *const *values) {
  Attr attr = {ATTR_STRUCT, .prefix = prefix};
  for (int i = 0; names[i]; i++)
    dict_set(arena, &attr.fields, names[i], values[i]);
  return attr_new(arena, attr);
}

void gen_optional_flag(Gen *gen, Op *op, const char *name, int true_percent) {
  bool value = gen_percent(gen, true_percent);
  if (value || gen_percent(gen, 40))
    op_set_attr(gen->module, op, name, attr_bool(gen->arena, value));
}
