#include "support/process.h"
#include "support/testing.h"
#include "target/pipeline.h"

static Arena arena;

static Pipeline parsed(const char *text) {
  Pipeline pipeline;
  Diag diag = {0};
  if (!pipeline_parse(&arena, text, &pipeline, &diag))
    fail_msg("%s", diag.message);
  return pipeline;
}

static void nesting_is_flattened(void **state) {
  (void)state;
  Pipeline pipeline = parsed(" builtin.module( inline , func.func(cse, any(sccp{a=1}) ),last)\n");
  assert_int_equal(pipeline.count, 4);
  assert_string_equal(pipeline.passes[1].alone, "builtin.module(func.func(cse))");
  assert_string_equal(pipeline.passes[2].name, "sccp");
  assert_string_equal(pipeline.passes[2].options, "a=1");
  assert_string_equal(pipeline_text(&arena, pipeline),
                      "builtin.module(inline,func.func(cse),func.func(any(sccp{a=1})),last)");
}

static void only_the_outermost_module_is_implied(void **state) {
  (void)state;
  assert_string_equal(parsed("cse").passes[0].alone, "builtin.module(cse)");
  assert_string_equal(parsed("func.func(cse)").passes[0].alone, "builtin.module(func.func(cse))");
  const char *nested = "builtin.module(builtin.module(cse))";
  assert_string_equal(parsed(nested).passes[0].alone, nested);
  assert_int_equal(parsed("builtin.module()").count, 0);
}

static void options_hold_quotes_spaces_and_braces(void **state) {
  (void)state;
  Pipeline pipeline = parsed("p{ a=\"x }, y\" ab={q{r=1 s=2},t} flag c='' n=1,2 },q{}");
  assert_int_equal(pipeline.count, 2);
  const Pass *pass = &pipeline.passes[0];
  assert_string_equal(pass_option(&arena, pass, "a"), "x }, y");
  assert_string_equal(pass_option(&arena, pass, "ab"), "q{r=1 s=2},t");
  assert_string_equal(pass_option(&arena, pass, "flag"), "");
  assert_string_equal(pass_option(&arena, pass, "c"), "");
  assert_string_equal(pass_option(&arena, pass, "n"), "1,2");
  assert_null(pass_option(&arena, pass, "s"));
  assert_string_equal(pipeline.passes[1].alone, "builtin.module(q)");
}

static void a_malformed_pipeline_is_a_usage_error(void **state) {
  (void)state;
  const char *texts[] = {"",       "a,",  ",a",     "a(b",
                         "a)",     "a b", "a{",     "a{{}",
                         "a{x='}", "a}",  "a{}(b)", "a(a(a(a(a(a(a(a(a(a(a(a(a(a(a(a(a(a("};
  for (int i = 0; i < COUNT_OF(texts); i++) {
    Diag diag = {0};
    assert_false(pipeline_parse(&arena, texts[i], &(Pipeline){0}, &diag));
    assert_int_equal(diag.kind, DIAG_USAGE);
    assert_non_null(strstr(diag.message, "at column"));
  }
}

static void a_command_is_split_but_not_expanded(void **state) {
  (void)state;
  Strings words;
  assert_true(command_split(&arena, " a\\ b 'c \"d'e \"f\\\"\\g\" '' $HOME;* ", &words));
  assert_string_equal(strings_join(&arena, words, "|"), "a b|c \"de|f\"\\g||$HOME;*");
  assert_false(command_split(&arena, "a 'b", &words));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(nesting_is_flattened),
      cmocka_unit_test(only_the_outermost_module_is_implied),
      cmocka_unit_test(options_hold_quotes_spaces_and_braces),
      cmocka_unit_test(a_malformed_pipeline_is_a_usage_error),
      cmocka_unit_test(a_command_is_split_but_not_expanded),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
