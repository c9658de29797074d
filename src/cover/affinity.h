// Which ops a pass acts on, so that a program can be given to the passes that will change it.
#ifndef HLOFUZZ_COVER_AFFINITY_H
#define HLOFUZZ_COVER_AFFINITY_H

#include "cover/motifs.h"

enum { AFFINITY_SLOTS = 1 << 20, AFFINITY_OP_SLOTS = 1 << 14 };

typedef struct {
  uint16_t seen, rewritten;
} RewriteRate;

// Zero-initialize to use. Processes may share one: a lost update only blurs an estimate.
typedef struct {
  RewriteRate in_pass[AFFINITY_SLOTS];
  RewriteRate in_any_change[AFFINITY_OP_SLOTS];
} Affinities;

// `pass` is a key. `rewritten` has an entry for each op, or is NULL if the pass changed nothing.
void affinity_learn(Affinities *affinities, uint64_t pass, Motifs motifs, const bool *rewritten);
// From 0 to 1: how much more often this pass rewrites some op of the program than others do. Most
// passes run the folders, and that alone gives none an affinity.
double affinity_of(const Affinities *affinities, uint64_t pass, Motifs motifs);

#endif
