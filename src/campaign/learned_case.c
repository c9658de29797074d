#include "campaign/learned_case.h"

#include "campaign/next_case.h"
#include "dialects/learned/compose.h"
#include "dialects/learned/roles.h"
#include "ir/census.h"
#include "mutate/mutate.h"
#include "support/hash.h"
#include "target/hints.h"
#include <math.h>

enum { TRIES = 4, LOWERING_DRAWS = 6, MOST_PIPELINES_OF_TEST = 4 };
enum {
  ODDS_OF_LEARNED = 90,
  ODDS_OF_LEARNED_AMONG_KNOWN = 55, // where the generator makes every op of the tests
  ODDS_OF_OWN_TESTS = 75,           // as opposed to others of their dialects
  ODDS_OF_NEW_PROGRAM = 45,
  ODDS_OF_KNOWN_EDIT = 12,
  ODDS_OF_KNOWN_EDIT_OF_KNOWN = 55,
  ODDS_OF_FAITHFUL = 70,
  ODDS_OF_OTHER_PIPELINE = 10,
  ODDS_OF_LONGER_PIPELINE = 10,
  ODDS_OF_SECOND_LOWERING = 60,
};
static const double FAVOUR_OF_IDLE_OP = 0.4;

bool draws_learned_case(const Plan *plan, Choices *choices) {
  if (!plan->learned_pipelines.count || !plan->track_count)
    return plan->learned_pipelines.count;
  return choose_percent(choices, learned_op_count(plan->learned) ? ODDS_OF_LEARNED
                                                                 : ODDS_OF_LEARNED_AMONG_KNOWN);
}

bool is_learned_case(const Plan *plan, const Case *subject) {
  return plan->learned_pipelines.count &&
         (subject->module->is_partly_known || !plan->track_count ||
          (subject->pipeline && learned_group(plan->learned, subject->pipeline)));
}

static const TestGroup *group_of_dialect(Arena *arena, const Learned *learned,
                                         const char *op_name) {
  return learned_group(learned, arena_printf(arena, "%s.", dialect_of(arena, op_name)));
}

static const char *first_pass(Arena *arena, const char *text) {
  Pipeline pipeline = {0};
  pipeline_parse(arena, text, &pipeline, &(Diag){0});
  return pipeline.count ? pipeline.passes->name : "";
}

// The tests of the pipeline, or else of its first pass. Otherwise, and now and then, all tests of
// one of their dialects, or of the dialects of `like`, which may be NULL.
static const TestGroup *draw_group(Arena *arena, const Plan *plan, Choices *choices,
                                   const char *pipeline, const Module *like) {
  const Learned *learned = plan->learned;
  const char *pass = first_pass(arena, pipeline);
  const TestGroup *own = learned_group(learned, pipeline);
  own = own ? own : learned_group(learned, pass);
  bool is_for_any_op = pass_traits(&(Pass){pass}) & PASS_FOLDS;
  if (own && choose_percent(choices, is_for_any_op ? ODDS_OF_OWN_TESTS / 2 : ODDS_OF_OWN_TESTS))
    return own;
  Strings names = like && !own ? module_op_names(like) : (Strings){0};
  const LearnedOp *op = pool_draw(own && !is_for_any_op ? own->ops : learned->all.ops, choices);
  const char *name = names.count ? names.at[choose_below(choices, names.count)]
                     : op        ? op->name
                                 : "";
  const TestGroup *group = group_of_dialect(arena, learned, name);
  return group ? group : &learned->all;
}

static uint64_t text_key(const char *text) { return hash_bytes(text, strlen(text)); }

static uint64_t lowerings_key(const char *pipeline, Lowerings lowerings) {
  return hash_mix(hash_mix(text_key(pipeline), text_key(lowerings.of_input)),
                  text_key(lowerings.of_output));
}

void note_lowerings(Feedback *feedback, const Case *subject, bool was_compared) {
  if (subject->lowerings.of_input)
    payoffs_record_choice(&feedback->lowering_payoffs,
                          lowerings_key(subject->pipeline, subject->lowerings), 1, was_compared);
}

static double promise_of(const Plan *plan, const char *pipeline, Lowerings lowerings) {
  return plan->feedback ? payoffs_choice_boost(&plan->feedback->lowering_payoffs,
                                               lowerings_key(pipeline, lowerings))
                        : 1;
}

static const char *draw_lowering(const Learned *learned, Choices *choices, unsigned bits) {
  const char *drawn = NULL;
  for (int i = 0, seen = 0; i < learned->lowerings.count; i++)
    if (bits >> i & 1 && !choose_below(choices, ++seen))
      drawn = learned->lowerings.at[i];
  return drawn;
}

// The most promising of a few pairs that take one of the group's tests or ops.
static Lowerings lowerings_for_group(const Plan *plan, Choices *choices, const char *pipeline,
                                     const TestGroup *group) {
  Lowerings best = {0};
  double most = 0;
  for (int i = 0; i < LOWERING_DRAWS; i++) {
    const LearnedOp *op = pool_draw(group->ops, choices);
    const LearnedTest *test = pool_draw(group->tests, choices);
    unsigned bits = test && test->lowerings       ? test->lowerings
                    : op && !op->has_row && i % 2 ? op->lowerings
                                                  : 0;
    if (!bits)
      continue;
    Lowerings drawn = {draw_lowering(plan->learned, choices, bits)};
    drawn.of_output = choose_percent(choices, ODDS_OF_SECOND_LOWERING)
                          ? draw_lowering(plan->learned, choices, bits)
                          : drawn.of_input;
    double promise = promise_of(plan, pipeline, drawn) * choose_between(choices, 50, 100);
    best = promise > most ? drawn : best;
    most = promise > most ? promise : most;
  }
  return best;
}

Lowerings draw_lowerings(Arena *arena, const Plan *plan, Choices *choices, const Case *like) {
  if (plan->lowerings.of_input)
    return plan->lowerings;
  return lowerings_for_group(plan, choices, like->pipeline,
                             draw_group(arena, plan, choices, like->pipeline, like->module));
}

static unsigned bits_of(const Learned *learned, Lowerings lowerings) {
  unsigned bits = 0;
  for (int i = 0; lowerings.of_input && i < learned->lowerings.count; i++)
    bits |= (unsigned)(text_equal(learned->lowerings.at[i], lowerings.of_input) ||
                       text_equal(learned->lowerings.at[i], lowerings.of_output))
            << i;
  return bits;
}

typedef struct {
  Rewrites *rewrites;
  const char *pass;
} Aim;

static double favour(const void *data, const char *op_name) {
  const Aim *aim = data;
  return rewrites_has_fired(aim->rewrites, aim->pass, op_name) ? 1 : FAVOUR_OF_IDLE_OP;
}

static Composer composer_for(Arena *arena, const Plan *plan, Choices *choices, const Case *subject,
                             const TestGroup *group) {
  Composer composer = {
      plan->learned,    group, arena, choices, bits_of(plan->learned, subject->lowerings),
      plan->learned_ops};
  if (plan->feedback && !plan->is_blind) {
    Aim aim = {&plan->feedback->rewrites, first_pass(arena, subject->pipeline)};
    composer.favour = favour;
    composer.data = arena_copy(arena, &aim, sizeof aim);
  }
  return composer;
}

// The generator's own mutations know the ops that have rows, and none of the others' ranges.
static Module *mutant_of(const Plan *plan, const Composer *composer, const Module *parent) {
  const Track *track = plan_track(plan, module_language(parent));
  int odds = !parent->is_partly_known ? ODDS_OF_KNOWN_EDIT_OF_KNOWN
             : composer->lowerings    ? 0
                                      : ODDS_OF_KNOWN_EDIT;
  Module *mutant = track && choose_percent(composer->choices, odds)
                       ? mutate_module(parent, &track->palette, composer->choices)
                       : NULL;
  return mutant ? mutant : compose_mutant(composer, parent);
}

static const char *draw_pipeline(const Plan *plan, Choices *choices) {
  const Payoffs *payoffs = plan->feedback && !plan->is_blind ? &plan->feedback->payoffs : NULL;
  for (int tries = 0; !plan->pipeline; tries++) {
    const char *pipeline =
        plan->learned_pipelines.at[choose_below(choices, plan->learned_pipelines.count)];
    if (!payoffs || tries == 4 * MAX_BOOST ||
        choose_below(choices, 100L * MAX_BOOST) < 100 * payoffs_pipeline_boost(payoffs, pipeline))
      return pipeline;
  }
  return plan->pipeline;
}

static const char *case_like(Arena *arena, const Plan *plan, Choices *choices, const char *pipeline,
                             const Module *like) {
  for (int i = 0; i < TRIES; i++) {
    const TestGroup *group = draw_group(arena, plan, choices, pipeline, like);
    Case made = {pipeline};
    Lowerings lowerings = plan->lowerings.of_input
                              ? plan->lowerings
                              : lowerings_for_group(plan, choices, pipeline, group);
    if (lowerings.of_input && i < TRIES / 2 &&
        choose_percent(
            choices, (int)(ODDS_OF_FAITHFUL * fmin(1, 2 * promise_of(plan, pipeline, lowerings)))))
      made.lowerings = lowerings;
    Composer composer = composer_for(arena, plan, choices, &made, group);
    const LearnedTest *test =
        choose_percent(choices, ODDS_OF_NEW_PROGRAM) ? NULL : draw_test(&composer);
    made.module = test ? mutant_of(plan, &composer, module_clone(arena, test->module))
                       : compose_program(&composer);
    if (made.module)
      return case_text(&made);
  }
  return NULL;
}

const char *fresh_learned_case(Arena *arena, const Plan *plan, Choices *choices) {
  return case_like(arena, plan, choices, draw_pipeline(plan, choices), NULL);
}

// One that some test of the same dialects has, or any pass of the tool.
static const char *related_pipeline(Arena *arena, const Plan *plan, Choices *choices,
                                    const Module *program) {
  const Track *track = plan_track(plan, module_language(program));
  if (track && choose_percent(choices, 50))
    return track->pipelines.at[choose_below(choices, track->pipelines.count)];
  const LearnedTest *test =
      pool_draw(draw_group(arena, plan, choices, "", program)->tests, choices);
  const char *pipeline = test && test->pipelines.count
                             ? test->pipelines.at[choose_below(choices, test->pipelines.count)]
                             : NULL;
  return pipeline && strings_contain(plan->learned_pipelines, pipeline)
             ? pipeline
             : draw_pipeline(plan, choices);
}

const char *learned_mutant(Arena *arena, const Plan *plan, Choices *choices, const Case *parent) {
  Case child = {plan->pipeline ? plan->pipeline : parent->pipeline, .module = parent->module,
                .lowerings = parent->lowerings};
  if (!plan->pipeline &&
      (!child.pipeline ||
       choose_percent(choices, ODDS_OF_OTHER_PIPELINE + ODDS_OF_LONGER_PIPELINE))) {
    const char *other = related_pipeline(arena, plan, choices, parent->module);
    child.pipeline = child.pipeline && choose_percent(choices, 50)
                         ? longer_pipeline(arena, child.pipeline, other)
                         : other;
    return case_text(&child);
  }
  if (choose_percent(choices, ODDS_OF_NEW_PROGRAM))
    return case_like(arena, plan, choices, child.pipeline, parent->module);
  // A program that is no longer faithful never becomes so again.
  if (!bits_of(plan->learned, child.lowerings) || !choose_percent(choices, ODDS_OF_FAITHFUL))
    child.lowerings = (Lowerings){0};
  else if (plan->lowerings.of_input)
    child.lowerings = plan->lowerings;
  Composer composer =
      composer_for(arena, plan, choices, &child,
                   draw_group(arena, plan, choices, child.pipeline, parent->module));
  child.module = mutant_of(plan, &composer, parent->module);
  return child.module ? case_text(&child) : NULL;
}

Strings cases_of_test(Arena *arena, const Plan *plan, const LearnedTest *test) {
  Case subject = {.module = module_clone(arena, test->module)};
  const char *lowering =
      test->lowerings ? plan->learned->lowerings.at[__builtin_ctz(test->lowerings)] : NULL;
  subject.lowerings = (Lowerings){lowering, lowering};
  Strings cases = {0};
  for (int i = 0; i < test->pipelines.count && cases.count < MOST_PIPELINES_OF_TEST; i++) {
    subject.pipeline = test->pipelines.at[i];
    if (strings_contain(plan->learned_pipelines, subject.pipeline))
      strings_push(arena, &cases, case_text(&subject));
  }
  subject.pipeline = NULL;
  if (!cases.count)
    strings_push(arena, &cases, case_text(&subject));
  return cases;
}

Strings ops_outside_tests(const Plan *plan, const Module *program, const char *pass) {
  const TestGroup *group =
      plan->learned && !pass_is_common(pass) ? learned_group(plan->learned, pass) : NULL;
  Strings names = {0};
  Ops ops = group ? module_ops(program) : (Ops){0};
  for (int i = 0; i < ops.count; i++) {
    const char *name = ops.at[i]->name;
    if (op_computes(ops.at[i]) && !op_is_like_constant(ops.at[i]) &&
        !pool_has(group->ops, learned_find_op(plan->learned, name)) &&
        !strings_contain(names, name))
      strings_push(program->arena, &names, name);
  }
  return names;
}
