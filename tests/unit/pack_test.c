// A packed run gives each program what a single run would, on mock tools and on mlir-opt.
#include "dialects/table.h"
#include "gen/gen.h"
#include "support/files.h"
#include "support/menus.h"
#include "support/process.h"
#include "support/testing.h"
#include "target/target.h"
#include "text/printer.h"
#include "text/reader.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define MOCK "tests/support/workers/mock-packing-opt"

static Arena arena;

static Target *open_spec(TargetSpec spec) {
  Diag diag = {0};
  Target *target = target_open(&spec, &diag);
  const char *required = getenv("HLOFUZZ_REQUIRE_TARGETS");
  if (!target && (spec.opt || (required && text_equal(required, "1"))))
    fail_msg("%s", diag.message);
  if (!target)
    skip();
  return target;
}

static Pipeline parsed(const char *text) {
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, text, &pipeline, &(Diag){0}));
  return pipeline;
}

static void forget(Target *target) { target_prefetch(target, &arena, (Pipeline){0}, (Strings){0}); }

// Every tenth, from the fifth, also has one of the words.
static Strings mock_programs(int count, const char *words) {
  Strings programs = {0}, odd = text_split(&arena, words, " ");
  for (int i = 0; i < count; i++)
    strings_push(&arena, &programs,
                 arena_printf(&arena, "program-%d\n%s\n", i,
                              i % 10 == 5 && i / 10 < odd.count ? odd.at[i / 10] : "plain"));
  return programs;
}

// Returns how many of the programs were not answered from memory.
static int run_all(Target *target, const Pass *pass, Strings programs, RunResult *results) {
  int missed = 0;
  for (int i = 0; i < programs.count; i++) {
    int64_t before = target_launches(target);
    results[i] = target_run(target, &arena, pass, programs.at[i]);
    missed += target_launches(target) > before;
  }
  return missed;
}

static void expect_failures_to_stay_apart(const char *command) {
  static const RunStatus expected[] = {RUN_CRASHED,        RUN_DECLINED,      RUN_OK,
                                       RUN_INVALID_OUTPUT, RUN_NO_ROUND_TRIP, RUN_INPUT_REJECTED,
                                       RUN_DECLINED,       RUN_CRASHED,       RUN_CRASHED};
  enum { COUNT = 200 };
  Target *target = open_spec((TargetSpec){.opt = command});
  Pipeline pipeline = parsed("rewrite");
  Strings programs = mock_programs(
      COUNT, "crash decline grumble invalid misprint malformed fail-silently crash crash-parser");
  target_prefetch(target, &arena, pipeline, programs);
  RunResult packed[COUNT];
  // No mark can tell a crash in the parser from one in printing the program before.
  assert_in_range(run_all(target, pipeline.passes, programs, packed), 1, 2);
  assert_in_range(target_launches(target), 1, 30);
  forget(target);
  for (int i = 0; i < COUNT; i++) {
    if (i % 10 != 5 || i / 10 >= COUNT_OF(expected)) {
      assert_int_equal(packed[i].status, RUN_OK);
      assert_has(packed[i].output,
                 arena_printf(&arena, "  program-%d\n  plain\n  rewritten\n}", i));
      assert_string_equal(packed[i].diagnostic, "");
      continue;
    }
    RunResult single = target_run(target, &arena, pipeline.passes, programs.at[i]);
    assert_int_equal(packed[i].status, expected[i / 10]);
    assert_int_equal(single.status, expected[i / 10]);
    assert_string_equal(packed[i].output, single.output);
    assert_string_equal(packed[i].crash_site, single.crash_site);
    const char *error = strstr(single.diagnostic, "error: ");
    assert_has(packed[i].diagnostic, error ? error : "");
  }
  target_close(target);
}

static void each_failure_goes_to_its_own_program(void **state) {
  (void)state;
  expect_failures_to_stay_apart(MOCK);
  expect_failures_to_stay_apart(MOCK " --old");
}

static void a_hang_stops_only_its_own_program(void **state) {
  (void)state;
  enum { COUNT = 30 };
  Target *target = open_spec((TargetSpec){.opt = MOCK});
  target_set_patience(target, 0.2);
  Pipeline pipeline = parsed("rewrite");
  Strings programs = mock_programs(COUNT, "plain spin");
  target_prefetch(target, &arena, pipeline, programs);
  RunResult packed[COUNT];
  assert_int_equal(run_all(target, pipeline.passes, programs, packed), 0);
  for (int i = 0; i < COUNT; i++)
    assert_int_equal(packed[i].status, i == 15 ? RUN_HUNG : RUN_OK);
  target_close(target);
}

static void a_pack_is_left_after_three_hangs(void **state) {
  (void)state;
  Target *target = open_spec((TargetSpec){.opt = MOCK});
  target_set_patience(target, 0.1);
  Pipeline pipeline = parsed("rewrite");
  Strings programs = mock_programs(50, "spin spin spin spin spin");
  target_prefetch(target, &arena, pipeline, programs);
  RunResult result;
  assert_int_equal(run_all(target, pipeline.passes, (Strings){programs.at + 25, 1}, &result), 0);
  assert_int_equal(result.status, RUN_HUNG);
  assert_int_equal(run_all(target, pipeline.passes, (Strings){programs.at + 26, 1}, &result), 1);
  target_close(target);
}

static void what_programs_leak_or_log_is_not_laid_on_the_next(void **state) {
  (void)state;
  enum { COUNT = 70 };
  Target *target = open_spec((TargetSpec){.opt = MOCK});
  Pipeline pipeline = parsed("rewrite");
  Strings programs = mock_programs(COUNT, "leak leak leak leak leak babble crash");
  setenv("HLOFUZZ_MEMORY_MB", "64", true);
  target_prefetch(target, &arena, pipeline, programs);
  RunResult packed[COUNT];
  int missed = run_all(target, pipeline.passes, programs, packed);
  unsetenv("HLOFUZZ_MEMORY_MB");
  assert_in_range(missed, 0, 3);
  for (int i = 0; i < COUNT; i++)
    assert_int_equal(packed[i].status, i == 65 ? RUN_CRASHED : RUN_OK);
  target_close(target);
}

static void a_huge_output_costs_only_its_own_program(void **state) {
  (void)state;
  enum { COUNT = 100 };
  Target *target = open_spec((TargetSpec){.opt = MOCK});
  Pipeline pipeline = parsed("rewrite");
  Strings programs = mock_programs(COUNT, "plain bloat");
  target_prefetch(target, &arena, pipeline, programs);
  RunResult packed[COUNT];
  assert_in_range(run_all(target, pipeline.passes, programs, packed), 1, 4);
  assert_in_range(target_launches(target), 1, 30);
  for (int i = 0; i < COUNT; i++)
    assert_int_equal(packed[i].status, i == 15 ? RUN_DECLINED : RUN_OK);
  target_close(target);
}

static void later_passes_and_parsing_alone_are_remembered(void **state) {
  (void)state;
  Target *target = open_spec((TargetSpec){.opt = MOCK});
  Pipeline pipeline = parsed("rewrite,rewrite");
  Strings programs = mock_programs(10, "malformed");
  target_prefetch(target, &arena, pipeline, programs);
  int64_t launches = target_launches(target);
  RunResult first = target_run(target, &arena, &pipeline.passes[0], programs.at[3]);
  assert_has(target_run(target, &arena, &pipeline.passes[1], first.output).output,
             "program-3\n  plain\n  rewritten\n  rewritten\n");
  assert_int_equal(target_launches(target), launches);
  // Triage must get a run of its own.
  target_restart(target);
  target_run(target, &arena, pipeline.passes, programs.at[3]);
  assert_int_equal(target_launches(target), launches + 2);

  target_prefetch(target, &arena, (Pipeline){0}, programs);
  RunResult packed[10];
  assert_int_equal(run_all(target, NULL, programs, packed), 0);
  assert_int_equal(packed[4].status, RUN_OK);
  assert_int_equal(packed[5].status, RUN_INPUT_REJECTED);
  target_close(target);
}

static void expect_run_singly(const char *command, const char *pass, const char *output) {
  enum { COUNT = 4 };
  Target *target = open_spec((TargetSpec){.opt = command});
  Pipeline pipeline = parsed(pass);
  Strings programs = mock_programs(COUNT, "");
  target_prefetch(target, &arena, pipeline, programs);
  RunResult results[COUNT];
  assert_int_equal(run_all(target, pipeline.passes, programs, results), COUNT);
  for (int i = 0; i < COUNT; i++)
    assert_has(results[i].output, output);
  int64_t launches = target_launches(target);
  target_prefetch(target, &arena, pipeline, programs);
  assert_int_equal(target_launches(target), launches);
  target_close(target);
}

static void a_pass_that_differs_when_packed_runs_singly_for_good(void **state) {
  (void)state;
  expect_run_singly(MOCK, "top-level-only", "rewritten");
  expect_run_singly(MOCK, "fails-when-nested", "rewritten");
  expect_run_singly(MOCK, "counts-modules", "module-0");
  // This tool knows nothing of packs.
  expect_run_singly("tests/support/workers/mock-opt", "rewrite", "rewritten");
}

static pid_t parent_of_run(Target *target) {
  RunResult result = target_run(target, &arena, parsed("parent").passes, "x");
  assert_int_equal(result.status, RUN_OK);
  assert_null(strstr(result.diagnostic, "hlofuzz"));
  return (pid_t)strtol(result.diagnostic, NULL, 10);
}

static void a_native_tool_is_loaded_once_and_forked(void **state) {
  (void)state;
  Target *script = open_spec((TargetSpec){.opt = "tests/support/workers/mock-opt"});
  assert_int_equal(parent_of_run(script), getpid());
  target_close(script);

  Target *native = open_spec((TargetSpec){.opt = "sh tests/support/workers/mock-opt"});
  pid_t server = parent_of_run(native);
  assert_true(server > 1 && server != getpid());
  assert_string_equal(target_run(native, &arena, parsed("crash").passes, "x").crash_site,
                      "SIGSEGV");
  target_set_patience(native, 0.02);
  assert_int_equal(target_run(native, &arena, parsed("spin").passes, "x").status, RUN_HUNG);
  target_set_patience(native, 1);
  assert_int_equal(parent_of_run(native), server);
  kill(server, SIGKILL);
  assert_int_not_equal(parent_of_run(native), server);
  target_close(native);
}

// Without the names of values and aliases, which depend on what else is in the file.
static const char *respelled(const char *output) {
  Diag diag = {0};
  const Module *module = read_module(&arena, op_table(), output, 1, &diag);
  if (!module)
    fail_msg("%s in:\n%s", diag.message, output);
  return module_text(module, FORM_GENERIC);
}

// The reference runs each program at the top level and in a context of its own, in one process.
static void expect_same_outputs(Target *reference, const Pass *pass, Strings programs,
                                Strings outputs) {
  if (!programs.count)
    return;
  RunResult all = target_run(reference, &arena, pass, strings_join(&arena, programs, "// -----\n"));
  if (all.status != RUN_OK)
    fail_msg("%s fails only when it is not packed: %s", pass->alone, all.diagnostic);
  const char *rest = all.output;
  for (int i = 0; i < programs.count; i++) {
    const char *split = strstr(rest, "// -----\n");
    const char *single = split ? arena_strndup(&arena, rest, (size_t)(split - rest)) : rest;
    rest = split ? split + strlen("// -----\n") : "";
    if (!text_equal(respelled(single), respelled(outputs.at[i])))
      fail_msg("%s gives\n%s\nalone, but packed\n%s", pass->alone, single, outputs.at[i]);
  }
}

static void expect_known_passes_to_pack(const char *version) {
  enum { COUNT = 8 };
  Target *target = open_spec((TargetSpec){arena_printf(&arena, "mlir@%s", version)});
  Target *reference = open_spec(
      (TargetSpec){.opt = arena_printf(&arena, "mlir-opt-%s --split-input-file", version)});
  target_set_patience(target, 0.2);
  Palette palette = palette_new(&arena, op_table(), &upstream_language, true);
  // Some of MLIR's folders read out of bounds on these, and so crash in some runs only.
  palette.features &= ~(FEATURE_POISON | FEATURE_BOUNDARIES);
  Choices choices = choices_from_seed(5);
  Strings pipelines = menu_pipelines(target, &arena), seen = {0};
  int compared = 0;
  for (int i = 0; i < pipelines.count; i++) {
    Pipeline pipeline = parsed(pipelines.at[i]);
    const Pass *pass = pipeline.passes;
    // A pass that mlir-opt does not have is run another way.
    if (pipeline.count > 1 || !known_pass(pass->name) || strings_contain(seen, pass->name) ||
        !text_ends_with(target_stock_command(target, &arena, pipeline, false),
                        arena_printf(&arena, "'%s' %%s", pass->alone)))
      continue;
    // It quotes the location of each op, which in a pack is another.
    if (text_equal(pass->name, "generate-runtime-verification"))
      continue;
    strings_push(&arena, &seen, pass->name);
    Strings programs = {0}, passed = {0}, outputs = {0};
    while (programs.count < COUNT)
      strings_push(&arena, &programs,
                   module_text(gen_program(&arena, &palette, &choices), FORM_CUSTOM));
    target_prefetch(target, &arena, pipeline, programs);
    RunResult packed[COUNT];
    if (run_all(target, pass, programs, packed) > 2)
      fail_msg("%s is not packed", pass->alone);
    forget(target);
    for (int j = 0; j < COUNT; j++) {
      if (packed[j].status == RUN_OK && !strstr(packed[j].diagnostic, "error: ")) {
        strings_push(&arena, &passed, programs.at[j]);
        strings_push(&arena, &outputs, packed[j].output);
      } else if (packed[j].status != RUN_CRASHED) {
        RunResult single = target_run(target, &arena, pass, programs.at[j]);
        if (single.status != packed[j].status)
          fail_msg("%s on\n%s\nsays %s\nalone, but packed %s", pass->alone, programs.at[j],
                   single.diagnostic, packed[j].diagnostic);
      }
    }
    expect_same_outputs(reference, pass, passed, outputs);
    compared += passed.count;
  }
  assert_true(seen.count >= 35 && compared >= seen.count * COUNT / 2);
  target_close(reference);
  target_close(target);
}

static void known_passes_pack_on_mlir_22(void **state) {
  (void)state;
  expect_known_passes_to_pack("22");
}

static void known_passes_pack_on_mlir_19(void **state) {
  (void)state;
  expect_known_passes_to_pack("19");
}

// A version manager's `python3` is a script that takes ten times as long as the mock.
static void put_real_python_first(void) {
  char log[] = "/tmp/hlofuzz-test-XXXXXX";
  int file = mkstemp(log), status;
  const char *argv[] = {"python3", "-c",
                        "import os, sys; print(os.path.dirname(sys.executable), end='')"};
  ProcessSpec spec = {{argv, COUNT_OF(argv)}, .descriptors = {[STDOUT_FILENO] = file}};
  if (process_wait(process_spawn(&spec), 60, &status) && status == 0)
    setenv("PATH", arena_printf(&arena, "%s:%s", file_read(&arena, log, NULL), getenv("PATH")), 1);
  close(file);
  unlink(log);
}

int main(int argc, char **argv) {
  if (argc > 1)
    cmocka_set_test_filter(argv[1]);
  put_real_python_first();
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_failure_goes_to_its_own_program),
      cmocka_unit_test(a_hang_stops_only_its_own_program),
      cmocka_unit_test(a_pack_is_left_after_three_hangs),
      cmocka_unit_test(what_programs_leak_or_log_is_not_laid_on_the_next),
      cmocka_unit_test(a_huge_output_costs_only_its_own_program),
      cmocka_unit_test(later_passes_and_parsing_alone_are_remembered),
      cmocka_unit_test(a_pass_that_differs_when_packed_runs_singly_for_good),
      cmocka_unit_test(a_native_tool_is_loaded_once_and_forked),
      cmocka_unit_test(known_passes_pack_on_mlir_22),
      cmocka_unit_test(known_passes_pack_on_mlir_19),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  arena_free(&arena);
  return failures;
}
