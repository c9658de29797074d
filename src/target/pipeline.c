#include "target/pipeline.h"

#include "support/buffer.h"

#include <ctype.h>

enum { MAX_NESTING = 16 };
static const char outermost[] = "builtin.module";

typedef struct {
  Arena *arena;
  const char *text, *at;
  const char *anchors[MAX_NESTING]; // the ops that the next pass is nested in, outermost first
  int depth, open_parentheses;
  Pipeline *pipeline;
  Diag *diag;
} Parser;

static bool expected(Parser *parser, const char *what) {
  return diag_usage(parser->diag, "malformed pipeline '%s': expected %s at column %d", parser->text,
                    what, (int)(parser->at - parser->text) + 1);
}

static const char *skip_space(const char *at) {
  while (isspace((unsigned char)*at))
    at++;
  return at;
}

static bool accept(Parser *parser, char c) {
  parser->at = skip_space(parser->at);
  if (*parser->at != c)
    return false;
  parser->at++;
  return true;
}

// The first of `stops` outside quotes and braces, or the end. NULL when one is left open.
static const char *find_outside(const char *at, const char *stops) {
  int depth = 0;
  for (; *at && (depth > 0 || !strchr(stops, *at)); at++) {
    if (*at == '"' || *at == '\'')
      at = strchr(at + 1, *at);
    if (!at)
      return NULL;
    depth += (*at == '{') - (*at == '}');
  }
  return depth > 0 ? NULL : at;
}

static void add_pass(Parser *parser, const char *name, const char *options) {
  Buffer alone = {.arena = parser->arena};
  for (int i = 0; i < parser->depth; i++) {
    buffer_puts(&alone, parser->anchors[i]);
    buffer_putc(&alone, '(');
  }
  buffer_puts(&alone, name);
  if (*options)
    buffer_printf(&alone, "{%s}", options);
  for (int i = 0; i < parser->depth; i++)
    buffer_putc(&alone, ')');
  PUSH(parser->arena, parser->pipeline->passes, parser->pipeline->count,
       (Pass){name, options, buffer_text(&alone)});
}

static bool parse_list(Parser *parser);

static bool parse_nested(Parser *parser, const char *anchor) {
  if (parser->depth == MAX_NESTING)
    return expected(parser, "less nesting");
  int depth = parser->depth;
  // At the top, `builtin.module` names the module that is already there.
  if (parser->open_parentheses++ > 0 || !text_equal(anchor, outermost))
    parser->anchors[parser->depth++] = anchor;
  if (!accept(parser, ')')) {
    if (!parse_list(parser))
      return false;
    if (!accept(parser, ')'))
      return expected(parser, "',' or ')'");
  }
  parser->open_parentheses--;
  parser->depth = depth;
  return true;
}

static bool parse_element(Parser *parser) {
  const char *start = parser->at = skip_space(parser->at);
  while (isalnum((unsigned char)*parser->at) || (*parser->at && strchr("-_.", *parser->at)))
    parser->at++;
  if (parser->at == start)
    return expected(parser, "the name of a pass");
  const char *name = arena_strndup(parser->arena, start, (size_t)(parser->at - start));
  if (accept(parser, '('))
    return parse_nested(parser, name);

  const char *options = "";
  if (accept(parser, '{')) {
    const char *first = skip_space(parser->at), *end = find_outside(first, "}");
    end = end ? end : first + strlen(first);
    parser->at = end;
    if (!accept(parser, '}'))
      return expected(parser, "a closing quote or '}'");
    while (end > first && isspace((unsigned char)end[-1]))
      end--;
    options = arena_strndup(parser->arena, first, (size_t)(end - first));
  }
  add_pass(parser, name, options);
  return true;
}

static bool parse_list(Parser *parser) {
  do {
    if (!parse_element(parser))
      return false;
  } while (accept(parser, ','));
  return true;
}

bool pipeline_parse(Arena *arena, const char *text, Pipeline *pipeline, Diag *diag) {
  *pipeline = (Pipeline){0};
  Parser parser = {.arena = arena,
                   .text = text,
                   .at = text,
                   .anchors = {outermost},
                   .depth = 1,
                   .pipeline = pipeline,
                   .diag = diag};
  return parse_list(&parser) && (!*parser.at || expected(&parser, "',' or the end"));
}

const char *pipeline_inner_text(Arena *arena, Pipeline pipeline) {
  Buffer text = {.arena = arena};
  for (int i = 0; i < pipeline.count; i++) {
    const char *inner = pipeline.passes[i].alone + strlen(outermost) + 1;
    buffer_puts(&text, i ? "," : "");
    buffer_append(&text, inner, strlen(inner) - 1);
  }
  return buffer_text(&text);
}

const char *pipeline_text(Arena *arena, Pipeline pipeline) {
  return arena_printf(arena, "%s(%s)", outermost, pipeline_inner_text(arena, pipeline));
}

const char *pass_option(Arena *arena, const Pass *pass, const char *key) {
  const char *value = NULL;
  for (const char *at = skip_space(pass->options), *end; *at; at = skip_space(end)) {
    end = find_outside(at, " \t\n\v\f\r");
    if (!end)
      break;
    size_t key_length = strcspn(at, "= \t\n\v\f\r");
    if (!span_equal(at, key_length, key))
      continue;
    const char *first = at + key_length + (at[key_length] == '=');
    bool wrapped =
        end - first >= 2 && strchr("\"'{", *first) && end[-1] == (*first == '{' ? '}' : *first);
    value = arena_strndup(arena, first + wrapped, (size_t)(end - first - 2 * wrapped));
  }
  return value;
}

Pipeline pipeline_join(Arena *arena, Pipeline first, Pipeline second) {
  Pipeline both = {0};
  for (int i = 0; i < first.count + second.count; i++)
    PUSH(arena, both.passes, both.count,
         i < first.count ? first.passes[i] : second.passes[i - first.count]);
  return both;
}

bool pass_with_options(Arena *arena, const Pass *pass, const char *options, Pass *changed) {
  const char *alone = pass->alone,
             *end = *pass->options ? strrchr(alone, '}') + 1 : strchr(alone, ')');
  const char *text =
      arena_printf(arena, "%.*s{%s}%s", (int)strcspn(alone, "{)"), alone, options, end);
  Pipeline parsed;
  TRY(pipeline_parse(arena, text, &parsed, &(Diag){0}) && parsed.count == 1);
  *changed = *parsed.passes;
  return true;
}

Pipeline pipeline_with_pass(Arena *arena, Pipeline pipeline, int position, const Pass *pass) {
  Pipeline changed = {0};
  for (int i = 0; i < pipeline.count; i++)
    if (i != position || pass)
      PUSH(arena, changed.passes, changed.count, i == position ? *pass : pipeline.passes[i]);
  return changed;
}

int pipeline_find(Pipeline pipeline, const char *name) {
  int position = pipeline.count - 1;
  while (position >= 0 && !text_equal(pipeline.passes[position].name, name))
    position--;
  return position;
}
