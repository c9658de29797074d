#include "text/case.h"

#include "text/reader.h"
#include "verify/verify.h"

#include <ctype.h>
#include <stdlib.h>

static const char *skip_blanks(const char *text) { return text + strspn(text, " \t"); }

static const char *next_line(const char *line) {
  const char *end = strchrnul(line, '\n');
  return end + (*end != '\0');
}

bool is_bytecode(const char *contents) { return text_starts_with(contents, "ML\xEFR"); }

static bool is_utf_16(const char *contents, size_t size) {
  return text_starts_with(contents, "\xFF\xFE") || text_starts_with(contents, "\xFE\xFF") ||
         (size >= 4 && !contents[0] != !contents[1] && !contents[0] == !contents[2] &&
          !contents[1] == !contents[3]);
}

bool check_is_text(const char *contents, size_t size, Diag *diag) {
  if (is_utf_16(contents, size))
    return diag_set(diag, DIAG_SYNTAX, (Location){1, 1}, "the file is in UTF-16: save it as UTF-8");
  if (strlen(contents) == size)
    return true;
  Location at = {1, 1};
  for (; *contents; contents++)
    at = *contents == '\n' ? (Location){at.line + 1, 1} : (Location){at.line, at.column + 1};
  return diag_set(diag, DIAG_SYNTAX, at, "expected MLIR text in UTF-8, got a NUL byte");
}

static const char *with_line_feeds(Arena *arena, const char *text) {
  char *copy = strchr(text, '\r') ? arena_strdup(arena, text) : NULL;
  for (char *at = copy; at && (at = strchr(at, '\r')); at++)
    *at = at[1] == '\n' ? '\r' : '\n';
  return copy ? copy : text;
}

static bool is_blank_or_comment(const char *line) {
  const char *start = skip_blanks(line);
  return strchr("\r\n", *start) || text_starts_with(start, "//");
}

static void add_chunk(Arena *arena, Chunks *chunks, Chunk chunk) {
  const char *line = chunk.text;
  while (*line && is_blank_or_comment(line))
    line = next_line(line);
  if (*line)
    PUSH(arena, chunks->at, chunks->count, chunk);
}

Chunks split_chunks(Arena *arena, const char *text) {
  text = with_line_feeds(arena, text);
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  text += text_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
  Chunks chunks = {0};
  Chunk current = {text, 1};
  int number = 1;
  for (const char *line = text; *line; line = next_line(line), number++) {
    const char *marker = skip_blanks(line);
    if (!text_starts_with(marker, "// -----") || marker[strlen("// -----")] == '-')
      continue;
    current.text = arena_strndup(arena, current.text, (size_t)(line - current.text));
    add_chunk(arena, &chunks, current);
    current = (Chunk){next_line(line), number + 1};
  }
  add_chunk(arena, &chunks, current);
  if (!chunks.count)
    PUSH(arena, chunks.at, chunks.count, current);
  return chunks;
}

// Keeps the words that name a target, and drops remarks such as "in no release tried".
static Strings target_names(Arena *arena, const char *value) {
  Strings words = text_split(arena, value, " \t,"), names = {0};
  for (int i = 0; i < words.count; i++)
    if (strchr(words.at[i], '@') || words.count == 1)
      strings_push(arena, &names, words.at[i]);
  return names;
}

static bool read_input(Arena *arena, const char *value, Location at, Case *parsed, Diag *diag) {
  const Attr *input = read_lone_attr(arena, value, at, diag);
  if (!input)
    return false;
  if (input->kind != ATTR_DENSE && input->kind != ATTR_SCALAR)
    return diag_set(diag, DIAG_SYNTAX, at, "an input must be a constant with a static type");
  PUSH(arena, parsed->inputs.at, parsed->inputs.count, input);
  return true;
}

// Outside braces, a pipeline has a blank only beside a comma or a parenthesis.
static bool is_prose(const char *value) {
  int depth = 0;
  for (const char *at = value; *at; at++) {
    depth += (*at == '{') - (*at == '}');
    if (*at == ' ' && !depth && !strchr(",( ", at[-1]) && !strchr(",(){ ", at[1]))
      return true;
  }
  return false;
}

// A comment may start with the same word as a key, as in `// Input: a matrix`.
static bool is_meant_as_key(Arena *arena, const char *key, const char *value) {
  if (text_equal(key, "input"))
    return read_lone_attr(arena, value, (Location){1, 1}, &(Diag){0}) ||
           text_starts_with(value, "dense<");
  return !is_prose(value) || strchr(value, '@');
}

static bool read_header_line(Arena *arena, const char *line, int number, Case *parsed, Diag *diag) {
  const char *spelled = skip_blanks(skip_blanks(line) + strspn(skip_blanks(line), "/"));
  size_t length = identifier_length(spelled);
  const char *colon = skip_blanks(spelled + length);
  if (*colon != ':')
    return true;
  const char *start = skip_blanks(colon + 1);
  const char *value = text_trim(arena, start, strcspn(start, "\n"));
  char *key = arena_strndup(arena, spelled, length);
  for (char *c = key; *c; c++)
    *c = (char)tolower((unsigned char)*c);
  bool is_exact = span_equal(spelled, (size_t)(colon - spelled), key);
  if (!is_exact && !is_meant_as_key(arena, key, value))
    return true;
  Location at = {number, (int)(start - line) + 1};
  if (span_equal(key, length, "input"))
    return read_input(arena, value, at, parsed, diag);
  if (span_equal(key, length, "pipeline"))
    parsed->pipeline = value;
  if (span_equal(key, length, "lower") && !is_prose(value))
    parsed->lowerings =
        (Lowerings){parsed->lowerings.of_input ? parsed->lowerings.of_input : value, value};
  if (span_equal(key, length, "target"))
    parsed->target = value;
  if (span_equal(key, length, "breaks"))
    parsed->breaks = value;
  if (span_equal(key, length, "reproduces"))
    parsed->reproduces = target_names(arena, value);
  if (span_equal(key, length, "fixed"))
    parsed->fixed = target_names(arena, value);
  // Older files may have a comment that starts with this word.
  if (span_equal(key, length, "float"))
    parsed->floats = float_mode_named(value);
  if (span_equal(key, length, "vscale")) {
    char *end;
    long vscale = strtol(value, &end, 10);
    if (*end || vscale < 1 || vscale > 16)
      return diag_set(diag, DIAG_SYNTAX, at, "vscale: expected 1 to 16, got '%s'", value);
    parsed->vscale = (int)vscale;
  }
  return true;
}

bool case_read_header(Arena *arena, Chunk chunk, Case *parsed, Diag *diag) {
  *parsed = (Case){0};
  int number = chunk.first_line;
  for (const char *line = chunk.text; *line; line = next_line(line), number++) {
    const char *start = skip_blanks(line);
    if (text_starts_with(start, "//"))
      TRY(read_header_line(arena, line, number, parsed, diag));
    else if (*start != '\n' && *start != '\r')
      break;
  }
  return true;
}

bool case_read(Arena *arena, const OpTable *table, Chunk chunk, Case *parsed, Diag *diag) {
  TRY(case_read_header(arena, chunk, parsed, diag));
  parsed->module = read_module(arena, table, chunk.text, chunk.first_line, diag);
  return parsed->module;
}

bool case_load(Arena *arena, const OpTable *table, Chunk chunk, Case *parsed, Diag *diag) {
  return case_read(arena, table, chunk, parsed, diag) && verify_module(parsed->module, diag);
}

const char *header_value(Arena *arena, const char *text, const char *key) {
  const char *start = arena_printf(arena, "// %s: ", key);
  for (const char *line = text; *line && is_blank_or_comment(line); line = next_line(line))
    if (text_starts_with(line, start))
      return text_trim(arena, line + strlen(start), strcspn(line, "\n") - strlen(start));
  return NULL;
}

void print_header_line(Buffer *out, const char *key, const char *value) {
  if (!value || !*value)
    return;
  buffer_puts(out, "// ");
  buffer_puts(out, key);
  buffer_puts(out, ": ");
  // A line break would end the comment, and make the rest part of the program.
  for (; *value; value++)
    buffer_putc(out, *value == '\n' || *value == '\r' ? ' ' : *value);
  buffer_putc(out, '\n');
}

const char *case_text(const Case *printed) {
  Arena *arena = printed->module->arena;
  Buffer out = {.arena = arena};
  print_header_line(&out, "pipeline", printed->pipeline);
  Lowerings lowerings = printed->lowerings;
  print_header_line(&out, "lower", lowerings.of_input);
  if (lowerings.of_input && !text_equal(lowerings.of_input, lowerings.of_output))
    print_header_line(&out, "lower", lowerings.of_output);
  print_header_line(&out, "target", printed->target);
  print_header_line(&out, "float", float_mode_name(printed->floats));
  print_header_line(&out, "breaks", printed->breaks);
  print_header_line(&out, "reproduces", strings_join(arena, printed->reproduces, " "));
  print_header_line(&out, "fixed", strings_join(arena, printed->fixed, " "));
  for (int i = 0; i < printed->inputs.count; i++)
    print_header_line(&out, "input", attr_text(arena, printed->inputs.at[i]));
  if (printed->vscale)
    buffer_printf(&out, "// vscale: %d\n", printed->vscale);
  print_module(&out, printed->module, printed->breaks ? FORM_GENERIC : FORM_CUSTOM);
  return buffer_text(&out);
}
