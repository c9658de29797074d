// Generated and mutated programs verify, read back in both forms, run without a sanitizer report,
// and between them hold every row of the op table.
#include "dialects/languages.h"
#include "dialects/table.h"
#include "gen/gen.h"
#include "ir/census.h"
#include "mutate/mutate.h"
#include "oracle/trials.h"
#include "support/testing.h"

#include <math.h>

enum { PROGRAMS = 4000, PROGRAMS_FOR_EVERY_ROW = 15000, MUTATED_PROGRAMS = 600, GENERATIONS = 5 };

static void assert_reads_back(const Module *module) {
  const char *custom = module_text(module, FORM_CUSTOM);
  for (Form form = FORM_CUSTOM; form <= FORM_GENERIC; form++) {
    Case reread;
    Diag diag = {0};
    const char *text = module_text(module, form);
    if (!case_load(module->arena, op_table(), (Chunk){text, 1}, &reread, &diag))
      fail_msg("line %d: %s\n%s", diag.location.line, diag.message, text);
    else if (form == FORM_GENERIC)
      assert_string_equal(module_text(reread.module, FORM_CUSTOM), custom);
  }
}

// Calls `visit` on `count` programs of each dialect.
static void for_programs(int count, void (*visit)(Module *, const Palette *, Choices *, void *),
                         void *context) {
  Arena arena = {0}, lasting = {0};
  for (int i = 0; i < op_table()->language_count; i++) {
    Palette palette = palette_new(&lasting, op_table(), op_table()->languages[i], true);
    for (int seed = 0; seed < count; seed++) {
      arena_reset(&arena);
      Choices choices = choices_from_seed((uint64_t)seed);
      visit(gen_program(&arena, &palette, &choices), &palette, &choices, context);
    }
  }
  arena_free(&lasting);
  arena_free(&arena);
}

static void read_back_and_run(Module *module, const Palette *palette, Choices *choices, void *ran) {
  (void)palette, (void)choices;
  assert_reads_back(module);
  *(int *)ran += trials_get(&(Trials){&(Case){.module = module}, .attempts = 2})->count > 0;
}

static void programs_read_back_and_most_run(void **state) {
  (void)state;
  int ran = 0;
  for_programs(PROGRAMS, read_back_and_run, &ran);
  assert_true(ran > 2 * PROGRAMS * 3 / 4);
}

static void mark_rows(Module *module, const Palette *palette, Choices *choices, void *seen) {
  (void)palette, (void)choices;
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    ((bool *)seen)[ops.at[i]->row->position] = true;
}

static void every_row_with_a_generator_appears(void **state) {
  (void)state;
  bool seen[ROW_SLOTS] = {0};
  for_programs(PROGRAMS_FOR_EVERY_ROW, mark_rows, seen);
  const OpTable *table = op_table();
  for (int i = 0; i < table->count; i++) {
    const OpRow *row = table->rows[i];
    // Only a program that is made for a script gets one.
    if (!row->generate || row->traits & OP_SCRIPT)
      continue;
    if (!seen[i])
      fail_msg("%s is never generated", row->name);
    if (row->terminator && !seen[op_table_find(table, row->terminator)->position])
      fail_msg("%s is never generated", row->terminator);
  }
}

typedef struct {
  int sums_of_pads, stacked_slices, updates_at_counter, masks, lookups;
} Idioms;

static bool all_come_from(const Op *op, const char *name) {
  int count = 0;
  for (int i = 0; i < op->operands.count; i++)
    count += op_is(op->operands.at[i]->op, name);
  return count > 1 && count == op->operands.count && op->operands.at[0] != op->operands.at[1];
}

static void count_idioms(Module *module, const Palette *palette, Choices *choices, void *context) {
  (void)palette, (void)choices;
  Idioms *seen = context;
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    seen->sums_of_pads += op_has(op, OP_ELEMENTWISE) && all_come_from(op, "stablehlo.pad");
    seen->stacked_slices += op->operands.count > 2 && op_is(op, "stablehlo.concatenate") &&
                            all_come_from(op, "stablehlo.slice");
    seen->updates_at_counter += op_is(op, "stablehlo.dynamic_update_slice") &&
                                op_is(op_parent(op), "stablehlo.while") && op->operands.count > 2 &&
                                op->operands.at[2] == op->block->args.at[0];
    seen->lookups += op_is(op, "tensor.extract") && op->operands.count > 1 &&
                     op_is(op->operands.at[1]->op, "linalg.index");
    seen->masks +=
        op_is(op, "stablehlo.compare") && op_is(op->operands.at[0]->op, "stablehlo.iota");
  }
}

static void groups_that_rewrites_look_for_appear(void **state) {
  (void)state;
  enum { LEAST = 5 };
  Idioms seen = {0};
  for_programs(PROGRAMS, count_idioms, &seen);
  assert_true(seen.sums_of_pads >= LEAST && seen.stacked_slices >= LEAST);
  assert_true(seen.updates_at_counter >= LEAST && seen.masks >= LEAST);
  assert_true(seen.lookups >= LEAST);
}

static void count_uniform_inputs(Module *module, const Palette *palette, Choices *choices,
                                 void *count) {
  (void)palette, (void)choices;
  const Trials *trials = trials_get(&(Trials){&(Case){.module = module}, .attempts = 16});
  for (const Trial *trial = trials->at; trial < trials->at + trials->count; trial++) {
    const Tensor *input = trial->args.count ? trial->args.at[0] : NULL;
    bool is_uniform =
        input && input->count >= 4 && elem_equal(input->type->elem, elem_float(FORMAT_F32));
    for (int64_t i = 0; is_uniform && i < input->count; i++)
      is_uniform = input->lanes[i].bits == lane_from_real(input->type->elem, -INFINITY).bits;
    *(int *)count += is_uniform;
  }
}

static void an_input_may_be_one_extreme_throughout(void **state) {
  (void)state;
  int count = 0;
  for_programs(PROGRAMS / 8, count_uniform_inputs, &count);
  assert_true(count > 0);
}

typedef struct {
  int mutants, crosses, invalid;
} Yield;

static void mutate_for_generations(Module *module, const Palette *palette, Choices *choices,
                                   void *context) {
  Yield *yield = context;
  const char *breaks;
  Module *invalid = mutate_to_invalid(module, choices, &breaks);
  if (invalid) {
    Case reread;
    Chunk text = {module_text(invalid, FORM_GENERIC), 1};
    assert_false(case_load(module->arena, op_table(), text, &reread, &(Diag){0}));
    yield->invalid++;
  }
  Module *child =
      cross_modules(module, gen_program(module->arena, palette, choices), palette, choices);
  yield->crosses += child != NULL;
  module = child ? child : module;
  for (int generation = 0; generation < GENERATIONS; generation++) {
    child = mutate_module(module, palette, choices);
    if (child) {
      yield->mutants +=
          !text_equal(module_text(child, FORM_CUSTOM), module_text(module, FORM_CUSTOM));
      assert_reads_back(child);
      module = child;
    }
  }
}

static void mutants_differ_and_stay_valid(void **state) {
  (void)state;
  Yield yield = {0};
  for_programs(MUTATED_PROGRAMS, mutate_for_generations, &yield);
  assert_true(yield.mutants > MUTATED_PROGRAMS * GENERATIONS);
  assert_true(yield.crosses > MUTATED_PROGRAMS);
  assert_true(yield.invalid > MUTATED_PROGRAMS / 4);
}

static void exhausted_bytes_still_give_a_program(void **state) {
  (void)state;
  Arena arena = {0};
  Palette palette = palette_new(&arena, op_table(), &hlo_language, true);
  Choices choices = choices_from_bytes(NULL, 0);
  assert_reads_back(gen_program(&arena, &palette, &choices));
  arena_free(&arena);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(programs_read_back_and_most_run),
                                     cmocka_unit_test(every_row_with_a_generator_appears),
                                     cmocka_unit_test(groups_that_rewrites_look_for_appear),
                                     cmocka_unit_test(an_input_may_be_one_extreme_throughout),
                                     cmocka_unit_test(mutants_differ_and_stay_valid),
                                     cmocka_unit_test(exhausted_bytes_still_give_a_program)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
