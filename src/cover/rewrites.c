#include "cover/rewrites.h"

#include "dialects/learned/roles.h"
#include "ir/edit.h"
#include "support/strings.h"
#include "target/hints.h"

#include <stdio.h>

// A pass that rewrites more of a program than this is a conversion, which minds no neighbour.
enum { MAX_AIMED_REWRITES = 3 };

PassActivity *activity_named(PassActivity *table, const char *name) {
  uint64_t key = hash_bytes(name, strlen(name)) | 1;
  for (uint64_t i = 0; i < MAX_PASSES; i++) {
    PassActivity *slot = &table[(key + i) % MAX_PASSES];
    uint64_t owner = 0;
    if (__atomic_compare_exchange_n(&slot->key, &owner, key, false, __ATOMIC_RELAXED,
                                    __ATOMIC_RELAXED))
      snprintf(slot->name, sizeof slot->name, "%s", name);
    if (!owner || owner == key)
      return slot;
  }
  return NULL;
}

static void count(Activity *activity, bool fired) {
  __atomic_fetch_add(&activity->runs, 1, __ATOMIC_RELAXED);
  __atomic_fetch_add(&activity->fired, fired, __ATOMIC_RELAXED);
}

static void count_named(PassActivity *table, const char *name, bool fired) {
  PassActivity *slot = activity_named(table, name);
  if (slot)
    count(&slot->activity, fired);
}

void rewrites_count_pass(Rewrites *rewrites, const char *pass, bool fired) {
  count_named(rewrites->passes, pass, fired);
}

void rewrites_count_dialects(Rewrites *rewrites, Arena *arena, Motifs motifs, bool was_compared) {
  Strings counted = {0};
  for (int i = 0; i < motifs.count; i++) {
    const char *dialect = motifs.ops[i].op->row ? NULL : dialect_of(arena, motifs.ops[i].op->name);
    if (!dialect || strings_contain(counted, dialect))
      continue;
    strings_push(arena, &counted, dialect);
    count_named(rewrites->dialects, dialect, was_compared);
  }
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

const bool *rewrites_of_ops(Motifs motifs, const Module *after) {
  bool *rewritten = NEW_ARRAY(after->arena, bool, motifs.count);
  return find_rewritten(motifs, after, rewritten) ? rewritten : NULL;
}

bool rewrites_any(Motifs motifs, const Module *after) {
  return rewrites_of_ops(motifs, after) != NULL;
}

static bool *seen_slot(Rewrites *rewrites, uint64_t pass, uint64_t motif) {
  return &rewrites->seen[hash_mix(pass, motif) % REWRITE_SLOTS];
}

bool rewrites_has_fired(Rewrites *rewrites, const char *pass, const char *op_name) {
  const char *folder = pass_with_trait(PASS_FOLDS, 0);
  uint64_t motif = hash_bytes(op_name, strlen(op_name));
  return *seen_slot(rewrites, hash_bytes(pass, strlen(pass)), motif) ||
         *seen_slot(rewrites, hash_bytes(folder, strlen(folder)), motif);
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
    if (op->op->row)
      count(&rewrites->rows[row_slot(op->op->row)], rewritten[i]);
    else
      count_named(rewrites->learned_ops, op->op->name, rewritten[i]);
    if (rewritten[i])
      found += take_new(rewrites, pass, op,
                        op->is_trivial || aimed > MAX_AIMED_REWRITES ? 1 : op->count);
  }
  __atomic_fetch_add(&rewrites->distinct, found, __ATOMIC_RELAXED);
  return found;
}
