// What a campaign fuzzes. The supervisor makes the plan, and each engine and mutator reads it.
#ifndef HLOFUZZ_CAMPAIGN_PLAN_H
#define HLOFUZZ_CAMPAIGN_PLAN_H

#include "campaign/feedback.h"
#include "cover/patterns.h"
#include "dialects/learned/learned.h"
#include "gen/palette.h"
#include "target/target.h"
#include "text/case.h"

struct Finding;

// Names the campaign folder to an engine. Without it a fuzzer stands alone.
#define CAMPAIGN_VARIABLE "HLOFUZZ_CAMPAIGN"

// One language's part.
typedef struct {
  Palette palette;
  int weight;
  Strings tour;         // a pipeline for each pass, to be tried at the start
  Strings pipelines;    // drawn in advance, with repeats, so that a mutator needs no compiler
  Pipeline passes;      // each single pass among them, once
  Pipeline lone_passes; // the same, with repeats
  Pipeline followers;   // the passes to try on what others left
} Track;

typedef struct {
  const char *folder; // NULL for a fuzzer that stands alone
  TargetSpec target;
  TargetSpec baseline;  // with neither a name nor a command where there is none
  const char *pattern;  // of --pattern, or NULL
  const char *pipeline; // the user's, for every case, or NULL
  int64_t max_programs; // counted with those of earlier runs, or 0 for no limit
  const char *passes;   // the globs of --passes, or NULL
  bool in_process;      // the compiler runs inside the engine
  uint64_t seed;        // of the tour
  Track *tracks;
  int track_count;
  const Learned *learned;    // NULL where no test was given
  Strings learned_pipelines; // for programs of learned ops, with repeats as weights
  Strings learned_ops;       // that --ops names
  Lowerings lowerings;       // of --lower, or of the pack that this plan was narrowed to
  Feedback *feedback;        // NULL for a fuzzer that stands alone
  Patterns *patterns;        // NULL where none are counted
  bool is_aimed;             // it was narrowed to one pattern
  // For a fuzzer that stands alone: whether a failure is known, so that it goes on. May be NULL.
  bool (*excuses)(Target *target, const Case *subject, Pipeline pipeline,
                  const struct Finding *finding);
  bool is_blind; // then coverage is counted, and guides nothing
  // For triage, which is a fork of the supervisor. They are not saved.
  const struct Known *known; // the user's reproducers
  bool is_narrowed;          // by --ops or --types
  double earlier_seconds;    // of the runs before this one
} Plan;

static inline bool plan_has_baseline(const Plan *plan) {
  return plan->baseline.name || plan->baseline.opt;
}

// NULL where there is none, and fatal where it does not open. It takes the target's floats.
Target *open_baseline(const Plan *plan, const Target *target);

// Adds a track with the part of the palette that the target accepts, unless nothing is left.
void plan_add_track(Plan *plan, Arena *arena, Target *target, const Palette *palette,
                    uint64_t seed);
// Keeps the list of --ops, which may be NULL, for the learned ops. Returns those that have rows.
const char *plan_take_ops(Plan *plan, Arena *arena, const char *list);
// Takes the pipelines of the tests, as far as `plan->passes` allows.
void plan_add_learned(Plan *plan, Arena *arena, Target *target, const Learned *learned);
// The track for programs of that language, or NULL.
const Track *plan_track(const Plan *plan, const Language *language);
// The same plan, for this language and pipeline only.
Plan plan_for_one_pipeline(Arena *arena, const Plan *plan, const Language *language,
                           const char *pipeline);
void plan_save(const Plan *plan, Arena *arena);
// The user's command or interpreter in the folder's last plan if it is not this one, or NULL.
const char *plan_other_tool(const Folder *folder, Arena *arena, const TargetSpec *spec);
// The plan of the campaign in the environment, or else one for the built-in compiler.
Plan *plan_load(Arena *arena);
// False here. The fuzzer of a user's own pass defines it again, and then has that plan instead.
bool plan_for_linked_compiler(Plan *plan, Arena *arena);
// Likewise. There it does not return if the arguments make the fuzzer a worker of itself.
void start_linked_worker(int argc, char **argv);

#endif
