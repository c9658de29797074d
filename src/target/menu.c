#include "target/menu.h"

#include "dialects/table.h"
#include "target/adapter.h"
#include "target/catalog.h"
#include "target/pass_trial.h"

#include <fnmatch.h>

enum { SEQUENCE_PERCENT = 15, MAX_RANDOM_SEQUENCE = 3 };

// Most of the common passes without a hint are for dialects that no program has.
enum { COMMON_WEIGHT = WEIGHT_SCALE / 4, OWN_WEIGHT = 8 * WEIGHT_SCALE, OWN_TO_COMMON = 4 };

static bool matches(Arena *arena, const char *globs, const char *name) {
  Strings each = text_split(arena, globs, ", ");
  for (int i = 0; i < each.count; i++)
    if (fnmatch(each.at[i], name, 0) == 0)
      return true;
  return false;
}

bool pipeline_matches(Arena *arena, const char *globs, Pipeline pipeline) {
  for (int i = 0; globs && i < pipeline.count; i++)
    if (!matches(arena, globs, pipeline.passes[i].name))
      return false;
  return true;
}

static bool has_pass(Candidates menu, const char *name) {
  for (const Candidate *each = menu.at; each < menu.at + menu.count; each++)
    for (int i = 0; i < each->pipeline.count; i++)
      if (text_equal(each->pipeline.passes[i].name, name))
        return true;
  return false;
}

static bool is_own(Pipeline pipeline) { return !pipeline_is_common(pipeline); }

static void add_variant(Arena *arena, Candidates *menu, const char *anchor, const char *name,
                        const char *options, int weight) {
  const char *text = arena_printf(arena, "%s{%s}", name, options);
  Pipeline pipeline;
  if (pipeline_parse(arena, nested_pass(arena, anchor, text), &pipeline, &(Diag){0}))
    PUSH(arena, menu->at, menu->count, (Candidate){pipeline, weight ? weight : 1});
}

// The defaults get half of the weight. A number or a text is not guessed.
static void add_listed(Arena *arena, Candidates *menu, const ListedPass *pass, const char *anchor) {
  int weight = pass_is_common(pass->name) ? COMMON_WEIGHT : OWN_WEIGHT;
  int variants = known_pass(pass->name) ? 0 : pass->setting_count;
  add_variant(arena, menu, anchor, pass->name, "", variants ? weight / 2 : weight);
  for (int i = 0; i < variants; i++)
    add_variant(arena, menu, anchor, pass->name, pass->settings[i].text, weight / 2 / variants);
}

// A hint that leaves a pass out has a reason, and a test pass holds only for its tests.
static bool is_offered(const char *name) {
  const KnownPass *known = known_pass(name);
  return known ? known->weight > 0 && !pass_is_common(name) : !pass_is_test(name);
}

static void add_catalog(Target *target, Arena *arena, const Language *language, const char *globs,
                        Candidates *menu) {
  Catalog catalog = target_catalog(target);
  Candidates hinted = *menu;
  for (ListedPass *pass = catalog.at; pass < catalog.at + catalog.count; pass++) {
    if (has_pass(hinted, pass->name) ||
        !(globs ? matches(arena, globs, pass->name)
                : is_offered(pass->name) && !pass_is_hinted_elsewhere(pass->name, language)))
      continue;
    const char *anchor = listed_pass_anchor(target, pass);
    // No generated program has any other op to nest on.
    if (anchor && (!*anchor || text_equal(anchor, op_table_with(op_table(), OP_FUNCTION)->name)))
      add_listed(arena, menu, pass, anchor);
  }
}

static void favour_own_passes(Candidates menu) {
  int64_t own = 0, common = 0;
  for (int i = 0; i < menu.count; i++)
    *(is_own(menu.at[i].pipeline) ? &own : &common) += menu.at[i].weight;
  for (int i = 0; own && own < OWN_TO_COMMON * common && i < menu.count; i++)
    if (is_own(menu.at[i].pipeline))
      menu.at[i].weight = (int)((int64_t)menu.at[i].weight * OWN_TO_COMMON * common / own);
}

Candidates menu_of(Target *target, Arena *arena, const Language *language, const char *globs) {
  Candidates hinted = hinted_candidates(arena, language), wanted = {0};
  if (!(target_languages(target) & language->bit))
    return wanted;
  for (int i = 0; i < hinted.count; i++)
    if (pipeline_matches(arena, globs, hinted.at[i].pipeline))
      PUSH(arena, wanted.at, wanted.count, hinted.at[i]);
  Candidates menu = runnable_candidates(target, arena, wanted);
  add_catalog(target, arena, language, globs, &menu);
  if (!target_is_named(target))
    favour_own_passes(menu);
  return menu;
}

const char *menu_draw(Arena *arena, Candidates menu, Choices *choices) {
  int64_t total = 0;
  for (int i = 0; i < menu.count; i++)
    total += menu.at[i].weight;
  if (!total)
    return NULL;
  int wanted = choose_percent(choices, SEQUENCE_PERCENT)
                   ? choose_between(choices, 2, MAX_RANDOM_SEQUENCE)
                   : 1;
  Pipeline pipeline = {0};
  while (pipeline.count < wanted) {
    const Candidate *drawn = menu.at;
    for (int left = choose_below(choices, total); left >= drawn->weight; drawn++)
      left -= drawn->weight;
    for (int i = 0; i < drawn->pipeline.count; i++)
      PUSH(arena, pipeline.passes, pipeline.count, drawn->pipeline.passes[i]);
    // No other pass knows the ops that it leaves.
    if (pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_REIFIES)
      break;
  }
  return pipeline_text(arena, pipeline);
}

Strings menu_tour(Arena *arena, Candidates menu) {
  Candidates stops = {0};
  Strings tour = {0};
  for (int own = 1; own >= 0; own--) {
    for (const Candidate *each = menu.at; each < menu.at + menu.count; each++) {
      bool is_new = false;
      for (int i = 0; i < each->pipeline.count; i++)
        is_new |= !has_pass(stops, each->pipeline.passes[i].name);
      if (!is_new || is_own(each->pipeline) != own)
        continue;
      PUSH(arena, stops.at, stops.count, *each);
      strings_push(arena, &tour, pipeline_text(arena, each->pipeline));
    }
  }
  return tour;
}
