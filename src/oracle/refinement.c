#include "oracle/refinement.h"

#include "ir/bound.h"
#include "ir/function.h"
#include "ir/outputs.h"

#include <complex.h>
#include <inttypes.h>

// Near zero no sign can be told, so there the bounds count if they are small beside 1.
static bool bounds_are_tight(Elem elem, Lane expected, Lane actual) {
  double error = lane_disc(elem, expected) + lane_disc(elem, actual);
  return error == 0 || error < fmax(cabs(lane_complex(elem, expected)), 0x1p-10);
}

// COUNT_LANES_COMPARED, or why the comparison says little or nothing.
static Count worth_of(Elem elem, Lane expected, Lane actual) {
  if (expected.state == LANE_POISON)
    return COUNT_LANES_POISON;
  LaneState state = state_join(expected.state, actual.state);
  if (state == LANE_EXACT || ((state == LANE_POISON || actual.is_fresh) && lane_is_known(expected)))
    return COUNT_LANES_COMPARED;
  if (state == LANE_INEXACT)
    return bounds_are_tight(elem, expected, actual) ? COUNT_LANES_COMPARED : COUNT_LANES_TOO_WIDE;
  return state == LANE_IGNORED ? COUNT_LANES_IGNORED : COUNT_LANES_UNSPECIFIED;
}

static bool lane_is_kept(Comparison comparison, Elem elem, Lane expected, Lane actual) {
  Count worth = comparison.tally ? worth_of(elem, expected, actual) : COUNT_LANES_COMPARED;
  LaneRecord *record = comparison.record;
  if (comparison.tally)
    tally_lanes(comparison.tally, worth, 1);
  if (record && record->next == record->count)
    PUSH(comparison.arena, record->was_compared, record->count, false);
  if (record)
    record->was_compared[record->next++] |= worth == COUNT_LANES_COMPARED;
  if (!lane_is_known(expected))
    return true;
  return lane_is_known(actual) ? lanes_overlap(elem, expected, actual)
                               : actual.state != LANE_POISON && !actual.is_fresh;
}

static const char *bounded_text(Arena *arena, Elem elem, Lane lane) {
  if (lane.state == LANE_POISON || lane.is_fresh)
    return lane.is_fresh ? "an element that was never written" : "poison";
  const char *text = lane_text(arena, elem, lane);
  double error = lane_disc(elem, lane);
  return error > 0 ? arena_printf(arena, "%s +- %.2g", text, error) : text;
}

static const char *place_text(Arena *arena, const Dims *shape, int64_t lane) {
  Dims index = *shape;
  int64_t rest = lane;
  for (int dim = index.count; dim-- > 0; rest /= shape->at[dim])
    index.at[dim] = rest % shape->at[dim];
  return arena_printf(arena, "lane %" PRId64 "%s%s", lane, index.count > 1 ? " at " : "",
                      index.count > 1 ? dims_text(arena, index) : "");
}

// Fills in the finding's kind and summary at the first difference.
static bool differs(Comparison comparison, const Tensor *expected, const Tensor *actual,
                    const char *what, Finding *finding) {
  Arena *arena = comparison.arena;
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
    if (lane_is_kept(comparison, elem, expected->lanes[i], lane))
      continue;
    finding->kind = FINDING_WRONG_VALUE;
    finding->summary = arena_printf(
        arena, "%s, %s: expected %s, got %s", what, place_text(arena, &expected->type->shape, i),
        bounded_text(arena, elem, expected->lanes[i]), bounded_text(arena, elem, lane));
    return true;
  }
  return false;
}

bool tensors_differ(Comparison comparison, const Tensor *expected, const Tensor *actual,
                    const char *what, Finding *finding) {
  if (expected->type->kind != TYPE_TUPLE)
    return differs(comparison, expected, actual, what, finding);
  for (int i = 0; i < expected->type->members.count; i++)
    if (tensors_differ(comparison, expected->members[i], actual->members[i], what, finding))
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

static const char *ops_on_argument(Arena *arena, const Op *function, Output output) {
  Ops ops = output.global ? (Ops){0} : block_ops(arena, function_body(function));
  Strings names = {0};
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->operands.count; j++)
      if (ops.at[i]->operands.at[j] == function_body(function)->args.at[output.position] &&
          !strings_contain(names, ops.at[i]->name))
        strings_push(arena, &names, ops.at[i]->name);
  strings_sort(names);
  return strings_join(arena, names, " ");
}

bool results_differ(Comparison comparison, const Op *function, Tensors expected, Tensors actual,
                    Finding *finding) {
  Outputs outputs = function_outputs(comparison.arena, function);
  for (int i = 0; i < expected.count; i++) {
    const char *what = output_text(comparison.arena, outputs.at[i]);
    if (tensors_differ(comparison, expected.at[i], actual.at[i], what, finding)) {
      finding->hint = outputs.at[i].kind == OUTPUT_RESULT
                          ? nearest_ops(comparison.arena, function, i)
                          : ops_on_argument(comparison.arena, function, outputs.at[i]);
      return true;
    }
  }
  return false;
}

bool effects_are_ordered(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_has_effects(ops.at[i]) && !op_has(ops.at[i], OP_ORDERS_EFFECTS | OP_SYMBOL_TABLE) &&
        (ops.at[i]->region_count || !op_has(ops.at[i], OP_TAKES_BUFFERS)))
      return false;
  return true;
}

static const char *effect_text(Arena *arena, Effects effects, int i) {
  return i < effects.count ? arena_printf(arena, "@%s", effects.at[i].target) : "none";
}

// A pass may change how operands are passed, as by flattening tuples.
static bool operands_differ(Comparison comparison, Tensors expected, Tensors actual, int call,
                            Finding *finding) {
  for (int i = 0; expected.count == actual.count && i < expected.count; i++) {
    const char *what = arena_printf(comparison.arena, "side effect %d, operand %d", call, i);
    if (type_equal(expected.at[i]->type, actual.at[i]->type) &&
        tensors_differ(comparison, expected.at[i], actual.at[i], what, finding))
      return true;
  }
  return false;
}

bool effects_differ(Comparison comparison, Effects expected, Effects actual, Finding *finding) {
  for (int i = 0; i < expected.count || i < actual.count; i++) {
    if (i == expected.count || i == actual.count ||
        !text_equal(expected.at[i].target, actual.at[i].target)) {
      finding->kind = FINDING_WRONG_VALUE;
      finding->summary = arena_printf(comparison.arena, "side effect %d: expected %s, got %s", i,
                                      effect_text(comparison.arena, expected, i),
                                      effect_text(comparison.arena, actual, i));
      finding->hint = "calls with side effects";
      return true;
    }
    if (operands_differ(comparison, expected.at[i].operands, actual.at[i].operands, i, finding)) {
      finding->hint = "operands of a call with side effects";
      return true;
    }
  }
  return false;
}
