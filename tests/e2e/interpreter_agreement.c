// On generated programs our interpreter agrees with another, or the difference is of a kind that
// docs/execution.md explains: `interpreter_agreement [hlo|quantized|tosa]`. HLOFUZZ_TEST_PROGRAMS
// programs are compared, from the seed HLOFUZZ_TEST_SEED on.
#include "compilers/jaxlib/departures.h"
#include "compilers/jaxlib/jaxlib.h"
#include "dialects/quant/quant.h"
#include "dialects/table.h"
#include "gen/gen.h"
#include "gen/inputs.h"
#include "oracle/refinement.h"
#include "target/evaluation.h"
#include "text/printer.h"
#include "verify/check.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FUEL = 20 * 1000, SHOWN_FAILURES = 5, SKIPPED = 77 };

// StableHLO's interpreter aborts on these, or needs other processes for them.
static const char lacking_ops[] =
    "all_gather all_reduce all_to_all async_done async_start batch_norm_grad batch_norm_inference "
    "batch_norm_training cholesky collective_broadcast collective_permute collective_reduce "
    "cross-replica-sum custom_call fft infeed outfeed partition_id real_dynamic_slice recv "
    "reduce_scatter replica_id rng rng_bit_generator send set_dimension_size torch_index_select "
    "triangular_solve";

typedef struct {
  const char *name, *target;
  const Language *language;
  int programs;
  void (*narrow)(Palette *palette, Arena *arena);
  int (*explain)(const Difference *difference); // the kind, or -1
  const char *(*name_of)(int kind);
} Suite;

typedef struct {
  const Suite *suite;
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
    if (interpreter_needs_pass(&(Op){.name = name}) || strstr(name, "quantize") ||
        strings_contain(lacking, strchr(name, '.') + 1))
      palette->row_weights[i] = 0;
  }
  palette->features &= ~(FEATURE_POISON | FEATURE_BOUNDS);
}

static void keep_quantized_ops(Palette *palette, Arena *arena) {
  const OpRow *row = op_table_find(palette->table, "stablehlo.uniform_dequantize");
  const char *ops = "uniform_quantize,uniform_dequantize,add,dot_general,convolution,maximum,"
                    "minimum,multiply,subtract,divide,abs,negate,"
                    "tanh,logistic,sqrt,exponential,clamp,select,transpose,reshape,broadcast_in_"
                    "dim,slice,concatenate,pad,reverse";
  palette_keep_ops(palette, arena, ops, &(Diag){0});
  palette->row_weights[row->position] *= 30;
  palette->focus = row;
  palette->features = FEATURE_UNUSED;
}

// The model takes only what the specification has, and no draft of it.
static void keep_specified_ops(Palette *palette, Arena *arena) {
  palette_keep_types(palette, arena, "f32,f16,bf16,i32,i16,i8,i1,i48,f8E4M3FN,f8E5M2", &(Diag){0});
  for (int i = 0; i < palette->row_count; i++) {
    const char *name = palette->table->rows[i]->name;
    if (strstr(name, "_shape") || strstr(name, "block_scaled") || strstr(name, "variable") ||
        strings_contain(text_split(arena, "func.call tosa.dim tosa.custom tosa.apply_scale", " "),
                        name))
      palette->row_weights[i] = 0;
  }
  palette->features &= ~FEATURES_DYNAMIC;
}

// StableHLO's interpreter first lowers quantized ops with `stablehlo-legalize-quant-to-math`.
static const char *lowering_fault_name(int kind) {
  return CASES("the lowering reads unsigned storage as signed",
               "the lowering wraps a product that its storage cannot hold",
               "the lowering ignores the scales and zero points of a per-axis product")[kind];
}

static int lowering_fault_behind(const Op *op) {
  int kind = -1;
  for (int i = 0; op && i < op->operands.count && kind < 0; i++) {
    Elem elem = operand_type(op, i)->elem;
    const Op *source = op->operands.at[i]->op;
    bool is_product =
        op_is(source, "stablehlo.dot_general") || op_is(source, "stablehlo.convolution");
    kind = !elem.interned                                         ? -1
           : elem.kind == ELEM_UNSIGNED                           ? 0
           : is_product && elem.width < 32                        ? 1
           : is_product && quantized_of(elem)->axis != PER_TENSOR ? 2
                                                                  : lowering_fault_behind(source);
  }
  return kind;
}

static int explain_lowering(const Difference *difference) {
  return lowering_fault_behind(difference->op);
}

static int explain_none(const Difference *difference) {
  (void)difference;
  return -1;
}
static const char *no_name(int kind) {
  (void)kind;
  return NULL;
}

static const Suite suites[] = {
    {"hlo", "jaxlib", &hlo_language, 2000, keep_interpreted_ops, explain_difference,
     difference_name},
    {"quantized", "jaxlib", &hlo_language, 400, keep_quantized_ops, explain_lowering,
     lowering_fault_name},
    {"tosa", "tosa", &tosa_language, 200, keep_specified_ops, explain_none, no_name},
};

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
    if (op->results.count && result_type(op, 0)->kind != TYPE_EXTENTS &&
        !result_type(op, 0)->elem.interned)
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
                 ? census->suite->explain(&difference)
                 : -1;
  if (kind >= 0)
    census->explained[kind]++;
  else if (++census->unexplained <= SHOWN_FAILURES)
    show(&difference, module, args, seed);
}

int main(int count, char **arguments) {
  const Suite *suite = suites;
  while (count > 1 && suite < suites + COUNT_OF(suites) - 1 &&
         !text_equal(suite->name, arguments[1]))
    suite++;
  Diag diag = {0};
  Census census = {suite, target_open(&(TargetSpec){suite->target}, &diag)};
  if (!census.target) {
    puts(diag.message);
    return setting("HLOFUZZ_REQUIRE_TARGETS", 0) ? EXIT_FAILURE : SKIPPED;
  }
  Arena arena = {0}, lasting = {0};
  Palette palette = palette_new(&lasting, op_table(), suite->language, false);
  suite->narrow(&palette, &arena);
  int64_t wanted = setting("HLOFUZZ_TEST_PROGRAMS", suite->programs);
  int64_t first = setting("HLOFUZZ_TEST_SEED", 0);
  // The limit fails a run in which few programs can be compared.
  for (int64_t i = 0; census.compared < wanted && i < 2 * wanted + 10; i++) {
    arena_reset(&arena);
    compare(&census, &arena, &palette, first + i);
  }
  printf("%8" PRId64 " programs compared, in %" PRId64 " lanes\n", census.compared,
         census.tally.counts[COUNT_LANES_COMPARED]);
  printf("%8" PRId64 " more had no lane to compare\n", census.nothing_to_compare);
  printf("%8" PRId64 " more the other interpreter could not run\n", census.not_run);
  for (int kind = 0; suite->name_of(kind); kind++)
    printf("%8" PRId64 " differ: %s\n", census.explained[kind], suite->name_of(kind));
  printf("%8" PRId64 " differ with no explanation\n", census.unexplained);
  arena_free(&arena);
  target_close(census.target);
  return census.unexplained || census.compared < wanted ? EXIT_FAILURE : EXIT_SUCCESS;
}
