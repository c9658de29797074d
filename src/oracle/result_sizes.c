// A function that takes the same arguments as before declares no result size that contradicts the
// one seen at run time. Such a function cannot be compared by running it. The types of all other
// values are checked by the interpreter, as it runs the output.
#include "ir/function.h"
#include "oracle/oracle.h"

// Any other difference is a conversion of types, which a pass may make by design.
static bool differ_in_sizes_alone(const Type *declared, const Type *seen) {
  return declared->kind == TYPE_TENSOR && seen->kind == TYPE_TENSOR &&
         elem_equal(declared->elem, seen->elem) && type_rank(declared) == type_rank(seen) &&
         !type_compatible(declared, seen);
}

// Flattened tuples move the results after them, even where the count comes out the same.
static bool results_line_up(const Type *before, const Type *after) {
  if (before->results.count != after->results.count)
    return false;
  for (int i = 0; i < after->results.count; i++)
    if (before->results.at[i]->kind == TYPE_TUPLE && after->results.at[i]->kind != TYPE_TUPLE)
      return false;
  return true;
}

static bool trial_contradicts(const Step *step, const Trial *trial, Finding *finding) {
  const Op *function = symbol_counterpart(step->output, trial->function);
  if (!op_has(function, OP_FUNCTION) || trial->judged->is_dead || trial->undecided)
    return false;
  const Type *before = function_type(trial->function), *after = function_type(function);
  if (!types_equal(before->members, after->members) || !results_line_up(before, after) ||
      types_compatible(before->results, after->results))
    return false;
  for (int i = 0; i < after->results.count; i++) {
    const Type *declared = after->results.at[i], *seen = trial->results.at[i]->type;
    if (!differ_in_sizes_alone(declared, seen))
      continue;
    finding->kind = FINDING_WRONG_SHAPE;
    finding->summary =
        arena_printf(step->arena, "result %d is declared as %s, but is a %s at run time", i,
                     type_text(step->arena, declared), type_text(step->arena, seen));
    finding->hint = "the declared size of a result";
    return true;
  }
  return false;
}

bool oracle_result_sizes_are_kept(const Step *step, Finding *finding) {
  if (step->is_echo || !step->values_kept || !step->output || step->output_diag.kind != DIAG_NONE)
    return false;
  const Trials *trials = trials_get(step->trials);
  for (int i = 0; i < trials->count; i++) {
    if (trial_contradicts(step, &trials->at[i], finding)) {
      trial_blame(&trials->at[i], step->arena, finding);
      return true;
    }
  }
  return false;
}
