#include "campaign/by_design.h"

#include "campaign/learned_case.h"
#include "gen/gen.h"
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/oracle.h"
#include "support/process.h"
#include "target/catalog.h"
#include "target/hints.h"
#include "text/printer.h"

enum { PROGRAMS = 96, FEWEST_PROGRAMS = 12, TRIAL_SECONDS = 3, TRIES_FOR_DYNAMIC = 20 };

typedef struct {
  int programs, changed, retyped, wrong, failed;
} Trialled;

static bool is_of_values(FindingKind kind) {
  return kind == FINDING_WRONG_VALUE || kind == FINDING_WRONG_SHAPE;
}

typedef struct {
  bool fired, retyped;
} Change;

static void note_effects(void *data, const Step *step, bool ran_well) {
  const Module *input = step->subject->module;
  Change *change = data;
  change->fired =
      ran_well && !step->is_echo && step->output && rewrites_any(motifs_of(input), step->output);
  const Op *entry = module_entries(input).at[0],
           *after = step->output ? symbol_counterpart(step->output, entry) : NULL;
  change->retyped =
      op_has(after, OP_FUNCTION) && !type_equal(function_type(entry), function_type(after));
}

static bool has_dynamic_shapes(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (!op_has(ops.at[i], OP_TERMINATOR) && op_has_dynamic_type(ops.at[i]))
      return true;
  return false;
}

static Module *ordinary_program(Arena *arena, const Palette *palette, Choices *choices) {
  Module *module = gen_program(arena, palette, choices);
  for (int i = 0; palette->features && i < TRIES_FOR_DYNAMIC && !has_dynamic_shapes(module); i++)
    module = gen_program(arena, palette, choices);
  return module;
}

static Trialled try_pass(Target *target, Palette palette, const Pass *pass) {
  Arena arena = {0};
  Choices choices = choices_from_seed(0);
  Pipeline alone = {(Pass *)pass, 1};
  Case subjects[PROGRAMS] = {0};
  Strings texts = {0};

  for (int i = 0; i < PROGRAMS; i++) {
    subjects[i].module = ordinary_program(&arena, &palette, &choices);
    strings_push(&arena, &texts, module_text(subjects[i].module, FORM_CUSTOM));
  }
  double deadline = monotonic_seconds() + TRIAL_SECONDS;
  Trialled seen = {0};
  for (int i = 0; i < PROGRAMS; i++) {
    if (i % FEWEST_PROGRAMS == 0) {
      // A failure is costly, and a pass that has failed on all so far will not recover.
      if (i && (monotonic_seconds() > deadline || seen.failed == i))
        break;
      target_prefetch(target, &arena, alone, (Strings){texts.at + i, FEWEST_PROGRAMS});
    }
    Change change = {0};
    Judge judge = {target, QUICK_ATTEMPTS, .observe = note_effects, .observer = &change};
    FindingKind kind = judge_case(&judge, &subjects[i], alone).kind;
    seen.programs += !judge.tally.counts[COUNT_REJECTED];
    seen.changed +=
        is_of_values(kind) || (change.fired && judge.tally.counts[COUNT_LANES_COMPARED]);
    seen.retyped += change.retyped;
    seen.wrong += is_of_values(kind);
    seen.failed += kind && !is_of_values(kind);
  }
  target_prefetch(target, &arena, (Pipeline){0}, (Strings){0});
  arena_free(&arena);
  return seen;
}

static const char *telling_word(const char *text) {
  static const char *const words[] = {"approximat",   "quantiz",   "precision", "lossy",
                                      "unsafe",       "fast-math", "fastmath",  "instrument",
                                      "differentiat", "demote",    "assum"};
  for (int i = 0; i < COUNT_OF(words); i++)
    if (strcasestr(text, words[i]))
      return words[i];
  return NULL;
}

static bool says_it_changes_values(Target *target, const Pass *pass) {
  const ListedPass *listed = catalog_find(target_catalog(target), pass->name);
  bool says = telling_word(pass->name) || telling_word(pass->options) ||
              (listed && telling_word(listed->description));
  for (int i = 0; listed && i < listed->setting_count; i++)
    says |= text_equal(listed->settings[i].text, pass->options) &&
            telling_word(listed->settings[i].description);
  return says;
}

static const Trialled *trial_of(Map *verdicts, Target *target, Palette palette, unsigned features,
                                const Pass *pass) {
  Arena *arena = verdicts->arena;
  const char *key = arena_printf(arena, "%s %u %s", palette.language->name, features, pass->alone);
  Trialled *seen = map_get_text(verdicts, key, strlen(key));
  if (!seen) {
    palette.features &= features;
    seen = NEW(arena, Trialled);
    *seen = try_pass(target, palette, pass);
    map_set_text(verdicts, key, strlen(key), seen);
  }
  return seen;
}

// Its maintainers have checked what it makes of each of those. One bug seldom shows in most.
static const char *changes_its_own_tests(Map *verdicts, const Plan *plan, Target *target,
                                         const Pass *pass) {
  enum { FEWEST_TESTS = 5, MOST_TESTS = 32 };
  const TestGroup *group = plan->learned ? learned_group(plan->learned, pass->name) : NULL;
  Trialled *seen = map_get_text(verdicts, pass->name, strlen(pass->name));
  if (!seen) {
    seen = NEW(verdicts->arena, Trialled);
    map_set_text(verdicts, arena_strdup(verdicts->arena, pass->name), strlen(pass->name), seen);
    double deadline = monotonic_seconds() + TRIAL_SECONDS;
    Arena arena = {0};
    for (int i = 0; group && i < group->tests.count && seen->changed < MOST_TESTS &&
                    monotonic_seconds() < deadline;
         i++, arena_reset(&arena)) {
      Case subject;
      Pipeline pipeline;
      Chunk text = {cases_of_test(&arena, plan, group->tests.at[i]).at[0], 1};
      if (!load_subject(&arena, text, &subject, &(Diag){0}) || !subject.pipeline ||
          !pipeline_parse(&arena, subject.pipeline, &pipeline, &(Diag){0}))
        continue;
      Judge judge = {target, QUICK_ATTEMPTS};
      Finding finding = judge_case(&judge, &subject, pipeline);
      bool is_wrong = is_of_values(finding.kind) && text_equal(finding.pass, pass->name);
      seen->wrong += is_wrong;
      seen->changed += is_wrong || judge.tally.counts[COUNT_LANES_COMPARED];
    }
    arena_free(&arena);
  }
  return seen->wrong >= FEWEST_TESTS && 2 * seen->wrong > seen->changed
             ? arena_printf(verdicts->arena, "it changes the values of %d of %d of its own tests",
                            seen->wrong, seen->changed)
             : NULL;
}

// A pass that is tested at all has no bug that shows in a large share of ordinary programs. Under
// --ops or --types, programs are not ordinary.
const char *excuse_by_design(Map *verdicts, const Plan *plan, Target *target, const Module *program,
                             const Pass *pass, FindingKind kind) {
  const Track *track = plan_track(plan, module_language(program));
  if (plan->pipeline || known_pass(pass->name) || kind == FINDING_HANG)
    return NULL;
  if (is_of_values(kind) && says_it_changes_values(target, pass))
    return "its description says that it changes values";
  const char *excuse =
      is_of_values(kind) ? changes_its_own_tests(verdicts, plan, target, pass) : NULL;
  if (excuse)
    return excuse;
  // Its tests show that it works on such ops, whatever it makes of generated ones.
  if (plan->is_narrowed || !track ||
      (program->is_partly_known && plan->learned && learned_group(plan->learned, pass->name)))
    return NULL;
  Arena *arena = verdicts->arena;
  const Trialled *seen = trial_of(verdicts, target, track->palette, 0, pass);
  // The trial's programs have static shapes, which no refinement would change.
  if (kind == FINDING_WRONG_SHAPE && seen->retyped > 1)
    return arena_printf(arena, "it changes the signatures of %d of %d ordinary programs",
                        seen->retyped, seen->programs);
  if (is_of_values(kind) && 5 * seen->wrong > seen->programs && 2 * seen->wrong > seen->changed)
    return arena_printf(arena, "it changes the values of %d of %d ordinary programs", seen->wrong,
                        seen->programs);
  if (!is_of_values(kind) && 2 * seen->failed > seen->programs)
    return arena_printf(
        arena, "it fails on %d of %d ordinary programs, so it needs another pass or an option",
        seen->failed, seen->programs);
  if (is_of_values(kind) || !has_dynamic_shapes(program))
    return NULL;
  seen = trial_of(verdicts, target, track->palette, FEATURE_DYNAMIC, pass);
  return 2 * seen->failed > seen->programs
             ? arena_printf(
                   arena,
                   "it fails on %d of %d programs with dynamic shapes, so it needs static ones",
                   seen->failed, seen->programs)
             : NULL;
}
