// Block coverage, on tests/support/workers/awkward_worker.c and on the real compilers.
#include "cover/blocks.h"
#include "dialects/languages.h"
#include "dialects/table.h"
#include "gen/gen.h"
#include "support/files.h"
#include "support/testing.h"
#include "target/worker/worker.h"
#include "text/printer.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PATIENT_SECONDS = 60, PROGRAMS = 200 };

static Arena arena;
static Symbolizer symbolizer;
static const char *path;

static int forget_blocks(void **state) {
  (void)state;
  unlink(path);
  return 0;
}

static Worker worker_named(const char *name, const char *coverage) {
  Worker worker = {.hang_seconds = PATIENT_SECONDS, .coverage = coverage};
  strings_push(&arena, &worker.argv, helper_path(&arena, name));
  return worker;
}

static RunResult run(Worker *worker, const char *pass) {
  return worker_run(worker, &symbolizer, &arena, pass, "");
}

static int new_blocks(Worker *worker, const char *pass) {
  run(worker, pass);
  return worker_take_new_blocks(worker);
}

static void skip_without_breakpoints(void) {
  const char *reason = blocks_unavailable(&arena, path);
  if (reason && (strstr(reason, "Zydis") || strstr(reason, "x86-64")))
    skip();
  assert_null(reason);
}

static void a_block_counts_once(void **state) {
  Worker worker = worker_named(*state, path), second = worker_named(*state, path);
  assert_int_equal(blocks_reached(path), 0);
  int first = new_blocks(&worker, "0");
  skip_without_breakpoints();
  assert_true(first > 0);
  // The serving loop is in the executable too, and has now been round.
  new_blocks(&worker, "0");
  assert_int_equal(new_blocks(&worker, "0"), 0);
  int64_t before = blocks_reached(path);
  int behind_jump_table = new_blocks(&worker, "3");
  assert_true(behind_jump_table > 0);
  assert_int_equal(blocks_reached(path), before + behind_jump_table);

  assert_true(new_blocks(&worker, "abort") > 0);
  new_blocks(&worker, "3");
  assert_int_equal(new_blocks(&worker, "abort"), 0);
  assert_int_equal(new_blocks(&worker, "3"), 0);
  worker_stop(&worker);
  assert_int_equal(new_blocks(&worker, "3"), 0);
  assert_int_equal(new_blocks(&second, "3"), 0);
  assert_true(new_blocks(&second, "4") > 0);
  assert_int_equal(new_blocks(&worker, "4"), 0);
  worker_stop(&worker);
  worker_stop(&second);
}

static void assert_same(RunResult covered, RunResult plain) {
  assert_int_equal(covered.status, plain.status);
  assert_string_equal(covered.output, plain.output);
  assert_string_equal(covered.crash_site, plain.crash_site);
}

static void awkward_code_behaves_the_same(void **state) {
  (void)state;
  static const char *const passes[] = {"threads", "data", "block",   "handle",
                                       "int3",    "ud2",  "recurse", "abort"};
  Worker covered = worker_named("awkward-worker", path),
         plain = worker_named("awkward-worker", NULL);
  for (int i = 0; i < COUNT_OF(passes); i++) {
    RunResult result = run(&covered, passes[i]);
    skip_without_breakpoints();
    assert_int_equal(result.status, i < 4 ? RUN_OK : RUN_CRASHED);
    assert_same(result, run(&plain, passes[i]));
    // A block that starts with the compiler's own trap takes no breakpoint.
    assert_true(worker_take_new_blocks(&covered) > 0 || text_equal(passes[i], "int3"));
    assert_int_equal(worker_take_new_blocks(&plain), 0);
  }
  worker_stop(&covered);
  worker_stop(&plain);
}

static Target *open_or_skip(const char *name, const char *coverage) {
  Diag diag = {0};
  Target *target = target_open(&(TargetSpec){name, .coverage = coverage}, &diag);
  const char *required = getenv("HLOFUZZ_REQUIRE_TARGETS");
  if (!target && required && text_equal(required, "1"))
    fail_msg("%s", diag.message);
  if (!target)
    skip();
  target_set_patience(target, 10);
  return target;
}

static void a_real_compiler_behaves_the_same(void **state) {
  Target *covered = open_or_skip(*state, path), *plain = open_or_skip(*state, NULL);
  bool is_upstream = text_equal(*state, "mlir");
  Palette palette =
      palette_new(&arena, op_table(), is_upstream ? &upstream_language : &hlo_language, false);
  // Folders that read poison as a constant crash in some runs only.
  palette.features &= ~FEATURE_POISON;
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, "canonicalize", &pipeline, &(Diag){0}));
  int taken = 0, accepted = 0;
  for (int seed = 0; seed < PROGRAMS; seed++) {
    Choices choices = choices_from_seed((uint64_t)seed);
    const char *text = module_text(gen_program(&arena, &palette, &choices), FORM_GENERIC);
    RunResult result = target_run(covered, &arena, pipeline.passes, text);
    if (blocks_unavailable(&arena, path))
      break;
    assert_same(result, target_run(plain, &arena, pipeline.passes, text));
    accepted += result.status == RUN_OK;
    taken += target_take_new_blocks(covered);
  }
  target_close(covered);
  target_close(plain);
  skip_without_breakpoints();
  assert_true(accepted > PROGRAMS / 2);
  assert_true(taken > 10000);
  // Closing may reach the end of the serving loop.
  assert_in_range(blocks_reached(path), taken, taken + 50);
}

static void a_refusal_is_recorded_and_the_worker_goes_on(void **state) {
  (void)state;
  Target *target = open_or_skip("mlir", path);
  // Room for the file of blocks, and not for a copy of MLIR's code.
  struct rlimit before;
  getrlimit(RLIMIT_FSIZE, &before);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof(BlocksFile), before.rlim_max});
  RunResult result = target_run(target, &arena, NULL, "func.func @main() { return }");
  setrlimit(RLIMIT_FSIZE, &before);
  assert_int_equal(result.status, RUN_OK);
  assert_int_equal(target_take_new_blocks(target), 0);
  assert_non_null(blocks_unavailable(&arena, path));
  target_close(target);
}

static void another_file_is_left_alone(void **state) {
  (void)state;
  file_write(path, "notes");
  Diag diag = {0};
  assert_null(blocks_file_map(path, &diag));
  assert_has(diag.message, "holds something else");
  assert_string_equal(file_read(&arena, path, NULL), "notes");
  assert_int_equal(blocks_reached(path), 0);
}

#define TEST_ON(test, name)                                                                        \
  { #test "/" name, test, forget_blocks, NULL, name }

int main(void) {
  char folder[] = "/tmp/hlofuzz-blocks-XXXXXX";
  if (!mkdtemp(folder))
    fatal_system("cannot make a folder");
  path = arena_printf(&arena, "%s/blocks", folder);
  const struct CMUnitTest tests[] = {
      TEST_ON(a_block_counts_once, "awkward-worker"),
      TEST_ON(a_block_counts_once, "awkward-guard-worker"),
      TEST_ON(a_block_counts_once, "awkward-counter-worker"),
      cmocka_unit_test_setup(awkward_code_behaves_the_same, forget_blocks),
      TEST_ON(a_real_compiler_behaves_the_same, "mlir"),
      TEST_ON(a_real_compiler_behaves_the_same, "jaxlib"),
      TEST_ON(a_real_compiler_behaves_the_same, "enzyme"),
      cmocka_unit_test_setup(a_refusal_is_recorded_and_the_worker_goes_on, forget_blocks),
      cmocka_unit_test_setup(another_file_is_left_alone, forget_blocks),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  symbolizer_close(&symbolizer);
  folder_remove(folder);
  return failures;
}
