// A dialect and a compiler that join at run time, with no change to the core.
#include "dialects/languages.h"
#include "dialects/table.h"
#include "eval/eval.h"
#include "gen/gen.h"
#include "oracle/judge.h"
#include "support/testing.h"
#include "target/adapter.h"
#include "target/menu.h"
#include "text/printer.h"
#include "verify/check.h"

static Arena arena;

static bool shape_step(Check *check, const Op *op) {
  return check_result_exactly(check, 0, operand_type(op, 0));
}

static bool generate_step(Gen *gen, Op *op) { return gen_operand(gen, op, (Want){0}); }

static void evaluate_step(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  uint64_t step = (uint64_t) * (const int *)op->row->detail;
  out[0] =
      eval_filled(eval, in[0]->type, lane_from_int(in[0]->type->elem, in[0]->lanes[0].bits + step));
}

static const char *holds_counter(Arena *scratch, const char *spelling, Elem *storage) {
  *storage = ELEM_I(8);
  (void)scratch;
  return text_starts_with(spelling, "!toy.counter<") ? spelling : NULL;
}

#define STEP_ROW(op_name, step)                                                                    \
  {                                                                                                \
    op_name, IN_UPSTREAM, .operands = 1, .results = 1, .kinds = TYPE_SCALAR,                       \
                          .classes = CLASS_SINT, .detail = &(const int){step},                     \
                          .syntax = " {%} : {all}", .shape = shape_step,                           \
                          .generate = generate_step, .evaluate = evaluate_step, .family = "toy"    \
  }

static const OpRow rows[] = {STEP_ROW("toy.up", 1), STEP_ROW("toy.down", -1)};
static const OpFamily family = {"toy", rows, COUNT_OF(rows)};
static const Dialect toy_dialect = {"toy", FAMILIES(&family), .storage_of = holds_counter};

static RunResult run_toy(Compiler *compiler, Arena *scratch, const Pass *pass,
                         const char *program) {
  (void)compiler;
  bool flips = pass && text_equal(pass->name, "toy-flip");
  if (pass && !flips && !text_equal(pass->name, "toy-tidy"))
    return (RunResult){RUN_BAD_PIPELINE, "", "no such pass", ""};
  return (RunResult){RUN_OK,
                     flips ? text_replace(scratch, program, "toy.up", "toy.down")
                           : arena_printf(scratch, "%s\n", program),
                     "", ""};
}

static const char *toy_help(Compiler *compiler) {
  (void)compiler;
  return "Available passes are: toy-flip, toy-tidy";
}

static bool open_toy(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)version, (void)spec;
  static const Adapter adapter = {run_toy, .help = toy_help};
  compiler->adapter = &adapter;
  compiler->name = "toy";
  compiler->languages = IN_UPSTREAM;
  return true;
}

static const KnownPass hinted[] = {{"toy-tidy", ON_MODULE, 1, PASS_HARMLESS}};
static const PassList list = {IN_UPSTREAM, hinted, COUNT_OF(hinted)};
static const Hints toy_hints = {PASS_LISTS(&list)};
static const TargetKind toy_kind = {"toy", "a toy", "", NULL, open_toy, .hints = &toy_hints};

static int count_findings(Target *target, const char *pass) {
  Palette palette = palette_new(&arena, op_table(), &upstream_language, false);
  Pipeline pipeline = {0};
  assert_true(palette_keep_ops(&palette, &arena, "toy", &(Diag){0}) &&
              pipeline_parse(&arena, pass, &pipeline, &(Diag){0}));
  Choices choices = choices_from_seed(1);
  Judge judge = {target, QUICK_ATTEMPTS};
  int found = 0;
  for (int i = 0; i < 50; i++)
    found +=
        judge_case(&judge, &(Case){.module = gen_program(&arena, &palette, &choices)}, pipeline)
            .kind == FINDING_WRONG_VALUE;
  assert_true(judge.tally.counts[COUNT_LANES_COMPARED] > 0);
  return found;
}

static void the_toy_compiler_is_fuzzed_on_the_toy_dialect(void **state) {
  (void)state;
  Target *target = target_open(&(TargetSpec){"toy"}, &(Diag){0});
  assert_non_null(target);
  assert_string_equal(
      strings_join(&arena, menu_tour(&arena, menu_of(target, &arena, &upstream_language, NULL)),
                   " "),
      "builtin.module(toy-tidy) builtin.module(toy-flip)");
  assert_int_equal(pass_traits(&(Pass){"toy-tidy"}), PASS_HARMLESS);
  assert_true(count_findings(target, "toy-flip") > 10);
  assert_int_equal(count_findings(target, "toy-tidy"), 0);
  target_close(target);
}

static void an_element_type_keeps_its_parameters(void **state) {
  (void)state;
  const char *text = "func.func @main(%arg0: tensor<2x!toy.counter<3>>) -> "
                     "tensor<2x!toy.counter<3>> {\n  return %arg0 : tensor<2x!toy.counter<3>>\n}\n";
  Case subject;
  assert_true(case_load(&arena, op_table(), (Chunk){text, 1}, &subject, &(Diag){0}));
  assert_string_equal(module_text(subject.module, FORM_CUSTOM), text);
  Elem three = {0}, again = {0}, four = {0};
  assert_true(elem_intern("!toy.counter<3>", &three) && elem_intern("!toy.counter<3>", &again) &&
              elem_intern("!toy.counter<4>", &four));
  assert_true(elem_equal(three, again) && !elem_equal(three, four));
}

static void the_table_grows(void **state) {
  (void)state;
  for (int i = 0; i < 5000; i++) {
    OpRow row = rows[0];
    row.name = arena_printf(&arena, "many.op%d", i);
    assert_non_null(op_table_add_row(op_table(), &row));
  }
  assert_ptr_equal(op_table_find(op_table(), "many.op4999")->first_relative,
                   op_table_find(op_table(), "toy.up"));
}

int main(void) {
  op_table_add_dialect(op_table(), &toy_dialect);
  target_kinds_add(&toy_kind);
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_toy_compiler_is_fuzzed_on_the_toy_dialect),
      cmocka_unit_test(an_element_type_keeps_its_parameters), cmocka_unit_test(the_table_grows)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
