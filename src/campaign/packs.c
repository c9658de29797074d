#include "campaign/packs.h"

#include "campaign/learned_case.h"
#include "campaign/next_case.h"
#include "campaign/own_share.h"
#include "campaign/thrift.h"
#include "ir/census.h"
#include "oracle/lowered.h"
#include "support/process.h"
#include "target/command/pack.h"

#include <math.h>
#include <stdlib.h>

enum { TRIES_PER_SIBLING = 4, BROKEN_PACK_SIZE = 64, PROGRAMS_PER_BROKEN = 64 };
// Larger packs are faster, but would leave most passes with only a handful of them.
enum { LARGEST_AMONG_PIPELINES = 128 };

// A slow pass must not hold a campaign up for a whole pack.
enum { SMALLEST_PACK = 4, MOST_GROWTH = 12 };
static const double FIRST_SECONDS = 0.012;
static const double PACK_SECONDS = 1.5, CHEAP_SECONDS = 0.004, DEAR_SECONDS = 0.012,
                    STARTING_SECONDS = 0.1;

static double *seconds_per_program(Harness *harness, const char *pipeline) {
  Map *map = &harness->seconds_per_program;
  map->arena = &harness->lasting;
  double *seconds = map_get_text(map, pipeline, strlen(pipeline));
  if (!seconds) {
    seconds = NEW(map->arena, double);
    *seconds = harness->plan->pipeline ? 0 : FIRST_SECONDS;
    map_set_text(map, arena_strdup(map->arena, pipeline), strlen(pipeline), seconds);
  }
  return seconds;
}

// A dear pipeline gets less time too, and not only fewer programs.
static int affordable_size(Harness *harness, const char *pipeline, int most) {
  if (!harness->plan->pipeline && most > LARGEST_AMONG_PIPELINES)
    most = LARGEST_AMONG_PIPELINES;
  double seconds = fmax(*seconds_per_program(harness, pipeline),
                        PACK_SECONDS / target_pack_size(harness->target));
  double size =
      fmax(SMALLEST_PACK, PACK_SECONDS / seconds * fmin(1, sqrt(CHEAP_SECONDS / seconds)));
  return size < most ? (int)lround(size) : most;
}

static int pack_size(const Harness *harness) {
  int size = target_pack_size(harness->target);
  int64_t left = harness->plan->max_programs - harness_programs(harness);
  // Another job may just have taken what was left.
  return harness->plan->max_programs && left < size ? (left > 0 ? (int)left : 1) : size;
}

// An engine gives a command one case in hundreds, so the verifier's share comes in packs of its
// own.
static void test_verifier(Harness *harness, Choices *choices) {
  const Plan *plan = harness->plan;
  int64_t owed =
      harness_programs(harness) / PROGRAMS_PER_BROKEN - harness->shared->counts[COUNT_BROKEN];
  if (plan->pipeline || owed < BROKEN_PACK_SIZE ||
      (plan->max_programs && harness_programs(harness) + BROKEN_PACK_SIZE > plan->max_programs))
    return;
  Arena *arena = &harness->pack;
  Entry *entries = NEW_ARRAY(arena, Entry, BROKEN_PACK_SIZE);
  Strings texts = {0};
  for (int i = 0; texts.count < BROKEN_PACK_SIZE && i < BROKEN_PACK_SIZE * TRIES_PER_SIBLING; i++) {
    const char *text = broken_case(arena, plan, choices);
    if (text && harness_admit(harness, arena, text, &entries[texts.count]))
      strings_push(arena, &texts, module_text(entries[texts.count].subject.module, FORM_GENERIC));
  }
  target_prefetch(harness->target, arena, (Pipeline){0}, texts);
  for (int i = 0; i < texts.count; i++)
    harness_judge(harness, &entries[i]);
}

// Forgets the last pack.
static Entry *new_pack(Harness *harness, int size) {
  target_prefetch(harness->target, &harness->pack, (Pipeline){0}, (Strings){0});
  arena_reset(&harness->pack);
  return NEW_ARRAY(&harness->pack, Entry, size);
}

// They have one pipeline. Returns the first one's ticket, and offers others that are novel.
static uint32_t judge_together(Harness *harness, Entry *entries, int count, bool offers) {
  Arena *arena = &harness->pack;
  Strings texts = {0};
  Case *subjects = NEW_ARRAY(arena, Case, count);
  for (int i = 0; i < count; i++) {
    subjects[i] = entries[i].subject;
    strings_push(arena, &texts, module_text(subjects[i].module, FORM_CUSTOM));
  }
  double start = monotonic_seconds();
  target_prefetch(harness->target, arena, entries->pipeline, texts);
  prefetch_lowered(harness->target, arena, entries->pipeline, subjects, texts);
  uint32_t ticket = harness_judge(harness, entries);
  for (int i = 1, hangs = 0; i < count && hangs < PACK_MAX_HANGS; i++) {
    if (harness_judge(harness, &entries[i]) && offers)
      feedback_offer(harness->plan->feedback, &harness->folder, arena, entries[i].text);
    hangs += entries[i].finding.kind == FINDING_HANG;
  }
  // In a small pack, most of the time goes to starting processes.
  double seconds = monotonic_seconds() - start;
  harness->framework_seconds += entry_is_frameworks_work(entries) ? seconds : 0;
  *seconds_per_program(harness, entries->subject.pipeline) = fmax(
      (seconds - STARTING_SECONDS) / count, fmin(seconds, PACK_SECONDS / 4) / count / MOST_GROWTH);
  return ticket;
}

void judge_fresh_cases(Harness *harness, const Plan *plan, Choices *choices, int count) {
  Entry *entries = new_pack(harness, count);
  int made = 0;
  for (int tries = 0; made < count && tries < count * TRIES_PER_SIBLING; tries++) {
    const char *text = fresh_case(&harness->pack, plan, choices);
    if (strlen(text) > MAX_CASE_BYTES)
      break;
    made += harness_admit(harness, &harness->pack, text, &entries[made]);
  }
  if (made && judge_together(harness, entries, made, true))
    feedback_offer(harness->plan->feedback, &harness->folder, &harness->pack, entries->text);
}

static int compare_pipelines(const void *left, const void *right) {
  return strcmp(((const Deferred *)left)->pipeline, ((const Deferred *)right)->pipeline);
}

static void judge_deferred(Harness *harness) {
  Deferred *at = harness->deferred, *end = at + harness->deferred_count;
  qsort(at, (size_t)harness->deferred_count, sizeof *at, compare_pipelines);
  while (at < end && !harness_is_done(harness)) {
    int size = pack_size(harness), count = 0;
    Entry *entries = new_pack(harness, size);
    for (const Deferred *first = at; at < end && count < size && !compare_pipelines(first, at);
         at++)
      count += harness_admit(harness, &harness->pack, at->text, &entries[count]);
    if (count)
      judge_together(harness, entries, count, false);
  }
  harness->deferred_count = 0;
}

// The others are fresh, or descend from the first.
static uint32_t judge_with_siblings(Harness *harness, Entry *first) {
  Choices choices = choices_from_seed(
      hash_mix(hash_bytes(first->text, strlen(first->text)), (uint64_t)harness_programs(harness)));
  if (entry_is_frameworks_work(first) && framework_has_had_its_share(harness))
    return 0;
  // Its novel cases would otherwise win a dear pipeline most of the time.
  if (!harness->plan->pipeline &&
      !choose_percent(
          &choices, (int)fmin(100, 1 + 100 * DEAR_SECONDS /
                                           *seconds_per_program(harness, first->subject.pipeline))))
    return 0;
  Plan plan =
      plan_for_one_pipeline(&harness->arena, harness->plan, module_language(first->subject.module),
                            first->subject.pipeline);
  if (is_learned_case(&plan, &first->subject))
    plan.lowerings = draw_lowerings(&harness->arena, &plan, &choices, &first->subject);
  else
    plan.learned_pipelines.count = 0;
  int size = affordable_size(harness, first->subject.pipeline, pack_size(harness)), count = 1;
  Entry *entries = new_pack(harness, size);
  entries[0] = *first;
  for (int tries = 0; count < size && tries < size * TRIES_PER_SIBLING; tries++) {
    arena_reset(&harness->scratch);
    const char *text = sibling_case(&harness->scratch, &plan, &choices,
                                    entries[choose_below(&choices, count)].text);
    count +=
        harness_admit(harness, &harness->pack, arena_strdup(&harness->pack, text), &entries[count]);
  }
  uint32_t ticket = judge_together(harness, entries, count, true);
  *first = entries[0];
  test_verifier(harness, &choices);
  return ticket;
}

// A pack fills the corpus with cases of its own pipeline, from which the engine draws the next one.
// So the pipeline that came first would keep all the time.
static void judge_fresh_pack(Harness *harness, const char *after) {
  Choices choices = choices_from_seed(
      hash_mix(hash_bytes(after, strlen(after)), (uint64_t)harness_programs(harness)));
  Entry entry;
  if (harness_admit(harness, &harness->arena, fresh_case(&harness->arena, harness->plan, &choices),
                    &entry) &&
      !entry.subject.breaks &&
      !thrift_skips(harness->plan, entry.pipeline, choose_below(&choices, INT32_MAX)) &&
      judge_with_siblings(harness, &entry))
    feedback_offer(harness->plan->feedback, &harness->folder, &harness->arena, entry.text);
}

uint32_t judge_in_pack(Harness *harness, Entry *entry) {
  Feedback *feedback = harness->plan->feedback;
  // With a pack for each of its cases, the replay of a corpus would take hours.
  if (!feedback->is_mutating && !harness->plan->is_blind) {
    Arena *arena = &harness->lasting;
    PUSH(
        arena, harness->deferred, harness->deferred_count,
        (Deferred){arena_strdup(arena, entry->subject.pipeline), arena_strdup(arena, entry->text)});
    return tickets_add(&feedback->tickets, entry->text);
  }
  if (harness->deferred_count)
    judge_deferred(harness);
  uint32_t ticket = harness_is_done(harness) ? 0 : judge_with_siblings(harness, entry);
  if (!harness->plan->pipeline && !harness->plan->pattern && !harness_is_done(harness))
    judge_fresh_pack(harness, entry->text);
  return ticket;
}
