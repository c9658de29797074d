// The command adapter, on tests/support/workers/mock-opt, and the names of targets.
#include "support/files.h"
#include "support/menus.h"
#include "support/process.h"
#include "support/testing.h"
#include "target/adapter.h"
#include "target/target.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena arena;
static Target *mock;

static Pipeline parsed(const char *text) {
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, text, &pipeline, &(Diag){0}));
  return pipeline;
}

static RunResult expect(const char *pass, const char *program, RunStatus status) {
  RunResult result = target_run(mock, &arena, parsed(pass).passes, program);
  if (result.status != status)
    fail_msg("%s: status %d, not %d: %s", pass, result.status, status, result.diagnostic);
  return result;
}

static void failures_with_one_exit_status_are_told_apart(void **state) {
  (void)state;
  assert_string_equal(expect("rewrite", "x", RUN_OK).output, "rewritten x\n");
  assert_has(expect("rewrite", "malformed", RUN_INPUT_REJECTED).diagnostic, "cannot read");
  assert_has(expect("nonesuch", "x", RUN_BAD_PIPELINE).diagnostic, "nonesuch");
  assert_has(expect("decline", "x", RUN_DECLINED).diagnostic, "not today");
  RunResult invalid = expect("invalid", "x", RUN_INVALID_OUTPUT);
  assert_has(invalid.diagnostic, "the verifier objects");
  assert_string_equal(invalid.output, "unverified\n");
  assert_has(expect("unprintable", "x", RUN_INVALID_OUTPUT).diagnostic, "null operand");
  assert_string_equal(expect("misprint", "x", RUN_NO_ROUND_TRIP).output, "generic\n");
}

static void crashes_and_hangs_are_survived(void **state) {
  (void)state;
  assert_string_equal(expect("crash", "x", RUN_CRASHED).crash_site, "SIGSEGV");
  assert_string_equal(expect("wrapped-crash", "x", RUN_CRASHED).crash_site, "SIGFPE");
  assert_string_equal(expect("fatal", "x", RUN_CRASHED).crash_site,
                      "LLVM ERROR: out of N registers at N");
  target_set_patience(mock, 0.02);
  expect("spin", "x", RUN_HUNG);
  expect("sleep", "x", RUN_HUNG);
  target_set_patience(mock, 1);
  expect("rewrite", "x", RUN_OK);
}

static void the_command_meets_no_shell(void **state) {
  (void)state;
  assert_has(expect("arguments", "x", RUN_OK).diagnostic, "[two words][$HOME;]");
  assert_string_equal(target_stock_command(mock, &arena, parsed("cse"), false),
                      "tests/support/workers/mock-opt 'two words' '$HOME;' "
                      "--pass-pipeline='builtin.module(cse)' %s");
}

static void dialects_and_passes_are_found_by_asking(void **state) {
  (void)state;
  assert_string_equal(target_name(mock), "opt:mock-opt");
  assert_int_equal(target_languages(mock) & (IN_HLO | IN_UPSTREAM), IN_HLO);
  assert_string_equal(strings_join(&arena, menu_pipelines(mock, &arena), " "),
                      "builtin.module(cse)");
  Choices choices = choices_from_bytes(NULL, 0);
  assert_has(menu_draw(&arena, menu_of(mock, &arena, &hlo_language, NULL), &choices), "(cse");
  assert_null(menu_draw(&arena, menu_of(mock, &arena, &upstream_language, NULL), &choices));

  Diag diag = {0};
  assert_true(target_check_pipeline(mock, &arena, parsed("rewrite,crash"), &diag));
  assert_false(target_check_pipeline(mock, &arena, parsed("rewrite,nonesuch"), &diag));
  assert_int_equal(diag.kind, DIAG_USAGE);
  assert_has(diag.message, "its passes include cse");
}

static void expect_refused(TargetSpec spec, const char *message) {
  Diag diag = {0};
  assert_null(target_open(&spec, &diag));
  assert_int_equal(diag.kind, DIAG_USAGE);
  assert_has(diag.message, message);
}

static void a_wrong_target_gets_the_choices_or_the_fix(void **state) {
  (void)state;
  expect_refused((TargetSpec){"jax"}, "the choices are builtin, mlir, mlir@16");
  expect_refused((TargetSpec){"enzyme@../x"}, "the choices include enzyme, enzyme@0.0.14");
  expect_refused((TargetSpec){"enzyme@0.0"}, "hlofuzz setup enzyme@0.0");
  expect_refused((TargetSpec){.opt = "no-such-opt"}, "cannot find");
  expect_refused((TargetSpec){.opt = " "}, "empty");
  expect_refused((TargetSpec){.opt = "a 'b"}, "quote");
  expect_refused((TargetSpec){.opt = "false"}, "reads no function");
  setenv("HLOFUZZ_CACHE", "tests/support/workers", true);
  expect_refused((TargetSpec){"jaxlib@0.6.2"}, "hlofuzz setup jaxlib@0.6.2");
}

static void the_set_up_script_offers_the_same_targets(void **state) {
  (void)state;
  char log[] = "/tmp/hlofuzz-test-XXXXXX";
  close(mkstemp(log));
  const char *argv[] = {"scripts/setup.sh", "target", "nonesuch"};
  int status;
  assert_true(
      process_wait(process_spawn(&(ProcessSpec){{argv, COUNT_OF(argv)}, .log = log}), 60, &status));
  const char *said = file_read(&arena, log, NULL);
  unlink(log);
  assert_int_equal(WEXITSTATUS(status), EXIT_USAGE);
  const char *script = file_read(&arena, argv[0], NULL);
  for (const TargetKind *const *kind = target_kinds(); *kind; kind++) {
    assert_has(said, arena_printf(&arena, " %s", (*kind)->name));
    if ((*kind)->default_version)
      assert_has(script, arena_printf(&arena, "[%s]=%s", (*kind)->name, (*kind)->default_version));
  }
}

int main(void) {
  Diag diag = {0};
  mock =
      target_open(&(TargetSpec){.opt = "tests/support/workers/mock-opt 'two words' $HOME;"}, &diag);
  if (!mock)
    fatal("%s", diag.message);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(failures_with_one_exit_status_are_told_apart),
      cmocka_unit_test(crashes_and_hangs_are_survived),
      cmocka_unit_test(the_command_meets_no_shell),
      cmocka_unit_test(dialects_and_passes_are_found_by_asking),
      cmocka_unit_test(a_wrong_target_gets_the_choices_or_the_fix),
      cmocka_unit_test(the_set_up_script_offers_the_same_targets),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  target_close(mock);
  return failures;
}
