// A verifier rejects a program that breaks a numbered constraint of the specification.
#include "ir/edit.h"
#include "oracle/oracle.h"
#include "verify/verify.h"

// From our own verifier, and not from the header, which anyone may have edited.
static const char *broken_constraint(const Module *module, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Check check = {module, module->arena, ops.at[i], .diag = diag};
    if (!check_op(&check))
      return check.constraint && diag->kind != DIAG_UNSUPPORTED
                 ? arena_printf(module->arena, "%s %s", ops.at[i]->name, check.constraint)
                 : NULL;
  }
  return NULL;
}

bool oracle_verifier_rejects(const Step *step, Finding *finding) {
  if (!step->subject->breaks ||
      (step->run.status != RUN_OK && step->run.status != RUN_NO_ROUND_TRIP))
    return false;
  Diag diag = {0};
  finding->cause = broken_constraint(step->subject->module, &diag);
  if (!finding->cause)
    return false;
  finding->kind = FINDING_VERIFIER_GAP;
  finding->summary = arena_printf(step->arena, "the verifier accepts %s", diag.message);
  return true;
}
