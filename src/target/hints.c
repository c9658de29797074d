#include "target/hints.h"
#include "dialects/table.h"
#include "ir/dialect.h"
#include "support/map.h"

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
        pass->nesting == ON_FUNCTIONS
            ? arena_printf(arena, "%s(%s)", op_table_with(op_table(), OP_FUNCTION)->name, text)
            : text,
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

Candidates hinted_candidates(Arena *arena, const Language *language) {
  Candidates candidates = {0};
  FOR_EACH_HINTS (hints)
    for (const PassList *const *list = hints->lists; *list; list++)
      if ((*list)->languages & language->bit)
        add_list(arena, &candidates, *list);
  return candidates;
}

// Where several lists have a name, the first counts.
static const Map *passes_by_name(void) {
  static Arena arena;
  static Map by_name = {&arena};
  static const Hints *const *indexed;
  if (indexed == all_hints())
    return &by_name;
  indexed = all_hints();
  FOR_EACH_HINTS (hints)
    for (const PassList *const *list = hints->lists; *list; list++)
      for (const KnownPass *pass = (*list)->passes; pass < (*list)->passes + (*list)->pass_count;
           pass++)
        if (!map_get_text(&by_name, pass->name, strlen(pass->name)))
          map_set_text(&by_name, pass->name, strlen(pass->name), pass);
  return &by_name;
}

const KnownPass *known_pass(const char *name) {
  return map_get_text(passes_by_name(), name, strlen(name));
}

const char *pass_with_trait(PassTrait trait, int index) {
  FOR_EACH_HINTS (hints)
    for (const PassList *const *list = hints->lists; *list; list++)
      for (int i = 0; i < (*list)->pass_count; i++)
        if ((*list)->passes[i].traits & trait && index-- == 0)
          return (*list)->passes[i].name;
  return NULL;
}

bool pass_is_common(const char *name) {
  if (pass_is_test(name) && known_pass(name))
    return true;
  FOR_EACH_HINTS (hints)
    for (const char *at = hints->common_passes; at && (at = strstr(at + 1, name));)
      if (at[-1] == ' ' && at[strlen(name)] == ' ')
        return true;
  return false;
}

bool pipeline_is_common(Pipeline pipeline) {
  for (int i = 0; i < pipeline.count; i++)
    TRY(pass_is_common(pipeline.passes[i].name));
  return true;
}

unsigned pass_traits(const Pass *pass) {
  const KnownPass *known = pass ? known_pass(pass->name) : NULL;
  return known ? known->traits : 0;
}

const char *pass_needs(const Pass *pass) {
  const KnownPass *known = known_pass(pass->name);
  return known ? known->needs : NULL;
}

bool pass_is_hinted_elsewhere(const char *name, const Language *language) {
  bool here = false, elsewhere = false;
  FOR_EACH_HINTS (hints)
    for (const PassList *const *list = hints->lists; *list; list++)
      for (int i = 0; i < (*list)->pass_count; i++)
        if (text_equal((*list)->passes[i].name, name))
          *((*list)->languages & language->bit ? &here : &elsewhere) = true;
  return elsewhere && !here;
}
