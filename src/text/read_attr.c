#include "text/reader.h"

#include "ir/spell.h"
#include "support/strings.h"

#include <ctype.h>

// A dictionary while it is read. dict_set would copy it for each entry.
typedef struct {
  AttrDict dict;
  Map names; // of a long one
} Fields;

static bool has_field(Fields *fields, const char *name) {
  enum { MAX_SEARCHED = 16 };
  if (fields->dict.count <= MAX_SEARCHED)
    return dict_get(fields->dict, name);
  for (size_t i = fields->names.count; i < (size_t)fields->dict.count; i++) {
    NamedAttr field = fields->dict.at[i];
    map_set_text(&fields->names, field.name, strlen(field.name), field.value);
  }
  return map_get_text(&fields->names, name, strlen(name));
}

const Attr *read_whole_attr(Reader *reader) {
  bool is_of_dialect = read_peek(reader) == '#';
  const Attr *attr = read_attr(reader);
  if (!is_of_dialect || !try_literal(reader, ":"))
    return attr;
  Arena *arena = reader->arena;
  const Type *type = read_type(reader);
  return attr_new(arena, (Attr){ATTR_OPAQUE, type,
                                .text = arena_printf(arena, "%s : %s", attr_text(arena, attr),
                                                     type_text(arena, type))});
}

void read_fields(Reader *reader, AttrDict *fields, const char *close) {
  Fields all = {.names = {reader->arena}};
  for (int i = 0; i < fields->count; i++)
    PUSH(reader->arena, all.dict.at, all.dict.count, fields->at[i]);
  for (bool more = read_list_start(reader, close); more; more = read_list_next(reader, close)) {
    const char *name = read_name(reader);
    if (has_field(&all, name))
      read_fail(reader, DIAG_SYNTAX, "the attribute '%s' is given twice", name);
    const Attr *value =
        try_literal(reader, "=") ? read_whole_attr(reader) : attr_unit(reader->arena);
    PUSH(reader->arena, all.dict.at, all.dict.count, (NamedAttr){name, value});
  }
  *fields = all.dict;
}

static const Attr *read_list_attr(Reader *reader) {
  const Attr **items = NULL;
  int64_t count = 0;
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"))
    PUSH(reader->arena, items, count, read_whole_attr(reader));
  return attr_new(reader->arena, (Attr){ATTR_LIST, .count = count, .items = items});
}

// Goes back to `start`, and keeps a name, its brackets and its type as text.
static const Attr *reread_as_opaque(Reader *reader, Cursor start) {
  reader->cursor = start;
  try_literal(reader, "#");
  read_identifier(reader);
  while (read_peek(reader) && strchr("<([", read_peek(reader)) &&
         reader->cursor.at == reader->token_end && reader->token_end[-1] != '>')
    read_balanced(reader);
  const char *text = read_opaque_since(reader, start);
  const Type *type = NULL;
  if (text_starts_with(text, "sparse<") && try_literal(reader, ":")) {
    type = read_type(reader);
    text = read_opaque_since(reader, start);
  }
  return attr_new(reader->arena, (Attr){ATTR_OPAQUE, type, .text = text});
}

static const Attr *read_array_attr(Reader *reader, Cursor start) {
  const Type *type = read_type(reader);
  if (type->kind != TYPE_SCALAR || !elem_is_integer(type->elem))
    return reread_as_opaque(reader, start);
  int64_t *ints = NULL, count = 0;
  if (try_literal(reader, ":")) {
    do
      PUSH(reader->arena, ints, count, lane_int(type->elem, read_lane(reader, type->elem)));
    while (try_literal(reader, ","));
  }
  read_literal(reader, ">");
  return attr_array(reader->arena, type->elem, ints, count);
}

// `<a, b>` or `<mnemonic A>`. NULL if the brackets hold anything else.
static const Attr *try_enum(Reader *reader, const char *prefix) {
  if (!identifier_length(reader->cursor.at))
    return NULL;
  const char *text = read_identifier(reader);
  if (identifier_length(reader->cursor.at)) {
    prefix = arena_printf(reader->arena, "%s%s ", prefix, text);
    text = read_identifier(reader);
  }
  Strings words = {0};
  while (try_literal(reader, ",") && identifier_length(reader->cursor.at))
    strings_push(reader->arena, &words, read_identifier(reader));
  if (words.count)
    text = arena_printf(reader->arena, "%s, %s", text, strings_join(reader->arena, words, ", "));
  if (!try_literal(reader, ">"))
    return NULL;
  return attr_new(reader->arena, (Attr){ATTR_ENUM, .prefix = prefix, .text = text});
}

static void replace_field(Fields *fields, const char *name, const Attr *value) {
  int i = fields->dict.count - 1;
  while (!text_equal(fields->dict.at[i].name, name))
    i--;
  fields->dict.at[i].value = value;
}

// `<a = [0], b = 1>`. Dialects may write their fields in any way, so a failure here is no error.
static const Attr *try_struct(Reader *reader, const char *prefix) {
  Reader trial = *reader;
  Diag ignored = {0};
  trial.diag = &ignored;
  if (setjmp(trial.failed))
    return NULL;
  Fields fields = {.names = {trial.arena}};
  while (!try_literal(&trial, ">")) {
    const char *name = read_identifier(&trial);
    read_literal(&trial, "=");
    const Attr *value = read_attr(&trial);
    if (has_field(&fields, name))
      replace_field(&fields, name, value);
    else
      PUSH(trial.arena, fields.dict.at, fields.dict.count, (NamedAttr){name, value});
    if (read_peek(&trial) != '>')
      read_literal(&trial, ",");
  }
  reader->cursor = trial.cursor;
  reader->token_end = trial.token_end;
  reader->deepest = trial.deepest;
  return attr_new(reader->arena, (Attr){ATTR_STRUCT, .prefix = prefix, .fields = fields.dict});
}

// MLIR prints a hexadecimal part in its own format, and parses one as a double.
static uint64_t read_complex_part(Reader *reader, Elem part) {
  bool is_hex = text_starts_with(reader->cursor.at, "0x");
  Lane lane = read_lane(reader, ELEM_F64);
  return is_hex && lane.bits <= width_mask(part.width)
             ? lane.bits
             : float_encode(part.format, lane_real(ELEM_F64, lane));
}

// What follows `#complex.number<:`.
static const Attr *read_complex_number(Reader *reader) {
  const Type *part = read_type(reader);
  if (!type_is_scalar(part, CLASS_FLOAT))
    read_fail(reader, DIAG_SYNTAX, "the parts of a complex number must be floats");
  const Type *type = type_scalar(reader->arena, elem_complex(part->elem));
  Lane lane = {read_complex_part(reader, part->elem)};
  read_literal(reader, ",");
  lane.imag = read_complex_part(reader, part->elem);
  read_literal(reader, ">");
  if (try_literal(reader, ":") && !type_equal(read_type(reader), type))
    read_fail(reader, DIAG_SYNTAX, "expected the type of the complex number's parts");
  return attr_splat(reader->arena, type, lane);
}

static const Attr *read_dialect_attr(Reader *reader, Cursor start) {
  const char *name = read_identifier(reader);
  if (read_peek(reader) != '<') {
    const Attr *alias = use_alias(reader, start);
    if (!alias && !strchr(name, '.')) {
      reader->cursor = start;
      read_fail(reader, DIAG_SYNTAX, "the attribute alias #%s is not defined", name);
    }
    return alias ? alias : reread_as_opaque(reader, start);
  }
  read_literal(reader, "<");
  if (text_equal(name, "complex.number") && try_literal(reader, ":"))
    return read_complex_number(reader);
  // Another dialect's parser may take no spelling but its own.
  if (reader->module && !op_table_has_dialect(reader->module->table, name))
    return reread_as_opaque(reader, start);
  const char *prefix = arena_printf(reader->arena, "#%s<", name);
  Cursor contents = reader->cursor;
  const Attr *attr = try_enum(reader, prefix);
  if (attr)
    return attr;
  reader->cursor = contents;
  attr = try_struct(reader, prefix);
  return attr ? attr : reread_as_opaque(reader, start);
}

static const Attr *read_symbol_attr(Reader *reader, Cursor start) {
  const char *name = read_name(reader);
  if (!text_starts_with(reader->cursor.at, "::"))
    return attr_symbol(reader->arena, name);
  while (try_literal(reader, "::@"))
    read_name(reader);
  return attr_new(reader->arena, (Attr){ATTR_OPAQUE, .text = read_since(reader, start)});
}

static const Attr *read_keyword_attr(Reader *reader, Cursor start) {
  size_t length = identifier_length(start.at);
  if (span_equal(start.at, length, "dense") || span_equal(start.at, length, "dense_resource"))
    return read_dense_attr(reader);
  if (try_literal(reader, "array <"))
    return read_array_attr(reader, start);
  if (try_literal(reader, "true") || try_literal(reader, "false"))
    return attr_bool(reader->arena, *start.at == 't');
  if (try_literal(reader, "unit"))
    return attr_unit(reader->arena);
  const char *const *names =
      CASES("affine_map", "affine_set", "distinct", "loc", "sparse", "strided");
  for (int i = 0; names[i]; i++)
    if (span_equal(start.at, length, names[i]))
      return reread_as_opaque(reader, start);
  if (!length && *start.at != '(' && *start.at != '!')
    read_fail_expecting(reader, "an attribute");
  return attr_type(reader->arena, read_type(reader));
}

static const Attr *read_any_attr(Reader *reader) {
  Cursor start = reader->cursor;
  if (isdigit((unsigned char)*start.at) || *start.at == '-')
    return read_number_attr(reader);
  if (*start.at == '"')
    return attr_string(reader->arena, read_string(reader));
  if (try_literal(reader, "["))
    return read_list_attr(reader);
  if (try_literal(reader, "#"))
    return read_dialect_attr(reader, start);
  if (try_literal(reader, "@"))
    return read_symbol_attr(reader, start);
  if (!try_literal(reader, "{"))
    return read_keyword_attr(reader, start);
  Attr dict = {ATTR_DICT};
  read_fields(reader, &dict.fields, "}");
  return attr_new(reader->arena, dict);
}

const Attr *read_attr(Reader *reader) {
  read_descend(reader);
  const Attr *attr = read_any_attr(reader);
  read_ascend(reader);
  return attr;
}

const Attr *read_lone_attr(Arena *arena, const char *text, Location start, Diag *diag) {
  Reader reader = {.arena = arena,
                   .cursor = {text, text, start.line},
                   .types = &(Map){arena},
                   .blobs = &(Map){arena},
                   .diag = diag};
  if (setjmp(reader.failed)) {
    diag->location.column += start.column - 1;
    return NULL;
  }
  read_advance(&reader, 0);
  const Attr *attr = read_attr(&reader);
  if (read_peek(&reader))
    read_fail_expecting(&reader, "the end of the line");
  return attr;
}
