// A pass that succeeds leaves a program that the target's verifier accepts, that parses again
// after printing, and whose types agree with those that our shape rules infer.
#include "ir/census.h"
#include "ir/dialect.h"
#include "ir/edit.h"
#include "oracle/oracle.h"
#include "target/hints.h"
#include "verify/verify.h"

static bool was_seen_to_run(const Language *language, const Op *op, const Trials *trials) {
  for (int i = 0; i < trials->count; i++)
    if (!trials->at[i].is_misused && value_map_get(trials->at[i].values, op->results.at[0]) &&
        (!language->run_shows_sizes || language->run_shows_sizes(op, trials->at[i].values)))
      return true;
  return false;
}

// See `may_hide_mismatch` of each language for the clause. A program that hlofuzz cannot run at
// all, as most of a user's own are, has no such excuse.
static const Op *op_with_unproven_sizes(const Step *step) {
  const Module *module = step->subject->module;
  const Language *language = module_language(module);
  if (!language->may_hide_mismatch || module->is_partly_known)
    return NULL;
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (ops.at[i]->results.count && language->may_hide_mismatch(ops.at[i]) &&
        !was_seen_to_run(language, ops.at[i], trials_get(step->trials)) &&
        !was_seen_to_run(language, ops.at[i], trials_fit(step->trials)))
      return ops.at[i];
  return NULL;
}

// No size that a pass has learned leads to these.
static bool is_about_structure(const char *objection) {
  static const char *const words[] = {"dominate",           "null operand", "terminator",
                                      "outside the region", "unregistered", "symbol name",
                                      "reference a valid",  "0 or 1 blocks"};
  for (int i = 0; i < COUNT_OF(words); i++)
    if (strstr(objection, words[i]))
      return true;
  return false;
}

static bool report(const Step *step, FindingKind kind, const char *diagnostic, Finding *finding) {
  const char *objection = diagnostic_headline(step->arena, diagnostic);
  const Op *doubtful = is_about_structure(objection) ? NULL : op_with_unproven_sizes(step);
  if (doubtful)
    return diag_set(step->unjudged, DIAG_UNSUPPORTED, doubtful->location,
                    "the output is invalid, but so may the input be at run time: no inputs were "
                    "found on which the sizes at its %s agree. The verifier says: %s",
                    doubtful->name, objection);
  finding->kind = kind;
  finding->summary = objection;
  finding->gist = diagnostic_gist(step->arena, step->subject->module->table, diagnostic);
  return true;
}

static bool is_fault_of_pipeline(const Step *step) {
  FOR_EACH_HINTS (hints)
    if (hints->excuses_invalid_output && hints->excuses_invalid_output(step))
      return true;
  return false;
}

bool oracle_output_verifies(const Step *step, Finding *finding) {
  return step->run.status == RUN_INVALID_OUTPUT && !step->subject->breaks &&
         !is_fault_of_pipeline(step) &&
         report(step, FINDING_INVALID_IR, step->run.diagnostic, finding);
}

bool oracle_output_parses_again(const Step *step, Finding *finding) {
  return step->run.status == RUN_NO_ROUND_TRIP && !step->subject->breaks &&
         report(step, FINDING_ROUND_TRIP, step->run.diagnostic, finding);
}

// The target's verifier has accepted the output, so ours needs an authority: a numbered constraint
// of the specification, or the type of a constant's own value. An input with undefined behaviour,
// such as a slice out of bounds, may only have had that made visible.
bool oracle_shapes_agree(const Step *step, Finding *finding) {
  DiagKind kind = step->output_diag.kind;
  if (!step->output || step->subject->breaks || kind == DIAG_NONE || kind == DIAG_UNSUPPORTED)
    return false;
  Diag diag = {0};
  Check broken = first_broken_op(step->output, &diag);
  bool mistyped_constant = broken.op && op_has(broken.op, OP_CONSTANT) &&
                           (diag.kind == DIAG_SHAPE || diag.kind == DIAG_ELEMENT_TYPE);
  // A conversion such as convert-to-signless leaves the specification's types on purpose, and the
  // specification does not bind a dialect that only mirrors its own.
  bool breaks_spec = broken.constraint && step->values_kept && !step->is_mirrored;
  return (breaks_spec || mistyped_constant) && trials_get(step->trials)->count > 0 &&
         report(step, FINDING_INVALID_IR, diag.message, finding);
}
