// Which valid programs the target refuses: to tell the user, and to stop sending more like them.
#ifndef HLOFUZZ_CAMPAIGN_REFUSALS_H
#define HLOFUZZ_CAMPAIGN_REFUSALS_H

#include "oracle/judge.h"

enum { FORM_SLOTS = 1 << 17 };

// Programs that ended in one way.
typedef struct {
  uint32_t programs, with_row[ROW_SLOTS];
  char example[200]; // what was said of the first
} Census;

// Jobs share it without locks. A lost count does no harm.
typedef struct {
  // Of a run's first programs. Unfinished ones were declined, or could not be judged.
  Census all, rejected, unfinished;
  // A form is an op with one trait, such as an attribute, that an older compiler may lack. Each
  // slot counts the rejected programs that had it, until one is accepted.
  uint8_t forms[FORM_SLOTS];
} Refusals;

// `judge` has judged this one program, and no other.
void refusals_learn(Refusals *refusals, const Module *module, const Judge *judge);
// Whether the program has a form that was always rejected. A few such are let through.
bool refusals_foresee(const Refusals *refusals, const Module *module, uint64_t luck);
// Whether it has seen all the programs that the warning will be about.
bool refusals_are_counted(const Refusals *refusals);
// NULL unless much of the work is lost. Passes that we draw may well decline, so that counts only
// for the user's own pipeline.
const char *refusals_warning(Arena *arena, const Refusals *refusals, bool has_own_pipeline);

#endif
