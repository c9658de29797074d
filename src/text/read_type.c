#include "text/reader.h"

#include "support/strings.h"

#include <ctype.h>

static const Type *opaque_since(Reader *reader, Cursor start) {
  Type *type = NEW(reader->arena, Type);
  *type = (Type){TYPE_OPAQUE, .spelling = read_opaque_since(reader, start)};
  return type;
}

// Goes back to `start`, and keeps a name and the brackets after it as text.
static const Type *reread_as_opaque(Reader *reader, Cursor start) {
  reader->cursor = start;
  try_literal(reader, "!");
  read_identifier(reader);
  if (read_peek(reader) == '<')
    read_balanced(reader);
  return opaque_since(reader, start);
}

static int64_t read_size(Reader *reader) {
  if (read_peek(reader) == '-')
    read_fail_expecting(reader, "a size");
  return read_size_or_stride(reader);
}

static bool within_limits(Dims sizes) {
  for (int i = 0; i < sizes.count; i++)
    if (sizes.at[i] > MAX_EXTENT)
      return false;
  return sizes.count <= MAX_RANK;
}

static void read_shape(Reader *reader, Type *type) {
  for (char c = read_peek(reader); isdigit((unsigned char)c) || c == '?' || c == '[';
       c = read_peek(reader)) {
    bool vector = type->kind == TYPE_VECTOR, scalable = vector && try_literal(reader, "[");
    Cursor start = reader->cursor;
    int64_t size = read_size(reader);
    if (vector && size <= 0) {
      reader->cursor = start;
      read_fail(reader, DIAG_SYNTAX, "a vector's sizes must be positive");
    }
    if (scalable)
      read_literal(reader, "]");
    type->scalable |= (unsigned)scalable << type->shape.count;
    dims_push(&type->shape, size);
    if (read_peek(reader) != 'x')
      read_fail_expecting(reader, "'x'");
    read_advance(reader, 1);
  }
  if (!within_limits(type->shape))
    read_fail(reader, DIAG_UNSUPPORTED, "this shape is past the limit of rank %d and size %d",
              MAX_RANK, MAX_EXTENT);
}

// False for an encoding other than bounds.
static bool read_bounds(Reader *reader, Type *type) {
  Cursor start = reader->cursor;
  const Attr *encoding = read_attr(reader);
  // Without a `?`, the long form reads as a structure.
  const char *text = encoding->kind == ATTR_OPAQUE ? encoding->text : read_since(reader, start);
  const char *list;
  if (text_starts_with(text, "#stablehlo.bounds<"))
    list = strchr(text, '<') + 1;
  else if (text_starts_with(text, "#stablehlo.type_extensions<") && strchr(text, '['))
    list = strchr(text, '[') + 1;
  else
    return false;
  Cursor after = reader->cursor;
  reader->cursor.at = reader->cursor.line_start = list;
  read_advance(reader, 0);
  Dims *bounds = NEW(reader->arena, Dims);
  do
    dims_push(bounds, read_size(reader));
  while (try_literal(reader, ","));
  reader->cursor = after;
  if (bounds->count != type_rank(type))
    read_fail(reader, DIAG_SHAPE, "expected %d bounds, got %d", type_rank(type), bounds->count);
  for (int i = 0; i < bounds->count; i++)
    if (bounds->at[i] != DYNAMIC && type->shape.at[i] != DYNAMIC)
      read_fail(reader, DIAG_SHAPE, "static dimension %d cannot have a bound", i);
  type->bounds = bounds;
  return within_limits(*bounds);
}

static const Type *read_shaped_type(Reader *reader, TypeKind kind, Cursor start) {
  read_literal(reader, "<");
  bool is_unranked = text_starts_with(reader->cursor.at, "*x");
  if (read_peek(reader) == '*' && !(is_unranked && kind == TYPE_MEMREF))
    return reread_as_opaque(reader, start);
  if (is_unranked)
    read_advance(reader, strlen("*x"));
  Type *type = NEW(reader->arena, Type);
  type->kind = kind;
  if (!is_unranked)
    read_shape(reader, type);
  const Type *element = read_type(reader);
  type->elem = element->elem;
  if (kind == TYPE_MEMREF) {
    const Type *memref = read_memref_form(reader, type, element, is_unranked);
    return memref ? memref : reread_as_opaque(reader, start);
  }
  if (element->kind != TYPE_SCALAR || (try_literal(reader, ",") && !read_bounds(reader, type)))
    return reread_as_opaque(reader, start);
  read_literal(reader, ">");
  return type;
}

static const Type *read_complex_type(Reader *reader, Cursor start) {
  read_literal(reader, "<");
  const Type *part = read_type(reader);
  read_literal(reader, ">");
  if (!type_is_scalar(part, CLASS_FLOAT))
    return opaque_since(reader, start);
  return type_scalar(reader->arena, elem_complex(part->elem));
}

static Types read_types_until(Reader *reader, const char *close) {
  Types types = {0};
  for (bool more = read_list_start(reader, close); more; more = read_list_next(reader, close))
    types_push(reader->arena, &types, read_type(reader));
  return types;
}

static const Type *read_dialect_type(Reader *reader, Cursor start) {
  const char *name = read_identifier(reader);
  if (text_equal(name, "stablehlo.token"))
    return type_token(reader->arena);
  if (text_equal(name, "shape.witness"))
    return type_witness(reader->arena);
  if (text_equal(name, "tosa.shape") && try_literal(reader, "<")) {
    int64_t count = read_int(reader);
    read_literal(reader, ">");
    return count >= 0 && count <= DIMS_CAPACITY ? type_extents(reader->arena, count)
                                                : opaque_since(reader, start);
  }
  if (strchr(name, '.') || read_peek(reader) == '<') {
    const Type *opaque = reread_as_opaque(reader, start);
    Elem elem;
    return elem_intern(opaque->spelling, &elem) ? type_scalar(reader->arena, elem) : opaque;
  }
  const Attr *alias = use_alias(reader, start);
  if (!alias) {
    reader->cursor = start;
    read_fail(reader, DIAG_SYNTAX, "the type alias !%s is not defined", name);
  }
  return alias->type;
}

// The other builtin types, and integers past 64 bits.
static bool names_other_type(const char *name, size_t length) {
  const char *const *names = CASES("none", "tf32", "f80", "f128");
  for (int i = 0; names[i]; i++)
    if (span_equal(name, length, names[i]))
      return true;
  size_t prefix = name[0] == 'u' || name[0] == 's' ? 2 : 1;
  return length > prefix && name[prefix - 1] == 'i' &&
         strspn(name + prefix, "0123456789") == length - prefix;
}

// A program repeats a few types, and each takes twenty times the memory of its text.
static const Type *read_shared_type(Reader *reader, TypeKind kind, Cursor start) {
  const char *end = reader->cursor.at + (read_peek(reader) == '<');
  while (isalnum((unsigned char)*end) || *end == '?' || *end == '[' || *end == ']')
    end++;
  if (*end != '>' || reader->cursor.at != reader->token_end)
    return read_shaped_type(reader, kind, start);
  size_t length = (size_t)(end + 1 - start.at);
  const Type *type = map_get_text(reader->types, start.at, length);
  if (type) {
    read_descend(reader); // as for its element type
    read_advance(reader, (size_t)(end + 1 - reader->cursor.at));
    read_ascend(reader);
    return type;
  }
  type = read_shaped_type(reader, kind, start);
  if (type->kind != TYPE_OPAQUE)
    map_set_text(reader->types, start.at, length, type);
  return type;
}

static const Type *read_any_type(Reader *reader) {
  Cursor start = reader->cursor;
  if (try_literal(reader, "tensor"))
    return read_shared_type(reader, TYPE_TENSOR, start);
  if (try_literal(reader, "vector"))
    return read_shared_type(reader, TYPE_VECTOR, start);
  if (try_literal(reader, "memref"))
    return read_shared_type(reader, TYPE_MEMREF, start);
  if (try_literal(reader, "complex"))
    return read_complex_type(reader, start);
  if (try_literal(reader, "tuple <"))
    return type_tuple(reader->arena, read_types_until(reader, ">"));
  if (try_literal(reader, "!"))
    return read_dialect_type(reader, start);
  if (try_literal(reader, "(")) {
    Types inputs = read_types_until(reader, ")");
    read_literal(reader, "->");
    return type_function(reader->arena, inputs, read_result_types(reader));
  }
  Elem elem;
  size_t length = identifier_length(start.at);
  if (elem_from_name(start.at, length, &elem)) {
    read_advance(reader, length);
    return type_scalar(reader->arena, elem);
  }
  if (!names_other_type(start.at, length))
    read_fail_expecting(reader, "a type");
  return reread_as_opaque(reader, start);
}

const Type *read_type(Reader *reader) {
  read_descend(reader);
  const Type *type = read_any_type(reader);
  read_ascend(reader);
  return type;
}

Types read_types(Reader *reader) {
  Types types = {0};
  do
    types_push(reader->arena, &types, read_type(reader));
  while (try_literal(reader, ","));
  return types;
}

Types read_result_types(Reader *reader) {
  if (try_literal(reader, "("))
    return read_types_until(reader, ")");
  Types types = {0};
  types_push(reader->arena, &types, read_type(reader));
  return types;
}
