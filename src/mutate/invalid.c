// Breaks one constraint of one op, to test verifiers.
#include "ir/function.h"
#include "mutate/mutate.h"
#include "verify/verify.h"

enum { TRIES = 8 };

static Dims disturb_dims(Dims dims, int64_t least, Choices *choices) {
  int at = choose_below(choices, dims.count), way = dims.count ? choose_below(choices, 5) : 0;
  if (way == 0)
    dims_push(&dims, choose_between(choices, least > 0 ? least : 0, 3));
  else if (way == 1)
    dims.count--;
  else if (way == 2)
    dims.at[at] = dims.at[choose_below(choices, dims.count)];
  else if (dims.at[at] != DYNAMIC)
    dims.at[at] =
        choose_between(choices, dims.at[at] > least + 2 ? dims.at[at] - 2 : least, dims.at[at] + 3);
  return dims;
}

static const Attr *disturb_attr(Arena *arena, const Attr *attr, Choices *choices) {
  if (attr->kind == ATTR_STRUCT && attr->fields.count) {
    Attr changed = *attr;
    NamedAttr field = attr->fields.at[choose_below(choices, attr->fields.count)];
    changed.fields.at =
        arena_copy(arena, attr->fields.at, (size_t)attr->fields.count * sizeof field);
    for (int i = 0; i < changed.fields.count; i++)
      if (changed.fields.at[i].name == field.name)
        changed.fields.at[i].value = disturb_attr(arena, field.value, choices);
    return attr_new(arena, changed);
  }
  if (attr_is_int(attr))
    return attr_integer(arena, attr->type->elem, choose_between(choices, -2, 6));
  if (attr->kind == ATTR_DENSE || !attr_is_int_sequence(attr))
    return attr;
  Dims dims = disturb_dims(attr_dims(attr), -2, choices);
  return attr->kind == ATTR_LIST ? attr_int_list(arena, dims)
                                 : attr_array(arena, attr->type->elem, dims.at, dims.count);
}

static const Type *disturb_type(Arena *arena, const Type *type, const Types *neighbours,
                                Choices *choices) {
  const Elem elems[] = {
      ELEM_BOOL, ELEM_I(8), ELEM_I(32), ELEM_UI(32), ELEM_F32, ELEM_F64, elem_complex(ELEM_F32)};
  if (!(type->kind & TYPE_SHAPED))
    return type;
  const Type *other = neighbours->at[choose_below(choices, neighbours->count)];
  // Each is valid alone, and may not fit the others.
  if (type->elem.interned && other->elem.interned && choose_percent(choices, 50))
    return type_with_elem(arena, type, other->elem);
  if (choose_percent(choices, 30))
    return type_with_elem(arena, type, CHOOSE(choices, elems));
  return type_with_shape(arena, type,
                         disturb_dims(type->shape, type->kind == TYPE_VECTOR, choices));
}

static void disturb_op(Module *module, Op *op, Choices *choices) {
  const int weights[] = {2 * op->attrs.count, op->operands.count, op->results.count};
  int part = choose_weighted(choices, weights, COUNT_OF(weights));
  if (part == 0) {
    NamedAttr attr = op->attrs.at[choose_below(choices, op->attrs.count)];
    op_set_attr(module, op, attr.name, disturb_attr(module->arena, attr.value, choices));
    return;
  }
  Values values = part == 1 ? op->operands : op->results;
  Value *value = values.at[choose_below(choices, values.count)];
  Types neighbours = values_types(module->arena, op->results);
  for (int i = 0; i < op->operands.count; i++)
    types_push(module->arena, &neighbours, operand_type(op, i));
  value->type = disturb_type(module->arena, value->type, &neighbours, choices);
}

static Module *try_breaking(const Module *module, Choices *choices, const char **breaks) {
  Ops ops = module_ops(module);
  const Op *model = ops.count ? ops.at[choose_below(choices, ops.count)] : NULL;
  if (!model || !model->row || !model->row->generate || !model->operands.count ||
      op_captures(module, model))
    return NULL;
  Module *alone = module_new(module->arena, module->table);
  Op *function = function_new(alone, "main", false), *end = op_new_for(alone, OP_RETURN);
  Cloner cloner = cloner_new(module, alone);
  Op *op = clone_op(&cloner, model);
  for (int i = 0; i < op->operands.count; i++)
    op->operands.at[i] = block_add_arg(alone, function_body(function), operand_type(op, i));
  op_add_operands(alone, end, op->results);
  op_insert(function_body(function), NULL, op);
  op_insert(function_body(function), NULL, end);
  function_update_type(alone, function);
  Diag diag = {0};
  if (!verify_module(alone, &diag))
    return NULL;
  disturb_op(alone, op, choices);
  function_update_type(alone, function);
  if (verify_op(alone, op, &diag) || diag.kind == DIAG_UNSUPPORTED)
    return NULL;
  *breaks = arena_strdup(alone->arena, diag.message);
  return alone;
}

Module *mutate_to_invalid(const Module *module, Choices *choices, const char **breaks) {
  Module *invalid = NULL;
  for (int i = 0; i < TRIES && !invalid; i++)
    invalid = try_breaking(module, choices, breaks);
  return invalid;
}
