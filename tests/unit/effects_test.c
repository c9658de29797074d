// Calls with side effects are part of what a pass must keep.
#include "dialects/table.h"
#include "oracle/oracle.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define CALL(target, operand, effect)                                                              \
  "stablehlo.custom_call @" target "(" operand ") {has_side_effect = " effect                      \
  "} : (tensor<i32>) -> ()\n"
#define FIRST CALL("first", "%one", "true")
#define SECOND CALL("second", "%two", "true")
#define FOR_EACH_ELEMENT(body)                                                                     \
  "\"stablehlo.map\"(%one) ({ ^bb0(%x: tensor<i32>):\n" body "stablehlo.return %x : tensor<i32>\n" \
  "}) {dimensions = array<i64>} : (tensor<i32>) -> tensor<i32>\n"

static Case case_of(Arena *arena, const char *body) {
  const char *text = arena_printf(arena,
                                  "func.func @main() {\n"
                                  "%%one = stablehlo.constant dense<1> : tensor<i32>\n"
                                  "%%two = stablehlo.constant dense<2> : tensor<i32>\n"
                                  "%sreturn }",
                                  body);
  Case subject;
  assert_true(case_load(arena, op_table(), (Chunk){text, 1}, &subject, &(Diag){0}));
  return subject;
}

// `summary` is "" where there must be no finding.
static void expect_finding(const char *before, const char *after, const char *summary) {
  Arena arena = {0};
  Case subject = case_of(&arena, before);
  Step step = {&arena,
               &subject,
               &(Trials){&subject, 1},
               .values_kept = true,
               .output = case_of(&arena, after).module,
               .tally = &(Tally){0}};
  Finding finding = {0};
  assert_string_equal(oracle_values_are_kept(&step, &finding) ? finding.summary : "", summary);
  arena_free(&arena);
}

static void a_lost_repeated_moved_or_changed_call_is_found(void **state) {
  (void)state;
  expect_finding(FIRST SECOND, FIRST, "side effect 1: expected @second, got none");
  expect_finding(FIRST, FIRST FIRST, "side effect 1: expected none, got @first");
  expect_finding(FIRST SECOND, SECOND FIRST, "side effect 0: expected @first, got @second");
  expect_finding(FIRST, CALL("first", "%two", "true"),
                 "side effect 0, operand 0, lane 0: expected 1, got 2");
}

static void what_a_compiler_may_do_is_no_finding(void **state) {
  (void)state;
  expect_finding(FIRST CALL("pure", "%one", "false") SECOND, FIRST SECOND, "");
  expect_finding(CALL("shape_assertion", "%one", "true"), "", "");
  expect_finding(FOR_EACH_ELEMENT(FIRST), FIRST FIRST, "");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_lost_repeated_moved_or_changed_call_is_found),
      cmocka_unit_test(what_a_compiler_may_do_is_no_finding)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
