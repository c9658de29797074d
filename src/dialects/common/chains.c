#include "dialects/common/chains.h"

#include "support/strings.h"

enum { TRIES_PER_LINK = 3 };

void gen_chain_of(Gen *gen, unsigned kinds, const char *names) {
  Strings ops = text_split(gen->arena, names, " ");
  Gen outer = *gen;
  gen->idiom = NULL;
  gen->kind = gen->kind & kinds ? gen->kind : kinds;
  // Constants would be folded before any other rewrite saw the group.
  gen->leaf_weights[LEAF_ARGUMENT] = 4 * gen->leaf_weights[LEAF_ARGUMENT] + 30;
  Value *value = NULL;
  for (int left = gen_between(gen, 2, 4), tries = left * TRIES_PER_LINK; left && tries; tries--) {
    const char *name = ops.at[gen_below(gen, ops.count)];
    const Op *op = value ? gen_named_on(gen, name, value) : gen_named(gen, name);
    if (op && op->results.count && result_type(op, 0)->kind & TYPE_DATA) {
      value = op->results.at[0];
      left--;
    }
  }
  outer.place.pool = gen->place.pool;
  *gen = outer;
}
