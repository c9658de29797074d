// The lowered output of the passes computes what the lowered input does. With two lowerings, those
// agree too. A difference shows a bug in one of the two routes.
#include "oracle/lowered.h"

#include "dialects/learned/retype.h"
#include "dialects/learned/roles.h"
#include "dialects/table.h"
#include "ir/bound.h"
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/counterpart.h"
#include "oracle/oracle.h"
#include "text/printer.h"
#include "text/reader.h"
#include "verify/builder.h"
#include "verify/verify.h"

#include <complex.h>

static void hide_behind_call(Module *module, Op *constant) {
  const char *name = function_unused_name(module, "constant");
  Op *callee = function_new(module, name, true), *call = op_new_for(module, OP_CALL);
  op_set_attr(module, call, "callee", attr_symbol(module->arena, name));
  Value *result = op_add_result(module, call, result_type(constant, 0));
  op_insert(constant->block, constant, call);
  Cloner cloner = cloner_new(module, module);
  Op *copy = clone_op(&cloner, constant);
  op_replace(constant, VALUES(result));
  op_insert(function_body(callee), NULL, copy);
  build_return(&(Builder){module, module->arena, function_body(callee)}, copy->results);
  function_update_type(module, callee);
}

static bool feeds_foldable_op(Ops ops, const Op *constant) {
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; !ops.at[i]->row && j < ops.at[i]->operands.count; j++)
      if (ops.at[i]->operands.at[j]->op == constant)
        return true;
  return false;
}

// A conversion folds what it can before it lowers, and would so repeat a wrong fold.
static const char *without_folds(const Module *program) {
  Module *module = module_clone(program->arena, program);
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i], *parent = op_parent(op);
    if (op_is_like_constant(op) && op_has(parent, OP_FUNCTION) && !op_parent(parent) &&
        feeds_foldable_op(ops, op) && constant_is_data(module->arena, op, ops))
      hide_behind_call(module, op);
  }
  module_resolve(module);
  return module_text(module, FORM_CUSTOM);
}

typedef struct {
  const char *before, *after;
} Texts;

// NULL twice if the two routes are one, or if hlofuzz runs both programs as they are.
static Texts texts_to_lower(const Case *subject, const char *output, const Module *read) {
  const Module *module = subject->module;
  Lowerings lowerings = subject->lowerings;
  bool is_unchanged =
      read && text_equal(module_text(read, FORM_GENERIC), module_text(module, FORM_GENERIC));
  if ((is_unchanged && text_equal(lowerings.of_input, lowerings.of_output)) ||
      (read && !module_has_foreign_ops(read) && !module_has_foreign_ops(module)))
    return (Texts){0};
  const char *before = without_folds(module);
  return (Texts){before, is_unchanged ? before : output};
}

const Module *runnable_output(Arena *arena, RunResult lowered) {
  const Module *module = lowered.status == RUN_OK
                             ? read_module(arena, op_table(), lowered.output, 1, &(Diag){0})
                             : NULL;
  return module && verify_module(module, &(Diag){0}) && module_functions(module).count ? module
                                                                                       : NULL;
}

static void prefetch_alike(Target *target, Arena *arena, const char **lowerings, Strings texts) {
  for (int first = 0; first < texts.count; first++) {
    const char *lowering = lowerings[first];
    Strings alike = {0};
    for (int i = first; lowering && i < texts.count; i++) {
      if (lowerings[i] && text_equal(lowerings[i], lowering)) {
        strings_push(arena, &alike, texts.at[i]);
        lowerings[i] = NULL;
      }
    }
    if (lowering)
      target_prefetch_lowered(target, arena, lowering, alike);
  }
}

void prefetch_lowered(Target *target, Arena *arena, Pipeline pipeline, const Case *subjects,
                      Strings texts) {
  Strings before = {NEW_ARRAY(arena, const char *, texts.count), texts.count};
  Strings after = {NEW_ARRAY(arena, const char *, texts.count), texts.count};
  const char **lowerings = NEW_ARRAY(arena, const char *, texts.count);
  for (int i = 0; i < texts.count; i++) {
    const char *output = subjects[i].lowerings.of_input
                             ? target_prefetched_output(target, pipeline, texts.at[i])
                             : NULL;
    Texts both = output ? texts_to_lower(&subjects[i], output,
                                         read_module(arena, op_table(), output, 1, &(Diag){0}))
                        : (Texts){0};
    before.at[i] = both.before;
    after.at[i] = both.after;
    lowerings[i] = both.after ? subjects[i].lowerings.of_output : NULL;
  }
  prefetch_alike(target, arena, lowerings, after);
  for (int i = 0; i < texts.count; i++)
    if (after.at[i] &&
        !target_is_known_not_to_lower(target, subjects[i].lowerings.of_output, after.at[i]))
      lowerings[i] = subjects[i].lowerings.of_input;
  prefetch_alike(target, arena, lowerings, before);
}

static const Module *lower(const Step *step, const char *lowering, const char *text,
                           const char *what, RunResult *run) {
  *run = target_lower(step->target, step->arena, lowering, text);
  const Module *module = runnable_output(step->arena, *run);
  if (!module)
    step->lowered->obstacle =
        run->status == RUN_OK
            ? arena_printf(step->arena, "the lowered %s has ops that hlofuzz cannot run", what)
            : arena_printf(step->arena, "the lowering of the %s fails: %s", what,
                           diagnostic_headline(step->arena, run->diagnostic));
  return module;
}

// No specification at hand says how accurate the dialect's floats are, or what it makes of NaN, of
// overflow or of an op that is undefined. So only a plain difference of two plain values counts.
static Lane tolerant(Elem elem, Lane expected, Lane actual) {
  if (!lane_is_known(expected) || !lane_is_known(actual))
    return lane_degrade(expected, LANE_UNSPECIFIED);
  if (elem_is_integer(elem))
    return expected;
  double _Complex center = lane_complex(elem, expected);
  if (!isfinite(cabs(center)) || !isfinite(cabs(lane_complex(elem, actual))))
    return lane_degrade(expected, LANE_UNSPECIFIED);
  double share = fmax(0x1p-9, 16 * unit_roundoff(elem.format));
  return lane_near(elem, expected, center,
                   lane_disc(elem, expected) + share * fmax(cabs(center), 0.25));
}

static Tensors with_tolerance(Arena *arena, Tensors expected, Tensors actual) {
  Tensors widened = {NEW_ARRAY(arena, const Tensor *, expected.count), expected.count};
  for (int i = 0; i < expected.count; i++) {
    const Tensor *given = widened.at[i] = expected.at[i];
    if (!(given->type->kind & TYPE_DATA) || !type_equal(given->type, actual.at[i]->type))
      continue;
    Tensor *copy = tensor_new(arena, given->type);
    for (int64_t j = 0; j < copy->count; j++)
      copy->lanes[j] = tolerant(given->type->elem, given->lanes[j], actual.at[i]->lanes[j]);
    widened.at[i] = copy;
  }
  return widened;
}

static bool trial_differs(const Step *step, const Trial *trial, const Module *after,
                          Finding *finding) {
  Counterpart counterpart = trial_counterpart(trial, after);
  const Op *function = counterpart.function;
  Outcome outcome;
  if (trial->undecided || trial->is_misused || !function ||
      !counterpart_run(&counterpart, after, false, &outcome) || outcome.undecided ||
      outcome.misuse) {
    trial->judged->obstacle = function
                                  ? "one of the two lowered programs does not run to a definite end"
                                  : "the two lowered programs differ in their signatures";
    return false;
  }
  trial->judged->was_compared = true;
  trial->judged->lanes.next = 0;
  return results_differ(
      (Comparison){step->arena, step->tally, &trial->judged->lanes}, trial->function,
      with_tolerance(step->arena, trial->results, outcome.results), outcome.results, finding);
}

static bool takes_opaque_values(const Module *module) {
  Values values = module_values(module);
  for (int i = 0; i < values.count; i++)
    if (!values.at[i]->op && type_has_opaque(values.at[i]->type))
      return true;
  return false;
}

static void conclude(const Step *step, const Trials *trials) {
  for (const Judged *each = trials->functions; each < trials->functions + trials->function_count;
       each++) {
    int64_t lanes = 0;
    for (int i = 0; i < each->lanes.count; i++)
      lanes += each->lanes.was_compared[i];
    step->lowered->lanes += lanes;
    if (!each->was_compared || (each->lanes.count && !lanes))
      step->lowered->obstacle = arena_printf(
          step->arena, "the lowered values of @%s were not compared: %s",
          function_name(each->function),
          each->was_compared || !each->obstacle ? "none of them is definite" : each->obstacle);
  }
  if (!trials->function_count)
    step->lowered->obstacle = "the lowered program has no public function";
}

bool oracle_lowered_values_agree(const Step *step, Finding *finding) {
  const Case *subject = step->subject;
  Lowerings lowerings = subject->lowerings;
  TRY(step->lowered && lowerings.of_input && step->run.status == RUN_OK && step->values_kept &&
      !subject->breaks);
  Texts texts = texts_to_lower(subject, step->run.output, step->output);
  TRY(texts.before);
  step->lowered->was_tried = true;
  RunResult output, input;
  const Module *after = lower(step, lowerings.of_output, texts.after, "output", &output);
  const Module *before =
      after ? lower(step, lowerings.of_input, texts.before, "input", &input) : NULL;
  TRY(before);

  Case *lowered = NEW(step->arena, Case);
  *lowered = (Case){.inputs = subject->inputs, .module = (Module *)before};
  Trials *trials = NEW(step->arena, Trials);
  *trials = (Trials){lowered, step->trials->attempts, true, step->trials->fuel,
                     .integer_limit = module_integer_limit(subject->module)};
  trials->avoids_extremes = trials->integer_limit || takes_opaque_values(subject->module);
  step->lowered->inputs_are_guessed = trials->avoids_extremes && !subject->inputs.count;
  trials_get(trials);
  for (const Trial *trial = trials->at; trial < trials->at + trials->count; trial++) {
    if (!trial_differs(step, trial, after, finding))
      continue;
    trial_blame(trial, step->arena, finding);
    finding->pass = step->pass ? step->pass->name : "lowering";
    finding->summary = arena_printf(step->arena, "once lowered, %s", finding->summary);
    finding->output = output.output;
    finding->lowered_input = before;
    finding->hint = strings_join(step->arena, module_op_names(subject->module), " ");
    return true;
  }
  conclude(step, trials);
  return false;
}
