#include "campaign/follow_ups.h"

#include "campaign/next_case.h"
#include "campaign/thrift.h"
#include "ir/census.h"
#include "oracle/oracle.h"
#include "target/hints.h"

enum { TRIED_PERCENT = 12, LONG_PIPELINE = 3, MAX_PASSES_FOLLOWED = 9, MAX_OUTPUT_BYTES = 12000 };
// Costs, for a short text.
enum { IDLE_COST = 1, ACTIVE_COST = 4, BYTES_OF_DOUBLE_COST = 6000 };
enum { CREDIT_PER_CASE = 2, SPARE_CREDIT = 500, MAX_CREDIT = 2 * SPARE_CREDIT };

static bool may_be_followed(const Entry *entry) {
  Pipeline pipeline = entry->pipeline;
  return entry->last && !entry->subject.breaks && pipeline.count && !entry_ends_unreadable(entry) &&
         pipeline.count < MAX_PASSES_FOLLOWED &&
         pass_may_be_followed(&pipeline.passes[pipeline.count - 1]) &&
         strlen(entry->last->run.output) <= MAX_OUTPUT_BYTES;
}

// A case that reached new blocks is unusual. A long one has been paid for, and gets what is spare.
static bool is_promising(const FollowUps *follow_ups, const Entry *entry) {
  if (entry->new_blocks)
    return follow_ups->credit > 0;
  return follow_ups->credit > SPARE_CREDIT && entry->pipeline.count >= LONG_PIPELINE &&
         !entry_ends_idle(entry);
}

void follow_ups_start(FollowUps *follow_ups, const Plan *plan, const Entry *judged, uint64_t seed) {
  follow_ups->count = follow_ups->tries_left = 0;
  follow_ups->current = -1;
  // While the engines replay a corpus, follow-ups would only find again what is later in it.
  if (plan->is_blind || plan->pipeline || !plan->feedback->is_mutating)
    return;
  if (follow_ups->credit < MAX_CREDIT)
    follow_ups->credit += CREDIT_PER_CASE;
  if (!is_promising(follow_ups, judged) || !may_be_followed(judged))
    return;
  const Track *track = plan_track(plan, module_language(judged->subject.module));
  follow_ups->plan = plan;
  follow_ups->passes = track ? track->followers : (Pipeline){0};
  follow_ups->choices = choices_from_seed(seed);
  follow_ups->queue[follow_ups->count++] = *judged;
}

static uint64_t stage_of(const char *text) {
  uint64_t stage = 0;
  FOR_EACH_HINTS (hints)
    stage = hints->stage_of ? hash_mix(stage, hints->stage_of(text)) : stage;
  return stage;
}

static uint64_t choice_key(const FollowUps *follow_ups, const Pass *pass) {
  return hash_mix(pass_variant_key(pass), follow_ups->stage);
}

static const Pass *draw_pass(FollowUps *follow_ups) {
  const Payoffs *payoffs = &follow_ups->plan->feedback->follow_up_payoffs;
  Choices *choices = &follow_ups->choices;
  for (;;) {
    const Pass *pass = &follow_ups->passes.passes[choose_below(choices, follow_ups->passes.count)];
    if (choose_below(choices, 100L * MAX_BOOST) <
        100 * payoffs_choice_boost(payoffs, choice_key(follow_ups, pass)))
      return pass;
  }
}

bool follow_ups_next(FollowUps *follow_ups, Entry *entry) {
  for (;;) {
    while (!follow_ups->tries_left) {
      if (follow_ups->current + 1 == follow_ups->count)
        return false;
      follow_ups->stage = stage_of(follow_ups->queue[++follow_ups->current].last->run.output);
      follow_ups->tries_left = follow_ups->passes.count * TRIED_PERCENT / 100;
    }
    follow_ups->tries_left--;
    Pass pass = *draw_pass(follow_ups);
    uint64_t luck = (uint64_t)choose_below(&follow_ups->choices, INT32_MAX);
    if (thrift_skips(follow_ups->plan, (Pipeline){&pass, 1}, luck))
      continue;
    *entry = entry_with_pass(&follow_ups->queue[follow_ups->current], &pass);
    if (!entry_is_hazard(entry, follow_ups->plan, luck))
      return true;
  }
}

void follow_ups_learn(FollowUps *follow_ups, const Entry *judged) {
  bool is_idle = entry_ends_idle(judged);
  size_t bytes = judged->last ? strlen(judged->last->run.output) : 0;
  int cost = (is_idle ? IDLE_COST : ACTIVE_COST) * (1 + (int)(bytes / BYTES_OF_DOUBLE_COST));
  follow_ups->credit -= cost;
  const Pass *pass = &judged->pipeline.passes[judged->pipeline.count - 1];
  payoffs_record_choice(&follow_ups->plan->feedback->follow_up_payoffs,
                        choice_key(follow_ups, pass), cost, judged->new_blocks > 0);
  if (judged->new_blocks && !is_idle && may_be_followed(judged) &&
      follow_ups->count < MAX_FOLLOWED_CASES)
    follow_ups->queue[follow_ups->count++] = *judged;
}
