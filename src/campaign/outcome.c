#include "campaign/outcome.h"

#include "campaign/aim.h"
#include "campaign/history.h"
#include "campaign/next_case.h"
#include "campaign/suspects.h"
#include "support/files.h"
#include "triage/builds.h"
#include "triage/known.h"
#include "triage/report.h"
#include "triage/versions.h"

#include <err.h>
#include <inttypes.h>

enum { REDUCTION_SECONDS = 15, LOOKS_FOR_FLAKY = 400 };

int64_t campaign_firings(const Folder *folder, Arena *arena) {
  Activities passes = history_load(folder, arena)->passes;
  int64_t firings = 0;
  for (int i = 0; i < passes.count; i++)
    firings += passes.at[i].activity.fired;
  return firings;
}

static bool still_fails(Known *known, Target *target, Target *baseline, Arena *arena,
                        const char *path, bool is_flaky) {
  const char *text = file_read(arena, path, NULL);
  Case subject;
  Pipeline pipeline = {0};
  if (!text || !load_subject(arena, (Chunk){text, 1}, &subject, &(Diag){0}) ||
      (subject.pipeline && !pipeline_parse(arena, subject.pipeline, &pipeline, &(Diag){0})))
    return false;
  if (baseline) {
    FindingKind kind = replay_case(target, &subject).finding.kind;
    TRY((kind || is_flaky) && compare_builds(target, baseline, &subject, pipeline,
                                             kind ? kind : FINDING_CRASH) == FAILS_IN_ONE);
  }
  if (!known->waiting_count && !is_flaky)
    return replay_case(target, &subject).finding.kind != FINDING_NONE;
  Reproducer reproducer;
  ReduceOptions options = {REDUCTION_SECONDS, 1, .may_change_pass = true, .only_signs = true,
                           .looks = is_flaky ? LOOKS_FOR_FLAKY : 0};
  return reduce_unless_known(known, target, &subject, pipeline, options, &reproducer) &&
         !reproducer.known;
}

// The first case in the folder that still fails and is not known, or NULL.
static const char *standing_failure(const Campaign *campaign, Arena *arena) {
  const char *const parts[] = {campaign->folder->findings, campaign->folder->disputed},
                    *standing = NULL;
  Known known = *campaign->plan->known;
  TargetSpec spec = campaign->plan->target;
  spec.isolate = true;
  Target *target = NULL, *baseline = NULL;
  Arena scratch = {0};
  for (int part = 0; part < COUNT_OF(parts); part++) {
    SavedFindings saved = load_findings(arena, parts[part]);
    for (const SavedFinding *found = saved.at; !standing && saved.count--; found++) {
      // This run has compared it already.
      if (plan_has_baseline(campaign->plan) && found->is_in_baseline &&
          found->seconds > campaign->plan->earlier_seconds)
        continue;
      Diag diag = {0};
      target = target ? target : target_open(&spec, &diag);
      if (!target)
        fatal("%s", diag.message);
      baseline = baseline ? baseline : open_baseline(campaign->plan, target);
      Strings cases = cases_of_finding(arena, found->folder);
      for (int i = 0; i < cases.count && !standing; i++, arena_reset(&scratch))
        standing = still_fails(&known, target, baseline, &scratch, cases.at[i], found->flaky)
                       ? cases.at[i]
                       : NULL;
    }
  }
  target_close(target);
  target_close(baseline);
  arena_free(&scratch);
  return standing;
}

static const char *why_untested(const Campaign *campaign, const Tally *earlier,
                                int64_t earlier_firings, Arena *arena) {
  int64_t counts[COUNT_KINDS];
  for (int i = 0; i < COUNT_KINDS; i++)
    counts[i] = campaign->stats.tally.counts[i] - earlier->counts[i];
  int64_t programs = counts[COUNT_PROGRAMS] - counts[COUNT_BROKEN];
  int64_t refused = counts[COUNT_REJECTED] + counts[COUNT_DECLINED];
  if (programs <= 0)
    return arena_printf(arena,
                        "no program was run to its end. A case may have up to %d bytes, which a "
                        "large --size passes",
                        MAX_CASE_BYTES);
  if (2 * refused > programs)
    return arena_printf(arena, "%" PRId64 " of %" PRId64 " programs were rejected or declined",
                        refused, programs);
  if (campaign_firings(campaign->folder, arena) == earlier_firings)
    return "no pass changed a program";
  return why_aim_missed(campaign->plan, arena);
}

int campaign_exit_status(const Campaign *campaign, const Tally *earlier, int64_t earlier_firings,
                         Arena *arena) {
  if (campaign->plan->feedback->failures ||
      suspects_that_count(campaign->folder, arena, plan_has_baseline(campaign->plan)))
    return EXIT_FINDING;
  const char *standing = standing_failure(campaign, arena);
  if (standing) {
    printf("  Still failing: %s\n", standing);
    return EXIT_FINDING;
  }
  const char *why = why_untested(campaign, earlier, earlier_firings, arena);
  fflush(stdout);
  if (why)
    warnx("next to nothing was tested: %s", why);
  return why ? EXIT_UNSUPPORTED : EXIT_CLEAN;
}
