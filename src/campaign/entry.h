// One case on its way through a campaign: read, steered, judged and learned from.
#ifndef HLOFUZZ_CAMPAIGN_ENTRY_H
#define HLOFUZZ_CAMPAIGN_ENTRY_H

#include "campaign/plan.h"

typedef struct {
  const char *text;
  Case subject;
  Pipeline pipeline;
  Motifs motifs;
  Exposure exposure;
  const struct Step *beside; // as in Judge
  // After entry_judge:
  Finding finding;
  Tally tally;
  int new_blocks;
  bool is_novel;           // it reached a new block or a new rewrite
  const struct Step *last; // as in Judge
} Entry;

// False for a text that is no case.
bool entry_read(Entry *entry, Arena *arena, const Plan *plan, const char *text);
// The same program with the passes that changed it and one more, of which only that has to run.
// Its text is NULL.
Entry entry_with_pass(const Entry *judged, const Pass *pass);
// The same program with another pass in place of its pipeline. Its text is NULL.
Entry entry_with_other_pass(const Entry *judged, const Pass *pass);
// Tells a pass from the same one with other options.
uint64_t pass_variant_key(const Pass *pass);
// Its motifs, alone and with each of its passes.
Exposure entry_exposure(const Entry *entry);
// As in Judge.
int64_t entry_fuel(const Entry *entry);
// Whether it would likely repeat a finding that the campaign has.
bool entry_is_hazard(const Entry *entry, const Plan *plan, uint64_t luck);
// `feedback` may be NULL.
void entry_judge(Entry *entry, Target *target, Feedback *feedback);
// Whether its last pass left the program as it was.
bool entry_ends_idle(const Entry *entry);
// Whether a pass of the framework has lowered known ops to some that we cannot run.
bool entry_ends_unreadable(const Entry *entry);
// The mutants of a failing case would mostly fail in the same way.
bool entry_is_worth_mutating(const Entry *entry);

#endif
