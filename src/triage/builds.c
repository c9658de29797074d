#include "triage/builds.h"

#include "triage/signature.h"

// Where both fail as often, all these failures fall to one build in less than one case of 250.
enum { CRASHES_NEEDED = 8, FAILURES_NEEDED = 5, MOST_ROUNDS = 150, ROUNDS_PER_PROCESS = 3 };
// A run that takes this share of the limit may pass it on a busier machine.
static const double NEARLY_HUNG = 0.3;

bool fails_alike(Target *other, Judge judge, const Case *subject, Pipeline pipeline,
                 const Finding *found) {
  judge = (Judge){other, judge.attempts, judge.fuel, judge.takes_dead_code,
                  .reads_output_back = judge.reads_output_back};
  Finding there = judge_case(&judge, subject, pipeline);
  TRY(there.kind && kinds_may_share_cause(there.kind, found->kind) &&
      text_equal(there.pass, found->pass));
  // Addresses differ from build to build.
  return kinds_may_share_cause(found->kind, FINDING_CRASH) ||
         text_equal(there.summary, found->summary) || both_equal(there.gist, found->gist);
}

static bool fails(Target *target, const Case *subject, Pipeline pipeline, FindingKind kind) {
  Judge judge = thorough_judge(target);
  judge.fuel = kind == FINDING_WRONG_VALUE || kind == FINDING_WRONG_SHAPE ? judge.fuel : 0;
  return judge_case(&judge, subject, pipeline).kind != FINDING_NONE;
}

Sharing compare_builds(Target *failing, Target *other, const Case *subject, Pipeline pipeline,
                       FindingKind kind) {
  int needed = kind == FINDING_HANG    ? 1
               : kind == FINDING_CRASH ? CRASHES_NEEDED
                                       : FAILURES_NEEDED,
      failures = 0;
  Sharing sharing = FAILS_TOO_SELDOM;
  target_set_patience(other, kind == FINDING_HANG ? NEARLY_HUNG : 1);
  for (int round = 0;
       round < (kind == FINDING_HANG ? 1 : MOST_ROUNDS) && sharing == FAILS_TOO_SELDOM; round++) {
    // Failures of one process are not apart from each other.
    bool has_failed = fails(failing, subject, pipeline, kind);
    failures += has_failed;
    sharing = fails(other, subject, pipeline, kind) ? FAILS_IN_BOTH
              : failures == needed                  ? FAILS_IN_ONE
                                                    : sharing;
    if (sharing == FAILS_TOO_SELDOM && (has_failed || round % ROUNDS_PER_PROCESS == 0)) {
      target_reload(failing);
      target_reload(other);
    }
  }
  target_set_patience(other, 1);
  return sharing;
}
