#include "dialects/learned/retype.h"

#include "ir/edit.h"
#include "ir/spell.h"

// A constant that would have more becomes a splat.
enum { MAX_LANES = 256 };

static bool substitute_part(TypePart *part, const Substitution *substitution) {
  const TypePart *from = &substitution->from, *to = &substitution->to;
  bool changed = false;
  for (int i = 0; substitution->is_of_size && i < part->shape.count; i++) {
    if (part->shape.at[i] == from->shape.at[0]) {
      part->shape.at[i] = to->shape.at[0];
      changed = true;
    }
  }
  if (substitution->is_of_size || part->kind != from->kind || part->number != from->number ||
      !elem_equal(part->elem, from->elem) || !dims_equal(part->shape, from->shape))
    return changed;
  part->shape = to->shape;
  part->elem = to->elem;
  part->number = to->number;
  return true;
}

// NULL if nothing changes.
static const char *substituted_text(Arena *arena, const char *text,
                                    const Substitution *substitution) {
  TypeParts parts = type_parts(arena, text);
  bool changed = false;
  for (int i = 0; i < parts.count; i++)
    changed |= substitute_part(&parts.at[i], substitution);
  return changed ? text_with_parts(arena, text, parts) : NULL;
}

const Type *substituted_type(Arena *arena, const Type *type, const Substitution *substitution) {
  const char *text = substituted_text(arena, type_text(arena, type), substitution);
  const Type *changed = text ? type_from_text(arena, text) : NULL;
  return changed ? changed : type;
}

const Attr *constant_in_type(Arena *arena, const Attr *constant, const Type *type) {
  if (!(type->kind & TYPE_DATA) || dims_contain(type->shape, DYNAMIC))
    return constant;
  Elem from = constant->type->elem;
  if (constant->count <= 1 || type->kind == TYPE_SCALAR || dims_product(type->shape) > MAX_LANES)
    return attr_splat(arena, type,
                      constant->count ? lane_convert(from, type->elem, constant->lanes[0])
                                      : (Lane){0});
  Tensor *tensor = tensor_new(arena, type);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = lane_convert(from, type->elem, constant->lanes[i % constant->count]);
  return attr_from_tensor(arena, tensor);
}

// `is_value` where a scalar is the op's result, and no count or position.
static const Attr *substituted_attr(Arena *arena, const Attr *attr, bool is_value,
                                    const Substitution *substitution) {
  if (attr->kind == ATTR_TYPE)
    return attr_type(arena, substituted_type(arena, attr->type, substitution));
  if (attr->kind == ATTR_DENSE || (attr->kind == ATTR_SCALAR && is_value)) {
    const Type *type = substituted_type(arena, attr->type, substitution);
    return type == attr->type ? attr : constant_in_type(arena, attr, type);
  }
  // A dialect's attribute may repeat a type.
  const char *text = attr->kind == ATTR_OPAQUE && *attr->text == '#'
                         ? substituted_text(arena, attr->text, substitution)
                         : NULL;
  return text ? attr_new(arena, (Attr){ATTR_OPAQUE, .text = text}) : attr;
}

Values module_values(const Module *module) {
  Values values = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    for (int j = 0; j < ops.at[i]->results.count; j++)
      values_push(module->arena, &values, ops.at[i]->results.at[j]);
    FOR_EACH_BLOCK (block, ops.at[i])
      for (int j = 0; j < block->args.count; j++)
        values_push(module->arena, &values, block->args.at[j]);
  }
  return values;
}

bool substitute(Module *module, const Substitution *substitution) {
  Arena *arena = module->arena;
  Values values = module_values(module);
  bool changed = false;
  for (int i = 0; i < values.count; i++) {
    const Type *old = values.at[i]->type;
    values.at[i]->type = substituted_type(arena, old, substitution);
    changed |= !type_equal(old, values.at[i]->type);
  }
  Ops ops = module_ops(module);
  for (int i = 0; changed && i < ops.count; i++) {
    AttrDict *attrs = &ops.at[i]->attrs;
    attrs->at = arena_copy(arena, attrs->at, sizeof *attrs->at * (size_t)attrs->count);
    for (int j = 0; j < attrs->count; j++)
      attrs->at[j].value =
          substituted_attr(arena, attrs->at[j].value, !ops.at[i]->operands.count, substitution);
  }
  return changed;
}
