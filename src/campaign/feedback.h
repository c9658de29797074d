// What a campaign has learned in this run. It is one mapped file, which all its processes share.
#ifndef HLOFUZZ_CAMPAIGN_FEEDBACK_H
#define HLOFUZZ_CAMPAIGN_FEEDBACK_H

#include "campaign/folder.h"
#include "campaign/refusals.h"
#include "cover/hazards.h"
#include "cover/payoffs.h"
#include "cover/rewrites.h"
#include "cover/tickets.h"

typedef struct {
  Rewrites rewrites;
  Hazards hazards;
  Payoffs payoffs, follow_up_payoffs;
  Payoffs lowering_payoffs; // in which a program whose values were compared counts as novel
  Tickets tickets;
  Refusals refusals;

  uint32_t offered, taken;
  uint32_t tour_stops; // that some job has taken on
  uint32_t failures;   // that triage has confirmed, and that are not known
  bool is_mutating;    // false while the engines replay the corpus
} Feedback;

Feedback *feedback_map(const Folder *folder);
// An engine keeps only what it ran itself. So a novel follow-up, or case of a pack, is offered to
// the mutator, which gives it to the engine as the next mutant.
void feedback_offer(Feedback *feedback, const Folder *folder, Arena *arena, const char *text);
// NULL when none waits.
const char *feedback_take(Feedback *feedback, const char *root, Arena *arena);

#endif
