// Numbers, and constants made of them.
#include "text/reader.h"

#include "ir/spell.h"
#include "support/strings.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

// Fewer are printed as numbers, which people can read.
enum { MIN_BLOB_LANES = 512 };

static bool is_hex(const char *text) { return text[0] == '0' && text[1] == 'x'; }

// Of the number at `text`, or 0 if there is none.
static size_t number_length(const char *text, bool *is_float) {
  const char *at = text + (*text == '-');
  *is_float = false;
  if (!isdigit((unsigned char)*at))
    return 0;
  if (is_hex(at))
    return (size_t)(at - text) + 2 + strspn(at + 2, "0123456789abcdefABCDEF");
  at += strspn(at, "0123456789");
  *is_float = *at == '.';
  if (*is_float) {
    at += 1 + strspn(at + 1, "0123456789");
    if ((*at == 'e' || *at == 'E') &&
        isdigit((unsigned char)at[1 + (at[1] && strchr("+-", at[1]))]))
      at += 2 + strspn(at + 2, "0123456789");
  }
  return (size_t)(at - text);
}

static uint64_t integer_bits(Reader *reader, Elem elem) {
  const char *at = reader->cursor.at;
  bool negative = *at == '-';
  errno = 0;
  uint64_t magnitude = strtoull(at + negative, NULL, is_hex(at + negative) ? 16 : 10);
  uint64_t limit =
      elem.kind == ELEM_SIGNED ? (uint64_t)signed_max(elem.width) : width_mask(elem.width);
  if (negative)
    limit = elem.kind == ELEM_UNSIGNED || !elem_is_integer(elem)
                ? 0
                : (uint64_t)signed_max(elem.width) + 1;
  if (errno || magnitude > limit)
    read_fail(reader, DIAG_SYNTAX, "this number does not fit %s", elem_text(reader->arena, elem));
  return (negative ? -magnitude : magnitude) & width_mask(elem.width);
}

Lane read_lane(Reader *reader, Elem elem) {
  if (elem.kind == ELEM_COMPLEX) {
    read_literal(reader, "(");
    Lane lane = read_lane(reader, elem_part(elem));
    read_literal(reader, ",");
    lane.imag = read_lane(reader, elem_part(elem)).bits;
    read_literal(reader, ")");
    return lane;
  }
  if (elem.width == 1 && try_literal(reader, "true"))
    return (Lane){1};
  if (elem.width == 1 && try_literal(reader, "false"))
    return (Lane){0};
  const char *at = reader->cursor.at;
  bool is_float;
  size_t length = number_length(at, &is_float);
  if (!length || (elem_is_integer(elem) ? is_float : !is_float && !is_hex(at)))
    read_fail_expecting(
        reader, arena_printf(reader->arena, "a number of type %s", elem_text(reader->arena, elem)));
  Lane lane =
      is_float ? lane_from_real(elem, strtod(at, NULL)) : (Lane){integer_bits(reader, elem)};
  read_advance(reader, length);
  return lane;
}

static const Attr *opaque_since(Reader *reader, Cursor start, const Type *type) {
  return attr_new(reader->arena,
                  (Attr){ATTR_OPAQUE, type, .text = read_opaque_since(reader, start)});
}

// The type follows the digits, so this and the dense reader look ahead and then return.
const Attr *read_number_attr(Reader *reader) {
  Cursor start = reader->cursor;
  bool is_float;
  size_t length = number_length(start.at, &is_float);
  if (!length)
    read_fail_expecting(reader, "a number");
  read_advance(reader, length);
  const Type *type = try_literal(reader, ":")
                         ? read_type(reader)
                         : type_scalar(reader->arena, is_float ? ELEM_F64 : ELEM_I(64));
  if (type->kind == TYPE_OPAQUE)
    return opaque_since(reader, start, type);
  Cursor end = reader->cursor;
  reader->cursor = start;
  if (type->kind != TYPE_SCALAR)
    read_fail(reader, DIAG_SYNTAX, "a number cannot have the type %s",
              type_text(reader->arena, type));
  Lane lane = read_lane(reader, type->elem);
  reader->cursor = end;
  return attr_splat(reader->arena, type, lane);
}

typedef struct {
  Lane *at;
  int64_t count;
} Lanes;

static void read_nested_lanes(Reader *reader, const Type *type, int depth, Lanes *lanes) {
  if (depth == type_rank(type)) {
    PUSH(reader->arena, lanes->at, lanes->count, read_lane(reader, type->elem));
    return;
  }
  Cursor start = reader->cursor;
  int64_t count = 0;
  read_literal(reader, "[");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"), count++)
    read_nested_lanes(reader, type, depth + 1, lanes);
  if (count != type->shape.at[depth]) {
    reader->cursor = start;
    read_fail(reader, DIAG_SHAPE, "expected %" PRId64 " elements for %s, got %" PRId64,
              type->shape.at[depth], type_text(reader->arena, type), count);
  }
}

static unsigned hex_digit(char digit) { return (digit & 15U) + (digit > '9' ? 9 : 0); }

static uint64_t little_endian(const char *hex, int64_t first, int bytes) {
  uint64_t value = 0;
  for (int64_t i = first + bytes - 1; i >= first; i--)
    value = value << 8 | hex_digit(hex[2 * i]) << 4 | hex_digit(hex[2 * i + 1]);
  return value;
}

// Each part fills whole bytes, but that i1 may be packed eight to a byte.
static Lanes lanes_from_hex(Reader *reader, const Type *type, const char *hex) {
  int64_t size = (int64_t)strspn(hex, "0123456789abcdefABCDEF") / 2;
  int64_t count = dims_product(type->shape);
  int part = (type->elem.width + 7) / 8, stride = type->elem.kind == ELEM_COMPLEX ? 2 * part : part;
  bool packed = type->elem.width == 1 && size != count && size == count / 8 + (count % 8 != 0);
  if (!packed && size == stride && count > 0)
    count = 1;
  if (!packed && (size % stride || size / stride != count))
    read_fail(reader, DIAG_SHAPE, "%" PRId64 " bytes do not fill %s", size,
              type_text(reader->arena, type));
  Lanes lanes = {NEW_ARRAY(reader->arena, Lane, count), count};
  for (int64_t i = 0; i < count; i++) {
    uint64_t bits =
        packed ? little_endian(hex, i / 8, 1) >> i % 8 : little_endian(hex, i * stride, part);
    lanes.at[i] = lane_from_int(type->elem, bits);
    if (stride > part)
      lanes.at[i].imag = little_endian(hex, i * stride + part, part) & width_mask(type->elem.width);
  }
  return lanes;
}

static Lanes read_lanes(Reader *reader, const Type *type) {
  Lanes lanes = {0};
  if (text_starts_with(reader->cursor.at, "\"0x")) {
    lanes = lanes_from_hex(reader, type, reader->cursor.at + 3);
    read_string(reader);
  } else if (read_peek(reader) == '[') {
    read_nested_lanes(reader, type, 0, &lanes);
  } else if (read_peek(reader) != '>' || dims_product(type->shape) != 0) {
    read_nested_lanes(reader, type, type_rank(type), &lanes);
  }
  read_literal(reader, ">");
  return lanes;
}

// Blobs stand at the end of the file as `name: "0x...`, and begin with four bytes of alignment.
static void index_blobs(Reader *reader) {
  static const char opening[] = ": \"0x";
  const char *at = strstr(reader->cursor.at, "{-#");
  map_set_text(reader->blobs, "", 0, NULL); // shows that this was done, where there are none
  for (const char *name = at; at && *at; at++) {
    if (*at == ' ')
      name = at + 1;
    if (!text_starts_with(at, opening))
      continue;
    const char *digits = at + strlen(opening);
    size_t length = (size_t)(at - name);
    if (strnlen(digits, 8) == 8 && !map_get_text(reader->blobs, name, length))
      map_set_text(reader->blobs, name, length, digits + 8);
  }
}

static const char *find_blob(Reader *reader) {
  if (!reader->blobs->count)
    index_blobs(reader);
  const char *name = read_name(reader);
  return map_get_text(reader->blobs, name, strlen(name));
}

const Attr *read_dense_attr(Reader *reader) {
  Cursor start = reader->cursor;
  bool resource = text_equal(read_identifier(reader), "dense_resource");
  Cursor contents = reader->cursor;
  if (read_peek(reader) != '<')
    read_fail_expecting(reader, "'<'");
  read_balanced(reader);
  read_literal(reader, ":");
  const Type *type = read_type(reader);
  const Attr *unread =
      type->kind == TYPE_OPAQUE || resource ? opaque_since(reader, start, type) : NULL;
  if (type->kind == TYPE_OPAQUE)
    return unread;
  Cursor end = reader->cursor;
  reader->cursor = contents;
  if (!(type->kind & TYPE_SHAPED) || dims_contain(type->shape, DYNAMIC))
    read_fail(reader, DIAG_SHAPE, "a dense constant needs a static shape, not %s",
              type_text(reader->arena, type));
  read_literal(reader, "<");
  const char *blob = resource ? find_blob(reader) : NULL;
  bool from_hex = blob || read_peek(reader) == '"';
  Lanes lanes = blob       ? lanes_from_hex(reader, type, blob)
                : resource ? (Lanes){0}
                           : read_lanes(reader, type);
  reader->cursor = end;
  if (resource && !blob)
    return unread;
  bool is_blob = from_hex && lanes.count >= MIN_BLOB_LANES && type->elem.width % 8 == 0;
  return attr_new(reader->arena, (Attr){ATTR_DENSE, type, .count = lanes.count, .lanes = lanes.at,
                                        .is_blob = is_blob});
}
