// Each chunk of tests/data/cases/*.mlir gives the results or the error that its comments expect, in
// the form that it is written in and after printing in either form.
#include "dialects/table.h"
#include "oracle/run_case.h"
#include "support/files.h"
#include "support/testing.h"
#include "verify/verify.h"

// The text after each `marker`, a line each.
static const char *expectations(Arena *arena, const char *text, const char *marker) {
  Buffer lines = {.arena = arena};
  for (const char *at = strstr(text, marker); at; at = strstr(at + 1, marker)) {
    const char *line = at + strlen(marker);
    buffer_printf(&lines, "%s\n", text_trim(arena, line, strcspn(line, "\n")));
  }
  return buffer_text(&lines);
}

static const char *results_of(const Case *subject, Diag *diag) {
  Buffer results = {.arena = subject->module->arena};
  return run_case(subject, &results, diag) ? buffer_text(&results) : NULL;
}

static const char *results_after_printing(Case subject, Form form, Diag *diag) {
  Case reread;
  Chunk printed = {module_text(subject.module, form), 1};
  if (!case_load(subject.module->arena, op_table(), printed, &reread, diag))
    return NULL;
  subject.module = reread.module;
  return results_of(&subject, diag);
}

// NULL if the chunk does what it says.
static const char *mismatch(Arena *arena, Chunk chunk) {
  const char *expected = expectations(arena, chunk.text, "// expect:");
  const char *error = expectations(arena, chunk.text, "// expect-error:");
  Case subject;
  Diag diag = {0};
  bool loaded = case_load(arena, op_table(), chunk, &subject, &diag);
  const char *actual = loaded ? results_of(&subject, &diag) : NULL;
  const char *message = arena_printf(arena, "%s: %s", diag_kind_name(diag.kind), diag.message);
  if (*error)
    return !actual && strstr(message, text_trim(arena, error, strlen(error)))
               ? NULL
               : arena_printf(arena, "expected the error %sgot %s", error,
                              actual ? actual : message);
  if (!*expected && !strstr(chunk.text, "check.expect"))
    return "it expects nothing";
  for (Form form = FORM_CUSTOM; form <= FORM_GENERIC && actual && text_equal(actual, expected);
       form++)
    actual = results_after_printing(subject, form, &diag);
  if (actual && text_equal(actual, expected))
    return NULL;
  return arena_printf(arena, "expected\n%sgot\n%s", expected, actual ? actual : diag.message);
}

static void every_case_does_what_it_expects(void **state) {
  (void)state;
  Arena arena = {0};
  Strings paths = folder_list(&arena, "tests/data/cases");
  int failures = 0;
  for (int i = 0; i < paths.count; i++) {
    Chunks chunks = split_chunks(&arena, file_read(&arena, paths.at[i], NULL));
    for (int j = 0; j < chunks.count; j++) {
      const char *problem = mismatch(&arena, chunks.at[j]);
      if (problem)
        fprintf(stderr, "%s:%d: %s\n", paths.at[i], chunks.at[j].first_line, problem);
      failures += problem != NULL;
    }
  }
  assert_true(paths.count > 0);
  assert_int_equal(failures, 0);
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_case_does_what_it_expects)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
