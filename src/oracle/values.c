// The output computes what the input does, in every lane that is exact, with the same shapes and
// with no new poison or undefined behaviour. It makes the same calls with side effects.
#include "ir/function.h"
#include "oracle/oracle.h"

#include <inttypes.h>

static bool lane_is_kept(const Step *step, Elem elem, Lane expected, Lane actual) {
  bool comparable =
      expected.state == LANE_EXACT && (actual.state == LANE_EXACT || actual.state == LANE_POISON);
  step->tally->counts[comparable ? COUNT_LANES_COMPARED : COUNT_LANES_SKIPPED]++;
  return !comparable || (actual.state == LANE_EXACT && lane_same(elem, expected, actual));
}

// Fills in the finding's kind and summary at the first difference.
static bool differs(const Step *step, const Tensor *expected, const Tensor *actual,
                    const char *what, Finding *finding) {
  Arena *arena = step->arena;
  if (!type_equal(expected->type, actual->type)) {
    finding->kind = FINDING_WRONG_SHAPE;
    finding->summary =
        arena_printf(arena, "%s: expected a %s, got a %s", what, type_text(arena, expected->type),
                     type_text(arena, actual->type));
    return true;
  }
  Elem elem = expected->type->elem;
  for (int64_t i = 0; i < expected->count; i++) {
    Lane lane = actual->lanes[i];
    if (lane_is_kept(step, elem, expected->lanes[i], lane))
      continue;
    finding->kind = FINDING_WRONG_VALUE;
    finding->summary =
        arena_printf(arena, "%s, lane %" PRId64 ": expected %s, got %s", what, i,
                     lane_text(arena, elem, expected->lanes[i]),
                     lane.state == LANE_POISON ? "poison" : lane_text(arena, elem, lane));
    return true;
  }
  return false;
}

static bool results_differ(const Step *step, const Tensor *expected, const Tensor *actual,
                           const char *what, Finding *finding) {
  if (expected->type->kind != TYPE_TUPLE)
    return differs(step, expected, actual, what, finding);
  for (int i = 0; i < expected->type->members.count; i++)
    if (results_differ(step, expected->members[i], actual->members[i], what, finding))
      return true;
  return false;
}

// The op that makes a result, and those that make its operands.
static const char *nearest_ops(Arena *arena, const Op *function, int result) {
  const Op *end = function_return(function), *op = end ? end->operands.at[result]->op : NULL;
  Strings names = {0};
  for (int i = -1; op && i < op->operands.count; i++) {
    const Op *near = i < 0 ? op : op->operands.at[i]->op;
    if (near && !op_has(near, OP_CONSTANT) && !strings_contain(names, near->name))
      strings_push(arena, &names, near->name);
  }
  return strings_join(arena, names, " ");
}

// How often and in which order a reducer, a comparator or a batched function runs is left open.
static bool effects_are_ordered(const Module *module) {
  Strings ordered = text_split(module->arena,
                               "func.func func.call stablehlo.composite stablehlo.custom_call "
                               "stablehlo.while stablehlo.if stablehlo.case",
                               " ");
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_has_effects(ops.at[i]) && !strings_contain(ordered, ops.at[i]->name))
      return false;
  return true;
}

static const char *effect_text(Arena *arena, Effects effects, int i) {
  return i < effects.count ? arena_printf(arena, "@%s", effects.at[i].target) : "none";
}

// A pass may change how operands are passed, as by flattening tuples.
static bool operands_differ(const Step *step, Tensors expected, Tensors actual, int call,
                            Finding *finding) {
  for (int i = 0; expected.count == actual.count && i < expected.count; i++) {
    const char *what = arena_printf(step->arena, "side effect %d, operand %d", call, i);
    if (type_equal(expected.at[i]->type, actual.at[i]->type) &&
        results_differ(step, expected.at[i], actual.at[i], what, finding))
      return true;
  }
  return false;
}

static bool effects_differ(const Step *step, Effects expected, Effects actual, Finding *finding) {
  if (!(expected.count || actual.count) || !effects_are_ordered(step->subject->module) ||
      !effects_are_ordered(step->output))
    return false;
  for (int i = 0; i < expected.count || i < actual.count; i++) {
    if (i == expected.count || i == actual.count ||
        !text_equal(expected.at[i].target, actual.at[i].target)) {
      finding->kind = FINDING_WRONG_VALUE;
      finding->summary =
          arena_printf(step->arena, "side effect %d: expected %s, got %s", i,
                       effect_text(step->arena, expected, i), effect_text(step->arena, actual, i));
      finding->hint = "calls with side effects";
      return true;
    }
    if (operands_differ(step, expected.at[i].operands, actual.at[i].operands, i, finding)) {
      finding->hint = "operands of a call with side effects";
      return true;
    }
  }
  return false;
}

static bool trial_differs(const Step *step, const Trial *trial, Finding *finding) {
  Outcome outcome;
  const Op *function = function_find(step->output, function_name(trial->function));
  // A pass that changes the signature, as a type conversion does, leaves nothing to compare.
  if (!function ||
      !types_compatible(function_type(function)->results,
                        function_type(trial->function)->results) ||
      !trial_repeat(trial, step->output, &outcome))
    return false;
  if (outcome.diag.kind != DIAG_NONE) {
    finding->kind = FINDING_WRONG_VALUE;
    finding->summary = arena_printf(step->arena, "only the output stops, with %s in %s",
                                    diag_kind_name(outcome.diag.kind), outcome.diag.message);
    finding->hint = diagnostic_cause(step->arena, step->output->table, outcome.diag.message);
    return true;
  }
  for (int i = 0; i < trial->results.count; i++) {
    const char *what = arena_printf(step->arena, "result %d", i);
    if (results_differ(step, trial->results.at[i], outcome.results.at[i], what, finding)) {
      finding->hint = nearest_ops(step->arena, trial->function, i);
      return true;
    }
  }
  return effects_differ(step, trial->effects, outcome.effects, finding);
}

bool oracle_values_are_kept(const Step *step, Finding *finding) {
  if (!step->values_kept || !step->output || step->output_diag.kind != DIAG_NONE)
    return false;
  const Trials *trials = trials_get(step->trials);
  for (int i = 0; i < trials->count; i++) {
    if (trial_differs(step, &trials->at[i], finding)) {
      trial_blame(&trials->at[i], step->arena, finding);
      return true;
    }
  }
  return false;
}
