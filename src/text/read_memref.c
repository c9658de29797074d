// What follows the element type of a memref.
#include "ir/memref.h"
#include "ir/spell.h"
#include "support/strings.h"
#include "text/affine_map.h"
#include "text/reader.h"

#include <stdlib.h>

int64_t read_size_or_stride(Reader *reader) {
  return try_literal(reader, "?") ? DYNAMIC : read_int(reader);
}

static bool is_within_limit(int64_t number) {
  return number == DYNAMIC || llabs(number) <= MAX_EXTENT;
}

// The attribute is text by now, and may have come through an alias.
static bool read_strides(Reader *reader, const char *text, int rank, Layout *layout) {
  Cursor after = reader->cursor;
  const char *token_end = reader->token_end;
  reader->cursor.at = reader->cursor.line_start = text;
  read_literal(reader, "strided < [");
  bool fits = true;
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]")) {
    int64_t stride = read_size_or_stride(reader);
    fits &= is_within_limit(stride);
    dims_push(&layout->strides, stride);
  }
  layout->offset = try_literal(reader, ", offset :") ? read_size_or_stride(reader) : 0;
  reader->cursor = after;
  reader->token_end = token_end;
  if (layout->strides.count != rank)
    read_fail(reader, DIAG_SHAPE, "expected %d strides, got %d", rank, layout->strides.count);
  return fits && is_within_limit(layout->offset);
}

// A dialect's attribute may be a layout too, of which nothing is known.
static bool read_space(Reader *reader, const Attr *attr, MemrefForm *form) {
  if (!attr_is_int(attr)) {
    form->space = attr_text(reader->arena, attr);
    return attr->kind == ATTR_STRING || strstr(form->space, "space") ||
           strstr(form->space, "storage_class");
  }
  if (attr_int(attr))
    form->space = elem_equal(attr->type->elem, ELEM_I(64))
                      ? lane_text(reader->arena, ELEM_I(64), attr->lanes[0])
                      : attr_text(reader->arena, attr);
  return true;
}

static bool read_layout_or_space(Reader *reader, int rank, MemrefForm *form) {
  const Attr *attr = read_attr(reader);
  if (attr->kind == ATTR_OPAQUE && text_starts_with(attr->text, "strided")) {
    form->is_strided = true;
    return read_strides(reader, attr->text, rank, &form->layout);
  }
  if (!attr_is_affine_map(attr))
    return read_space(reader, attr, form);
  AffineMap map;
  if (!affine_map_parse(reader->arena, attr, &map) || map.dim_count != rank)
    return false;
  if (map.symbol_count || !dims_equal(affine_map_dims(&map), dims_range(0, rank)))
    form->map = attr->text;
  return true;
}

const Type *read_memref_form(Reader *reader, const Type *plain, const Type *element,
                             bool is_unranked) {
  MemrefForm form = {element->kind == TYPE_VECTOR ? element : NULL, .is_unranked = is_unranked};
  if (!(element->kind & (TYPE_SCALAR | TYPE_VECTOR)) || element->scalable ||
      type_rank(plain) + type_rank(element) > MAX_RANK)
    return NULL;
  for (int i = 0; i < 2 && try_literal(reader, ","); i++)
    if (!read_layout_or_space(reader, type_rank(plain), &form))
      return NULL;
  read_literal(reader, ">");
  return memref_with_form(reader->arena, plain, form);
}
