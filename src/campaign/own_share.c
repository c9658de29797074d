#include "campaign/own_share.h"

#include "ir/census.h"
#include "support/process.h"
#include "target/hints.h"

static const double FRAMEWORK_SHARE = 0.2;

bool is_frameworks_work(Pipeline pipeline, const Language *language) {
  return pipeline.count && pipeline_is_common(pipeline) && language &&
         language->comes_with_framework;
}

bool entry_is_frameworks_work(const Entry *entry) {
  const Module *program = entry->subject.module;
  return !program->is_partly_known && is_frameworks_work(entry->pipeline, module_language(program));
}

// A tour starts with them.
bool has_own_passes(const Plan *plan, const Target *target, Arena *arena) {
  Pipeline first;
  if (target_is_named(target) || !plan->track_count || !plan->tracks->tour.count ||
      !pipeline_parse(arena, plan->tracks->tour.at[0], &first, &(Diag){0}))
    return false;
  return !pass_is_common(first.passes->name);
}

bool framework_has_had_its_share(Harness *harness) {
  return harness->framework_seconds > FRAMEWORK_SHARE * (monotonic_seconds() - harness->started) &&
         has_own_passes(harness->plan, harness->target, &harness->arena);
}
