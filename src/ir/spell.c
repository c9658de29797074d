#include "ir/spell.h"
#include "ir/memref.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

void spell_elem(Buffer *out, Elem elem) {
  static const char *const integer_prefixes[] = {
      [ELEM_SIGNLESS] = "i", [ELEM_UNSIGNED] = "ui", [ELEM_SIGNED] = "si"};
  if (elem.interned) {
    buffer_puts(out, elem_spelling(elem));
  } else if (elem.kind == ELEM_INDEX) {
    buffer_puts(out, "index");
  } else if (elem.kind == ELEM_FLOAT) {
    buffer_puts(out, float_info(elem.format)->name);
  } else if (elem.kind == ELEM_COMPLEX) {
    buffer_puts(out, "complex<");
    spell_elem(out, elem_part(elem));
    buffer_putc(out, '>');
  } else {
    buffer_puts(out, integer_prefixes[elem.kind]);
    buffer_int(out, elem.width);
  }
}

static void spell_size(Buffer *out, int64_t size) {
  if (size == DYNAMIC)
    buffer_putc(out, '?');
  else
    buffer_int(out, size);
}

static void spell_sizes(Buffer *out, const Dims *dims) {
  for (int i = 0; i < dims->count; i++) {
    if (i)
      buffer_puts(out, ", ");
    spell_size(out, dims->at[i]);
  }
}

static void spell_shape(Buffer *out, Dims dims) {
  buffer_putc(out, '[');
  spell_sizes(out, &dims);
  buffer_putc(out, ']');
}

void spell_dims(Buffer *out, Dims dims) {
  buffer_putc(out, '[');
  for (int i = 0; i < dims.count; i++) {
    buffer_puts(out, i ? ", " : "");
    buffer_int(out, dims.at[i]);
  }
  buffer_putc(out, ']');
}

static void spell_shaped_type(Buffer *out, const Type *type) {
  buffer_puts(out, type->kind == TYPE_TENSOR ? "tensor<" : "vector<");
  for (int i = 0; i < type_rank(type); i++) {
    if (type->scalable >> i & 1)
      spell_shape(out, DIMS(type->shape.at[i]));
    else
      spell_size(out, type->shape.at[i]);
    buffer_putc(out, 'x');
  }
  spell_elem(out, type->elem);
  if (type->bounds) {
    buffer_puts(out, ", #stablehlo.bounds<");
    spell_sizes(out, type->bounds);
    buffer_putc(out, '>');
  }
  buffer_putc(out, '>');
}

static void spell_memref(Buffer *out, const Type *type) {
  const MemrefForm *form = memref_form(type);
  buffer_puts(out, form->is_unranked ? "memref<*x" : "memref<");
  for (int i = 0; i < type_rank(type); i++) {
    spell_size(out, type->shape.at[i]);
    buffer_putc(out, 'x');
  }
  if (form->vector)
    spell_type(out, form->vector);
  else
    spell_elem(out, type->elem);
  if (form->is_strided) {
    buffer_puts(out, ", strided<");
    spell_shape(out, form->layout.strides);
    if (form->layout.offset) {
      buffer_puts(out, ", offset: ");
      spell_size(out, form->layout.offset);
    }
    buffer_putc(out, '>');
  }
  if (form->map)
    buffer_printf(out, ", %s", form->map);
  if (form->space)
    buffer_printf(out, ", %s", form->space);
  buffer_putc(out, '>');
}

void spell_types(Buffer *out, Types types) {
  for (int i = 0; i < types.count; i++) {
    if (i)
      buffer_puts(out, ", ");
    spell_type(out, types.at[i]);
  }
}

static void spell_enclosed_types(Buffer *out, const char *open, Types types, const char *close) {
  buffer_puts(out, open);
  spell_types(out, types);
  buffer_puts(out, close);
}

void spell_result_types(Buffer *out, Types types) {
  if (types.count == 1 && types.at[0]->kind != TYPE_FUNCTION)
    spell_type(out, types.at[0]);
  else
    spell_enclosed_types(out, "(", types, ")");
}

void spell_type(Buffer *out, const Type *type) {
  switch (type->kind) {
  case TYPE_SCALAR:
    spell_elem(out, type->elem);
    break;
  case TYPE_TUPLE:
    spell_enclosed_types(out, "tuple<", type->members, ">");
    break;
  case TYPE_TOKEN:
    buffer_puts(out, "!stablehlo.token");
    break;
  case TYPE_EXTENTS:
    buffer_printf(out, "!tosa.shape<%d>", (int)type->shape.at[0]);
    break;
  case TYPE_WITNESS:
    buffer_puts(out, "!shape.witness");
    break;
  case TYPE_FUNCTION:
    spell_enclosed_types(out, "(", type->members, ") -> ");
    spell_result_types(out, type->results);
    break;
  case TYPE_MEMREF:
    spell_memref(out, type);
    break;
  case TYPE_OPAQUE:
    buffer_puts(out, type->spelling);
    break;
  default:
    spell_shaped_type(out, type);
  }
}

// Every form reads back to the same bits: infinities and NaNs are written as their encoding.
static void spell_float(Buffer *out, Elem elem, uint64_t bits) {
  static const char *const eighths[] = {".0", ".125", ".25", ".375", ".5", ".625", ".75", ".875"};
  double value = float_decode(elem.format, bits), scaled = fabs(value) * 8;
  if (scaled < 0x1p32 && scaled == floor(scaled)) {
    buffer_puts(out, signbit(value) ? "-" : "");
    buffer_int(out, (int64_t)scaled / 8);
    buffer_puts(out, eighths[(int64_t)scaled % 8]);
    return;
  }
  if (isfinite(value)) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.*e", elem.width > 32 ? 16 : elem.width > 16 ? 8 : 4, value);
    buffer_puts(out, digits);
    return;
  }
  buffer_puts(out, "0x");
  for (int shift = (elem.width - 1) / 4 * 4; shift >= 0; shift -= 4)
    buffer_putc(out, "0123456789ABCDEF"[bits >> shift & 15]);
}

void spell_lane(Buffer *out, Elem elem, Lane lane) {
  if (elem.kind == ELEM_COMPLEX) {
    buffer_putc(out, '(');
    spell_float(out, elem, lane.bits);
    buffer_puts(out, ", ");
    spell_float(out, elem, lane.imag);
    buffer_putc(out, ')');
  } else if (elem.kind == ELEM_FLOAT) {
    spell_float(out, elem, lane.bits);
  } else if (elem_is_bool(elem)) {
    buffer_puts(out, lane.bits ? "true" : "false");
  } else if (elem.kind == ELEM_UNSIGNED && lane.bits > INT64_MAX) {
    buffer_printf(out, "%" PRIu64, lane.bits);
  } else {
    buffer_int(out, lane_int(elem, lane));
  }
}

static void spell_nested_lanes(Buffer *out, const Type *type, int depth, const Lane **next) {
  if (depth == type_rank(type)) {
    spell_lane(out, type->elem, *(*next)++);
    return;
  }
  buffer_putc(out, '[');
  for (int64_t i = 0; i < type->shape.at[depth]; i++) {
    if (i)
      buffer_puts(out, ", ");
    spell_nested_lanes(out, type, depth + 1, next);
  }
  buffer_putc(out, ']');
}

static void spell_blob(Buffer *out, const Attr *attr) {
  Elem elem = attr->type->elem;
  buffer_puts(out, "\"0x");
  for (int64_t i = 0; i < attr->count; i++) {
    const uint64_t parts[] = {attr->lanes[i].bits, attr->lanes[i].imag};
    char digits[2 * sizeof parts];
    size_t length = 0;
    for (int part = 0; part <= (elem.kind == ELEM_COMPLEX); part++)
      for (int shift = 0; shift < elem.width; shift += 4) // the high digit of each byte first
        digits[length++] = "0123456789ABCDEF"[parts[part] >> (shift ^ 4) & 15];
    buffer_append(out, digits, length);
  }
  buffer_putc(out, '"');
}

static void spell_dense(Buffer *out, const Attr *attr) {
  const Lane *next = attr->lanes;
  buffer_puts(out, "dense<");
  if (attr->count == 1)
    spell_lane(out, attr->type->elem, *next);
  else if (attr->is_blob)
    spell_blob(out, attr);
  else if (attr->count > 1)
    spell_nested_lanes(out, attr->type, 0, &next);
  buffer_puts(out, "> : ");
  spell_type(out, attr->type);
}

static void spell_array(Buffer *out, const Attr *attr) {
  Elem elem = attr->type->elem;
  buffer_puts(out, "array<");
  spell_elem(out, elem);
  for (int64_t i = 0; i < attr->count; i++) {
    buffer_puts(out, i ? ", " : ": ");
    spell_lane(out, elem, lane_from_int(elem, (uint64_t)attr->ints[i]));
  }
  buffer_putc(out, '>');
}

// Inside a list or struct an i64 or a finite f64 goes without its type, which dialect parsers do
// not accept there.
static void spell_nested(Buffer *out, const Attr *attr) {
  if (attr->kind == ATTR_SCALAR && elem_equal(attr->type->elem, ELEM_I(64)))
    buffer_int(out, attr_int(attr));
  else if (attr->kind == ATTR_SCALAR && elem_equal(attr->type->elem, ELEM_F64) &&
           isfinite(lane_real(ELEM_F64, attr->lanes[0])))
    spell_lane(out, ELEM_F64, attr->lanes[0]);
  else
    spell_attr(out, attr);
}

void spell_name(Buffer *out, const char *name) {
  bool bare = isalpha((unsigned char)*name) || *name == '_';
  for (const char *c = name; *c; c++)
    bare &= isalnum((unsigned char)*c) || *c == '_' || *c == '.' || *c == '$';
  buffer_puts(out, bare ? "" : "\"");
  buffer_puts(out, name);
  buffer_puts(out, bare ? "" : "\"");
}

static void spell_entries(Buffer *out, AttrDict fields, void (*spell)(Buffer *, const Attr *)) {
  for (int i = 0; i < fields.count; i++) {
    if (i)
      buffer_puts(out, ", ");
    spell_name(out, fields.at[i].name);
    if (fields.at[i].value->kind != ATTR_UNIT) {
      buffer_puts(out, " = ");
      spell(out, fields.at[i].value);
    }
  }
}

void spell_fields(Buffer *out, AttrDict fields) { spell_entries(out, fields, spell_attr); }

// MLIR's parser reads each part as a double, whatever the type.
static void spell_complex_number(Buffer *out, Elem elem, Lane lane) {
  buffer_puts(out, "#complex.number<:");
  spell_elem(out, elem_part(elem));
  buffer_putc(out, ' ');
  spell_float(out, ELEM_F64, float_encode(FORMAT_F64, float_decode(elem.format, lane.bits)));
  buffer_puts(out, ", ");
  spell_float(out, ELEM_F64, float_encode(FORMAT_F64, float_decode(elem.format, lane.imag)));
  buffer_putc(out, '>');
}

void spell_attr(Buffer *out, const Attr *attr) {
  switch (attr->kind) {
  case ATTR_UNIT:
    buffer_puts(out, "unit");
    break;
  case ATTR_SCALAR:
    if (attr->type->elem.kind == ELEM_COMPLEX)
      spell_complex_number(out, attr->type->elem, attr->lanes[0]);
    else
      spell_lane(out, attr->type->elem, attr->lanes[0]);
    if (!elem_is_bool(attr->type->elem)) {
      buffer_puts(out, " : ");
      spell_type(out, attr->type);
    }
    break;
  case ATTR_DENSE:
    spell_dense(out, attr);
    break;
  case ATTR_INTS:
    spell_array(out, attr);
    break;
  case ATTR_STRING:
    buffer_putc(out, '"');
    buffer_puts(out, attr->text);
    buffer_putc(out, '"');
    break;
  case ATTR_SYMBOL:
    buffer_putc(out, '@');
    spell_name(out, attr->text);
    break;
  case ATTR_TYPE:
    spell_type(out, attr->type);
    break;
  case ATTR_LIST:
    buffer_putc(out, '[');
    for (int64_t i = 0; i < attr->count; i++) {
      buffer_puts(out, i ? ", " : "");
      spell_nested(out, attr->items[i]);
    }
    buffer_putc(out, ']');
    break;
  case ATTR_DICT:
    buffer_putc(out, '{');
    spell_fields(out, attr->fields);
    buffer_putc(out, '}');
    break;
  case ATTR_ENUM:
  case ATTR_STRUCT:
    buffer_puts(out, attr->prefix);
    buffer_puts(out, attr->kind == ATTR_ENUM ? attr->text : "");
    spell_entries(out, attr->fields, spell_nested);
    buffer_putc(out, '>');
    break;
  case ATTR_OPAQUE:
    buffer_puts(out, attr->text);
    break;
  }
}

#define RETURN_SPELLING(spell, ...)                                                                \
  Buffer out = {.arena = arena};                                                                   \
  spell(&out, __VA_ARGS__);                                                                        \
  return buffer_text(&out)

const char *elem_text(Arena *arena, Elem elem) { RETURN_SPELLING(spell_elem, elem); }
const char *type_text(Arena *arena, const Type *type) { RETURN_SPELLING(spell_type, type); }
const char *types_text(Arena *arena, Types types) {
  RETURN_SPELLING(spell_enclosed_types, "(", types, ")");
}
const char *dims_text(Arena *arena, Dims dims) { RETURN_SPELLING(spell_shape, dims); }
const char *lane_text(Arena *arena, Elem elem, Lane lane) {
  RETURN_SPELLING(spell_lane, elem, lane);
}
const char *attr_text(Arena *arena, const Attr *attr) { RETURN_SPELLING(spell_attr, attr); }
