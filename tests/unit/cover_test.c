// Rewrite feedback, steering, payoffs and tickets, on programs whose rewrites are known.
#include "cover/affinity.h"
#include "cover/hazards.h"
#include "cover/payoffs.h"
#include "cover/rewrites.h"
#include "cover/tickets.h"
#include "dialects/table.h"
#include "support/testing.h"
#include "text/case.h"

static Arena arena;

static const Module *function_of_body(const char *body) {
  const char *text = arena_printf(
      &arena, "func.func @main(%%x: i8, %%y: i8) -> i8 {\n%s\nreturn %%r : i8\n}", body);
  Case subject;
  assert_true(case_load(&arena, op_table(), (Chunk){text, 1}, &subject, &(Diag){0}));
  return subject.module;
}

static int observe(Rewrites *rewrites, const char *pass, const char *before, const char *after) {
  const Module *input = function_of_body(before);
  return rewrites_observe(rewrites, pass, input, motifs_of(input), function_of_body(after));
}

static const OpRow *row_of(const char *name) { return op_table_find(op_table(), name); }

#define ADD "%r = arith.addi %x, %y : i8"
#define XOR "%r = arith.xori %x, %y : i8"
#define ADD_OF(producer) "%a = " producer " %x, %y : i8\n%r = arith.addi %a, %y : i8"

static void a_rewrite_is_new_once_for_each_producer(void **state) {
  (void)state;
  Rewrites *rewrites = NEW(&arena, Rewrites);
  assert_int_equal(observe(rewrites, "cse", ADD, ADD), 0);
  assert_true(observe(rewrites, "cse", ADD_OF("arith.subi"), XOR) > 0);
  assert_int_equal(observe(rewrites, "cse", ADD_OF("arith.subi"), XOR), 0);
  assert_int_equal(observe(rewrites, "cse", ADD_OF("arith.muli"), "%r = arith.muli %x, %y : i8"),
                   1);
  assert_true(observe(rewrites, "sccp", ADD_OF("arith.subi"), XOR) > 0);

  Activity cse = rewrites_pass(rewrites, "cse")->activity,
           add = rewrites->rows[row_slot(row_of("arith.addi"))];
  assert_true(cse.runs == 4 && cse.fired == 3);
  assert_true(add.runs == 5 && add.fired == 4);
}

static void what_canonicalize_does_is_not_new_in_another_pass(void **state) {
  (void)state;
  Rewrites *rewrites = NEW(&arena, Rewrites);
  assert_true(observe(rewrites, "canonicalize", ADD, XOR) > 0);
  assert_int_equal(observe(rewrites, "inline", ADD, XOR), 0);
}

static void a_pass_has_affinity_for_what_others_leave(void **state) {
  (void)state;
  enum { LOWERS_ADD, FOLDS_XOR, FOLDS_XOR_TOO, IDLE };
  Affinities *affinities = NEW(&arena, Affinities);
  Motifs both = motifs_of(function_of_body(ADD_OF("arith.xori")));
  for (int i = 0; i < 50; i++) {
    affinity_learn(affinities, LOWERS_ADD, both, (bool[]){true, true});
    affinity_learn(affinities, FOLDS_XOR, both, (bool[]){true, false});
    affinity_learn(affinities, FOLDS_XOR_TOO, both, (bool[]){true, false});
    affinity_learn(affinities, IDLE, both, NULL);
  }
  assert_true(affinity_of(affinities, LOWERS_ADD, motifs_of(function_of_body(ADD))) > 0.5);
  assert_true(affinity_of(affinities, LOWERS_ADD, motifs_of(function_of_body(XOR))) == 0);
  assert_true(affinity_of(affinities, FOLDS_XOR, both) == 0);
  assert_true(affinity_of(affinities, IDLE, both) == 0);
}

static Exposure exposure(const char *body) {
  return exposure_of(&arena, motifs_of(function_of_body(body)), (uint64_t[]){1}, 1);
}

static int runs_in_100(const Hazards *hazards, const char *body) {
  int runs = 0;
  for (uint64_t luck = 0; luck < 100; luck++)
    runs += !hazards_warn(hazards, exposure(body), luck);
  return runs;
}

static void the_culprit_is_avoided_and_its_neighbours_are_not(void **state) {
  (void)state;
  static const char guilty[] = "%a = arith.subi %x, %x : i8\n%r = arith.addi %a, %y : i8";
  Hazards *hazards = NEW(&arena, Hazards);
  for (int i = 0; i < 10; i++) {
    assert_true(i > 2 || runs_in_100(hazards, guilty) == 100);
    hazards_learn(hazards, exposure(ADD_OF("arith.subi")), 0);
    hazards_learn(hazards, exposure(guilty), 4);
  }
  assert_in_range(runs_in_100(hazards, guilty), 1, 10);
  assert_int_equal(runs_in_100(hazards, ADD_OF("arith.subi")), 100);
}

static void a_motif_that_mostly_passes_keeps_a_share(void **state) {
  (void)state;
  Hazards *hazards = NEW(&arena, Hazards);
  for (int i = 0; i < 1000; i++)
    hazards_learn(hazards, exposure(ADD_OF("arith.subi")), i % 5 ? 0 : 16);
  assert_in_range(runs_in_100(hazards, ADD_OF("arith.subi")), 20, 50);
}

static void more_goes_to_what_keeps_giving(void **state) {
  (void)state;
  Payoffs *payoffs = NEW(&arena, Payoffs);
  const Module *fruitful = function_of_body(ADD), *barren = function_of_body(XOR);
  for (int i = 0; i < 100; i++) {
    payoffs_record(payoffs, motifs_of(fruitful), "cse", 1, i % 2);
    payoffs_record(payoffs, motifs_of(barren), "sccp", 1, false);
  }
  assert_true(payoffs_row_boost(payoffs, row_of("arith.addi")) > 1.5);
  assert_true(payoffs_row_boost(payoffs, row_of("arith.xori")) < 0.5);
  assert_true(payoffs_pipeline_boost(payoffs, "cse") > 1.5);
  assert_true(payoffs_pipeline_boost(payoffs, "sccp") < 0.5);
  assert_true(payoffs_pipeline_boost(payoffs, "inline") == 1);
}

static void a_case_keeps_its_ticket(void **state) {
  (void)state;
  Tickets *tickets = NEW(&arena, Tickets);
  assert_int_equal(tickets_add(tickets, ADD), 1);
  assert_int_equal(tickets_find(tickets, XOR), 0);
  assert_int_equal(tickets_add(tickets, XOR), 2);
  assert_int_equal(tickets_find(tickets, ADD), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_rewrite_is_new_once_for_each_producer),
      cmocka_unit_test(what_canonicalize_does_is_not_new_in_another_pass),
      cmocka_unit_test(a_pass_has_affinity_for_what_others_leave),
      cmocka_unit_test(the_culprit_is_avoided_and_its_neighbours_are_not),
      cmocka_unit_test(a_motif_that_mostly_passes_keeps_a_share),
      cmocka_unit_test(more_goes_to_what_keeps_giving),
      cmocka_unit_test(a_case_keeps_its_ticket),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
