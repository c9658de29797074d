#include "campaign/harness.h"

#include "ir/census.h"
#include "support/files.h"

#include <inttypes.h>
#include <stdlib.h>

// More than one, as the first may not repeat, or may reduce to another finding.
enum { SUSPECTS_PER_KEY = 2, MAX_PENDING = 100 };

void harness_start(Harness *harness, bool isolate) {
  *harness = (Harness){0};
  harness->plan = plan_load(&harness->lasting);
  TargetSpec spec = harness->plan->target;
  spec.isolate = isolate;
  Diag diag = {0};
  harness->target = target_open(&spec, &diag);
  if (!harness->target)
    fatal("%s", diag.message);
  if (harness->plan->folder) {
    // A hang that keeps coming back must not eat the time. Triage confirms it with the full limit.
    target_set_patience(harness->target, 0.2);
    harness->folder = folder_at(&harness->lasting, harness->plan->folder);
    harness->shared = folder_map_counters(&harness->folder);
  }
}

bool harness_is_done(const Harness *harness) {
  return harness->plan->max_programs &&
         __atomic_load_n(&harness->shared->counts[COUNT_PROGRAMS], __ATOMIC_RELAXED) >=
             harness->plan->max_programs;
}

// The marks are files, so that jobs and restarted engines share them.
static void submit(Harness *harness, const Case *subject, const Finding *finding) {
  Arena *arena = &harness->arena;
  const char *cause = finding->cause ? finding->cause : finding->hint ? finding->hint : "";
  const char *key = arena_printf(arena, "%d %s %s", finding->kind, finding->pass, cause);
  for (int copy = 0; copy < SUSPECTS_PER_KEY; copy++) {
    const char *mark = arena_printf(arena, "%s/%016" PRIx64 "-%d", harness->folder.seen,
                                    hash_bytes(key, strlen(key)), copy);
    if (file_exists(mark))
      continue;
    // A long queue takes only what is sure to be new.
    if ((copy > 0 || !finding->cause) &&
        folder_list(arena, harness->folder.pending).count > MAX_PENDING)
      return;
    folder_add_case(arena, harness->folder.pending, case_text(subject));
    file_write(mark, key);
    return;
  }
}

// A seed may come without one, and then always gets the same.
static const char *pipeline_of(const Plan *plan, const Case *subject, const char *text) {
  if (plan->pipeline || subject->pipeline)
    return plan->pipeline ? plan->pipeline : subject->pipeline;
  const Track *track = plan_track(plan, module_dialect(subject->module));
  Strings pipelines = (track ? track : plan->tracks)->pipelines;
  return pipelines.at[hash_bytes(text, strlen(text)) % (uint64_t)pipelines.count];
}

bool harness_run(Harness *harness, const char *text) {
  Arena *arena = &harness->arena;
  Case subject;
  Pipeline pipeline;
  if (harness_is_done(harness) || !load_subject(arena, (Chunk){text, 1}, &subject, &(Diag){0}))
    return false;
  subject.pipeline = pipeline_of(harness->plan, &subject, text);
  if (!pipeline_parse(arena, subject.pipeline, &pipeline, &(Diag){0}))
    return false;
  Judge judge = {harness->target, QUICK_ATTEMPTS};
  Finding finding = judge_case(&judge, &subject, pipeline);
  if (finding.kind != FINDING_NONE && !harness->shared)
    bug("%s in %s: %s\n%s", finding_kind_name(finding.kind), finding.pass, finding.summary, text);
  if (finding.kind != FINDING_NONE)
    submit(harness, &subject, &finding);
  if (harness->shared)
    tally_add(harness->shared, &judge.tally);
  // The mutants of a failing case would mostly fail in the same way.
  return finding.kind == FINDING_NONE && !judge.tally.counts[COUNT_REJECTED] && !subject.breaks;
}
