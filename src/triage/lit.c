#include "triage/lit.h"

#include "triage/exotic.h"

#include "support/printable.h"
#include "triage/stock.h"

#include <err.h>

enum { HANG_SECONDS = 10, HANG_GIGABYTES = 4 };

typedef struct {
  const char *run, *checks;
} Test;

bool has_lit_keyword(const char *text) {
  static const char *const keywords[] = {
      "RUN:", "XFAIL:", "REQUIRES:", "UNSUPPORTED:", "ALLOW_RETRIES:", "DEFINE:"};
  for (int i = 0; i < COUNT_OF(keywords); i++)
    if (strstr(text, keywords[i]))
      return true;
  return false;
}

const char *file_check_with(Arena *arena, const char *prefix) {
  return text_equal(prefix, "CHECK")
             ? "FileCheck %s"
             : arena_printf(arena, "FileCheck %%s --check-prefix=%s", prefix);
}

const char *unused_prefix(const Reproducer *reproducer, const char *prefix) {
  const char *text = case_text(&reproducer->subject);
  while (strstr(text, prefix) || strstr(reproducer->finding.summary, prefix))
    prefix = arena_printf(reproducer->subject.module->arena, "%s_", prefix);
  return prefix;
}

static const char *test_text(const Target *target, const Reproducer *reproducer, Test test) {
  Case subject = reproducer->subject;
  Arena *arena = subject.module->arena;
  const char *name = target_name(target);
  // A file must never choose a command to run, so the user's own tool gets no `target` line.
  bool named = target_is_named(target);
  subject.target = named ? name : NULL;
  subject.reproduces = (Strings){&name, named};
  subject.fixed = (Strings){0};
  subject.floats = target_float_override(target);
  Buffer text = {.arena = arena}, rest = {.arena = arena};
  print_header_line(&text, "RUN", test.run);
  print_header_line(&rest, "symptom",
                    arena_printf(arena, "%s %s", finding_kind_name(reproducer->finding.kind),
                                 text_printable(arena, reproducer->finding.summary)));
  print_header_line(&rest, "cause", reproducer->cause.name);
  print_header_line(&rest, "exotic", exotic_part(&subject));
  buffer_printf(&rest, "%s\n%s", case_text(&subject), test.checks);
  buffer_puts(&text, has_lit_keyword(buffer_text(&rest)) ? "// END.\n" : "");
  buffer_puts(&text, buffer_text(&rest));
  return buffer_text(&text);
}

// A fix may fold rightly or not fold at all, so no output is sure to be the right one. The wrong
// one is known, though, and the test is that it is gone. Locations depend on the header's length.
static const char *wrong_output_checks(Arena *arena, const char *prefix, const char *output) {
  Buffer checks = {.arena = arena};
  bool follows_check = false;
  for (const char *at = output; *at; at += *at == '\n') {
    const char *line = arena_strndup(arena, at, strcspn(at, "\n")),
               *location = strstr(line, " loc(");
    at += strlen(line);
    line = text_trim(arena, line, location ? (size_t)(location - line) : strlen(line));
    bool is_checked = *line && !text_starts_with(line, "#loc");
    if (is_checked)
      buffer_printf(&checks, "// %s%s%s: %s\n", prefix, follows_check ? "-NEXT" : "",
                    strstr(line, "[[") || strstr(line, "{{") ? "{LITERAL}" : "", line);
    follows_check = is_checked;
  }
  return checks.length ? arena_printf(arena, "// The output is no longer this wrong one:\n%s",
                                      buffer_text(&checks))
                       : NULL;
}

const char *escaped_for_lit(Arena *arena, const char *command) {
  // It replaces `%(line)` before it looks at `%%`. Such text is inside quotes.
  return text_replace(arena, stock_command_on(arena, command, "%s", "%%"), "%(line", "%''(line");
}

// A hang may allocate all the while. The user's own tool gets no cap on that, since a sanitizer
// maps terabytes at its start. A cap on all addresses would count those that each thread only
// reserves.
static const char *bounded(const Target *target, Arena *arena, const char *run) {
  const char *name = target_name(target);
  if (strchr(name, '@') && target_is_named(target))
    run = arena_printf(arena, "prlimit --data=%lld %s", (long long)HANG_GIGABYTES << 30, run);
  return arena_printf(arena, "timeout %d %s", HANG_SECONDS, run);
}

static Test make_test(const Target *target, const Reproducer *reproducer) {
  Arena *arena = reproducer->subject.module->arena;
  const Finding *finding = &reproducer->finding;
  const char *command = stock_command(target, reproducer), *run = escaped_for_lit(arena, command);
  if (finding->kind == FINDING_HANG)
    run = bounded(target, arena, run);
  const char *check = unused_prefix(reproducer, "CHECK"),
             *wrong = unused_prefix(reproducer, "WRONG");
  const char *file_check = file_check_with(arena, check);
  // `not` accepts an error, and no crash.
  if (reproducer->subject.breaks)
    return (Test){arena_printf(arena, "not %s 2>&1 | %s", run, file_check),
                  arena_printf(arena, "// %s: error:\n", check)};
  Test succeeds = {
      arena_printf(arena, "%s | %s", run, file_check),
      arena_printf(arena, "// It succeeds, and prints something:\n// %s: {{.}}\n", check)};
  if (finding->stops_tool || finding->kind == FINDING_CRASH || finding->kind == FINDING_HANG)
    return succeeds;
  const char *output =
      stock_output(target, arena, command, test_text(target, reproducer, succeeds));
  const char *checks = output ? wrong_output_checks(arena, wrong, output) : NULL;
  if (checks)
    return (Test){arena_printf(arena, "%s | not FileCheck %%s --check-prefix=%s", run, wrong),
                  checks};
  warnx("the stock tool of %s gave no output, so a reproducer's RUN line does not check for its %s",
        target_name(target), finding_kind_name(finding->kind));
  return succeeds;
}

const char *reproducer_text(const Target *target, const Reproducer *reproducer) {
  return test_text(target, reproducer, make_test(target, reproducer));
}

static bool is_part_of_test(const char *line) {
  static const char *const starts[] = {"// CHECK", "// WRONG", "// It succeeds,",
                                       "// The output is no longer"};
  for (int i = 0; i < COUNT_OF(starts); i++)
    if (text_starts_with(line, starts[i]))
      return true;
  return strstr(line, "RUN:") || strstr(line, "DEFINE:");
}

const char *with_own_run_line(const Target *target, const Reproducer *reproducer,
                              const char *text) {
  Arena *arena = reproducer->subject.module->arena;
  Test test = make_test(target, reproducer);
  Buffer own = {.arena = arena};
  print_header_line(&own, "RUN", test.run);
  if (text_starts_with(text, buffer_text(&own)) &&
      (text_starts_with(text + own.length, "// END.\n") || !has_lit_keyword(text + own.length)))
    return text;
  Buffer kept = {.arena = arena};
  for (const char *at = text; *at; at += *at == '\n') {
    const char *line = arena_strndup(arena, at, strcspn(at, "\n"));
    if (!text_starts_with(line + strspn(line, " \t"), "//") || !is_part_of_test(line))
      buffer_printf(&kept, "%s\n", line);
    at += strlen(line);
  }
  const char *body = text_trim(arena, buffer_text(&kept), kept.length);
  buffer_printf(&own, "%s%s\n\n%s", has_lit_keyword(body) ? "// END.\n" : "", body, test.checks);
  return buffer_text(&own);
}
