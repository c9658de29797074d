#include "cover/rewrites.h"

#include "ir/edit.h"
#include "support/strings.h"
#include "target/hints.h"

#include <stdio.h>

// A pass that rewrites more of a program than this is a conversion, which minds no neighbour.
enum { MAX_AIMED_REWRITES = 3 };

PassActivity *rewrites_pass(Rewrites *rewrites, const char *pass) {
  uint64_t key = hash_bytes(pass, strlen(pass)) | 1;
  for (uint64_t i = 0; i < MAX_PASSES; i++) {
    PassActivity *slot = &rewrites->passes[(key + i) % MAX_PASSES];
    uint64_t owner = 0;
    if (__atomic_compare_exchange_n(&slot->key, &owner, key, false, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED))
      snprintf(slot->name, sizeof slot->name, "%s", pass);
    if (!owner || owner == key)
      return slot;
  }
  return NULL;
}

static void count(Activity *activity, bool fired) {
  __atomic_fetch_add(&activity->runs, 1, __ATOMIC_RELAXED);
  __atomic_fetch_add(&activity->fired, fired, __ATOMIC_RELAXED);
}

void rewrites_count_pass(Rewrites *rewrites, const char *pass, bool fired) {
  PassActivity *slot = rewrites_pass(rewrites, pass);
  if (slot)
    count(&slot->activity, fired);
}

// Marks each op that has no twin in the output. Returns whether the program changed at all.
static bool find_rewritten(Motifs motifs, const Module *after, bool *rewritten) {
  Ops ops = module_ops(after);
  uint64_t *twins = NEW_ARRAY(after->arena, uint64_t, ops.count);
  int twin_count = 0;
  for (int i = 0; i < ops.count; i++)
    if (op_parent(ops.at[i]) && !op_has(ops.at[i], OP_TERMINATOR))
      twins[twin_count++] = op_identity(ops.at[i]);
  bool changed = twin_count != motifs.count;
  for (int i = 0; i < motifs.count; i++) {
    uint64_t identity = op_identity(motifs.ops[i].op);
    int twin = 0;
    while (twin < twin_count && twins[twin] != identity)
      twin++;
    changed |= rewritten[i] = twin == twin_count;
    if (!rewritten[i])
      twins[twin] = twins[--twin_count];
  }
  return changed;
}

bool rewrites_any(Motifs motifs, const Module *after) {
  return find_rewritten(motifs, after, NEW_ARRAY(after->arena, bool, motifs.count));
}

static bool *seen_slot(Rewrites *rewrites, uint64_t pass, uint64_t motif) {
  return &rewrites->seen[hash_mix(pass, motif) % REWRITE_SLOTS];
}

static int take_new(Rewrites *rewrites, const char *pass, const OpMotifs *motifs, int count) {
  // Most passes run the folders, so what those do is not new in another.
  const char *folder = pass_with_trait(PASS_FOLDS, 0);
  uint64_t pass_key = hash_bytes(pass, strlen(pass)),
           folder_key = hash_bytes(folder, strlen(folder));
  int found = 0;
  for (int i = 0; i < count; i++) {
    bool *seen = seen_slot(rewrites, pass_key, motifs->at[i]);
    if (!*seen && !*seen_slot(rewrites, folder_key, motifs->at[i]))
      found += !__atomic_exchange_n(seen, true, __ATOMIC_RELAXED);
  }
  return found;
}

int rewrites_observe(Rewrites *rewrites, const char *pass, const Module *before, Motifs motifs,
                     const Module *after) {
  bool *rewritten = NEW_ARRAY(before->arena, bool, motifs.count);
  bool changed = !after || find_rewritten(motifs, after, rewritten);
  rewrites_count_pass(rewrites, pass, changed);
  int aimed = 0, found = 0;
  for (int i = 0; i < motifs.count; i++)
    aimed += rewritten[i] && !motifs.ops[i].is_trivial;
  for (int i = 0; after && i < motifs.count; i++) {
    const OpMotifs *op = &motifs.ops[i];
    if (!op->op->row)
      continue;
    count(&rewrites->rows[row_slot(op->op->row)], rewritten[i]);
    if (rewritten[i])
      found += take_new(rewrites, pass, op,
                        op->is_trivial || aimed > MAX_AIMED_REWRITES ? 1 : op->count);
  }
  __atomic_fetch_add(&rewrites->distinct, found, __ATOMIC_RELAXED);
  return found;
}
