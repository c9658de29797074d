#include "cover/hazards.h"

// A bystander is seldom in this many failing cases without being in many more that pass.
enum { MIN_FAULTS = 3, PRIOR_RUNS = 3, MAX_COUNT = 60000, MAX_ODDS = 200 };

Exposure exposure_of(Arena *arena, Motifs motifs, const uint64_t *pass_keys, int pass_count) {
  Exposure exposure = {NEW_ARRAY(arena, uint32_t, motifs.count * MAX_OP_MOTIFS * (pass_count + 1))};
  // A motif counts once in a case. This filter forgets a few, which does no harm.
  uint32_t recent[1024] = {0};
  for (int pass = -1; pass < pass_count; pass++) {
    for (const OpMotifs *op = motifs.ops; op < motifs.ops + motifs.count; op++) {
      for (int i = 0; i < op->count; i++) {
        uint32_t slot = hash_mix(pass < 0 ? 0 : pass_keys[pass], op->at[i]) % HAZARD_SLOTS;
        if (recent[slot % COUNT_OF(recent)] != slot)
          exposure.slots[exposure.count++] = recent[slot % COUNT_OF(recent)] = slot;
      }
    }
  }
  return exposure;
}

// The more often a motif has failed, the fewer of its cases run. Some always do, since another bug
// may lie behind it. One that passes most of its cases is not the cause of their faults, and may be
// what a pass with many bugs is for. So it is thinned only until they cost what other cases do.
bool hazards_warn(const Hazards *hazards, Exposure exposure, uint64_t luck) {
  for (int i = 0; i < exposure.count; i++) {
    Hazard hazard = hazards->at[exposure.slots[i]];
    if (hazard.harm <= hazard.runs)
      continue;
    uint32_t odds = 1U + hazard.harm * hazard.harm / hazard.runs / 4;
    uint32_t passed = hazard.runs > hazard.faults ? hazard.runs - hazard.faults : 0;
    uint32_t most = passed > hazard.faults ? 1 + hazard.harm / passed : MAX_ODDS;
    if (luck % (odds < most ? odds : most))
      return true;
  }
  return false;
}

static double fault_rate(const Hazard *hazard) {
  return hazard->faults / (double)(hazard->runs + PRIOR_RUNS);
}

void hazards_learn(Hazards *hazards, Exposure exposure, int harm) {
  Hazard *culprit = NULL;
  for (int i = 0; i < exposure.count; i++) {
    Hazard *hazard = &hazards->at[exposure.slots[i]];
    hazard->runs++;
    hazard->faults += harm && hazard->faults < MAX_COUNT;
    if (harm && hazard->faults >= MIN_FAULTS &&
        (!culprit || fault_rate(hazard) > fault_rate(culprit)))
      culprit = hazard;
  }
  if (culprit && culprit->harm + harm < MAX_COUNT / 2)
    culprit->harm += harm;
}
