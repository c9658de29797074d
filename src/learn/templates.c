// Keeps the templates that the tool's verifier accepts, as harvested and then varied.
#include "dialects/learned/harvest.h"
#include "dialects/learned/roles.h"
#include "dialects/learned/vary.h"
#include "learn/learn.h"
#include "text/printer.h"
#include "verify/verify.h"

// Of one op. One that has a row has a generator too.
enum { MOST_HARVESTED = 10, MOST_OF_KNOWN_OP = 4, MOST_TEMPLATE_BYTES = 6000 };
// A count and not a time, so that the same tests always teach the same.
enum { MOST_VARIANTS = 5000, TRIES_PER_VARIATION = 3, DRAWS = 4 };

static bool may_be_valid(const Module *module) {
  Diag diag = {0};
  return module && (verify_module(module, &diag) || diag.kind == DIAG_UNSUPPORTED);
}

static int *counter(Map *counters, const char *key) {
  int *count = map_get_text(counters, key, strlen(key));
  if (!count) {
    count = NEW(counters->arena, int);
    map_set_text(counters, arena_strdup(counters->arena, key), strlen(key), count);
  }
  return count;
}

// An op may stand for many, which a name in its first attribute tells apart.
static const char *mnemonic_of(const Op *op) {
  const NamedAttr *first = op->attrs.count ? op->attrs.at : NULL;
  return first && first->is_property && first->value->kind == ATTR_STRING && op->operands.count
             ? first->value->text
             : "";
}

// No test gives more than one template of an op, of either kind, until every test has had its turn.
static void harvest_test(const LearnedTest *test, int turn, Map *counters, Strings *texts) {
  Arena scratch = {0};
  Map own = {&scratch};
  Ops ops = block_ops(&scratch, &test->module->body);
  for (int i = 0; i < 2 * ops.count; i++) {
    const Op *op = ops.at[i / 2];
    const char *key =
        arena_printf(&scratch, "%s %s %d %d", op->name, mnemonic_of(op), op_is_foreign(op), i % 2);
    int most = (op_is_foreign(op) ? MOST_HARVESTED : MOST_OF_KNOWN_OP) / (1 + 2 * (i % 2));
    if (!op_computes(op) || *counter(counters, key) >= most || *counter(&own, key) > turn)
      continue;
    const Module *module = template_of(&scratch, test->module, op, i % 2);
    const char *text = may_be_valid(module) ? module_text(module, FORM_CUSTOM) : NULL;
    if (!text || strlen(text) > MOST_TEMPLATE_BYTES || (*counter(counters, text))++)
      continue;
    strings_push(counters->arena, texts, arena_strdup(counters->arena, text));
    ++*counter(counters, key);
    ++*counter(&own, key);
  }

  arena_free(&scratch);
}

void harvest_templates(Learned *learned, Target *target, int first_test) {
  Arena arena = {0};
  Map counters = {&arena};
  Strings texts = {0};
  for (int turn = 0; turn <= MOST_HARVESTED; turn += MOST_HARVESTED)
    for (int i = first_test; i < learned->all.tests.count; i++)
      harvest_test(learned->all.tests.at[i], turn, &counters, &texts);
  Strings accepted = target_read_all(target, &arena, texts);
  for (int i = 0; i < texts.count; i++)
    if (accepted.at[i])
      learned_add_template(learned, texts.at[i], true);
  arena_free(&arena);
}

typedef struct {
  const Template *base;
  Variation variation;
  bool is_faithful;
} Variant;

typedef struct {
  Arena arena;
  Variant *at;
  Strings texts;
  int count;
} Variants;

static void add_variant(const Learned *learned, const LearnedOp *op, Variation variation,
                        Choices *choices, Variants *variants) {
  Arena scratch = {0};
  for (int i = 0; i < DRAWS; i++) {
    const Template *base = pool_draw(op->templates, choices);
    Module *module = module_clone(&scratch, base->module);
    if (!op_is_foreign(base->op) ||
        !vary(learned, module, function_end(module->body.last)->previous, variation, choices) ||
        !may_be_valid(module))
      continue;
    PUSH(&variants->arena, variants->at, variants->count,
         (Variant){base, variation, base->is_faithful && variation_is_faithful(module, variation)});
    strings_push(&variants->arena, &variants->texts,
                 arena_strdup(&variants->arena, module_text(module, FORM_CUSTOM)));
    break;
  }
  arena_free(&scratch);
}

void generalize_templates(Learned *learned, Target *target, int first_template) {
  Variants variants = {0};
  Pool ops = {0};
  for (int i = first_template; i < learned->templates.count; i++) {
    const Template *template = learned->templates.at[i];
    if (!pool_has(ops, template->of))
      PUSH(&variants.arena, ops.at, ops.count, template->of);
  }
  Choices choices = choices_from_seed(0);
  for (int round = 0; round < TRIES_PER_VARIATION * VARIATIONS; round++)
    for (int i = 0; i < ops.count && variants.count < MOST_VARIANTS; i++)
      add_variant(learned, ops.at[i], round % VARIATIONS, &choices, &variants);
  Strings accepted = target_read_all(target, &variants.arena, variants.texts);
  for (int i = 0; i < variants.count; i++) {
    Variant variant = variants.at[i];
    variant.base->of->tried[variant.variation]++;
    variant.base->of->accepted[variant.variation] += accepted.at[i] != NULL;
  }
  for (int i = 0; i < variants.count; i++) {
    Variant variant = variants.at[i];
    if (variant.variation == VARY_ONE_TYPE && verifier_ignores_types(variant.base->of))
      continue;
    Template *template =
        accepted.at[i] ? learned_add_template(learned, variants.texts.at[i], variant.is_faithful)
                       : NULL;
    if (template && variant.is_faithful)
      template_set_lowerings(template, variant.base->lowerings);
  }
  arena_free(&variants.arena);
}
