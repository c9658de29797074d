// A compiler that misbehaves is bounded and named for what it did: as a worker, as a command that
// the fork server starts, and as one behind a script.
#include "support/files.h"
#include "support/process.h"
#include "support/testing.h"
#include "target/adapter.h"
#include "target/crash/no_answer.h"
#include "target/process/confine.h"
#include "triage/stock.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { WORKER, FORKED, WRAPPED, WAYS } Way;

static const char program[] = "module { stablehlo.cosine }\n";
// For a run that must meet a limit on time, and for one that must not.
static const double SHORT_SECONDS = 0.03, PATIENT_SECONDS = 30;

static Arena arena;
static Worker worker;
static Symbolizer symbolizer;
static Target *commands[WAYS];

static RunResult run_on(Target *target, const char *pass, double seconds) {
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, pass, &pipeline, &(Diag){0}));
  target_set_patience(target, seconds / hang_seconds());
  return target_run(target, &arena, pipeline.passes, program);
}

static RunResult expect(Way way, const char *pass, double seconds, RunStatus status) {
  worker.hang_seconds = seconds;
  RunResult result = way == WORKER ? worker_run(&worker, &symbolizer, &arena, pass, program)
                                   : run_on(commands[way], pass, seconds);
  if (result.status != status)
    fail_msg("%s, way %d: status %d: %s", pass, way, result.status, result.diagnostic);
  return result;
}

static void expect_hang(Way way, const char *pass, double seconds, const char *site,
                        const char *text) {
  RunResult result = expect(way, pass, seconds, RUN_HUNG);
  assert_string_equal(result.crash_site, site);
  assert_has(result.diagnostic, text);
  assert_has(expect(way, "none", PATIENT_SECONDS, RUN_OK).output, program);
}

static void expect_no_answer(Way way, const char *pass, const char *text) {
  RunResult result = expect(way, pass, PATIENT_SECONDS, RUN_DECLINED);
  assert_true(gave_no_answer(result));
  assert_has(result.diagnostic, text);
}

static void each_hang_is_named(void **state) {
  (void)state;
  for (Way way = 0; way < WAYS; way++) {
    expect_hang(way, "spin-in-thread", SHORT_SECONDS, "", "still running");
    expect_hang(way, "spin-deaf", SHORT_SECONDS, "", "still running");
    expect_hang(way, "flood-errors", 2 * SHORT_SECONDS, "", "of processor time");
    expect_hang(way, "deadlock", SHORT_SECONDS, "asleep", "deadlocked");
    expect_hang(way, "poll-forever", SHORT_SECONDS, "asleep", "no answer");
    expect_hang(way, "stop-self", SHORT_SECONDS, "stopped", "stopped by a signal");
    expect_hang(way, "stop-parent-too", SHORT_SECONDS, "stopped", "stopped by a signal");
  }
}

static void memory_is_bounded(void **state) {
  (void)state;
  for (Way way = 0; way < WAYS; way++) {
    expect_hang(way, "hoard", PATIENT_SECONDS, "memory", "more than 32 MB");
    expect_hang(way, "hoard-slowly", PATIENT_SECONDS, "memory", "more than 32 MB");
  }
  expect_hang(FORKED, "hoard-in-child", PATIENT_SECONDS, "memory", "more than 32 MB");
}

static void what_is_held_before_a_run_is_not_laid_on_it(void **state) {
  (void)state;
  worker_recycle(&worker);
  int children = 0;
  for (int i = 0; i < 40; i++) {
    children += !worker.child;
    expect(WORKER, "leak", PATIENT_SECONDS, RUN_OK);
  }
  assert_in_range(children, 3, 10);
  const char *command = arena_printf(&arena, "'%s' --heavy", helper_path(&arena, "unruly-opt"));
  Target *heavy = target_open(&(TargetSpec){.opt = command}, &(Diag){0});
  assert_int_equal(run_on(heavy, "none", PATIENT_SECONDS).status, RUN_OK);
  target_close(heavy);
}

static void the_stock_tool_has_the_same_bound_on_memory(void **state) {
  (void)state;
  const char *light = arena_printf(&arena, "'%s'", helper_path(&arena, "unruly-opt"));
  const char *heavy = arena_printf(&arena, "%s --heavy", light);
  assert_non_null(stock_output(commands[FORKED], &arena, light, program));
  assert_null(stock_output(commands[FORKED], &arena, heavy, program));
  Target *always_heavy = target_open(&(TargetSpec){.opt = heavy}, &(Diag){0});
  assert_non_null(stock_output(always_heavy, &arena, heavy, program));
  target_close(always_heavy);
}

static void a_child_that_holds_the_pipe_delays_nothing(void **state) {
  (void)state;
  for (Way way = 0; way < WAYS; way++) {
    expect(way, "leave-child", PATIENT_SECONDS, RUN_OK);
    assert_has(expect(way, "leave-child-and-crash", PATIENT_SECONDS, RUN_CRASHED).crash_site,
               "SIGSEGV");
  }
}

static void a_kill_from_outside_is_no_finding(void **state) {
  (void)state;
  const char *token = arena_printf(&arena, "%s/token", scratch_folder());
  setenv("HLOFUZZ_TEST_TOKEN", token, true);
  worker_stop(&worker);
  launcher_stop(&target_compiler(commands[FORKED])->launcher);
  for (Way way = 0; way < WAYS; way++) {
    file_write(token, "");
    expect(way, "get-killed-once", PATIENT_SECONDS, RUN_OK);
    assert_false(file_exists(token));
    expect_no_answer(way, "get-killed", "from outside, by SIGKILL");
    expect_no_answer(way, "get-terminated", "from outside, by SIGTERM");
  }
}

static void strange_output_is_named_and_stays_text(void **state) {
  (void)state;
  for (Way way = 0; way < WAYS; way++) {
    assert_has(expect(way, "babble", PATIENT_SECONDS, RUN_OK).diagnostic,
               "before \033[2J??after\n");
    expect(way, "close-streams", PATIENT_SECONDS, RUN_OK);
  }
  worker_stop(&worker);
  for (Way way = FORKED; way < WAYS; way++) {
    expect_no_answer(way, "flood-output", "too large");
    expect_no_answer(way, "print-nothing", "its output is empty");
    expect_no_answer(way, "print-binary", "no program, but: \177?\033[2J");
    expect_no_answer(way, "print-chatter", "no program, but: x marks the op");
    assert_has(expect(way, "fail-silently", PATIENT_SECONDS, RUN_DECLINED).diagnostic,
               "exit status 1");
  }
}

static pid_t start_spinning(const cpu_set_t *processor, int policy) {
  pid_t pid = fork();
  if (pid > 0)
    return pid;
  alarm(60);
  sched_setaffinity(0, sizeof *processor, processor);
  sched_setscheduler(0, policy, &(struct sched_param){0});
  for (volatile bool forever = true; forever;)
    ;
  _exit(EXIT_FAILURE);
}

// The starved process gets a few thousandths of one processor.
static void waiting_for_a_processor_is_no_sleep(void **state) {
  (void)state;
  cpu_set_t processor;
  CPU_ZERO(&processor);
  CPU_SET(sched_getcpu(), &processor);
  pid_t pids[] = {start_spinning(&processor, SCHED_OTHER), start_spinning(&processor, SCHED_IDLE)};
  Watch watch = watch_start(&arena, pids[1], -1, (Limits){SHORT_SECONDS, .megabytes = 1e6});
  Overrun overrun = {OVERRUN_NONE};
  for (int i = 0; i < 40 && !overrun.kind; i++) {
    watch_poll(&watch, -1);
    overrun = watch_check(&watch);
  }
  for (int i = 0; i < COUNT_OF(pids); i++)
    process_stop(pids[i], 0);
  assert_int_not_equal(overrun.kind, OVERRUN_SLEEP);
}

int main(void) {
  setenv("HLOFUZZ_MEMORY_MB", "32", true);
  strings_push(&arena, &worker.argv, helper_path(&arena, "unruly-worker"));
  const char *tool = helper_path(&arena, "unruly-opt");
  const char *lines[] = {[FORKED] = arena_printf(&arena, "'%s'", tool),
                         [WRAPPED] =
                             arena_printf(&arena, "tests/support/workers/wrapper '%s'", tool)};
  for (Way way = FORKED; way < WAYS; way++) {
    Diag diag = {0};
    commands[way] = target_open(&(TargetSpec){.opt = lines[way]}, &diag);
    if (!commands[way])
      fatal("%s", diag.message);
  }
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_hang_is_named),
      cmocka_unit_test(memory_is_bounded),
      cmocka_unit_test(what_is_held_before_a_run_is_not_laid_on_it),
      cmocka_unit_test(the_stock_tool_has_the_same_bound_on_memory),
      cmocka_unit_test(a_child_that_holds_the_pipe_delays_nothing),
      cmocka_unit_test(a_kill_from_outside_is_no_finding),
      cmocka_unit_test(strange_output_is_named_and_stays_text),
      cmocka_unit_test(waiting_for_a_processor_is_no_sleep),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  worker_stop(&worker);
  symbolizer_close(&symbolizer);
  for (Way way = FORKED; way < WAYS; way++)
    target_close(commands[way]);
  return failures;
}
