#include "ir/type.h"

#include "ir/memref.h"
#include "support/strings.h"

static Type *type_alloc(Arena *arena, TypeKind kind, Elem elem, const Dims *shape) {
  Type *type = NEW(arena, Type);
  type->kind = kind;
  type->elem = elem;
  if (shape)
    type->shape = *shape;
  return type;
}

const Type *type_new(Arena *arena, TypeKind kind, Elem elem, Dims shape) {
  return type_alloc(arena, kind, elem, &shape);
}

const Type *type_scalar(Arena *arena, Elem elem) {
  return type_alloc(arena, TYPE_SCALAR, elem, NULL);
}

const Type *type_tensor(Arena *arena, Elem elem, Dims shape) {
  return type_alloc(arena, TYPE_TENSOR, elem, &shape);
}

const Type *type_vector(Arena *arena, Elem elem, Dims shape, unsigned scalable) {
  Type *type = type_alloc(arena, TYPE_VECTOR, elem, &shape);
  type->scalable = scalable;
  return type;
}

const Type *type_tuple(Arena *arena, Types members) {
  Type *type = type_alloc(arena, TYPE_TUPLE, (Elem){0}, NULL);
  type->members = members;
  return type;
}

const Type *type_token(Arena *arena) { return type_alloc(arena, TYPE_TOKEN, (Elem){0}, NULL); }

const Type *type_witness(Arena *arena) { return type_alloc(arena, TYPE_WITNESS, (Elem){0}, NULL); }

const Type *type_extents(Arena *arena, int64_t count) {
  return type_new(arena, TYPE_EXTENTS, ELEM_IDX, DIMS(count));
}

const Type *type_function(Arena *arena, Types inputs, Types results) {
  Type *type = type_alloc(arena, TYPE_FUNCTION, (Elem){0}, NULL);
  type->members = inputs;
  type->results = results;
  return type;
}

const Type *type_with_elem(Arena *arena, const Type *type, Elem elem) {
  if (elem_equal(type->elem, elem))
    return type;
  Type *copy = arena_copy(arena, type, sizeof *type);
  copy->elem = elem;
  return copy;
}

const Type *type_with_shape(Arena *arena, const Type *type, Dims shape) {
  Type *copy = type_alloc(arena, type->kind, type->elem, &shape);
  copy->form = type->form;
  return copy;
}

const Type *type_with_bounds(Arena *arena, const Type *type, Dims bounds) {
  Type *copy = type_alloc(arena, type->kind, type->elem, &type->shape);
  bool bounded = false;
  for (int i = 0; i < bounds.count; i++) {
    if (type->shape.at[i] != DYNAMIC)
      bounds.at[i] = DYNAMIC;
    bounded |= bounds.at[i] != DYNAMIC;
  }
  copy->bounds = bounded ? arena_copy(arena, &bounds, sizeof bounds) : NULL;
  return copy;
}

const Type *type_batched(Arena *arena, const Type *type, Dims batch) {
  const Type *batched = type_tensor(arena, type->elem, dims_concat(batch, type->shape));
  return type_with_bounds(arena, batched,
                          dims_concat(dims_filled(batch.count, DYNAMIC), type_bounds(type)));
}

Dims type_bounds(const Type *type) {
  return type->bounds ? *type->bounds : dims_filled(type_rank(type), DYNAMIC);
}

bool type_is_static(const Type *type) {
  for (int i = 0; i < type->members.count; i++)
    if (!type_is_static(type->members.at[i]))
      return false;
  for (int i = 0; i < type->shape.count; i++)
    if (type->shape.at[i] == DYNAMIC)
      return false;
  return !type->scalable;
}

bool type_is_scalar(const Type *type, unsigned classes) {
  return type->kind == TYPE_SCALAR && elem_in(type->elem, classes);
}

bool type_has_opaque(const Type *type) {
  for (int i = 0; i < type->members.count; i++)
    if (type_has_opaque(type->members.at[i]))
      return true;
  return type->kind == TYPE_OPAQUE;
}

bool type_equal(const Type *a, const Type *b) {
  if (a == b)
    return true;
  if (a->kind != b->kind || !elem_equal(a->elem, b->elem) || a->scalable != b->scalable)
    return false;
  if (a->kind == TYPE_OPAQUE)
    return texts_equal_but_for_blanks(a->spelling, b->spelling);
  if (a->form != b->form && !memref_forms_equal(a, b))
    return false;
  if ((a->bounds || b->bounds) && !(a->bounds && b->bounds && dims_equal(*a->bounds, *b->bounds)))
    return false;
  // Not dims_equal, which copies both lists: this is the verifier's hottest path.
  if (a->shape.count != b->shape.count)
    return false;
  for (int i = 0; i < a->shape.count; i++)
    if (a->shape.at[i] != b->shape.at[i])
      return false;
  return types_equal(a->members, b->members) && types_equal(a->results, b->results);
}

static bool within_bounds(const Type *sized, const Type *bounded) {
  for (int i = 0; bounded->bounds && i < type_rank(sized); i++)
    if (bounded->bounds->at[i] != DYNAMIC && sized->shape.at[i] > bounded->bounds->at[i])
      return false;
  return true;
}

bool type_compatible(const Type *a, const Type *b) {
  if (a == b)
    return true;
  if (a->kind == TYPE_TUPLE && b->kind == TYPE_TUPLE)
    return types_compatible(a->members, b->members);
  if (a->kind != TYPE_TENSOR || b->kind != TYPE_TENSOR)
    return type_equal(a, b);
  return elem_equal(a->elem, b->elem) && shapes_compatible(a->shape, b->shape) &&
         within_bounds(a, b) && within_bounds(b, a);
}

const Type *type_merge(Arena *arena, const Type *a, const Type *b) {
  if (a == b || a->kind != TYPE_TENSOR || type_is_static(a))
    return a;
  Dims shape = a->shape, bounds = type_bounds(a), other_bounds = type_bounds(b);
  for (int i = 0; i < shape.count; i++) {
    shape.at[i] = size_merge(shape.at[i], b->shape.at[i]);
    if (bounds.at[i] == DYNAMIC ||
        (other_bounds.at[i] != DYNAMIC && other_bounds.at[i] < bounds.at[i]))
      bounds.at[i] = other_bounds.at[i];
  }
  const Type *merged = type_with_bounds(arena, type_with_shape(arena, a, shape), bounds);
  return type_equal(merged, a) ? a : merged;
}

void types_push(Arena *arena, Types *types, const Type *type) {
  PUSH(arena, types->at, types->count, type);
}

static bool types_match(Types a, Types b, bool (*match)(const Type *, const Type *)) {
  for (int i = 0; i < a.count && i < b.count; i++)
    if (!match(a.at[i], b.at[i]))
      return false;
  return a.count == b.count;
}

bool types_equal(Types a, Types b) { return types_match(a, b, type_equal); }

bool types_compatible(Types a, Types b) { return types_match(a, b, type_compatible); }
