#include "ir/attr.h"

#include "support/strings.h"

const Attr *attr_new(Arena *arena, Attr attr) { return arena_copy(arena, &attr, sizeof attr); }

const Attr *attr_unit(Arena *arena) { return attr_new(arena, (Attr){ATTR_UNIT}); }

const Attr *attr_integer(Arena *arena, Elem elem, int64_t value) {
  return attr_splat(arena, type_scalar(arena, elem), lane_from_int(elem, (uint64_t)value));
}

const Attr *attr_i64(Arena *arena, int64_t value) { return attr_integer(arena, ELEM_I(64), value); }

const Attr *attr_bool(Arena *arena, bool value) { return attr_integer(arena, ELEM_BOOL, value); }

const Attr *attr_string(Arena *arena, const char *text) {
  return attr_new(arena, (Attr){ATTR_STRING, .text = text});
}

const Attr *attr_symbol(Arena *arena, const char *name) {
  return attr_new(arena, (Attr){ATTR_SYMBOL, .text = name});
}

const Attr *attr_type(Arena *arena, const Type *type) {
  return attr_new(arena, (Attr){ATTR_TYPE, type});
}

const Attr *attr_array(Arena *arena, Elem elem, const int64_t *ints, int64_t count) {
  return attr_new(arena, (Attr){ATTR_INTS, type_scalar(arena, elem), .count = count,
                                .ints = arena_copy(arena, ints, (size_t)count * sizeof *ints)});
}

const Attr *attr_from_dims(Arena *arena, Dims dims) {
  return attr_array(arena, ELEM_I(64), dims.at, dims.count);
}

const Attr *attr_list(Arena *arena, const Attr *const *items, int64_t count) {
  return attr_new(arena, (Attr){ATTR_LIST, .count = count,
                                .items = arena_copy(arena, items, (size_t)count * sizeof *items)});
}

const Attr *attr_int_list(Arena *arena, Dims dims) {
  const Attr *items[DIMS_CAPACITY];
  for (int i = 0; i < dims.count; i++)
    items[i] = attr_i64(arena, dims.at[i]);
  return attr_list(arena, items, dims.count);
}

const Attr *attr_splat(Arena *arena, const Type *type, Lane lane) {
  lane.state = LANE_EXACT;
  return attr_new(arena, (Attr){type->kind == TYPE_SCALAR ? ATTR_SCALAR : ATTR_DENSE, type,
                                .count = 1, .lanes = arena_copy(arena, &lane, sizeof lane)});
}

const Attr *attr_from_tensor(Arena *arena, const Tensor *tensor) {
  int64_t count = tensor_is_splat(tensor) ? 1 : tensor->count;
  Lane *lanes = NEW_ARRAY(arena, Lane, count);
  for (int64_t i = 0; i < count; i++)
    lanes[i] = (Lane){tensor->lanes[i].bits, tensor->lanes[i].imag};
  if (count == 1)
    return attr_splat(arena, tensor->type, lanes[0]);
  return attr_new(arena, (Attr){ATTR_DENSE, tensor->type, .count = count, .lanes = lanes});
}

bool attr_is_int(const Attr *attr) {
  return attr->kind == ATTR_SCALAR && elem_is_integer(attr->type->elem);
}

bool attr_is_int_sequence(const Attr *attr) {
  if (attr->kind != ATTR_LIST)
    return attr->kind == ATTR_INTS ||
           (attr->kind == ATTR_DENSE && elem_is_integer(attr->type->elem));
  for (int64_t i = 0; i < attr->count; i++)
    if (!attr_is_int(attr->items[i]))
      return false;
  return true;
}

int64_t attr_int(const Attr *attr) {
  return attr && attr_is_int(attr) ? lane_int(attr->type->elem, attr->lanes[0]) : 0;
}

Dims attr_dims(const Attr *attr) {
  Dims dims = {0};
  if (!attr || !attr_is_int_sequence(attr))
    return dims;
  int64_t count = attr->kind == ATTR_DENSE ? dims_product(attr->type->shape) : attr->count;
  for (int64_t i = 0; i < count && i < DIMS_CAPACITY; i++)
    dims_push(&dims, attr->kind == ATTR_INTS   ? attr->ints[i]
                     : attr->kind == ATTR_LIST ? attr_int(attr->items[i])
                                               : lane_int(attr->type->elem, attr_lane(attr, i)));
  return dims;
}

const Attr *attr_field(const Attr *attr, const char *name) {
  return attr ? dict_get(attr->fields, name) : NULL;
}

bool attr_has_flag(const Attr *attr, const char *flag) {
  if (!attr || attr->kind != ATTR_ENUM)
    return false;
  // Evaluators ask for each lane, so a long list must be quick to pass.
  for (const char *at = strstr(attr->text, flag); at; at = strstr(at + 1, flag))
    if ((at == attr->text || strchr(", ", at[-1])) && strchr(", ", at[strlen(flag)]))
      return true;
  return false;
}

const Attr *dict_get(AttrDict dict, const char *name) {
  for (int i = 0; i < dict.count; i++)
    if (dict.at[i].name == name || text_equal(dict.at[i].name, name))
      return dict.at[i].value;
  return NULL;
}

// Always copies, so that clones of an op can share a dictionary.
void dict_set(Arena *arena, AttrDict *dict, const char *name, const Attr *value) {
  AttrDict copy = {NEW_ARRAY(arena, NamedAttr, dict->count + 1)};
  bool is_property = false;
  for (int i = 0; i < dict->count; i++) {
    if (text_equal(dict->at[i].name, name))
      is_property = dict->at[i].is_property;
    else
      copy.at[copy.count++] = dict->at[i];
  }
  if (value)
    copy.at[copy.count++] = (NamedAttr){name, value, is_property};
  *dict = copy;
}
