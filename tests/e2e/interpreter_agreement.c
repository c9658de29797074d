// On generated programs our interpreter agrees with StableHLO's, or the difference is of a kind
// that docs/execution.md explains. HLOFUZZ_TEST_PROGRAMS programs are compared, from the seed
// HLOFUZZ_TEST_SEED on.
#include "compilers/jaxlib/departures.h"
#include "compilers/jaxlib/jaxlib.h"
#include "dialects/table.h"
#include "gen/gen.h"
#include "gen/inputs.h"
#include "oracle/refinement.h"
#include "target/evaluation.h"
#include "text/printer.h"
#include "verify/check.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_PROGRAMS = 2000, FUEL = 20 * 1000, SHOWN_FAILURES = 5, SKIPPED = 77 };

// StableHLO's interpreter aborts on these, or needs other processes for them.
static const char lacking_ops[] =
    "all_gather all_reduce all_to_all async_done async_start batch_norm_grad batch_norm_inference "
    "batch_norm_training cholesky collective_broadcast collective_permute collective_reduce "
    "cross-replica-sum custom_call fft infeed outfeed partition_id real_dynamic_slice recv "
    "reduce_scatter replica_id rng rng_bit_generator send set_dimension_size torch_index_select "
    "triangular_solve";

typedef struct {
  Target *target;
  int64_t compared, not_run, nothing_to_compare, unexplained, explained[MAX_DIFFERENCES];
  Tally tally;
} Census;

static int64_t setting(const char *name, int64_t otherwise) {
  const char *value = getenv(name);
  return value ? strtoll(value, NULL, 10) : otherwise;
}

// Without CHLO and the deprecated ops, for which a pass would be under test.
static void keep_interpreted_ops(Palette *palette, Arena *arena) {
  Strings lacking = text_split(arena, lacking_ops, " ");
  for (int i = 0; i < palette->table->count; i++) {
    const char *name = palette->table->rows[i]->name;
    if (interpreter_needs_pass(&(Op){.name = name}) ||
        strings_contain(lacking, strchr(name, '.') + 1))
      palette->row_weights[i] = 0;
  }
  palette->features &= ~(FEATURE_POISON | FEATURE_BOUNDS);
}

static bool run_ours(const Module *module, const Op *function, Tensors args, Outcome *outcome) {
  return eval_function(module->arena, module, function, args,
                       (EvalOptions){.fuel = FUEL, .vscale = 1}, outcome) &&
         !outcome->undecided;
}

// The result is implementation-defined, and StableHLO's interpreter dies of SIGFPE, which is slow.
static bool divides_by_zero(const Module *module, const Outcome *outcome) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    if (!op_is(op, "stablehlo.divide") && !op_is(op, "stablehlo.remainder"))
      continue;
    const Tensor *divisor = value_map_get(outcome->values, op->operands.at[1]);
    for (int64_t j = 0; divisor && elem_is_integer(divisor->type->elem) && j < divisor->count; j++)
      if (divisor->lanes[j].bits == 0)
        return true;
  }
  return false;
}

// Returns every value of the function, to find the first that differs, and follows it into a call.
static bool find_difference(Target *target, const Module *original, const char *name, Tensors args,
                            Difference *difference) {
  Arena *arena = original->arena;
  Module *module = module_clone(arena, original);
  Op *function = function_find(module, name), *end = function_return(function);
  end->operands = (Values){0};
  FOR_EACH_OP (op, function_body(function))
    op_add_operands(module, end, op->results);
  function_update_type(module, function);
  // Its callers no longer fit it.
  for (Op *caller = module->body.first; caller; caller = caller->next)
    if (caller != function && text_equal(function_name(caller), "main"))
      op_erase(caller);
  Outcome ours;
  TRY(run_ours(module, function, args, &ours));
  Evaluation theirs = evaluate_on(target, NULL, module, function, args);
  TRY(theirs.run.status == RUN_OK);
  for (int i = 0; i < end->operands.count; i++) {
    Finding finding = {0};
    if (!tensors_differ((Comparison){arena}, ours.results.at[i], theirs.results.at[i], "",
                        &finding))
      continue;
    const Op *op = end->operands.at[i]->op;
    *difference = (Difference){module, op, .ours = ours.results.at[i],
                               .theirs = theirs.results.at[i], .summary = finding.summary};
    for (int j = 0; j < op->operands.count; j++)
      PUSH(arena, difference->operands.at, difference->operands.count,
           value_map_get(ours.values, op->operands.at[j]));
    const Attr *callee = op_callee(op);
    if (callee)
      find_difference(target, original, callee->text, difference->operands, difference);
    return true;
  }
  return false;
}

static void show(const Difference *difference, Module *module, Tensors args, int64_t seed) {
  Arena *arena = module->arena;
  printf("unexplained, at seed %" PRId64 ": %s %s%s\n", seed,
         difference->op ? difference->op->name : "",
         difference->op ? type_text(arena, difference->ours->type) : "", difference->summary);
  for (int i = 0; i < difference->operands.count; i++)
    if (difference->operands.at[i]->type->kind & TYPE_DATA)
      printf("  operand %s\n",
             attr_text(arena, attr_from_tensor(arena, difference->operands.at[i])));
  printf("%s\n", case_text(&(Case){.inputs = arguments_as_inputs(arena, args), .module = module}));
}

static void compare(Census *census, Arena *arena, const Palette *palette, int64_t seed) {
  Choices choices = choices_from_seed((uint64_t)seed);
  Module *module = gen_program(arena, palette, &choices);
  const Op *main = function_find(module, "main");
  Tensors args;
  Outcome ours;
  if (!make_arguments(arena, main, (Inputs){0}, (int)(seed % 16), 1, &args, &(Diag){0}) ||
      !run_ours(module, main, args, &ours)) {
    census->nothing_to_compare++;
    return;
  }
  Evaluation theirs = divides_by_zero(module, &ours)
                          ? evaluation_declined("")
                          : evaluate_on(census->target, NULL, module, main, args);
  if (theirs.run.status != RUN_OK) {
    census->not_run++;
    return;
  }
  int64_t lanes = census->tally.counts[COUNT_LANES_COMPARED];
  Finding finding = {0};
  bool differs = results_differ((Comparison){arena, &census->tally}, main, ours.results,
                                theirs.results, &finding);
  if (!differs && lanes == census->tally.counts[COUNT_LANES_COMPARED]) {
    census->nothing_to_compare++;
    return;
  }
  census->compared++;
  if (!differs)
    return;
  Difference difference = {.summary = finding.summary};
  int kind = find_difference(census->target, module, "main", args, &difference)
                 ? explain_difference(&difference)
                 : -1;
  if (kind >= 0)
    census->explained[kind]++;
  else if (++census->unexplained <= SHOWN_FAILURES)
    show(&difference, module, args, seed);
}

int main(void) {
  Diag diag = {0};
  Census census = {target_open(&(TargetSpec){"jaxlib"}, &diag)};
  if (!census.target) {
    puts(diag.message);
    return setting("HLOFUZZ_REQUIRE_TARGETS", 0) ? EXIT_FAILURE : SKIPPED;
  }
  Arena arena = {0}, lasting = {0};
  Palette palette = palette_new(&lasting, op_table(), &hlo_language, false);
  keep_interpreted_ops(&palette, &arena);
  int64_t wanted = setting("HLOFUZZ_TEST_PROGRAMS", DEFAULT_PROGRAMS);
  int64_t first = setting("HLOFUZZ_TEST_SEED", 0);
  // The limit fails a run in which few programs can be compared.
  for (int64_t i = 0; census.compared < wanted && i < 2 * wanted + 10; i++) {
    arena_reset(&arena);
    compare(&census, &arena, &palette, first + i);
  }
  printf("%8" PRId64 " programs compared, in %" PRId64 " lanes\n", census.compared,
         census.tally.counts[COUNT_LANES_COMPARED]);
  printf("%8" PRId64 " more had no lane to compare\n", census.nothing_to_compare);
  printf("%8" PRId64 " more StableHLO's interpreter could not run\n", census.not_run);
  for (int kind = 0; difference_name(kind); kind++)
    printf("%8" PRId64 " differ: %s\n", census.explained[kind], difference_name(kind));
  printf("%8" PRId64 " differ with no explanation\n", census.unexplained);
  arena_free(&arena);
  target_close(census.target);
  return census.unexplained || census.compared < wanted ? EXIT_FAILURE : EXIT_SUCCESS;
}
