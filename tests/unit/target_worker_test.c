// Workers, on the compiler in tests/support/workers/faulty_compiler.c.
#include "support/files.h"
#include "support/testing.h"
#include "target/worker/worker.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static Arena arena;
enum { PATIENT_SECONDS = 30 };

static Worker worker = {.hang_seconds = PATIENT_SECONDS};
static Symbolizer symbolizer;

static RunResult run(const char *pass) {
  return worker_run(&worker, &symbolizer, &arena, pass, "program");
}

static pid_t serving_process(void) { return (pid_t)strtol(run("pid").output, NULL, 10); }

static void one_child_serves_until_it_is_recycled(void **state) {
  (void)state;
  pid_t first = serving_process();
  assert_int_equal(serving_process(), first);
  assert_int_not_equal(getpgid(first), getpgid(0));
  worker_recycle(&worker);
  assert_int_equal(kill(first, 0), -1);
  assert_int_not_equal(serving_process(), first);
}

static void each_crash_has_its_own_stable_site_and_costs_one_fork(void **state) {
  (void)state;
  static const char *const sites[][2] = {
      {"here", "SIGSEGV in raise_here < builtin_run"},
      {"there", "SIGSEGV in raise_there < builtin_run"},
      {"overflow", "heap-buffer-overflow in read_at < builtin_run"},
      {"undefined",
       "signed integer overflow: N + N cannot be represented in type 'int' in add_one"},
      {"assert", "strlen(program) == N' failed. in builtin_run"},
      {"recurse", "stack overflow in descend"},
      {"exit", "exit status 7"},
      {"chatter-and-crash", "SIGSEGV in raise_here"},
  };
  serving_process();
  pid_t parent = worker.parent;
  for (int i = 0; i < COUNT_OF(sites); i++) {
    RunResult result = run(sites[i][0]);
    assert_int_equal(result.status, RUN_CRASHED);
    assert_has(result.crash_site, sites[i][1]);
    assert_string_equal(run(sites[i][0]).crash_site, result.crash_site);
    assert_string_equal(run("").output, "program");
  }
  assert_int_equal(worker.parent, parent);
}

static void what_the_compiler_writes_is_bounded(void **state) {
  (void)state;
  RunResult result = run("chatter");
  assert_int_equal(result.status, RUN_OK);
  assert_has(result.diagnostic, "line 0 ");
  assert_has(result.diagnostic, "line 19999 ");
  assert_in_range(strlen(result.diagnostic), 1, 5000);
  assert_string_equal(run("").diagnostic, "");
}

static void a_hang_is_ended_and_survived(void **state) {
  (void)state;
  worker.hang_seconds = 0.2;
  RunResult spinning = run("spin");
  worker.hang_seconds = 0.02;
  RunResult sleeping = run("sleep");
  worker.hang_seconds = PATIENT_SECONDS;
  assert_int_equal(spinning.status, RUN_HUNG);
  assert_has(spinning.diagnostic, " spin\n");
  assert_int_equal(sleeping.status, RUN_HUNG);
  assert_has(sleeping.diagnostic, "no answer");
  assert_int_equal(run("").status, RUN_OK);
}

static void a_kill_from_outside_is_no_crash(void **state) {
  (void)state;
  kill(serving_process(), SIGKILL);
  assert_int_equal(run("").status, RUN_OK);
  kill(-worker.parent, SIGKILL);
  assert_int_equal(run("").status, RUN_OK);
}

static void ignore(int number) { (void)number; }

static void signals_do_not_disturb_a_large_run(void **state) {
  (void)state;
  enum { SIZE = 4 << 20 };
  char *program = memset(arena_alloc(&arena, SIZE + 1), 'x', SIZE);
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = ignore}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, 500}, {0, 500}}, NULL);
  worker_stop(&worker);
  symbolizer_close(&symbolizer);
  RunResult large = worker_run(&worker, &symbolizer, &arena, "", program), crash = run("here");
  setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
  assert_true(text_equal(large.output, program));
  assert_has(crash.crash_site, "raise_here");
}

static void a_fork_starts_its_own_worker_which_dies_with_it(void **state) {
  (void)state;
  pid_t ours = serving_process(), theirs[2];
  int ends[2];
  assert_int_equal(pipe(ends), 0);
  // So that the orphans become ours to wait for.
  assert_int_equal(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
  pid_t forked = fork();
  if (forked == 0) {
    theirs[1] = serving_process();
    theirs[0] = worker.parent;
    _exit(write(ends[1], theirs, sizeof theirs) < 0);
  }
  close(ends[1]);
  assert_int_equal(read(ends[0], theirs, sizeof theirs), sizeof theirs);
  assert_int_equal(waitpid(forked, NULL, 0), forked);
  assert_int_not_equal(theirs[1], ours);
  assert_int_equal(waitpid(theirs[0], NULL, 0), theirs[0]);
  // Its parent may have reaped it first.
  waitpid(theirs[1], NULL, 0);
  assert_int_equal(kill(theirs[1], 0), -1);
  assert_int_equal(serving_process(), ours);
}

int main(void) {
  strings_push(&arena, &worker.argv, helper_path(&arena, "faulty-worker"));
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_child_serves_until_it_is_recycled),
      cmocka_unit_test(each_crash_has_its_own_stable_site_and_costs_one_fork),
      cmocka_unit_test(what_the_compiler_writes_is_bounded),
      cmocka_unit_test(a_hang_is_ended_and_survived),
      cmocka_unit_test(a_kill_from_outside_is_no_crash),
      cmocka_unit_test(signals_do_not_disturb_a_large_run),
      cmocka_unit_test(a_fork_starts_its_own_worker_which_dies_with_it),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  worker_stop(&worker);
  symbolizer_close(&symbolizer);
  return failures;
}
