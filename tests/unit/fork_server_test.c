// A run that is forked late, or ends early, gives what a whole process would.
#include "support/files.h"
#include "support/testing.h"
#include "target/adapter.h"

#include <stdlib.h>

enum { RUNS = 24 };

static const char harmless[] = "module { stablehlo.sine }\n",
                  harmful[] = "module { stablehlo.cosine }\n";

static Arena arena;

static Target *open_tool(const char *habit) {
  const char *line = arena_printf(&arena, "'%s' %s", helper_path(&arena, "forked-opt"), habit);
  Target *target = target_open(&(TargetSpec){.opt = line}, &(Diag){0});
  assert_non_null(target);
  target_skip_round_trip(target, true);
  return target;
}

static RunResult run_on(Target *target, const char *pass, const char *program) {
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, pass, &pipeline, &(Diag){0}));
  return target_run(target, &arena, pipeline.passes, program);
}

// Each must give its own program back.
static int runs_that_say(Target *target, const char *pass, const char *text) {
  int count = 0;
  for (int i = 0; i < RUNS; i++) {
    const char *program = arena_printf(&arena, "%s// %d\n", harmless, i);
    RunResult result = run_on(target, pass, program);
    assert_int_equal(result.status, RUN_OK);
    assert_string_equal(result.output, program);
    count += strstr(result.diagnostic, text) != NULL;
  }
  return count;
}

static int runs_of_habit_that_say(const char *habit, const char *text) {
  Target *target = open_tool(habit);
  int count = runs_that_say(target, "none", text);
  target_close(target);
  return count;
}

static void an_ordinary_tool_takes_both_shortcuts(void **state) {
  (void)state;
  assert_true(runs_of_habit_that_say("", "from the read") > RUNS / 2);
  assert_in_range(runs_of_habit_that_say("", "full exit"), 1, RUNS / 2);
}

static void nothing_before_the_read_is_lost(void **state) {
  (void)state;
  assert_int_equal(runs_of_habit_that_say("--warns-first", "a warning"), RUNS);
  assert_int_equal(runs_of_habit_that_say("--opens-first", "from the start"), RUNS);
}

static void nothing_at_the_exit_is_lost(void **state) {
  (void)state;
  assert_int_equal(runs_of_habit_that_say("--prints-late", "full exit"), RUNS);
  setenv("LLVM_PROFILE_FILE", "/dev/null", true);
  assert_int_equal(runs_of_habit_that_say("--profiled", "full exit"), RUNS);
  unsetenv("LLVM_PROFILE_FILE");
}

static void a_crash_at_the_exit_is_seen_and_then_never_missed(void **state) {
  (void)state;
  Target *target = open_tool("");
  runs_that_say(target, "fail-late", "");
  int misses = 0;
  while (misses < RUNS && run_on(target, "fail-late", harmful).status != RUN_CRASHED)
    misses++;
  assert_true(misses < RUNS);
  for (int i = 0; i < RUNS; i++)
    assert_int_equal(run_on(target, "fail-late", harmful).status, RUN_CRASHED);
  target_close(target);
}

static void a_verdict_rests_on_full_exits(void **state) {
  (void)state;
  Target *target = open_tool("");
  runs_that_say(target, "none", "");
  target_skip_round_trip(target, false);
  assert_int_equal(runs_that_say(target, "none", "full exit"), RUNS);
  target_close(target);
}

static void a_hang_costs_only_its_own_run(void **state) {
  (void)state;
  Target *target = open_tool("");
  runs_that_say(target, "spin-deaf", "");
  target_set_patience(target, 0.02);
  assert_int_equal(run_on(target, "spin-deaf", harmful).status, RUN_HUNG);
  target_set_patience(target, 10);
  assert_int_equal(runs_that_say(target, "spin-deaf", "from the read"), RUNS);
  target_close(target);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_ordinary_tool_takes_both_shortcuts),
      cmocka_unit_test(nothing_before_the_read_is_lost),
      cmocka_unit_test(nothing_at_the_exit_is_lost),
      cmocka_unit_test(a_crash_at_the_exit_is_seen_and_then_never_missed),
      cmocka_unit_test(a_verdict_rests_on_full_exits),
      cmocka_unit_test(a_hang_costs_only_its_own_run),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
