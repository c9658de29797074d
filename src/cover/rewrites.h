// Rewrite feedback: which motifs a pass really rewrote. It needs only the program before and after,
// so it works for every target.
#ifndef HLOFUZZ_COVER_REWRITES_H
#define HLOFUZZ_COVER_REWRITES_H

#include "cover/motifs.h"

enum { REWRITE_SLOTS = 1 << 22, MAX_PASSES = 4096, MAX_PASS_NAME = 80, MAX_REASON = 160 };

typedef struct {
  int64_t runs;  // how often it went through a pass, or how often the pass ran
  int64_t fired; // how often the op was rewritten, or the pass changed a program
} Activity;

typedef struct {
  uint64_t key; // 0 for a free slot
  char name[MAX_PASS_NAME];
  Activity activity;
  int64_t dead_ends;          // outputs that nothing here can run
  int64_t microseconds;       // that its runs took, oracles included
  bool is_proven;             // it was seen to print otherwise than no pass does
  char set_aside[MAX_REASON]; // why one kind of its failures is taken for no bug, or ""
} PassActivity;

// Zero-initialize to use. Processes may share one.
typedef struct {
  int64_t distinct;
  int64_t timed_runs, microseconds; // of all passes
  Activity rows[ROW_SLOTS];
  PassActivity passes[MAX_PASSES], learned_ops[MAX_PASSES];
  PassActivity
      dialects[MAX_PASSES]; // that were learned. `fired` counts programs that were compared.
  bool seen[REWRITE_SLOTS];
} Rewrites;

// Returns how many rewrites are new. `after` is NULL for output that we cannot read.
int rewrites_observe(Rewrites *rewrites, const char *pass, const Module *before, Motifs motifs,
                     const Module *after);
// Whether an op of the input has no twin in the output, or the reverse.
bool rewrites_any(Motifs motifs, const Module *after);
// For each op of the input, whether the output has no twin of it. NULL if nothing changed.
const bool *rewrites_of_ops(Motifs motifs, const Module *after);
// For a run that shows nothing of single ops.
void rewrites_count_pass(Rewrites *rewrites, const char *pass, bool fired);
// In one of the tables of Rewrites. Its counts start at 0. NULL when there is no room for another.
PassActivity *activity_named(PassActivity *table, const char *name);
static inline PassActivity *rewrites_pass(Rewrites *rewrites, const char *pass) {
  return activity_named(rewrites->passes, pass);
}
// Counts a program for each dialect of its ops that have no row.
void rewrites_count_dialects(Rewrites *rewrites, Arena *arena, Motifs motifs, bool was_compared);
// Whether the pass, or the folders that most passes run, has rewritten an op of this name.
bool rewrites_has_fired(Rewrites *rewrites, const char *pass, const char *op_name);

#endif
