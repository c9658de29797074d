// How much new behaviour each op and each pipeline has given of late, so that more is spent on
// those that keep giving.
#ifndef HLOFUZZ_COVER_PAYOFFS_H
#define HLOFUZZ_COVER_PAYOFFS_H

#include "cover/motifs.h"

enum { CHOICE_PAYOFF_SLOTS = 1 << 14, MAX_BOOST = 6 };

typedef struct {
  float cases, novel;
} Payoff;

// Zero-initialize to use. Processes may share one: a lost update only blurs an estimate.
typedef struct {
  Payoff all, rows[ROW_SLOTS], choices[CHOICE_PAYOFF_SLOTS];
} Payoffs;

// A case counts `cost` times, as for each of its passes.
void payoffs_record(Payoffs *payoffs, Motifs motifs, const char *pipeline, int cost, bool novel);
// The same for any choice that has a key.
void payoffs_record_choice(Payoffs *payoffs, uint64_t key, int cost, bool novel);
// Factors for a weight, from 1 / MAX_BOOST to MAX_BOOST. What was never tried has 1.
double payoffs_row_boost(const Payoffs *payoffs, const OpRow *row);
double payoffs_pipeline_boost(const Payoffs *payoffs, const char *pipeline);
double payoffs_choice_boost(const Payoffs *payoffs, uint64_t key);

#endif
