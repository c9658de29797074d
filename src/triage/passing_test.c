#include "triage/passing_test.h"

#include "support/map.h"
#include "text/printer.h"
#include "triage/lit.h"
#include "triage/stock.h"

#include <ctype.h>

typedef struct {
  Buffer text;
  const char *prefix;
  Map variables; // by the name of a value
} Checks;

static size_t name_length(const char *text) {
  size_t length = 0;
  while (isalnum((unsigned char)text[length]) || text[length] == '_')
    length++;
  return length;
}

// Values go by variables, so that the test outlives a change in their numbering.
static void add_check(Checks *checks, const char *directive, const char *line) {
  Buffer *out = &checks->text;
  buffer_printf(out, "// %s%s: ", checks->prefix, directive);
  bool is_quoted = false;
  for (const char *at = line; *at; at++) {
    is_quoted ^= *at == '"';
    size_t length = *at == '%' && !is_quoted ? name_length(at + 1) : 0;
    const char *variable = length ? map_get_text(&checks->variables, at + 1, length) : NULL;
    if (variable) {
      buffer_printf(out, "%%[[%s]]", variable);
    } else if (length) {
      variable = arena_printf(out->arena, "%s%zu", text_starts_with(at, "%arg") ? "ARG" : "VAL",
                              checks->variables.count);
      map_set_text(&checks->variables, at + 1, length, variable);
      buffer_printf(out, "%%[[%s:[a-zA-Z0-9_]+]]", variable);
    } else if ((*at == '[' || *at == '{') && at[1] == *at) {
      buffer_printf(out, "{{\\%c}}", *at);
    } else {
      buffer_putc(out, *at);
    }
    at += length;
  }
  buffer_putc(out, '\n');
}

static void check_output(Checks *checks, const char *output) {
  Arena *arena = checks->text.arena;
  bool follows_check = false;
  for (const char *at = output; *at; at += *at == '\n') {
    size_t indent = strspn(at, " "), length = strcspn(at, "\n");
    const char *line = text_trim(arena, at, length), *symbol = strchr(line, '@');
    const char *arguments =
        symbol && indent <= 2 && text_ends_with(line, "{") ? strchr(symbol, '(') : NULL;
    bool is_checked =
        *line && !(indent == 0 && (text_equal(line, "module {") || text_equal(line, "}")));
    if (arguments) {
      checks->variables = (Map){arena};
      add_check(checks, "-LABEL", arena_strndup(arena, line, (size_t)(arguments + 1 - line)));
      add_check(checks, "-SAME", arguments + 1);
    } else if (is_checked) {
      add_check(checks, follows_check ? "-NEXT" : "", line);
    }
    follows_check = is_checked;
    at += length;
  }
}

const char *passing_test(const Target *target, const Case *subject, Pipeline pipeline,
                         const char *refusal) {
  Arena *arena = subject->module->arena;
  // The bug may have been in the lowering.
  Reproducer passing = {
      *subject,
      pipeline,
      {.summary = "", .lowered_input = subject->lowerings.of_output ? subject->module : NULL}};
  const char *program = module_text(subject->module, subject->breaks ? FORM_GENERIC : FORM_CUSTOM);
  const char *output =
      refusal ? "" : stock_output(target, arena, stock_command(target, &passing), program);
  if (!output || (!refusal && !*output))
    return NULL;
  Checks checks = {{.arena = arena}, unused_prefix(&passing, "CHECK"), {arena}};
  if (refusal)
    add_check(&checks, "", arena_printf(arena, "error: %s", diagnostic_headline(arena, refusal)));
  check_output(&checks, output);
  const char *body = arena_printf(arena, "%s%s", buffer_text(&checks.text), program);
  return arena_printf(arena, "// RUN: %s%s%s | %s\n%s\n%s", refusal ? "not " : "",
                      escaped_for_lit(arena, bare_stock_command(target, &passing)),
                      refusal ? " 2>&1" : "", file_check_with(arena, checks.prefix),
                      has_lit_keyword(body) ? "// END.\n" : "", body);
}
