// A compiler that runs the program gets results that our interpreter allows. So does one that
// finishes what a pass has begun to lower, and then runs that.
#include "ir/edit.h"
#include "oracle/counterpart.h"
#include "oracle/oracle.h"
#include "target/adapter.h"
#include "target/evaluation.h"
#include "target/runtime.h"

const Module *step_input(const Step *step) {
  const Step *earlier = step->earlier;
  if (!earlier)
    return step->subject->module->is_partly_known ? NULL : step->subject->module;
  return earlier->output_diag.kind == DIAG_NONE ? earlier->output : NULL;
}

static bool is_screening(const Step *step) { return step->trials->attempts <= QUICK_ATTEMPTS; }

static bool is_partly_lowered(const Step *step) {
  if (!step->pass || step->run.status != RUN_OK || step->output_diag.kind != DIAG_UNSUPPORTED)
    return false;
  const Runtime *runtime = &target_compiler(step->target)->runtime;
  return runtime->continues_from && runtime->continues_from(step->pass) && step_input(step) &&
         (runtime->is_in_worker || !is_screening(step));
}

bool step_is_executed(const Step *step) {
  return step->values_kept && (step->traits & PASS_EXECUTES || is_partly_lowered(step));
}

static bool run_differs(const Step *step, const Pass *first, const Module *module,
                        const Counterpart *counterpart, bool counts, Finding *finding) {
  const Trial *trial = counterpart->trial;
  Evaluation evaluation =
      evaluate_on(step->target, first, module, counterpart->function, counterpart->args);
  // What goes wrong in the rest of a lowering is not the pass's doing.
  if (evaluation.run.status == RUN_DECLINED || (first && evaluation.run.status != RUN_OK)) {
    if (!counts)
      return true;
    diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){0}, "%s does not run it: %s",
             target_runtime_name(step->target),
             diagnostic_headline(step->arena, evaluation.run.diagnostic));
    tally_lanes(step->tally, COUNT_LANES_OUTPUT_NOT_RUN, trial_lanes(trial));
    return false;
  }
  Step ran = *step;
  ran.run = evaluation.run;
  if (!oracle_survives(&ran, finding) &&
      !results_differ(counts ? comparison_for(step, trial) : (Comparison){step->arena},
                      trial->function, trial->results,
                      counterpart_outputs(counterpart, evaluation.results), finding))
    return false;
  finding->detail = evaluation.run.diagnostic;
  finding->output = "";
  finding->driver = evaluation.driver;
  return true;
}

static bool leaves_nothing_to_lower(const Module *output) {
  Ops ops = output ? module_ops(output) : (Ops){0};
  for (int i = 0; i < ops.count; i++)
    if (ops.at[i]->row && !op_has(ops.at[i], OP_FUNCTION | OP_RETURN | OP_CONSTANT))
      return false;
  return output;
}

// A fold may keep a faulty lowering from running, and a pass may do no more than prevent that fold.
static bool is_wrong_unless_folded(const Step *step, const Module *input, const Trial *trial) {
  const Runtime *runtime = &target_compiler(step->target)->runtime;
  TRY(runtime->shield);
  Module *shielded = module_clone(step->arena, input);
  runtime->shield(shielded);
  Counterpart counterpart = trial_counterpart(trial, shielded);
  Finding finding = {0};
  return counterpart.function && run_differs(step, NULL, shielded, &counterpart, false, &finding) &&
         finding.kind == FINDING_WRONG_VALUE;
}

// The pass is guilty if the program runs well without it, or if no other had a part in the run.
static bool is_fault_of_pass(const Step *step, const Module *input,
                             const Counterpart *counterpart) {
  if (leaves_nothing_to_lower(step->output) ||
      (!run_differs(step, NULL, input, counterpart, false, &(Finding){0}) &&
       !is_wrong_unless_folded(step, input, counterpart->trial)))
    return true;
  return diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){0},
                  "%s runs it wrongly, or not at all, without this pass too",
                  target_runtime_name(step->target));
}

bool oracle_execution_agrees(const Step *step, Finding *finding) {
  if (!step_is_executed(step))
    return false;
  const Pass *first = step->traits & PASS_EXECUTES ? NULL : step->pass;
  const Module *module = first                                 ? step_input(step)
                         : step->output_diag.kind == DIAG_NONE ? step->output
                                                               : NULL;
  const Trials *trials = trials_get(step->trials);
  // Two programs find more than two runs of one, where each run is compiled anew.
  int only = is_screening(step) && target_compiler(step->target)->runtime.compiles_each_run &&
                     trials->count
                 ? (int)(strlen(step->input) % (size_t)trials->count)
                 : -1;
  for (int i = 0; module && i < trials->count && !step->unjudged->kind; i++) {
    const Trial *trial = &trials->at[i];
    Counterpart counterpart = trial_counterpart(trial, module);
    Finding found = *finding;
    if (trial->is_misused)
      trial->judged->obstacle = "it gives poison from a fault on every input that was tried";
    if (counterpart.function && !trial->undecided && !trial->is_misused &&
        (only < 0 || i == only) && run_differs(step, first, module, &counterpart, true, &found) &&
        (!first || is_fault_of_pass(step, module, &counterpart))) {
      *finding = found;
      trial_blame(trial, step->arena, finding);
      return true;
    }
  }
  return false;
}
