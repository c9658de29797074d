// A compiler that runs the program gets results that our interpreter allows.
#include "oracle/oracle.h"
#include "oracle/refinement.h"
#include "target/evaluation.h"

static bool run_differs(const Step *step, const Trial *trial, const Op *function,
                        Finding *finding) {
  Evaluation evaluation = evaluate_on(step->target, step->output, function, trial->args);
  if (evaluation.run.status == RUN_DECLINED) {
    diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){0}, "%s does not run it: %s",
             target_runtime_name(step->target),
             diagnostic_headline(step->arena, evaluation.run.diagnostic));
    tally_lanes(step->tally, COUNT_LANES_OUTPUT_NOT_RUN, trial_lanes(trial));
    return false;
  }
  Step ran = *step;
  ran.run = evaluation.run;
  if (!oracle_survives(&ran, finding) &&
      !results_differ(comparison_for(step, trial), trial->function, trial->results,
                      evaluation.results, finding))
    return false;
  finding->detail = evaluation.run.diagnostic;
  finding->output = "";
  finding->driver = evaluation.driver;
  return true;
}

bool oracle_execution_agrees(const Step *step, Finding *finding) {
  if (!(step->traits & PASS_EXECUTES) || !step->values_kept || !step->output ||
      step->output_diag.kind != DIAG_NONE)
    return false;
  const Trials *trials = trials_get(step->trials);
  for (int i = 0; i < trials->count && !step->unjudged->kind; i++) {
    const Trial *trial = &trials->at[i];
    const Op *function = trial_counterpart(trial, step->output);
    if (trial->is_misused)
      trial->judged->obstacle = "it gives poison from a fault on every input that was tried";
    if (function && !trial->undecided && !trial->is_misused &&
        run_differs(step, trial, function, finding)) {
      trial_blame(trial, step->arena, finding);
      return true;
    }
  }
  return false;
}
