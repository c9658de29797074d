// What a campaign has learned in this run. It is one mapped file, which all its processes share.
#ifndef HLOFUZZ_CAMPAIGN_FEEDBACK_H
#define HLOFUZZ_CAMPAIGN_FEEDBACK_H

#include "campaign/folder.h"
#include "campaign/refusals.h"
#include "cover/affinity.h"
#include "cover/hazards.h"
#include "cover/patterns.h"
#include "cover/payoffs.h"
#include "cover/rewrites.h"
#include "cover/tickets.h"

enum { MAX_SWITCHING_PASSES = 8 };

// The patterns of one pass that triage has found guilty.
typedef struct {
  char pass[MAX_PASS_NAME];
  char labels[8192]; // a line each
} GuiltyPatterns;

// By the slot of a pattern.
typedef struct {
  uint32_t kept_cases; // that got further into it than any before
  uint32_t vain_cases; // that were aimed at it since then
} PatternAim;

typedef struct {
  Rewrites rewrites;
  Affinities affinities;
  Hazards hazards;
  Payoffs payoffs, follow_up_payoffs;
  Payoffs lowering_payoffs; // in which a program whose values were compared counts as novel
  Tickets tickets;
  Refusals refusals;

  GuiltyPatterns guilty[MAX_SWITCHING_PASSES];
  PatternAim aims[PATTERN_SLOTS];
  uint32_t furthered_taken; // of the ring in Patterns
  bool owes_sample;         // triage has yet to count the patterns of some cases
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
