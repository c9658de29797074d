#include "text/type_parts.h"

#include "ir/spell.h"
#include "support/strings.h"
#include "text/reader.h"
#include "verify/check.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

static bool take_size(const char **at, int64_t *size) {
  size_t digits = strspn(*at, "0123456789");
  TRY(**at == '?' || (digits && digits < 10));
  *size = digits ? strtoll(*at, NULL, 10) : DYNAMIC;
  *at += digits ? digits : 1;
  return true;
}

static bool take_listed_shape(const char *at, TypePart *part) {
  TRY(*at++ == '[');
  for (int64_t size; take_size(&at, &size); at += strspn(at, ", "))
    dims_push(&part->shape, size);
  part->is_list = true;
  part->end = at + 1;
  return *at == ']' && part->shape.count <= MAX_RANK;
}

// A builtin type that may have a shape has one even with no sizes.
static bool take_shape(const char *name, const char *at, TypePart *part) {
  *part = (TypePart){PART_SHAPE, at, at};
  if (*name == '!' && *at == '[')
    return take_listed_shape(at, part);
  for (int64_t size; take_size(&at, &size) && *at == 'x'; part->end = ++at)
    dims_push(&part->shape, size);
  bool has_none = strchr("!#", *name) || strchr("*[", *part->end) ||
                  text_starts_with(name, "complex<") || text_starts_with(name, "tuple<");
  return part->shape.count <= MAX_RANK &&
         (part->shape.count || (!has_none && strchr("tvm", *name)));
}

// Each returns where the scan goes on.
static const char *scan_name(Arena *arena, const char *name, TypeParts *parts) {
  const char *word = name + (*name == '!' || *name == '#'), *end = word + identifier_length(word);
  TypePart part = {PART_ELEM, name, end};
  bool is_part = *end == '<'
                     ? take_shape(name, end + 1, &part)
                     : word == name && elem_from_name(word, (size_t)(end - word), &part.elem);
  if (is_part)
    PUSH(arena, parts->at, parts->count, part);
  return is_part ? part.end : end;
}

static const char *scan_number(Arena *arena, const char *at, TypeParts *parts) {
  char *end;
  errno = 0;
  int64_t number = strtoll(at, &end, 10);
  if (*end == '.' || *end == 'x')
    return end + 1 + strspn(end + 1, *end == '.' ? "0123456789eE+-" : "0123456789abcdefABCDEF");
  if (!errno)
    PUSH(arena, parts->at, parts->count, (TypePart){PART_NUMBER, at, end, .number = number});
  return end;
}

TypeParts type_parts(Arena *arena, const char *text) {
  TypeParts parts = {0};
  for (const char *at = text; *at;) {
    if (*at == '"') {
      at = strchrnul(at + 1, '"');
      at += *at != '\0';
    } else if (isdigit((unsigned char)*at)) {
      at = scan_number(arena, at, &parts);
    } else {
      at =
          *at == '!' || *at == '#' || identifier_length(at) ? scan_name(arena, at, &parts) : at + 1;
    }
  }
  return parts;
}

const TypePart *first_part(TypeParts parts, PartKind kind) {
  for (int i = 0; i < parts.count; i++)
    if (parts.at[i].kind == kind)
      return &parts.at[i];
  return NULL;
}

static void spell_part(Buffer *out, const TypePart *part) {
  if (part->kind == PART_ELEM)
    spell_elem(out, part->elem);
  if (part->kind == PART_NUMBER)
    buffer_int(out, part->number);
  buffer_puts(out, part->is_list ? "[" : "");
  for (int i = 0; i < part->shape.count; i++) {
    if (part->shape.at[i] == DYNAMIC)
      buffer_putc(out, '?');
    else
      buffer_int(out, part->shape.at[i]);
    buffer_puts(out, !part->is_list ? "x" : i + 1 < part->shape.count ? "," : "");
  }
  buffer_puts(out, part->is_list ? "]" : "");
}

const char *text_with_parts(Arena *arena, const char *text, TypeParts parts) {
  Buffer out = {.arena = arena};
  for (int i = 0; i < parts.count; text = parts.at[i++].end) {
    buffer_append(&out, text, (size_t)(parts.at[i].start - text));
    spell_part(&out, &parts.at[i]);
  }
  buffer_puts(&out, text);
  return buffer_text(&out);
}

const char *type_outline(Arena *arena, const Type *type) {
  const char *text = type_text(arena, type);
  TypeParts parts = type_parts(arena, text);
  for (TypePart *part = parts.at; part < parts.at + parts.count; part++)
    *part =
        (TypePart){part->kind, part->start, part->end, .is_list = part->is_list, .elem = ELEM_BOOL};
  return text_with_parts(arena, text, parts);
}

const Type *type_from_text(Arena *arena, const char *text) {
  const Attr *read = read_lone_attr(arena, text, (Location){1, 1}, &(Diag){0});
  return read && read->kind == ATTR_TYPE ? read->type : NULL;
}
