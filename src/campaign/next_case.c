#include "campaign/next_case.h"

#include "campaign/aim.h"
#include "campaign/learned_case.h"
#include "gen/gen.h"
#include "ir/census.h"
#include "mutate/mutate.h"
#include "oracle/judge.h"
#include "target/hints.h"

#include <math.h>

enum {
  FRESH_PERCENT = 30,
  FRESH_SIBLING_PERCENT = 60,
  MAX_PASSES_IN_A_ROW = 5,
  INVALID_PERCENT = 8,
  FOCUS_PERCENT = 70,
};

static const Payoffs *payoffs_of(const Plan *plan) {
  return plan->feedback && !plan->is_blind ? &plan->feedback->payoffs : NULL;
}

static const char *draw_pipeline(const Plan *plan, const Track *track, Choices *choices) {
  if (plan->pipeline)
    return plan->pipeline;
  const Payoffs *payoffs = payoffs_of(plan);
  for (int tries = 0;; tries++) {
    const char *pipeline = track->pipelines.at[choose_below(choices, track->pipelines.count)];
    if (!payoffs || tries == 4 * MAX_BOOST ||
        choose_below(choices, 100L * MAX_BOOST) < 100 * payoffs_pipeline_boost(payoffs, pipeline))
      return pipeline;
  }
}

// A pass that did something new often leaves what no generator makes, for the next one to act on.
const char *longer_pipeline(Arena *arena, const char *head, const char *tail) {
  Pipeline first, second;
  if (!pipeline_parse(arena, head, &first, &(Diag){0}) ||
      !pipeline_parse(arena, tail, &second, &(Diag){0}) || !first.count ||
      first.count + second.count > MAX_PASSES_IN_A_ROW ||
      !pass_may_be_followed(&first.passes[first.count - 1]))
    return tail;
  return pipeline_text(arena, pipeline_join(arena, first, second));
}

static const OpRow *draw_expandable_row(Arena *arena, const Palette *palette, Choices *choices) {
  int *weights = NEW_ARRAY(arena, int, palette->row_count), total = 0;
  for (int i = 0; i < palette->row_count; i++)
    total += weights[i] = palette->table->rows[i]->expand ? palette->row_weights[i] : 0;
  return total ? palette->table->rows[choose_weighted(choices, weights, palette->row_count)] : NULL;
}

static const OpRow *draw_needed_row(Arena *arena, const Palette *palette, const Pass *pass,
                                    Choices *choices) {
  const char *needs = pass_needs(pass);
  if (!needs)
    return NULL;
  Strings names = text_split(arena, needs, " ");
  const OpRow *row = op_table_find(palette->table, names.at[choose_below(choices, names.count)]);
  return palette_has_row(palette, row) ? row : NULL;
}

// Meets the pipeline's preconditions, and gives its passes something to do.
static Palette palette_for(Arena *arena, const Plan *plan, const Track *track, const char *text,
                           Choices *choices) {
  Palette palette = palette_copy(arena, &track->palette);
  const Payoffs *payoffs = payoffs_of(plan);
  for (int i = 0; payoffs && i < palette.row_count; i++)
    if (palette.row_weights[i])
      palette.row_weights[i] = (int)ceil(palette.row_weights[i] * MAX_BOOST *
                                         payoffs_row_boost(payoffs, palette.table->rows[i]));
  Pipeline pipeline = {0};
  unsigned traits = 0;
  pipeline_parse(arena, text, &pipeline, &(Diag){0});
  for (int i = 0; i < pipeline.count; i++)
    traits |= pass_traits(&pipeline.passes[i]);
  palette.needs_buffers = pipeline.count && pass_traits(pipeline.passes) & PASS_NEEDS_BUFFERS;
  palette.has_real_sizes = pipeline.count == 1 && traits & PASS_EXECUTES;
  if (traits & PASS_STATIC_SHAPES)
    palette.features &= ~FEATURES_DYNAMIC;
  FOR_EACH_HINTS (hints)
    if (hints->narrow)
      hints->narrow(arena, &palette, pipeline);
  if (traits & PASS_EXPANDS && choose_percent(choices, FOCUS_PERCENT))
    palette.focus = draw_expandable_row(arena, &palette, choices);
  for (int i = 0; i < pipeline.count && !palette.focus; i++)
    palette.focus = draw_needed_row(arena, &palette, &pipeline.passes[i], choices);
  const OpRow *batch = op_table_with(palette.table, OP_BATCHES);
  if (traits & PASS_NEEDS_BATCH && palette_has_row(&palette, batch)) {
    // Either op may hold the other.
    bool batches_first = !palette.focus || !(pass_traits(pipeline.passes) & PASS_NEEDS_BATCH) ||
                         choose_percent(choices, 50);
    palette.companion = batches_first ? palette.focus : batch;
    palette.focus = batches_first ? batch : palette.focus;
  }
  return palette;
}

bool pass_may_be_followed(const Pass *pass) {
  return !(pass_traits(pass) & (PASS_REIFIES | PASS_EXECUTES));
}

static const Track *draw_track(Arena *arena, const Plan *plan, Choices *choices) {
  int *weights = NEW_ARRAY(arena, int, plan->track_count);
  for (int i = 0; i < plan->track_count; i++)
    weights[i] = plan->tracks[i].weight;
  return &plan->tracks[choose_weighted(choices, weights, plan->track_count)];
}

static Case generated_case(Arena *arena, const Plan *plan, Choices *choices) {
  const Track *track = draw_track(arena, plan, choices);
  Case fresh = {draw_pipeline(plan, track, choices), .lowerings = plan->lowerings};
  Palette palette = palette_for(arena, plan, track, fresh.pipeline, choices);
  fresh.module = gen_program(arena, &palette, choices);
  return fresh;
}

static const char *broken_text(const Module *valid, Choices *choices) {
  Case invalid = {0};
  invalid.module = mutate_to_invalid(valid, choices, &invalid.breaks);
  return invalid.module ? case_text(&invalid) : NULL;
}

const char *fresh_case(Arena *arena, const Plan *plan, Choices *choices) {
  // A blind engine asks for nothing else.
  const char *aimed = plan->is_blind ? aimed_case(arena, plan, choices) : NULL;
  if (aimed)
    return aimed;
  const char *learned =
      draws_learned_case(plan, choices) ? fresh_learned_case(arena, plan, choices) : NULL;
  if (learned || !plan->track_count)
    return learned ? learned : "";
  Case fresh = generated_case(arena, plan, choices);
  // A user who names a pipeline is after its passes, and not after the verifier.
  const char *broken = !plan->pipeline && choose_percent(choices, INVALID_PERCENT)
                           ? broken_text(fresh.module, choices)
                           : NULL;
  return broken ? broken : case_text(&fresh);
}

const char *broken_case(Arena *arena, const Plan *plan, Choices *choices) {
  return plan->track_count ? broken_text(generated_case(arena, plan, choices).module, choices)
                           : NULL;
}

static bool load_parent(Arena *arena, const char *text, Case *parent) {
  return load_subject(arena, (Chunk){text, 1}, parent, &(Diag){0}) && !parent->breaks;
}

typedef enum {
  LONGER_PIPELINE,
  OTHER_PIPELINE,
  KINDRED_PROGRAM,
  OTHER_PROGRAM,
  EDIT,
  CHANGES
} Change;

// An edit tries one or two new ops for the price of a whole program, so it reaches the fewest new
// blocks in a second. It alone keeps a seed's structure, or tries other values in a rare pattern.
static Change draw_change(const Plan *plan, const Track *track, const Case *parent,
                          Choices *choices) {
  if (!plan->pipeline && !parent->pipeline)
    return OTHER_PIPELINE;
  const int weights[CHANGES] = {[LONGER_PIPELINE] = plan->pipeline || !track->passes.count ? 0 : 12,
                                [OTHER_PIPELINE] = plan->pipeline ? 0 : 5,
                                [KINDRED_PROGRAM] = 40,
                                [OTHER_PROGRAM] = 20,
                                [EDIT] = plan->is_aimed ? 120 : 17};
  return choose_weighted(choices, weights, CHANGES);
}

static Module *changed_program(Arena *arena, Palette palette, Choices *choices, Change change,
                               const Module *parent, const char *donor_text) {
  if (change != EDIT) {
    palette.kin = change == KINDRED_PROGRAM ? parent : NULL;
    return gen_program(arena, &palette, choices);
  }
  Case donor;
  Module *child = donor_text && load_parent(arena, donor_text, &donor)
                      ? cross_modules(parent, donor.module, &palette, choices)
                      : NULL;
  return child ? child : mutate_module(parent, &palette, choices);
}

static bool is_on_menu(const Plan *plan, const char *pipeline) {
  for (int i = 0; i < plan->track_count; i++)
    if (strings_contain(plan->tracks[i].pipelines, pipeline))
      return true;
  return false;
}

// Long pipelines fill the corpus, but each pass costs a whole run, on a larger program whose values
// we can seldom judge. Some passes can be judged only as part of a sequence of the menu.
static bool is_affordable(Arena *arena, const Plan *plan, Choices *choices, const char *parent) {
  Case header;
  Pipeline pipeline;
  return plan->pipeline || !case_read_header(arena, (Chunk){parent, 1}, &header, &(Diag){0}) ||
         !header.pipeline || !pipeline_parse(arena, header.pipeline, &pipeline, &(Diag){0}) ||
         choose_below(choices, (int64_t)pipeline.count * pipeline.count) == 0 ||
         is_on_menu(plan, header.pipeline);
}

const char *mutant_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent_text,
                        const char *donor_text) {
  Case parent;
  if (!is_affordable(arena, plan, choices, parent_text) ||
      !load_parent(arena, parent_text, &parent))
    return NULL;
  if (is_learned_case(plan, &parent))
    return learned_mutant(arena, plan, choices, &parent);
  const Track *track = plan_track(plan, module_language(parent.module));
  // Generated cases would fill the corpus, and then take the time from the user's own ops.
  if (!track || draws_learned_case(plan, choices))
    return NULL;
  Case child = {plan->pipeline ? plan->pipeline : parent.pipeline, .module = parent.module,
                .lowerings = plan->lowerings};
  Change change = draw_change(plan, track, &parent, choices);
  // Any pass is as likely to follow as any other, since its weight is for generated programs.
  if (change == LONGER_PIPELINE)
    child.pipeline =
        longer_pipeline(arena, child.pipeline,
                        track->passes.passes[choose_below(choices, track->passes.count)].alone);
  else if (change == OTHER_PIPELINE)
    child.pipeline = draw_pipeline(plan, track, choices);
  else
    child.module = changed_program(arena, palette_for(arena, plan, track, child.pipeline, choices),
                                   choices, change, parent.module, donor_text);
  return child.module ? case_text(&child) : NULL;
}

const char *next_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent,
                      const char *donor) {
  if (plan->feedback)
    plan->feedback->is_mutating = true;
  const char *next = plan->feedback ? feedback_take(plan->feedback, plan->folder, arena) : NULL;
  next = next ? next : aimed_case(arena, plan, choices);
  if (!next && !choose_percent(choices, FRESH_PERCENT))
    next = mutant_case(arena, plan, choices, parent, donor);
  return next ? next : fresh_case(arena, plan, choices);
}

const char *sibling_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent) {
  const char *aimed = aimed_case(arena, plan, choices);
  if (aimed)
    return aimed;
  const char *mutant = plan->is_blind || choose_percent(choices, FRESH_SIBLING_PERCENT)
                           ? NULL
                           : mutant_case(arena, plan, choices, parent, NULL);
  return mutant ? mutant : fresh_case(arena, plan, choices);
}
