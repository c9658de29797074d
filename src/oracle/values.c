// The output computes what the input does, in every lane that has a bound, with the same shapes and
// with no new poison or undefined behaviour. It makes the same calls with side effects.
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/counterpart.h"
#include "oracle/oracle.h"
#include "oracle/refinement.h"

static bool blame_op(const Step *step, const char *how, const char *message, bool is_of_size,
                     Finding *finding) {
  finding->kind = is_of_size ? FINDING_WRONG_SHAPE : FINDING_WRONG_VALUE;
  finding->summary = arena_printf(step->arena, "only the output %s in %s", how, message);
  finding->hint = diagnostic_gist(step->arena, step->output->table, message);
  finding->is_new_fault = true;
  return true;
}

static bool outcome_differs(const Step *step, const Trial *trial, const Outcome *outcome,
                            Comparison comparison, Finding *finding) {
  // A `Pure` op may be hoisted, but its description still requires an index in bounds. So a pass
  // may check that at run time, or lower the op to an access of memory.
  if (trial->is_misused && outcome->diag.kind == DIAG_UNDEFINED &&
      (op_has(outcome->stopped_at, OP_EFFECTS) || op_has_buffers(outcome->stopped_at)))
    return false;
  if (outcome->diag.kind != DIAG_NONE)
    return blame_op(step,
                    arena_printf(step->arena, "stops, with %s", diag_kind_name(outcome->diag.kind)),
                    outcome->diag.message, outcome->wrong_size, finding);

  if (results_differ(comparison, trial->function, trial->results, outcome->results, finding))
    return !outcome->misuse || trial->is_misused ||
           blame_op(step, "gives poison, from a fault", outcome->misuse, outcome->misuse_is_of_size,
                    finding);
  if (step->frees_all && outcome->leaker)
    return blame_op(step, "leaks memory, which it allocates", outcome->leaker->name, false,
                    finding);
  return (trial->effects.count || outcome->effects.count) &&
         effects_are_ordered(step->subject->module) && effects_are_ordered(step->output) &&
         effects_differ(comparison, trial->effects, outcome->effects, finding);
}

// Overlap is not transitive. An expansion may have a wider bound than the op that it replaces, and
// a later fold may rightly pick any value within that.
static bool previous_output_allows(const Step *step, const Trial *trial, const Outcome *outcome) {
  Counterpart previous =
      step->previous ? trial_counterpart(trial, step->previous) : (Counterpart){0};
  Outcome before;
  if (!previous.function)
    return false;
  // What is open in a program on buffers is so only where a user wrote it, and not a pass.
  bool ran =
      counterpart_run(&previous, step->previous, module_has_buffers(step->previous), &before);
  Trial own = {trial->function, trial->args, before.results, before.effects,
               .is_misused = before.misuse != NULL};
  return before.undecided ||
         (ran && !outcome_differs(step, &own, outcome, (Comparison){step->arena}, &(Finding){0}));
}

static Count skip(const Trial *trial, Count reason, const char *obstacle) {
  trial->judged->obstacle = obstacle;
  return reason;
}

// COUNT_LANES_COMPARED once the output has run, or else why it did not.
static Count run_output(const Step *step, const Trial *trial, Outcome *outcome) {
  if (!step->values_kept || (trial->judged->is_dead && !step->dead_code_kept))
    return skip(trial, COUNT_LANES_CHANGED_BY_DESIGN, "a pass changes its values by design");
  if (trial->undecided)
    return skip(trial, COUNT_LANES_INPUT_UNDECIDED,
                "a branch, an index or a size depends on a value that is not exact");
  if (!step->output ||
      (step->output_diag.kind != DIAG_NONE && step->output_diag.kind != DIAG_UNSUPPORTED))
    return skip(trial, COUNT_LANES_OUTPUT_NOT_RUN, step->output_diag.message);
  // A conversion to types that hlofuzz cannot relate to these leaves nothing to compare.
  if (!trial_counterpart(trial, step->output).function)
    return skip(trial, COUNT_LANES_OUTPUT_NOT_RUN,
                "the output has no function of its name and signature");
  if (!trial_repeat(trial, step->output, outcome))
    return skip(trial, COUNT_LANES_OUTPUT_NOT_RUN,
                outcome->diag.kind
                    ? arena_printf(step->arena, "in the output, %s", outcome->diag.message)
                    : "in the output, a branch, an index or a size is not exact");
  return COUNT_LANES_COMPARED;
}

Comparison comparison_for(const Step *step, const Trial *trial) {
  trial->judged->was_compared = true;
  trial->judged->lanes.next = 0;
  // Only a verdict on a user's file says which lanes those were.
  return (Comparison){step->arena, step->tally, step->trials->fuel ? &trial->judged->lanes : NULL};
}

bool oracle_values_are_kept(const Step *step, Finding *finding) {
  if (step->run.status != RUN_OK || step->is_echo)
    return false;
  const Trials *trials = trials_get(step->trials);
  tally_lanes(step->tally, COUNT_LANES_INPUT_UNDEFINED, trials->lanes_undefined);
  tally_lanes(step->tally, COUNT_LANES_INPUT_NOT_RUN, trials->lanes_not_run);
  for (Judged *each = trials->functions; each < trials->functions + trials->function_count; each++)
    *each = (Judged){each->function, each->is_dead, each->obstacle};
  for (int i = 0; i < trials->count; i++) {
    const Trial *trial = &trials->at[i];
    if (step_is_executed(step) && !trial->undecided)
      continue; // the next oracle compares these
    Outcome outcome;
    Count ran = run_output(step, trial, &outcome);
    Finding found = *finding;
    if (ran != COUNT_LANES_COMPARED) {
      tally_lanes(step->tally, ran, trial_lanes(trial));
      continue;
    }
    if (outcome_differs(step, trial, &outcome, comparison_for(step, trial), &found) &&
        !previous_output_allows(step, trial, &outcome)) {
      *finding = found;
      trial_blame(trial, step->arena, finding);
      return true;
    }
  }
  return false;
}
