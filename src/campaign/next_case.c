#include "campaign/next_case.h"

#include "gen/gen.h"
#include "ir/census.h"
#include "mutate/mutate.h"
#include "oracle/judge.h"

enum { FRESH_PERCENT = 35, NEW_PIPELINE_PERCENT = 12, INVALID_PERCENT = 8, FOCUS_PERCENT = 70 };

static const char *draw_pipeline(const Track *track, Choices *choices) {
  return track->pipelines.at[choose_below(choices, track->pipelines.count)];
}

static const OpRow *draw_expandable_row(const Palette *palette, Choices *choices) {
  int weights[MAX_ROWS], total = 0;
  for (int i = 0; i < palette->table->count; i++)
    total += weights[i] = palette->table->rows[i].expand ? palette->row_weights[i] : 0;
  return total ? &palette->table->rows[choose_weighted(choices, weights, palette->table->count)]
               : NULL;
}

// Meets the pipeline's preconditions, and gives its passes something to do.
static Palette palette_for(Arena *arena, const Track *track, const char *text, Choices *choices) {
  Palette palette = track->palette;
  Pipeline pipeline = {0};
  unsigned traits = 0;
  pipeline_parse(arena, text, &pipeline, &(Diag){0});
  for (int i = 0; i < pipeline.count; i++)
    traits |= pass_traits(&pipeline.passes[i]);
  if (traits & PASS_STATIC_SHAPES)
    palette.features &= ~FEATURES_DYNAMIC;
  if (traits & PASS_NO_POISON)
    palette.features &= ~FEATURE_POISON;
  if (traits & PASS_EXPANDS && choose_percent(choices, FOCUS_PERCENT))
    palette.focus = draw_expandable_row(&palette, choices);
  const OpRow *batch = op_table_find(palette.table, "enzyme.batch");
  if (traits & PASS_NEEDS_BATCH && palette_has_row(&palette, batch))
    palette.focus = batch;
  return palette;
}

const char *fresh_case(Arena *arena, const Plan *plan, Choices *choices) {
  const Track *track = &plan->tracks[choose_below(choices, plan->track_count)];
  Case fresh = {draw_pipeline(track, choices)};
  Palette palette = palette_for(arena, track, fresh.pipeline, choices);
  fresh.module = gen_program(arena, &palette, choices);
  // A user who names a pipeline is after its passes, and not after the verifier.
  if (!plan->pipeline && choose_percent(choices, INVALID_PERCENT)) {
    Case invalid = {0};
    invalid.module = mutate_to_invalid(fresh.module, choices, &invalid.breaks);
    if (invalid.module)
      return case_text(&invalid);
  }
  return case_text(&fresh);
}

static bool load_parent(Arena *arena, const char *text, Case *parent) {
  return load_subject(arena, (Chunk){text, 1}, parent, &(Diag){0}) && !parent->breaks;
}

static const char *mutant_case(Arena *arena, const Plan *plan, Choices *choices,
                               const char *parent_text, const char *donor_text) {
  Case parent, donor;
  if (!load_parent(arena, parent_text, &parent))
    return NULL;
  const Track *track = plan_track(plan, module_dialect(parent.module));
  if (!track)
    return NULL;
  bool new_pipeline = choose_percent(choices, NEW_PIPELINE_PERCENT) && !plan->pipeline;
  Case child = {plan->pipeline || new_pipeline || !parent.pipeline ? draw_pipeline(track, choices)
                                                                   : parent.pipeline};
  Palette palette = palette_for(arena, track, child.pipeline, choices);
  if (donor_text && load_parent(arena, donor_text, &donor))
    child.module = cross_modules(parent.module, donor.module, &palette, choices);
  if (!child.module)
    child.module = new_pipeline ? parent.module : mutate_module(parent.module, &palette, choices);
  return child.module ? case_text(&child) : NULL;
}

const char *next_case(Arena *arena, const Plan *plan, Choices *choices, const char *parent,
                      const char *donor) {
  const char *mutant = choose_percent(choices, FRESH_PERCENT)
                           ? NULL
                           : mutant_case(arena, plan, choices, parent, donor);
  return mutant ? mutant : fresh_case(arena, plan, choices);
}
