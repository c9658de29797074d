// What runs inside an engine: it judges the engine's case, with a pack of others or with follow-ups
// where the target gains by that.
#ifndef HLOFUZZ_CAMPAIGN_HARNESS_H
#define HLOFUZZ_CAMPAIGN_HARNESS_H

#include "campaign/follow_ups.h"
#include "support/map.h"

// A case of the corpus that waits for others with its pipeline.
typedef struct {
  const char *pipeline, *text;
} Deferred;

typedef struct {
  Arena lasting, arena; // `arena` is the caller's to reset between cases
  Arena pack, scratch;
  const Plan *plan;
  Target *target;
  Target *baseline; // or NULL
  Hazards *excused; // of a fuzzer that stands alone, once it has met a known bug
  Folder folder;
  Tally *shared;
  bool has_blocks, has_toured;
  double started, executing_seconds, framework_seconds;
  int64_t looks_for_fixes;
  FollowUps follow_ups;
  Map seconds_per_program; // by pipeline, as its last pack took
  Deferred *deferred;
  int deferred_count;
  uint32_t ticket; // of the last case, or 0 unless it was novel
} Harness;

// A blind harness has no engine to keep novel cases, nor one to survive a crash of the built-in
// compiler.
void harness_start(Harness *harness, bool is_blind);
// Whether the campaign's limit on programs is reached.
bool harness_is_done(const Harness *harness);
// Returns whether the case is worth mutating. A finding goes to the campaign's triage, and in a
// fuzzer that stands alone it aborts.
bool harness_run(Harness *harness, const char *text);

// The steps of harness_run, for packs.c.
int64_t harness_programs(const Harness *harness);
// False for a text that is no case, or one to steer around.
bool harness_admit(Harness *harness, Arena *arena, const char *text, Entry *entry);
// Returns the case's ticket.
uint32_t harness_judge(Harness *harness, Entry *entry);

#endif
