// A verifier rejects a program that breaks a numbered constraint of the specification.
#include "oracle/oracle.h"
#include "verify/verify.h"

bool oracle_verifier_rejects(const Step *step, Finding *finding) {
  if (!step->subject->breaks ||
      (step->run.status != RUN_OK && step->run.status != RUN_NO_ROUND_TRIP))
    return false;
  Diag diag = {0};
  // From our own verifier, and not from the header, which anyone may have edited.
  Check broken = first_broken_op(step->subject->module, &diag);
  if (!broken.constraint)
    return false;
  finding->gist = arena_printf(step->arena, "%s %s", broken.op->name, broken.constraint);
  finding->kind = FINDING_VERIFIER_GAP;
  finding->summary = arena_printf(step->arena, "the verifier accepts %s", diag.message);
  return true;
}
