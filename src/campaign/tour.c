#include "campaign/tour.h"

#include "campaign/own_share.h"
#include "campaign/packs.h"
#include "support/hash.h"
#include "support/process.h"
#include "target/hints.h"

enum { SLICE_SECONDS = 5, PROGRAMS_IN_PACK = 24, MOST_PROGRAMS = 8 };
static const double SECONDS_FOR_SLOW_STOP = 0.1;

// The tracks take turns, so that each one's first passes come first.
static const Track *track_of_stop(const Plan *plan, uint32_t stop, const char **pipeline) {
  for (int round = 0, any = true; any; round++) {
    any = false;
    for (const Track *track = plan->tracks; track < plan->tracks + plan->track_count; track++) {
      any |= round < track->tour.count;
      if (round < track->tour.count && stop-- == 0) {
        *pipeline = track->tour.at[round];
        return track;
      }
    }
  }
  return NULL;
}

// The tests are replayed first, and their time must not go to passes of the framework.
static bool is_left_to_tests(Arena *arena, const Plan *plan, const char *text) {
  Pipeline pipeline;
  return plan->learned && learned_op_count(plan->learned) &&
         pipeline_parse(arena, text, &pipeline, &(Diag){0}) &&
         (pass_is_common(pipeline.passes->name) ||
          learned_group(plan->learned, pipeline.passes->name));
}

// One that comes with the framework and has no hint is seldom for any of our languages.
static bool is_left_to_first_track(Arena *arena, const Plan *plan, const Track *track,
                                   const char *text) {
  Pipeline pipeline;
  return track != plan->tracks && strings_contain(plan->tracks->tour, text) &&
         pipeline_parse(arena, text, &pipeline, &(Diag){0}) &&
         pass_is_common(pipeline.passes->name) && !known_pass(pipeline.passes->name);
}

static void visit(Harness *harness, const Track *track, const char *pipeline, uint32_t stop) {
  if (is_left_to_tests(&harness->arena, harness->plan, pipeline) ||
      is_left_to_first_track(&harness->arena, harness->plan, track, pipeline))
    return;
  Plan plan =
      plan_for_one_pipeline(&harness->arena, harness->plan, track->palette.language, pipeline);
  Choices choices = choices_from_seed(hash_mix(harness->plan->seed, stop));
  if (target_pack_size(harness->target) > 1) {
    judge_fresh_cases(harness, &plan, &choices, PROGRAMS_IN_PACK);
    return;
  }
  double deadline = monotonic_seconds() + SECONDS_FOR_SLOW_STOP;
  for (int i = 0; i < MOST_PROGRAMS && monotonic_seconds() < deadline; i++)
    judge_fresh_cases(harness, &plan, &choices, 1);
}

static bool next_stop_must_wait(Harness *harness) {
  const char *text;
  const Track *track = track_of_stop(harness->plan, harness->plan->feedback->tour_stops, &text);
  Pipeline pipeline;
  return track && framework_has_had_its_share(harness) &&
         pipeline_parse(&harness->arena, text, &pipeline, &(Diag){0}) &&
         is_frameworks_work(pipeline, track->palette.language);
}

void tour_continue(Harness *harness) {
  const Plan *plan = harness->plan;
  double deadline = harness->has_toured ? 0 : monotonic_seconds() + SLICE_SECONDS;
  while (!harness->has_toured && monotonic_seconds() < deadline && !next_stop_must_wait(harness)) {
    uint32_t stop = __atomic_fetch_add(&plan->feedback->tour_stops, 1, __ATOMIC_RELAXED);
    const char *pipeline;
    const Track *track = track_of_stop(plan, stop, &pipeline);
    // Under --runs, half of the programs are left to the search.
    harness->has_toured =
        !track || (plan->max_programs &&
                   2 * (harness_programs(harness) + PROGRAMS_IN_PACK) > plan->max_programs);
    if (!harness->has_toured)
      visit(harness, track, pipeline, stop);
  }
}
