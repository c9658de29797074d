// Looks among the tests' pipelines and the tool's for ways from a dialect to ops that hlofuzz runs.
#include "dialects/learned/roles.h"
#include "ir/census.h"
#include "learn/learn.h"
#include "oracle/lowered.h"
#include "oracle/trials.h"
#include "target/catalog.h"
#include "target/pass_trial.h"
#include "text/reader.h"

#include <stdlib.h>

enum {
  MOST_SAMPLES = 60, // of one dialect, as bits of a number
  MOST_SAMPLE_BYTES = 3000,
  FIRST_SAMPLES = 16,
  SAMPLES_PER_LOWERED = 5,
  MOST_CANDIDATES = 40,
  MOST_GOALS = 2,

};

// A lowering that takes longer on a small program would be of no use to a campaign.
static const double PATIENCE = 0.06;

typedef struct {
  const char *pipeline;
  uint64_t lowered; // the samples that it takes all the way
  uint64_t changed; // and those in which it leaves other ops than there were
} Route;

typedef struct {
  const char *prefix;
  Strings samples;
  Route *at;
  int count, singles; // the others are chains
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

// A test may be too large to run, or undefined on the inputs that hlofuzz makes.
static bool runs_to_its_end(Arena *arena, RunResult lowered) {
  Case program = {.module = (Module *)runnable_output(arena, lowered)};
  Trials trials = {&program, 1, true};
  return program.module && trials_get(&trials)->count && !trials.at->undecided;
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
    if (run.status == RUN_HUNG) {
      candidate->changed = 0;
      break;
    }
  }
  target_prefetch(finder->target, &scratch, (Pipeline){0}, (Strings){0});
  arena_free(&scratch);
}

static bool have_same_passes(Arena *arena, const char *first, const char *second) {
  Pipeline a = {0}, b = {0};
  pipeline_parse(arena, first, &a, &(Diag){0});
  pipeline_parse(arena, second, &b, &(Diag){0});
  for (int i = 0; i < a.count && i < b.count; i++)
    if (!text_equal(a.passes[i].name, b.passes[i].name))
      return false;
  return a.count == b.count;
}

// One that does nothing with the first few samples is given up.
static void try_candidate(const Finder *finder, Search *search, const char *pipeline) {
  for (int i = 0; i < search->count; i++)
    if (have_same_passes(finder->arena, search->at[i].pipeline, pipeline))
      return;
  Route candidate = {pipeline};
  Strings samples = search->samples;
  int first = samples.count > 2 * FIRST_SAMPLES ? FIRST_SAMPLES : samples.count;
  try_samples(finder, &candidate, (Strings){samples.at, first}, 0);
  if (candidate.changed && first < samples.count)
    try_samples(finder, &candidate, samples, first);
  // Any pass may fold a sample away.
  if (count_bits(candidate.lowered) * SAMPLES_PER_LOWERED < samples.count)
    candidate.lowered = 0;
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

static void add_sample(Arena *arena, Strings *samples, const char *text, Choices *choices) {
  strings_push(arena, samples, text);
  int other = choose_below(choices, samples->count);
  samples->at[samples->count - 1] = samples->at[other];
  samples->at[other] = text;
}

// Shuffled: one template of each op, and as many small tests, which show what is common.
static Strings samples_of(Arena *arena, const TestGroup *group) {
  Choices choices = choices_from_seed(0);
  Strings samples = {0};
  for (int i = 0; i < group->ops.count; i++) {
    const LearnedOp *op = group->ops.at[i];
    const Template *template = op->templates.count ? op->templates.at[0] : NULL;
    if (!template || op->has_row || !template->op->results.count)
      continue;
    add_sample(arena, &samples, template->text, &choices);
    const LearnedTest *test = pool_draw(group->tests, &choices);
    if (strlen(test->text) < MOST_SAMPLE_BYTES && !strings_contain(samples, test->text))
      add_sample(arena, &samples, test->text, &choices);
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
  enum { MOST_HEADS = 16 };
  int singles = search->singles = search->count;
  const Route *best = best_of(search, 0, (Strings){0});
  uint64_t open = best ? ~best->lowered : UINT64_MAX;
  for (int head = 0; head < MOST_HEADS; head++) {
    Route *most = NULL;
    for (Route *each = search->at; each < search->at + singles; each++)
      if (!each->lowered &&
          count_bits(each->changed & open) > (most ? count_bits(most->changed & open) : 0))
        most = each;
    if (!most)
      return;
    most->changed = 0;
    const char *pipeline = most->pipeline;
    for (int i = 0; i < endings.count; i++)
      try_candidate(finder, search, one_after_another(finder->arena, pipeline, endings.at[i]));
  }
}

static const char *last_pass(Arena *arena, const char *text) {
  Pipeline pipeline = {0};
  pipeline_parse(arena, text, &pipeline, &(Diag){0});
  return pipeline.count ? pipeline.passes[pipeline.count - 1].name : "";
}

// The best single route to each goal, since a chain hides its own passes from the comparison. Then
// a chain, if it takes many more samples.
static void choose(Arena *arena, const Search *search, Strings *lowerings) {
  Search singles = *search;
  singles.count = search->singles;
  Strings seen = {0}, goals = {0}, chosen = {0};
  uint64_t covered = 0;
  for (const Route *best; chosen.count < MOST_GOALS && (best = best_of(&singles, 0, seen));) {
    strings_push(arena, &seen, best->pipeline);
    if (strings_contain(goals, last_pass(arena, best->pipeline)))
      continue;
    strings_push(arena, &goals, last_pass(arena, best->pipeline));
    strings_push(arena, &chosen, best->pipeline);
    covered |= best->lowered;
  }
  const Route *chain = best_of(search, covered, chosen);
  if (chain &&
      count_bits(chain->lowered & ~covered) * 2 * SAMPLES_PER_LOWERED >= search->samples.count)
    strings_push(arena, &chosen, chain->pipeline);
  for (int i = 0; i < chosen.count && lowerings->count < MAX_LOWERINGS; i++)
    if (!strings_contain(*lowerings, chosen.at[i]))
      strings_push(arena, lowerings, arena_strdup(arena, chosen.at[i]));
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
    if (op_table_has_dialect(learned->table, op->name) || !group ||
        strings_contain(prefixes, prefix))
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
    choose(learned->arena, &searches[i], &lowerings);
  return lowerings;
}

typedef struct {
  Strings texts;
  unsigned **bits; // of each, to set
  int count;
} Marking;

static void add_to_marking(Arena *arena, Marking *marking, const char *text, const unsigned *bits) {
  strings_push(arena, &marking->texts, text);
  PUSH(arena, marking->bits, marking->count, (unsigned *)bits);
}

// In slices, since a pack is given up after a few hangs.
static void mark(const Finder *finder, Marking marking, int lowering) {
  enum { SLICE = 128 };
  const char *pipeline = finder->learned->lowerings.at[lowering];
  Arena scratch = {0};
  for (int first = 0; first < marking.count; first += SLICE, arena_reset(&scratch)) {
    Strings texts = {marking.texts.at + first,
                     marking.count - first < SLICE ? marking.count - first : SLICE};
    target_prefetch_lowered(finder->target, &scratch, pipeline, texts);
    for (int i = 0; i < texts.count; i++)
      if (runs_to_its_end(&scratch, target_lower(finder->target, &scratch, pipeline, texts.at[i])))
        *marking.bits[first + i] |= 1U << lowering;
    target_prefetch(finder->target, &scratch, (Pipeline){0}, (Strings){0});
  }
  arena_free(&scratch);
}

// An op gets more tries only if one of its first templates lowers, or if it has very many.
static void mark_templates(const Finder *finder, int lowering, bool is_first_round) {
  enum { FIRST_TEMPLATES = 2, MANY_TEMPLATES = 30 };
  Learned *learned = finder->learned;
  Marking marking = {0};
  for (int i = 0; i < learned->all.ops.count; i++) {
    const LearnedOp *op = learned->all.ops.at[i];
    bool gets_more = op->lowerings >> lowering & 1 || op->templates.count > MANY_TEMPLATES;
    for (int j = 0; j < op->templates.count; j++) {
      Template *template = (Template *)op->templates.at[j];
      if (!template->module->is_partly_known)
        template->lowerings |= 1U << lowering;
      else if (template->is_faithful &&
               (j < FIRST_TEMPLATES ? is_first_round : !is_first_round && gets_more))
        add_to_marking(finder->arena, &marking, template->text, &template->lowerings);
    }
  }
  mark(finder, marking, lowering);
  for (int i = 0; i < learned->templates.count; i++) {
    Template *template = (Template *)learned->templates.at[i];
    template_set_lowerings(template, template->lowerings);
  }
}

// Only those are tried whose every op has been lowered, or only feeds others as a list does.
static void mark_tests(const Finder *finder, int lowering) {
  const Learned *learned = finder->learned;
  Marking marking = {0};
  Arena scratch = {0};
  for (int i = 0; i < learned->all.tests.count; i++, arena_reset(&scratch)) {
    const LearnedTest *test = learned->all.tests.at[i];
    bool is_likely = test->module->is_partly_known;
    Ops ops = block_ops(&scratch, &test->module->body);
    for (int j = 0; is_likely && j < ops.count; j++) {
      const Op *op = ops.at[j];
      const LearnedOp *known =
          op->row || !op_computes(op) ? NULL : learned_find_op(learned, op->name);
      is_likely = !known || known->lowerings >> lowering & 1 ||
                  (op->results.count && value_is_fixed(op->results.at[0], 2));
    }
    if (is_likely)
      add_to_marking(finder->arena, &marking, test->text, &test->lowerings);
  }
  arena_free(&scratch);
  mark(finder, marking, lowering);
}

void find_lowerings(Learned *learned, Target *target, const char *given) {
  Arena arena = {0};
  Finder finder = {learned, target, &arena};
  target_set_patience(target, PATIENCE);
  for (int i = 0; i < learned->templates.count; i++) {
    Template *template = (Template *)learned->templates.at[i];
    template->lowerings = template->of->lowerings = 0;
  }
  for (int i = 0; i < learned->all.tests.count; i++)
    ((LearnedTest *)learned->all.tests.at[i])->lowerings = 0;
  learned->lowerings = given ? (Strings){0} : search_lowerings(&finder);
  if (given)
    strings_push(learned->arena, &learned->lowerings, arena_strdup(learned->arena, given));
  // The user's own lowering is waited for.
  target_set_patience(target, given ? 1 : PATIENCE);
  for (int i = 0; i < learned->lowerings.count; i++) {
    mark_templates(&finder, i, true);
    mark_templates(&finder, i, false);
    mark_tests(&finder, i);
  }
  target_set_patience(target, 1);
  arena_free(&arena);
}
