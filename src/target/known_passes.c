#include "target/known_passes.h"

// So that variants can share a weight of 1.
enum { WEIGHT_SCALE = 120 };

static void add(Arena *arena, Candidates *candidates, const char *text, int weight) {
  Pipeline pipeline;
  Diag diag = {0};
  if (!pipeline_parse(arena, text, &pipeline, &diag))
    bug("%s", diag.message);
  PUSH(arena, candidates->at, candidates->count, (Candidate){pipeline, weight});
}

static void add_variants(Arena *arena, Candidates *candidates, const KnownPass *pass) {
  char *rest = arena_strdup(arena, pass->options ? pass->options : "");
  int count = 1;
  for (const char *at = rest; *at; at++)
    count += *at == '|';
  for (const char *options; (options = strsep(&rest, "|"));) {
    const char *text = arena_printf(arena, "%s{%s}", pass->name, options);
    add(arena, candidates,
        pass->nesting == ON_FUNCTIONS ? arena_printf(arena, "func.func(%s)", text) : text,
        pass->weight * WEIGHT_SCALE / count);
  }
}

static void add_list(Arena *arena, Candidates *candidates, const PassList *list) {
  for (int i = 0; i < list->pass_count; i++)
    if (list->passes[i].weight)
      add_variants(arena, candidates, &list->passes[i]);
  for (int i = 0; i < list->sequence_count; i++)
    add(arena, candidates, list->sequences[i].pipeline, list->sequences[i].weight * WEIGHT_SCALE);
}

Candidates known_candidates(Arena *arena, unsigned dialects) {
  Candidates candidates = {0};
  if (dialects & IN_HLO) {
    add_list(arena, &candidates, &hlo_passes);
    add_list(arena, &candidates, &iree_hlo_passes);
  }
  if (dialects & IN_UPSTREAM) {
    add_list(arena, &candidates, &upstream_passes);
    add_list(arena, &candidates, &lowering_passes);
    add_list(arena, &candidates, &pattern_passes);
    add_list(arena, &candidates, &iree_upstream_passes);
  }
  return candidates;
}

static const KnownPass *find_known(const char *name) {
  static const PassList *const lists[] = {&hlo_passes,     &upstream_passes, &lowering_passes,
                                          &pattern_passes, &iree_hlo_passes, &iree_upstream_passes};
  for (int i = 0; i < COUNT_OF(lists); i++)
    for (int j = 0; j < lists[i]->pass_count; j++)
      if (text_equal(lists[i]->passes[j].name, name))
        return &lists[i]->passes[j];
  return NULL;
}

unsigned pass_traits(const Pass *pass) {
  const KnownPass *known = pass ? find_known(pass->name) : NULL;
  return known ? known->traits : 0;
}

const char *pass_needs(const Pass *pass) {
  const KnownPass *known = find_known(pass->name);
  return known ? known->needs : NULL;
}

bool pass_has_one_job(const char *name) {
  const KnownPass *known = find_known(name);
  return known && !(known->traits & PASS_MANY_JOBS);
}
