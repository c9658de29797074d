#include "ir/memref.h"

#include "support/strings.h"

const MemrefForm *memref_form(const Type *type) {
  static const MemrefForm plain;
  return type->form ? type->form : &plain;
}

const Type *memref_with_form(Arena *arena, const Type *type, MemrefForm form) {
  Type *copy = arena_copy(arena, type, sizeof *type);
  bool is_plain = !form.vector && !form.space && !form.map && !form.is_unranked && !form.is_strided;
  copy->form = is_plain ? NULL : arena_copy(arena, &form, sizeof form);
  return copy;
}

const Type *memref_like(Arena *arena, const Type *like, Dims shape, const Layout *layout) {
  MemrefForm form = {memref_form(like)->vector, memref_form(like)->space, .is_strided = layout};
  if (layout)
    form.layout = *layout;
  return memref_with_form(arena, type_new(arena, TYPE_MEMREF, like->elem, shape), form);
}

static bool same_text(const char *a, const char *b) {
  return a && b ? texts_equal_but_for_blanks(a, b) : a == b;
}

bool memref_forms_equal(const Type *a, const Type *b) {
  const MemrefForm *x = memref_form(a), *y = memref_form(b);
  return x->is_unranked == y->is_unranked && x->is_strided == y->is_strided &&
         x->layout.offset == y->layout.offset && dims_equal(x->layout.strides, y->layout.strides) &&
         same_text(x->space, y->space) && same_text(x->map, y->map) &&
         (x->vector && y->vector ? type_equal(x->vector, y->vector) : x->vector == y->vector);
}

bool memref_has_strides(const Type *type) {
  return type_is_ranked_memref(type) && !memref_form(type)->map;
}

bool memref_is_identity(const Type *type) {
  return memref_has_strides(type) && !memref_form(type)->is_strided;
}

int64_t size_times(int64_t a, int64_t b) {
  int64_t product;
  return a == DYNAMIC || b == DYNAMIC || __builtin_mul_overflow(a, b, &product) ? DYNAMIC : product;
}

Layout row_major_layout(Dims shape) {
  Layout layout = {dims_filled(shape.count, 1)};
  for (int i = shape.count - 1; i > 0; i--)
    layout.strides.at[i - 1] = size_times(layout.strides.at[i], shape.at[i]);
  return layout;
}

Layout memref_layout(const Type *type) {
  const MemrefForm *form = memref_form(type);
  if (form->map)
    return (Layout){dims_filled(type_rank(type), DYNAMIC), DYNAMIC};
  return form->is_strided ? form->layout : row_major_layout(type->shape);
}

int64_t layout_extent(Layout layout, Dims shape) {
  int64_t last = layout.offset;
  for (int i = 0; i < shape.count; i++) {
    int64_t reach = size_times(layout.strides.at[i], shape.at[i] - 1);
    if (!shape.at[i])
      return 0;
    if (layout.strides.at[i] != DYNAMIC &&
        (reach == DYNAMIC || __builtin_add_overflow(last, reach, &last)))
      return INT64_MAX;
  }
  return last == INT64_MAX ? last : last + 1;
}

Layout memref_sample_layout(const Type *type, Dims shape) {
  enum { OFFSET = 3 };
  if (!memref_form(type)->is_strided)
    return row_major_layout(shape);
  Layout layout = {memref_form(type)->layout.strides};
  for (int i = shape.count - 1; i >= 0; i--) {
    int64_t extent = layout_extent(layout, shape);
    if (layout.strides.at[i] == DYNAMIC)
      layout.strides.at[i] = extent < MAX_EXTENT ? extent + 1 : MAX_EXTENT;
  }
  layout.offset = size_merge(memref_form(type)->layout.offset, OFFSET);
  return layout;
}

const Type *memref_element(Arena *arena, const Type *type) {
  return memref_form(type)->vector ? memref_form(type)->vector : type_scalar(arena, type->elem);
}

const Type *type_contents(Arena *arena, const Type *type) {
  if (type->kind != TYPE_MEMREF)
    return type;
  const MemrefForm *form = memref_form(type);
  Dims shape = form->is_unranked ? DIMS(DYNAMIC) : type->shape;
  return type_tensor(arena, type->elem,
                     form->vector ? dims_concat(shape, form->vector->shape) : shape);
}

Types types_contents(Arena *arena, Types types) {
  Types contents = {0};
  for (int i = 0; i < types.count; i++)
    types_push(arena, &contents, type_contents(arena, types.at[i]));
  return contents;
}
