#include "cover/payoffs.h"

#include "support/strings.h"

#include <math.h>

// Past this many novel cases the counts are halved, so that the recent ones weigh most.
enum { MEMORY = 16, OVERALL_MEMORY = 256, MAX_CASES = 1 << 15 };

static void record(Payoff *payoff, int cost, bool novel, int memory) {
  Payoff counted = {payoff->cases + (float)cost, payoff->novel + (float)novel};
  bool is_full = counted.novel > (float)memory || counted.cases > MAX_CASES;
  *payoff = is_full ? (Payoff){counted.cases / 2, counted.novel / 2} : counted;
}

static uint64_t pipeline_key(const char *pipeline) {
  return hash_bytes(pipeline, strlen(pipeline));
}

void payoffs_record_choice(Payoffs *payoffs, uint64_t key, int cost, bool novel) {
  record(&payoffs->all, cost, novel, OVERALL_MEMORY);
  record(&payoffs->choices[key % CHOICE_PAYOFF_SLOTS], cost, novel, MEMORY);
}

void payoffs_record(Payoffs *payoffs, Motifs motifs, const char *pipeline, int cost, bool novel) {
  payoffs_record_choice(payoffs, pipeline_key(pipeline), cost, novel);
  for (int i = 0; i < motifs.count; i++)
    if (motifs.ops[i].op->row)
      record(&payoffs->rows[row_slot(motifs.ops[i].op->row)], cost, novel, MEMORY);
}

// Its novel cases against the number that an average choice would have given.
static double boost(const Payoffs *payoffs, Payoff payoff) {
  double expected = payoff.cases * (payoffs->all.novel + 1) / (payoffs->all.cases + 1);
  return fmin(fmax((payoff.novel + 2) / (expected + 2), 1.0 / MAX_BOOST), MAX_BOOST);
}

double payoffs_row_boost(const Payoffs *payoffs, const OpRow *row) {
  return boost(payoffs, payoffs->rows[row_slot(row)]);
}

double payoffs_choice_boost(const Payoffs *payoffs, uint64_t key) {
  return boost(payoffs, payoffs->choices[key % CHOICE_PAYOFF_SLOTS]);
}

double payoffs_pipeline_boost(const Payoffs *payoffs, const char *pipeline) {
  return payoffs_choice_boost(payoffs, pipeline_key(pipeline));
}
