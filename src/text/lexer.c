#include "text/reader.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

Location read_location(const Reader *reader) {
  return (Location){reader->cursor.line, (int)(reader->cursor.at - reader->cursor.line_start) + 1};
}

void read_fail(Reader *reader, DiagKind kind, const char *format, ...) {
  va_list args;
  va_start(args, format);
  diag_vset(reader->diag, kind, read_location(reader), format, args);
  va_end(args);
  longjmp(reader->failed, 1);
}

void read_fail_expecting(Reader *reader, const char *what) {
  const char *at = reader->cursor.at;
  if (!*at)
    read_fail(reader, DIAG_SYNTAX, "expected %s, got the end of the input", what);
  if (!isprint((unsigned char)*at))
    read_fail(reader, DIAG_SYNTAX, "expected %s, got the byte 0x%02X", what, (unsigned char)*at);
  int length = 1;
  while (length < 40 && (isalnum((unsigned char)at[length]) || at[length] == '.'))
    length++;
  // Custom forms gain clauses from version to version, which then stand where punctuation was due.
  bool is_on_same_line = reader->token_end > reader->cursor.line_start;
  if (reader->custom_op && is_on_same_line && *what == '\'' &&
      (isalpha((unsigned char)*at) || strchr("#{(<[", *at)))
    read_fail(reader, DIAG_UNSUPPORTED,
              "hlofuzz does not know this form of %s: expected %s, got '%.*s'",
              reader->custom_op->name, what, length, at);
  read_fail(reader, DIAG_SYNTAX, "expected %s, got '%.*s'", what, length, at);
}

void read_advance(Reader *reader, size_t length) {
  Cursor *cursor = &reader->cursor;
  const char *at = reader->token_end = cursor->at + length;
  for (;;) {
    if (*at == ' ' || *at == '\t' || *at == '\r') {
      at++;
    } else if (*at == '\n') {
      cursor->line++;
      cursor->line_start = ++at;
    } else if (at[0] == '/' && at[1] == '/') {
      at = strchrnul(at, '\n');
    } else {
      break;
    }
  }
  cursor->at = at;
}

static bool is_identifier_part(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
         c == '.' || c == '$';
}

size_t identifier_length(const char *text) {
  size_t length = 0;
  if (isalpha((unsigned char)*text) || *text == '_')
    while (is_identifier_part(text[length]))
      length++;
  return length;
}

bool try_literal_span(Reader *reader, const char *literal, size_t length) {
  Cursor start = reader->cursor;
  for (const char *end = literal + length; literal < end;) {
    if (*literal == ' ') {
      literal++;
      continue;
    }
    const char *at = reader->cursor.at;
    size_t word = *at == *literal ? identifier_length(literal) : 0, token = word ? word : 1;
    if (*at != *literal ||
        (word && (strncmp(at, literal, word) != 0 || is_identifier_part(at[word])))) {
      reader->cursor = start;
      return false;
    }
    read_advance(reader, token);
    literal += token;
  }
  return true;
}

bool try_literal(Reader *reader, const char *literal) {
  return (*literal == ' ' || *literal == read_peek(reader)) &&
         try_literal_span(reader, literal, strlen(literal));
}

void read_literal(Reader *reader, const char *literal) {
  if (!try_literal(reader, literal))
    read_fail_expecting(reader, arena_printf(reader->arena, "'%s'", literal));
}

const char *read_identifier(Reader *reader) {
  size_t length = identifier_length(reader->cursor.at);
  if (!length)
    read_fail_expecting(reader, "a name");
  const char *name = arena_strndup(reader->arena, reader->cursor.at, length);
  read_advance(reader, length);
  return name;
}

// Including both quotes.
static size_t string_length(Reader *reader) {
  const char *at = reader->cursor.at;
  size_t length = 1;
  for (; at[length] != '"'; length++) {
    length += at[length] == '\\';
    if (!at[length] || at[length] == '\n')
      read_fail(reader, DIAG_SYNTAX, "this string does not end");
  }
  return length + 1;
}

const char *read_string(Reader *reader) {
  if (read_peek(reader) != '"')
    read_fail_expecting(reader, "a string");
  size_t length = string_length(reader);
  const char *text = arena_strndup(reader->arena, reader->cursor.at + 1, length - 2);
  read_advance(reader, length);
  return text;
}

const char *read_name(Reader *reader) {
  return read_peek(reader) == '"' ? read_string(reader) : read_identifier(reader);
}

int64_t read_int(Reader *reader) {
  const char *at = reader->cursor.at;
  if (!isdigit((unsigned char)at[*at == '-']))
    read_fail_expecting(reader, "an integer");
  char *end;
  errno = 0;
  int64_t value = strtoll(at, &end, 10);
  if (errno)
    read_fail(reader, DIAG_SYNTAX, "this integer does not fit 64 bits");
  read_advance(reader, (size_t)(end - at));
  return value;
}

Dims read_dims(Reader *reader) {
  Dims dims = {0};
  read_literal(reader, "[");
  for (bool more = read_list_start(reader, "]"); more; more = read_list_next(reader, "]"))
    dims_push(&dims, read_int(reader));
  return dims;
}

void read_balanced(Reader *reader) {
  Cursor start = reader->cursor;
  int open = 0;
  do {
    const char *at = reader->cursor.at;
    if (!*at) {
      reader->cursor = start;
      read_fail(reader, DIAG_SYNTAX, "this '%c' is never closed", *start.at);
    }
    size_t length = strcspn(at, "<>()[]{}\"-/\n");
    if (*at == '"')
      length = string_length(reader);
    else if (at[0] == '-' && at[1] == '>')
      length = 2;
    else if (length == 0 && !(open > 1 && at[1] == '=')) // `>=` stands in an affine set
      open += strchr("<([{", *at) ? 1 : strchr(">)]}", *at) ? -1 : 0;
    read_advance(reader, length ? length : 1);
  } while (open > 0);
}

const char *read_since(Reader *reader, Cursor start) {
  return arena_strndup(reader->arena, start.at, (size_t)(reader->token_end - start.at));
}

bool read_list_start(Reader *reader, const char *close) { return !try_literal(reader, close); }

bool read_list_next(Reader *reader, const char *close) {
  if (try_literal(reader, ","))
    return true;
  if (!try_literal(reader, close))
    read_fail_expecting(reader, arena_printf(reader->arena, "',' or '%s'", close));
  return false;
}

void read_descend(Reader *reader) {
  if (++reader->depth > MAX_NESTING)
    read_fail(reader, DIAG_UNSUPPORTED, "nesting is past the limit of %d", MAX_NESTING);
  if (reader->depth > reader->deepest)
    reader->deepest = reader->depth;
}
