// A compiler neither crashes, nor trips a sanitizer, nor hangs, whatever its input.
#include "oracle/oracle.h"

bool oracle_survives(const Step *step, Finding *finding) {
  if (step->run.status == RUN_CRASHED) {
    finding->kind = FINDING_CRASH;
    finding->summary = finding->gist = step->run.crash_site;
  } else if (step->run.status == RUN_HUNG) {
    finding->kind = FINDING_HANG;
    finding->summary =
        arena_strndup(step->arena, step->run.diagnostic, strcspn(step->run.diagnostic, "\n"));
    finding->hint = *step->run.crash_site ? step->run.crash_site : NULL;
  }
  return finding->kind != FINDING_NONE;
}
