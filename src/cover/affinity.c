#include "cover/affinity.h"

// Past MEMORY the counts are halved. DOUBT keeps one lucky run from making a rate of 1.
enum { MEMORY = 1 << 12, DOUBT = 2 };

static void record(RewriteRate *rate, bool was_rewritten) {
  RewriteRate counted = {rate->seen + 1, rate->rewritten + was_rewritten};
  *rate = counted.seen < MEMORY ? counted : (RewriteRate){counted.seen / 2, counted.rewritten / 2};
}

static float share(RewriteRate rate) { return (float)rate.rewritten / (float)(rate.seen + DOUBT); }

static size_t slot_in_pass(uint64_t pass, const OpMotifs *op) {
  return hash_mix(pass, op->at[0]) % AFFINITY_SLOTS;
}

void affinity_learn(Affinities *affinities, uint64_t pass, Motifs motifs, const bool *rewritten) {
  // A pass that only moves or adds ops has acted on those that hold others.
  bool keeps_all = rewritten != NULL;
  for (int i = 0; keeps_all && i < motifs.count; i++)
    keeps_all = !rewritten[i];
  for (int i = 0; i < motifs.count; i++) {
    const OpMotifs *op = &motifs.ops[i];
    if (op->is_trivial)
      continue;
    bool was_rewritten = rewritten && (keeps_all ? op->op->region_count > 0 : rewritten[i]);
    record(&affinities->in_pass[slot_in_pass(pass, op)], was_rewritten);
    if (rewritten)
      record(&affinities->in_any_change[op->at[0] % AFFINITY_OP_SLOTS], was_rewritten);
  }
}

double affinity_of(const Affinities *affinities, uint64_t pass, Motifs motifs) {
  float most = 0;
  for (const OpMotifs *op = motifs.ops; op < motifs.ops + motifs.count; op++) {
    if (op->is_trivial)
      continue;
    float excess = share(affinities->in_pass[slot_in_pass(pass, op)]) -
                   share(affinities->in_any_change[op->at[0] % AFFINITY_OP_SLOTS]);
    most = excess > most ? excess : most;
  }
  return most;
}
