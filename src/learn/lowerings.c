// Looks among the tests' pipelines and the tool's for ways from a dialect to ops that hlofuzz runs.
#include "dialects/learned/roles.h"
#include "ir/census.h"
#include "learn/learn.h"
#include "oracle/lowered.h"
#include "target/catalog.h"
#include "target/pass_trial.h"
#include "text/reader.h"

#include <stdlib.h>

enum {
  MOST_SAMPLES = 48, // of one dialect, as bits of a number
  FIRST_SAMPLES = 6,
  MOST_CANDIDATES = 24,
  MOST_PER_DIALECT = 4,

};

typedef struct {
  const char *pipeline;
  uint64_t lowered; // the samples that it takes all the way
  uint64_t changed; // and those in which it leaves other ops than there were
} Route;

typedef struct {
  const char *prefix;
  Strings samples;
  Route *at;
  int count;
} Search;

typedef struct {
  Learned *learned;
  Target *target;
  Arena *arena;
} Finder;

static int count_bits(uint64_t bits) { return __builtin_popcountll(bits); }

static bool sounds_like_lowering(const char *text) {
  static const char *const words[] = {"-to-", "lower", "convert", "legalize", "decompos"};
  for (int i = 0; i < COUNT_OF(words); i++)
    if (strstr(text, words[i]))
      return true;
  return false;
}

static const char *op_names(Arena *arena, const char *text, const OpTable *table) {
  const Module *module = read_module(arena, table, text, 1, &(Diag){0});
  return module ? strings_join(arena, module_op_names(module), " ") : "";
}

static void try_samples(const Finder *finder, Route *candidate, Strings samples, int first) {
  Arena scratch = {0};
  Strings rest = {samples.at + first, samples.count - first};
  target_prefetch_lowered(finder->target, &scratch, candidate->pipeline, rest);
  for (int i = first; i < samples.count; i++) {
    RunResult run = target_lower(finder->target, &scratch, candidate->pipeline, samples.at[i]);
    const OpTable *table = finder->learned->table;
    if (runnable_output(&scratch, run))
      candidate->lowered |= (uint64_t)1 << i;
    if (run.status == RUN_OK && !text_equal(op_names(&scratch, run.output, table),
                                            op_names(&scratch, samples.at[i], table)))
      candidate->changed |= (uint64_t)1 << i;
    if (run.status == RUN_HUNG)
      break;
  }
  target_prefetch(finder->target, &scratch, (Pipeline){0}, (Strings){0});
  arena_free(&scratch);
}

// One that does nothing with the first few samples is given up.
static void try_candidate(const Finder *finder, Search *search, const char *pipeline) {
  for (int i = 0; i < search->count; i++)
    if (text_equal(search->at[i].pipeline, pipeline))
      return;
  Route candidate = {pipeline};
  Strings samples = search->samples;
  int first = samples.count > 2 * FIRST_SAMPLES ? FIRST_SAMPLES : samples.count;
  try_samples(finder, &candidate, (Strings){samples.at, first}, 0);
  if (candidate.changed && first < samples.count)
    try_samples(finder, &candidate, samples, first);
  PUSH(finder->arena, search->at, search->count, candidate);
}

// The tool's own pipelines come first, since a single pass seldom goes all the way.
static Strings candidates_for(const Finder *finder, const char *prefix, const TestGroup *group) {
  Arena *arena = finder->arena;
  const char *name = text_replace(arena, dialect_of(arena, prefix), "_", "-");
  Catalog catalog = target_catalog(finder->target);
  Strings texts = {0};
  for (ListedPass *pass = catalog.at + catalog.count; pass-- > catalog.at;) {
    const char *mention = strstr(pass->name, name), *goal = strstr(pass->name, "-to-");
    const char *anchor = mention && (!goal || mention < goal) && sounds_like_lowering(pass->name)
                             ? listed_pass_anchor(finder->target, pass)
                             : NULL;
    if (anchor)
      strings_push(
          arena, &texts,
          arena_printf(arena, "builtin.module(%s)", nested_pass(arena, anchor, pass->name)));
  }
  for (int i = 0; i < group->tests.count; i++) {
    Strings own = ((const LearnedTest *)group->tests.at[i])->pipelines;
    for (int j = 0; j < own.count; j++) {
      const char *mention = strstr(own.at[j], name), *goal = strstr(own.at[j], "-to-");
      // With no list of passes to go by, any may be the one.
      bool is_likely = sounds_like_lowering(own.at[j]) &&
                       (!catalog.count || !texts.count || (mention && (!goal || mention < goal)));
      if (is_likely && !strings_contain(texts, own.at[j]))
        strings_push(arena, &texts, own.at[j]);
    }
  }
  texts.count = texts.count < MOST_CANDIDATES ? texts.count : MOST_CANDIDATES;
  return texts;
}

// One template of each op, in an order that mixes the tests.
static Strings samples_of(Arena *arena, const TestGroup *group) {
  Choices choices = choices_from_seed(0);
  Strings samples = {0};
  for (int i = 0; i < group->ops.count; i++) {
    const LearnedOp *op = group->ops.at[i];
    const Template *template = op->templates.count ? op->templates.at[0] : NULL;
    if (!template || op->has_row || !template->op->results.count)
      continue;
    strings_push(arena, &samples, template->text);
    int other = choose_below(&choices, samples.count);
    samples.at[samples.count - 1] = samples.at[other];
    samples.at[other] = template->text;
  }
  samples.count = samples.count < MOST_SAMPLES ? samples.count : MOST_SAMPLES;
  return samples;
}

static const char *one_after_another(Arena *arena, const char *first, const char *second) {
  Pipeline a = {0}, b = {0};
  pipeline_parse(arena, first, &a, &(Diag){0});
  pipeline_parse(arena, second, &b, &(Diag){0});
  return pipeline_text(arena, pipeline_join(arena, a, b));
}

// Which takes the most samples beyond `covered`, or NULL if none takes any.
static const Route *best_of(const Search *search, uint64_t covered, Strings taken) {
  const Route *best = NULL;
  for (const Route *each = search->at; each < search->at + search->count; each++)
    if (count_bits(each->lowered & ~covered) > (best ? count_bits(best->lowered & ~covered) : 0) &&
        !strings_contain(taken, each->pipeline))
      best = each;
  return best;
}

// A pass that goes part of the way is tried ahead of each dialect's best lowering.
static void try_chains(const Finder *finder, Search *search, Strings endings) {
  enum { MOST_HEADS = 4 };
  int singles = search->count;
  for (int head = 0; head < MOST_HEADS; head++) {
    Route *most = NULL;
    for (Route *each = search->at; each < search->at + singles; each++)
      if (!each->lowered && count_bits(each->changed) > (most ? count_bits(most->changed) : 0))
        most = each;
    if (!most)
      return;
    most->changed = 0;
    const char *pipeline = most->pipeline;
    for (int i = 0; i < endings.count; i++)
      try_candidate(finder, search, one_after_another(finder->arena, pipeline, endings.at[i]));
  }
}

// Those that take the most samples between them, and then others as second routes.
static void choose(const Search *search, Arena *arena, Strings *lowerings) {
  uint64_t covered = 0;
  for (int i = 0; i < MOST_PER_DIALECT && lowerings->count < MAX_LOWERINGS; i++) {
    const Route *best = best_of(search, covered, *lowerings);
    best = best ? best : best_of(search, 0, *lowerings);
    if (!best)
      return;
    covered |= best->lowered;
    strings_push(arena, lowerings, arena_strdup(arena, best->pipeline));
  }
}

static int by_samples_lowered(const void *left, const void *right) {
  const Route *a = best_of(left, 0, (Strings){0}), *b = best_of(right, 0, (Strings){0});
  int order = (b ? count_bits(b->lowered) : 0) - (a ? count_bits(a->lowered) : 0);
  return order ? order : strcmp(((const Search *)left)->prefix, ((const Search *)right)->prefix);
}

static Strings search_lowerings(const Finder *finder) {
  Arena *arena = finder->arena;
  Learned *learned = finder->learned;
  Strings prefixes = {0}, endings = {0}, lowerings = {0};
  Search *searches = NEW_ARRAY(arena, Search, learned->all.ops.count);
  for (int i = 0; i < learned->all.ops.count; i++) {
    const LearnedOp *op = learned->all.ops.at[i];
    const char *prefix = arena_printf(arena, "%s.", dialect_of(arena, op->name));
    const TestGroup *group = learned_group(learned, prefix);
    if (op->has_row || !group || strings_contain(prefixes, prefix))
      continue;
    Search *search = &searches[prefixes.count];
    strings_push(arena, &prefixes, prefix);
    *search = (Search){prefix, samples_of(arena, group)};
    Strings candidates =
        search->samples.count ? candidates_for(finder, prefix, group) : (Strings){0};
    for (int j = 0; j < candidates.count; j++)
      try_candidate(finder, search, candidates.at[j]);
    const Route *best = best_of(search, 0, (Strings){0});
    if (best && !strings_contain(endings, best->pipeline))
      strings_push(arena, &endings, best->pipeline);
  }
  for (int i = 0; i < prefixes.count; i++)
    try_chains(finder, &searches[i], endings);
  qsort(searches, (size_t)prefixes.count, sizeof *searches, by_samples_lowered);
  for (int i = 0; i < prefixes.count; i++)
    choose(&searches[i], learned->arena, &lowerings);
  return lowerings;
}

static void mark_templates(const Finder *finder, int lowering) {
  Learned *learned = finder->learned;
  const char *pipeline = learned->lowerings.at[lowering];
  Arena scratch = {0};
  // An op whose first two templates do not lower gets no more tries.
  for (int round = 0; round < 2; round++, arena_reset(&scratch)) {
    Strings texts = {0};
    Pool tried = {0};
    for (int i = 0; i < learned->all.ops.count; i++) {
      const LearnedOp *op = learned->all.ops.at[i];
      int end = round == 0 ? 2 : op->lowerings >> lowering & 1 ? op->templates.count : 0;
      for (int j = 2 * round; j < end && j < op->templates.count; j++) {
        Template *template = (Template *)op->templates.at[j];
        if (!op_is_foreign(template->op) && !template->module->is_partly_known) {
          template_set_lowerings(template, template->lowerings | 1U << lowering);
        } else if (template->is_faithful) {
          strings_push(&scratch, &texts, template->text);
          PUSH(&scratch, tried.at, tried.count, template);
        }
      }
    }
    target_prefetch_lowered(finder->target, &scratch, pipeline, texts);
    for (int i = 0; i < texts.count; i++) {
      Template *template = (Template *)tried.at[i];
      if (runnable_output(&scratch, target_lower(finder->target, &scratch, pipeline, texts.at[i])))
        template_set_lowerings(template, template->lowerings | 1U << lowering);
    }
    target_prefetch(finder->target, &scratch, (Pipeline){0}, (Strings){0});
  }
  arena_free(&scratch);
}

void find_lowerings(Learned *learned, Target *target, const char *given) {
  Arena arena = {0};
  Finder finder = {learned, target, &arena};
  for (int i = 0; i < learned->templates.count; i++) {
    Template *template = (Template *)learned->templates.at[i];
    template->lowerings = template->of->lowerings = 0;
  }
  learned->lowerings = given ? (Strings){0} : search_lowerings(&finder);
  if (given)
    strings_push(learned->arena, &learned->lowerings, arena_strdup(learned->arena, given));
  for (int i = 0; i < learned->lowerings.count; i++)
    mark_templates(&finder, i);
  arena_free(&arena);
}
