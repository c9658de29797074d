#include "campaign/harness.h"

#include "campaign/aim.h"
#include "campaign/behind.h"
#include "campaign/entry.h"
#include "campaign/other_passes.h"
#include "campaign/packs.h"
#include "campaign/suspects.h"
#include "campaign/thrift.h"
#include "campaign/tour.h"
#include "support/files.h"
#include "support/process.h"
#include "target/adapter.h"
#include "target/hints.h"
#include "triage/builds.h"
#include "verify/check.h"

enum { SAMPLE_INTERVAL = 50, SAMPLE_SIZE = 2000, REWRITE_INTERVAL = 8 };
// What a known bug costs a fuzzer that stands alone, in ordinary runs.
enum { EXCUSED_HARM = 200 };
// For fixes, in the baseline. Beside a pack, a look costs whole processes.
enum { FREE_LOOKS = 100, PROGRAMS_PER_LOOK = 12, PACKED_PROGRAMS_PER_LOOK = 100 };
static const double EXECUTING_SHARE = 0.25;
// A hang that keeps coming back must not eat the time. Triage confirms it with the full limit.
static const double PATIENCE = 0.2;

void harness_start(Harness *harness, bool is_blind) {
  *harness = (Harness){.started = monotonic_seconds()};
  Plan *plan = plan_load(&harness->lasting);
  plan->is_blind = is_blind;
  harness->plan = plan;
  TargetSpec spec = plan->target;
  spec.isolate = is_blind;
  if (plan->folder) {
    harness->folder = folder_at(&harness->lasting, plan->folder);
    harness->shared = folder_map_counters(&harness->folder);
    spec.coverage = harness->folder.blocks;
    spec.is_screening = true;
  }
  Diag diag = {0};
  harness->target = target_open(&spec, &diag);
  if (!harness->target)
    fatal("%s", diag.message);
  if (plan->folder)
    target_set_patience(harness->target, PATIENCE);
  harness->baseline = open_baseline(plan, harness->target);
  if (harness->baseline)
    target_set_patience(harness->baseline, PATIENCE);
}

int64_t harness_programs(const Harness *harness) {
  return __atomic_load_n(&harness->shared->counts[COUNT_PROGRAMS], __ATOMIC_RELAXED);
}

bool harness_is_done(const Harness *harness) {
  return harness->plan->max_programs && harness_programs(harness) >= harness->plan->max_programs;
}

static uint64_t text_luck(const char *text) { return hash_mix(hash_bytes(text, strlen(text)), 0); }

static bool executes(Pipeline pipeline) {
  return pipeline.count && pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_EXECUTES;
}

// To compile and run a program may take as long as a thousand passes do.
static bool crowds_out_passes(Harness *harness, const Entry *entry) {
  return executes(entry->pipeline) && !harness->plan->pipeline && !harness->plan->passes &&
         harness->executing_seconds > EXECUTING_SHARE * (monotonic_seconds() - harness->started) &&
         target_catalog(harness->target).count;
}

bool harness_admit(Harness *harness, Arena *arena, const char *text, Entry *entry) {
  TRY(entry_read(entry, arena, harness->plan, text));
  if (!harness->shared)
    return !harness->excused ||
           !hazards_warn(harness->excused, entry_exposure(entry), text_luck(text));
  TRY(!crowds_out_passes(harness, entry));
  uint64_t luck = text_luck(text);
  TRY(!refusals_foresee(&harness->plan->feedback->refusals, entry->subject.module, luck));
  if (!entry_is_hazard(entry, harness->plan, luck))
    return true;
  __atomic_fetch_add(&harness->shared->counts[COUNT_AVOIDED], 1, __ATOMIC_RELAXED);
  return false;
}

static void keep_sample(Harness *harness, const Entry *entry) {
  int64_t number = harness_programs(harness);
  if (number % SAMPLE_INTERVAL == 0)
    file_write(arena_printf(&harness->arena, "%s/%d.mlir", harness->folder.sample,
                            (int)(number / SAMPLE_INTERVAL % SAMPLE_SIZE)),
               case_text(&entry->subject));
}

// New rewrites are many times as common as new blocks, and would crowd those out of the corpus.
static bool is_worth_keeping(Harness *harness, const Entry *entry) {
  harness->has_blocks |= entry->new_blocks > 0;
  if (!entry->is_novel || harness->plan->is_blind)
    return false;
  return entry->new_blocks || !harness->has_blocks ||
         harness_programs(harness) % REWRITE_INTERVAL == 0;
}

// A failure ends the process, unless it is known.
static void conclude_alone(Harness *harness, const Entry *entry) {
  const Finding *finding = &entry->finding;
  const Plan *plan = harness->plan;
  if (finding->kind &&
      !(plan->excuses && plan->excuses(harness->target, &entry->subject, entry->pipeline, finding)))
    bug("%s in %s: %s\n%s", finding_kind_name(finding->kind), finding->pass, finding->summary,
        entry->text);
  if (finding->kind && !harness->excused)
    harness->excused = NEW(&harness->lasting, Hazards);
  if (harness->excused)
    hazards_learn(harness->excused, entry_exposure(entry), finding->kind ? EXCUSED_HARM : 0);
}

static Judge judge_like(Target *target, const Entry *entry) {
  return (Judge){target, QUICK_ATTEMPTS, entry_fuel(entry)};
}

static void submit_failure(Harness *harness, const Entry *entry) {
  Case subject = entry->subject;
  Pipeline pipeline = entry->pipeline;
  Finding finding = entry->finding;
  for (int look = 0; look == 0 || (look == 1 && fails_behind(harness->plan->feedback,
                                                             judge_like(harness->target, entry),
                                                             &subject, &pipeline, &finding));
       look++) {
    Standing standing =
        !harness->baseline ? NO_BASELINE
        : fails_alike(harness->baseline, judge_like(NULL, entry), &subject, pipeline, &finding)
            ? BASELINE_FAILS_TOO
            : BASELINE_PASSES;
    suspect_submit(&harness->folder, &subject, &finding, standing);
  }
}

// A fix is new code, so a case that it has mended is among those that first reach a block. That
// case may fail for another reason, so ordinary ones get half of the looks.
static void look_for_fix(Harness *harness, const Entry *entry) {
  int programs_per_look =
      target_pack_size(harness->target) > 1 ? PACKED_PROGRAMS_PER_LOOK : PROGRAMS_PER_LOOK;
  int64_t allowed = FREE_LOOKS + harness_programs(harness) / programs_per_look;
  if (!harness->baseline || harness->looks_for_fixes > (entry->is_novel ? allowed : allowed / 2))
    return;
  harness->looks_for_fixes++;
  Judge judge = judge_like(harness->baseline, entry);
  Finding finding = judge_case(&judge, &entry->subject, entry->pipeline);
  if (finding.kind)
    suspect_submit(&harness->folder, &entry->subject, &finding, BASELINE_FAILS_ALONE);
}

uint32_t harness_judge(Harness *harness, Entry *entry) {
  double start = monotonic_seconds();
  entry_judge(entry, harness->target, harness->plan->feedback);
  harness->executing_seconds += executes(entry->pipeline) ? monotonic_seconds() - start : 0;
  if (!harness->shared) {
    conclude_alone(harness, entry);
    return 0;
  }
  aim_keep_furthered(harness->plan, entry_is_worth_mutating(entry) ? &entry->subject : NULL);
  (entry->finding.kind ? submit_failure : look_for_fix)(harness, entry);
  // A follow-up that changes nothing costs next to nothing, and is no new program.
  bool counts = entry->text || !entry_ends_idle(entry);
  if (counts)
    tally_add(harness->shared, &entry->tally);
  if (!entry_is_worth_mutating(entry))
    return 0;
  if (counts)
    keep_sample(harness, entry);
  if (!is_worth_keeping(harness, entry))
    return 0;
  entry->text = entry->text ? entry->text : case_text(&entry->subject);
  return tickets_add(&harness->plan->feedback->tickets, entry->text);
}

static void follow_up(Harness *harness, const Entry *first) {
  FollowUps *follow_ups = &harness->follow_ups;
  follow_ups_start(follow_ups, harness->plan, first, text_luck(first->text));
  for (Entry entry; !harness_is_done(harness) && follow_ups_next(follow_ups, &entry);) {
    if (harness_judge(harness, &entry))
      feedback_offer(harness->plan->feedback, &harness->folder, &harness->arena, entry.text);
    follow_ups_learn(follow_ups, &entry);
  }
}

static void try_other_passes(Harness *harness, const Entry *first) {
  uint64_t luck = text_luck(first->text);
  Pipeline passes = other_passes_for(harness->plan, first, luck);
  for (int i = 0; i < passes.count && !harness_is_done(harness); i++) {
    Entry entry = entry_with_other_pass(first, &passes.passes[i]);
    if (entry_is_hazard(&entry, harness->plan, hash_mix(luck, (uint64_t)i)))
      continue;
    if (harness_judge(harness, &entry))
      feedback_offer(harness->plan->feedback, &harness->folder, &harness->arena, entry.text);
  }
}

// A corpus is replayed whole.
static bool is_left_out(const Harness *harness, const Entry *entry) {
  const Plan *plan = harness->plan;
  return harness->shared && (plan->feedback->is_mutating || plan->is_blind) && !plan->pattern &&
         thrift_skips(plan, entry->pipeline, text_luck(entry->text));
}

bool harness_run(Harness *harness, const char *text) {
  // An engine runs a case again to calibrate it, or to take it from another job. Only a compiler
  // inside the engine has coverage of its own to show then.
  uint32_t earlier = harness->shared ? tickets_find(&harness->plan->feedback->tickets, text) : 0;
  harness->ticket = earlier;
  if (earlier && !target_is_reference(harness->target))
    return true;
  if (harness->shared)
    tour_continue(harness);
  Entry entry;
  if (harness_is_done(harness) || !harness_admit(harness, &harness->arena, text, &entry) ||
      is_left_out(harness, &entry))
    return false;
  bool is_packed =
      harness->shared && target_pack_size(harness->target) > 1 && !entry.subject.breaks;
  harness->ticket = is_packed ? judge_in_pack(harness, &entry) : harness_judge(harness, &entry);
  if (harness->has_blocks && target_pack_size(harness->target) == 1)
    follow_up(harness, &entry);
  if (harness->shared && target_pack_size(harness->target) == 1 &&
      !target_is_reference(harness->target))
    try_other_passes(harness, &entry);
  if (earlier)
    harness->ticket = earlier;
  return entry_is_worth_mutating(&entry);
}
