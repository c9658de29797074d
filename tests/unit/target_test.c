// The adapters, on the real compilers. One that is not installed is skipped, except in CI.
#include "compilers/enzyme/enzyme.h"
#include "compilers/jaxlib/jaxlib.h"
#include "support/files.h"
#include "support/menus.h"
#include "support/process.h"
#include "support/testing.h"
#include "target/hints.h"

#include <stdlib.h>
#include <unistd.h>

static const char integer_sum[] = "func.func @main() -> i32 {\n"
                                  "  %a = arith.constant 40 : i32\n"
                                  "  %b = arith.constant 2 : i32\n"
                                  "  %r = arith.addi %a, %b : i32\n"
                                  "  return %r : i32\n}\n";
static const char padding[] = "func.func @main(%x: tensor<?x4xf32>, %p: f32) -> tensor<?x7xf32> {\n"
                              "  %r = tensor.pad %x low[5, 1] high[0, 2] {\n"
                              "  ^bb0(%i: index, %j: index):\n"
                              "    tensor.yield %p : f32\n"
                              "  } : tensor<?x4xf32> to tensor<?x7xf32>\n"
                              "  return %r : tensor<?x7xf32>\n}\n";
static const char tangent[] = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {\n"
                              "  %r = stablehlo.tan %x : tensor<4xf32>\n"
                              "  return %r : tensor<4xf32>\n}\n";
static const char tensor_sum[] = "func.func @main() -> tensor<i64> {\n"
                                 "  %a = stablehlo.constant dense<21> : tensor<i64>\n"
                                 "  %r = stablehlo.add %a, %a : tensor<i64>\n"
                                 "  return %r : tensor<i64>\n}\n";
static const char no_main[] = "func.func @f() { return }\nfunc.func @g() { return }\n";
static const char batched_constant[] =
    "func.func private @ones(%x: tensor<2xf64>) -> tensor<2xf64> {\n"
    "  %r = chlo.constant dense<1.0> : tensor<2xf64>\n"
    "  return %r : tensor<2xf64>\n}\n"
    "func.func @main(%x: tensor<3x2xf64>) -> tensor<3x2xf64> {\n"
    "  %r = \"enzyme.batch\"(%x) {fn = @ones, batch_shape = array<i64: 3>}\n"
    "      : (tensor<3x2xf64>) -> tensor<3x2xf64>\n"
    "  return %r : tensor<3x2xf64>\n}\n";

static Arena arena;
static Target *target;

static int close_target(void **state) {
  (void)state;
  target_close(target);
  target = NULL;
  return 0;
}

static void open_spec(TargetSpec spec) {
  close_target(NULL);
  Diag diag = {0};
  target = target_open(&spec, &diag);
  const char *required = getenv("HLOFUZZ_REQUIRE_TARGETS");
  if (!target && required && text_equal(required, "1"))
    fail_msg("%s", diag.message);
  if (!target) {
    print_message("%s\n", diag.message);
    skip();
  }
}

static void open_named(const char *name) { open_spec((TargetSpec){name}); }

static Pipeline parsed(const char *text) {
  Pipeline pipeline;
  assert_true(pipeline_parse(&arena, text, &pipeline, &(Diag){0}));
  return pipeline;
}

static RunResult expect(const char *pass, const char *program, RunStatus status) {
  RunResult result = target_run(target, &arena, pass ? parsed(pass).passes : NULL, program);
  if (result.status != status)
    fail_msg("%s: status %d, not %d: %s", pass, result.status, status, result.diagnostic);
  return result;
}

// Returns what the command printed.
static const char *expect_stock(const char *pass, const char *program, bool reparse,
                                bool succeeds) {
  char folder[] = "/tmp/hlofuzz-test-XXXXXX";
  assert_non_null(mkdtemp(folder));
  const char *file = arena_printf(&arena, "%s/case.mlir", folder);
  const char *log = arena_printf(&arena, "%s/log", folder);
  file_write(file, program);
  const char *command = target_stock_command(target, &arena, parsed(pass), reparse);
  const char *hole = strstr(command, "%s"), *bin = target_stock_folder(target);
  assert_null(strchr(command, '\n'));
  const char *argv[] = {
      "sh", "-c", arena_printf(&arena, "%.*s%s%s", (int)(hole - command), command, file, hole + 2)};
  const char *path = arena_printf(&arena, "PATH=%s:%s", bin ? bin : folder, getenv("PATH"));
  int status;
  assert_true(process_wait(process_spawn(&(ProcessSpec){{argv, COUNT_OF(argv)}, {&path, 1}, log}),
                           300, &status));
  const char *printed = file_read(&arena, log, NULL);
  folder_remove(folder);
  if ((status == 0) != succeeds)
    fail_msg("%s ended with %d: %s", command, status, printed);
  return printed;
}

static void check_refusals(const char *program) {
  expect(NULL, program, RUN_OK);
  assert_has(expect("cse", "func.func @f() -> i32 { return }", RUN_INPUT_REJECTED).diagnostic,
             "error");
  expect("nonesuch", program, RUN_BAD_PIPELINE);
  expect("cse{nonesuch=1}", program, RUN_BAD_PIPELINE);
  Diag diag = {0};
  assert_false(target_check_pipeline(target, &arena, parsed("cse,nonesuch"), &diag));
  assert_has(diag.message, "canonicalize");
}

static void mlir_folds(void **state) {
  open_named(*state);
  RunResult result = expect("canonicalize", integer_sum, RUN_OK);
  assert_has(result.output, "\"arith.constant\"");
  assert_has(result.output, "42 : i32");
  assert_has(expect_stock("canonicalize", integer_sum, true, true), "42 : i32");
  check_refusals(integer_sum);
}

static void a_pass_under_the_wrong_op_is_a_bad_pipeline(void **state) {
  open_named(*state);
  expect("linalg-detensorize", integer_sum, RUN_BAD_PIPELINE);
  expect("func.func(linalg-detensorize)", integer_sum, RUN_OK);
}

static void mlir_reifies(void **state) {
  open_named(*state);
  RunResult result = expect("reify", padding, RUN_OK);
  assert_has(result.output, "\"hlofuzz.reified\"");
  assert_has(result.output, "{results = 1 : i64, sizes = [array<i64: -9223372036854775808, 7>]}");
  assert_has(expect_stock("reify", padding, false, true), "tensor.pad");
}

// Only a tool has the passes that MLIR tests itself with.
static void mlir_opt_fails_in_each_way(void **state) {
  open_named(*state);
  expect("func.func(test-pass-failure)", integer_sum, RUN_DECLINED);
  expect("func.func(test-pass-create-invalid-ir{emit-invalid-ir=true})", integer_sum,
         RUN_INVALID_OUTPUT);
  RunResult crash = expect("func.func(test-pass-crash)", integer_sum, RUN_CRASHED);
  assert_has(crash.crash_site, "SIGABRT in ");
  assert_string_equal(expect("func.func(test-pass-crash)", padding, RUN_CRASHED).crash_site,
                      crash.crash_site);
  expect_stock("func.func(test-pass-crash)", integer_sum, false, false);
}

static void jaxlib_folds(void **state) {
  open_named(*state);
  assert_has(expect("stablehlo-refine-shapes", tensor_sum, RUN_OK).output, "dense<42>");
  assert_has(expect_stock("stablehlo-refine-shapes", tensor_sum, true, true), "dense<42>");
  assert_has(expect("stablehlo-refine-shapes", no_main, RUN_DECLINED).diagnostic, "main");
  check_refusals(tangent);
}

static void jaxlib_survives_its_faults(void **state) {
  open_named(*state);
  const char *by_zero = "func.func @main() -> tensor<i64> {\n"
                        "  %a = stablehlo.constant dense<1> : tensor<i64>\n"
                        "  %z = stablehlo.constant dense<0> : tensor<i64>\n"
                        "  %r = stablehlo.remainder %a, %z : tensor<i64>\n"
                        "  return %r : tensor<i64>\n}\n";
  assert_has(expect("stablehlo-refine-shapes", by_zero, RUN_CRASHED).crash_site,
             "SIGFPE in mlir::stablehlo::");
  expect_stock("stablehlo-refine-shapes", by_zero, false, false);
  const char *unsigned_constant = "func.func @main() -> tensor<ui8> {\n"
                                  "  %r = stablehlo.constant dense<1> : tensor<ui8>\n"
                                  "  return %r : tensor<ui8>\n}\n";
  expect("stablehlo-convert-to-signless", unsigned_constant, RUN_INVALID_OUTPUT);
  expect_stock("stablehlo-convert-to-signless", unsigned_constant, false, false);

  const char *expander = "stablehlo-compatibility-expander";
  const char *old = arena_printf(&arena, "%s{target=1.3.0}", expander);
  assert_has(expect(old, tangent, RUN_OK).output, "\"stablehlo.cosine\"");
  assert_false(target_check_pipeline(target, &arena, parsed(expander), &(Diag){0}));
}

static void enzyme_batches_and_keeps_main_public(void **state) {
  open_named(*state);
  const char *output = expect("enzyme-batch", batched_constant, RUN_OK).output;
  assert_null(strstr(output, "enzyme.batch"));
  assert_has(expect("symbol-dce", output, RUN_OK).output, "sym_name = \"main\"}");
  assert_has(expect("enzyme-hlo-opt", tensor_sum, RUN_OK).output, "dense<42>");
  assert_has(expect_stock("enzyme-hlo-opt", tensor_sum, true, true), "dense<42>");
  expect("stablehlo-refine-shapes", no_main, RUN_DECLINED);
  // It cannot read VHLO, which is no fault of the pass.
  expect("stablehlo-legalize-to-vhlo", tangent, RUN_OK);
  check_refusals(tangent);
}

static void enzyme_runs_its_pipeline_for_jax(void **state) {
  open_named(*state);
  const char *down = ENZYME_JAX_PASSES "{transpose_propagate=down}";
  assert_has(expect(ENZYME_JAX_PASSES, tensor_sum, RUN_OK).output, "dense<42>");
  assert_has(expect(down, tensor_sum, RUN_OK).output, "dense<42>");
  assert_has(expect_stock(down, tensor_sum, true, true), "dense<42>");
  assert_has(expect(ENZYME_JAX_PASSES "{colour=red}", tensor_sum, RUN_BAD_PIPELINE).diagnostic,
             "colour");
}

static void enzyme_tells_invalid_output_by_its_wording(void **state) {
  open_named(*state);
  assert_has(expect("enzyme-batch", batched_constant, RUN_INVALID_OUTPUT).diagnostic,
             "chlo.constant");
  expect_stock("enzyme-batch", batched_constant, false, false);
}

static void builtin_is_the_same_in_a_worker(void **state) {
  (void)state;
  open_named("builtin");
  const char *direct = expect("fold", integer_sum, RUN_OK).output;
  open_spec((TargetSpec){"builtin", .isolate = true});
  assert_string_equal(expect("fold", integer_sum, RUN_OK).output, direct);
  assert_has(expect("cse", integer_sum, RUN_BAD_PIPELINE).diagnostic, "fold");
}

static void draws_follow_the_seed_and_can_run(void **state) {
  open_named(*state);
  enum { DRAWS = 200 };
  int single = 0;
  Candidates menu = menu_of(
      target, &arena, target_languages(target) & IN_HLO ? &hlo_language : &upstream_language, NULL);
  for (int seed = 0; seed < DRAWS; seed++) {
    Choices first = choices_from_seed(seed), second = first;
    const char *text = menu_draw(&arena, menu, &first);
    assert_string_equal(menu_draw(&arena, menu, &second), text);
    Pipeline pipeline = parsed(text);
    Diag diag = {0};
    if (!target_check_pipeline(target, &arena, pipeline, &diag))
      fail_msg("%s", diag.message);
    for (int i = 0; i + 1 < pipeline.count; i++)
      assert_false(pass_traits(&pipeline.passes[i]) & PASS_REIFIES);
    single += pipeline.count == 1;
  }
  assert_in_range(single, DRAWS / 2, DRAWS - 1);
}

// A misspelt name or option would otherwise just never be drawn.
static void everything_listed_runs_on_some_target(void **state) {
  (void)state;
  const char *names[] = {"builtin",       "mlir",   "jaxlib", "jaxlib@0.4.38",
                         "jaxlib@0.4.34", "enzyme", "xla",    "iree"};
  const char *offered = "";
  for (int i = 0; i < COUNT_OF(names); i++) {
    open_named(names[i]);
    offered = arena_printf(&arena, "%s\n%s", offered,
                           strings_join(&arena, menu_pipelines(target, &arena), "\n"));
  }
  Candidates listed = hinted_candidates(&arena, &hlo_language),
             more = hinted_candidates(&arena, &upstream_language);
  for (int i = 0; i < more.count; i++)
    PUSH(&arena, listed.at, listed.count, more.at[i]);
  for (int i = 0; i < listed.count; i++) {
    const char *text = pipeline_text(&arena, listed.at[i].pipeline);
    const char *hole = strstr(text, NEWEST_VHLO);
    text = hole ? arena_strndup(&arena, text, (size_t)(hole - text)) : text;
    // stablehlo-opt has it, and no package does.
    if (!strstr(offered, text) && !strstr(text, "stablehlo-target-independent-optimization"))
      fail_msg("no target runs %s", text);
  }
}

#define ON(name, test)                                                                             \
  { #test " on " name, test, NULL, close_target, (void *)(name) }

int main(void) {
  const struct CMUnitTest tests[] = {
      ON("builtin", builtin_is_the_same_in_a_worker),
      ON("builtin", draws_follow_the_seed_and_can_run),
      ON("mlir", mlir_folds),
      ON("mlir", a_pass_under_the_wrong_op_is_a_bad_pipeline),
      ON("mlir", draws_follow_the_seed_and_can_run),
      ON("mlir@16", mlir_folds),
      ON("mlir@22", mlir_folds),
      ON("mlir@22", mlir_reifies),
      ON("mlir@22", a_pass_under_the_wrong_op_is_a_bad_pipeline),
      ON("mlir@22", mlir_opt_fails_in_each_way),
      ON("jaxlib", jaxlib_folds),
      ON("jaxlib", draws_follow_the_seed_and_can_run),
      ON("jaxlib@0.4.38", jaxlib_folds),
      ON("jaxlib@0.10.2", jaxlib_survives_its_faults),
      ON("enzyme", enzyme_batches_and_keeps_main_public),
      ON("enzyme", enzyme_runs_its_pipeline_for_jax),
      ON("enzyme@0.0.14", enzyme_tells_invalid_output_by_its_wording),
      ON("all", everything_listed_runs_on_some_target),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
