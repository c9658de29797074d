#include "campaign/plan.h"

#include "campaign/folder.h"
#include "campaign/probe.h"
#include "cover/blocks.h"
#include "dialects/learned/compose.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "ir/spell.h"
#include "learn/learn.h"
#include "support/files.h"
#include "support/json.h"
#include "target/catalog.h"
#include "target/menu.h"
#include "target/pass_trial.h"

#include <err.h>
#include <math.h>
#include <stdlib.h>

enum { PIPELINE_DRAWS = 4000, OWN_LANGUAGE_WEIGHT = 4, FITTING_LANGUAGE_WEIGHT = 64 };

static void draw_pipelines(Track *track, Arena *arena, Target *target, const char *globs,
                           uint64_t seed) {
  Choices choices = choices_from_seed(seed);
  Candidates menu = menu_of(target, arena, track->palette.language, globs);
  while (menu.count && track->pipelines.count < PIPELINE_DRAWS)
    strings_push(arena, &track->pipelines, menu_draw(arena, menu, &choices));
  if (target_catalog(target).count)
    track->tour = menu_tour(arena, menu);
}

static int weight_of(const Plan *plan, Arena *arena, const Target *target,
                     const Language *language) {
  Pipeline given = {0};
  bool is_for_others = plan->pipeline &&
                       pipeline_parse(arena, plan->pipeline, &given, &(Diag){0}) && given.count &&
                       pass_is_hinted_elsewhere(given.passes->name, language);
  bool is_own = !language->comes_with_framework && !target_is_named(target);
  return language->weight * (is_own ? OWN_LANGUAGE_WEIGHT : 1) *
         (is_for_others ? 1 : FITTING_LANGUAGE_WEIGHT);
}

void plan_add_track(Plan *plan, Arena *arena, Target *target, const Palette *palette,
                    uint64_t seed) {
  Track track = {palette_copy(arena, palette), weight_of(plan, arena, target, palette->language)};
  const char *warning = probe_palette(arena, &track.palette, target);
  // A linked compiler is offered every dialect.
  if (warning && !plan->target.linked)
    warnx("%s", warning);
  if (!palette_is_usable(&track.palette))
    return;
  if (plan->pipeline)
    strings_push(arena, &track.pipelines, plan->pipeline);
  else
    draw_pipelines(&track, arena, target, plan->passes, seed);
  if (track.pipelines.count)
    PUSH(arena, plan->tracks, plan->track_count, track);
}

static bool names_a_row(const char **word) {
  for (int i = 0; i < op_table()->count; i++)
    if (list_names_op((Strings){word, 1}, op_table()->rows[i]->name))
      return true;
  return false;
}

const char *plan_take_ops(Plan *plan, Arena *arena, const char *list) {
  Strings known = {0};
  plan->learned_ops = text_split(arena, list ? list : "", ", ");
  for (int i = 0; i < plan->learned_ops.count; i++)
    if (names_a_row(&plan->learned_ops.at[i]))
      strings_push(arena, &known, plan->learned_ops.at[i]);
  return list ? strings_join(arena, known, ",") : NULL;
}

static void check_op_names(Strings words, const Learned *learned) {
  for (const char **word = words.at; word < words.at + words.count; word++) {
    bool is_known = names_a_row(word);
    for (int i = 0; i < learned->all.ops.count; i++)
      is_known |=
          list_names_op((Strings){word, 1}, ((const LearnedOp *)learned->all.ops.at[i])->name);
    if (!is_known)
      fatal("unknown op '%s': neither `hlofuzz ops` nor a test has it", *word);
  }
}

static void add_learned_pipeline(Plan *plan, Arena *arena, const char *text, int weight) {
  Pipeline pipeline;
  if (pipeline_parse(arena, text, &pipeline, &(Diag){0}) &&
      pipeline_matches(arena, plan->passes, pipeline))
    for (int i = 0; i < weight; i++)
      strings_push(arena, &plan->learned_pipelines, pipeline_text(arena, pipeline));
}

void plan_add_learned(Plan *plan, Arena *arena, Target *target, const Learned *learned) {
  enum { PIPELINES_PER_FOLDING = 8 };
  check_op_names(plan->learned_ops, learned);
  if (!learned->all.tests.count)
    return;
  plan->learned = learned;
  if (plan->pipeline) {
    strings_push(arena, &plan->learned_pipelines, plan->pipeline);
    return;
  }
  for (int side = 0; side < 2; side++) {
    Strings texts = side ? learned->lowerings : learned->pipelines;
    for (int i = 0; i < texts.count; i++) {
      const TestGroup *group = learned_group(learned, texts.at[i]);
      add_learned_pipeline(plan, arena, texts.at[i],
                           group ? (int)ceil(sqrt(group->ops.count) / (1 + side)) : 0);
    }
  }
  Catalog catalog = target_catalog(target);
  for (ListedPass *pass = catalog.at; pass < catalog.at + catalog.count; pass++) {
    bool is_wanted =
        plan->passes
            ? pipeline_matches(arena, plan->passes, (Pipeline){&(Pass){pass->name}, 1})
            : !pass_is_common(pass->name) && !pass_is_test(pass->name) && !plan->track_count;
    const char *anchor = is_wanted ? listed_pass_anchor(target, pass) : NULL;
    if (anchor)
      add_learned_pipeline(plan, arena, nested_pass(arena, anchor, pass->name), 1);
  }
  // Every dialect has folders, whether or not a test runs them.
  Pipeline folding;
  if (pipeline_parse(arena, pass_with_trait(PASS_FOLDS, 0), &folding, &(Diag){0}) &&
      target_has_pass(target, arena, folding.passes))
    add_learned_pipeline(plan, arena, folding.passes->alone,
                         1 + plan->learned_pipelines.count / PIPELINES_PER_FOLDING);
}

Target *open_baseline(const Plan *plan, const Target *target) {
  if (!plan_has_baseline(plan))
    return NULL;
  Diag diag = {0};
  Target *baseline = target_open(&plan->baseline, &diag);
  if (!baseline)
    fatal("--baseline: %s", diag.message);
  target_set_floats(baseline, target_relaxes_floats(target) ? FLOATS_RELAXED : FLOATS_STRICT);
  return baseline;
}

const Track *plan_track(const Plan *plan, const Language *language) {
  for (int i = 0; i < plan->track_count; i++)
    if (plan->tracks[i].palette.language == language)
      return &plan->tracks[i];
  return NULL;
}

Plan plan_for_one_pipeline(Arena *arena, const Plan *plan, const Language *language,
                           const char *pipeline) {
  const Track *track = plan_track(plan, language);
  Plan narrow = *plan;
  narrow.pipeline = pipeline;
  if (!plan->track_count)
    return narrow;
  narrow.tracks = NEW(arena, Track);
  *narrow.tracks = (Track){(track ? track : plan->tracks)->palette, 1};
  narrow.track_count = 1;
  return narrow;
}

static json_t *track_json(Arena *arena, const Track *track) {
  const Palette *palette = &track->palette;
  Strings ops = {0}, types = {0};
  for (int i = 0; i < palette->row_count; i++)
    if (palette->row_weights[i])
      strings_push(arena, &ops, palette->table->rows[i]->name);
  for (int i = 0; i < palette->elem_count; i++)
    if (palette->elem_weights[i])
      strings_push(arena, &types, elem_text(arena, palette->elems[i]));
  return json_pack("{s:s, s:i, s:o, s:i, s:s, s:s, s:o}", "language", palette->language->name,
                   "weight", track->weight, "tour", json_texts(track->tour), "size", palette->size,
                   "ops", strings_join(arena, ops, ","), "types", strings_join(arena, types, ","),
                   "pipelines", json_texts(track->pipelines));
}

void plan_save(const Plan *plan, Arena *arena) {
  json_t *tracks = json_array();
  for (int i = 0; i < plan->track_count; i++)
    json_array_append_new(tracks, track_json(arena, &plan->tracks[i]));
  json_save(folder_at(arena, plan->folder).plan,
            json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:I, s:o, s:o, s:o, s:o, s:o, s:o, s:I, s:o}",
                      "baseline_target", json_text(plan->baseline.name), "baseline_opt",
                      json_text(plan->baseline.opt), "pattern", json_text(plan->pattern),
                      "learned_pipelines", json_texts(plan->learned_pipelines), "learned_ops",
                      json_texts(plan->learned_ops), "lower", json_text(plan->lowerings.of_input),
                      "seed", (json_int_t)plan->seed, "passes", json_text(plan->passes), "float",
                      json_text(float_mode_name(plan->target.floats)), "target",
                      json_text(plan->target.name), "python", json_text(plan->target.python), "opt",
                      json_text(plan->target.opt), "pipeline", json_text(plan->pipeline),
                      "max_programs", (json_int_t)plan->max_programs, "tracks", tracks));
}

const char *plan_other_tool(const Folder *folder, Arena *arena, const TargetSpec *spec) {
  json_t *json = json_load_file(folder->plan, 0, NULL);
  const char *opt = json_get_text(arena, json, "opt", ""),
             *python = json_get_text(arena, json, "python", "");
  json_t *own_opt = json_text(spec->opt ? spec->opt : ""),
         *own_python = json_text(spec->python ? spec->python : "");
  bool differs = json && !(text_equal(opt, json_string_value(own_opt)) &&
                           text_equal(python, json_string_value(own_python)));
  json_decref(json);
  json_decref(own_opt);
  json_decref(own_python);
  return !differs  ? NULL
         : *opt    ? arena_printf(arena, "--opt '%s'", opt)
         : *python ? arena_printf(arena, "--python '%s'", python)
                   : "no --python";
}

static Pipeline passes_of(Arena *arena, Strings pipelines, bool of_sequences_too) {
  Pipeline passes = {0};
  for (int i = 0; i < pipelines.count; i++) {
    Pipeline pipeline = {0};
    pipeline_parse(arena, pipelines.at[i], &pipeline, &(Diag){0});
    for (int j = 0; j < pipeline.count && (of_sequences_too || pipeline.count == 1); j++)
      PUSH(arena, passes.passes, passes.count, pipeline.passes[j]);
  }
  return passes;
}

static Pipeline without_repeats(Arena *arena, Pipeline all) {
  Strings seen = {0};
  Pipeline passes = {0};
  for (int i = 0; i < all.count; i++) {
    if (strings_contain(seen, all.passes[i].alone))
      continue;
    strings_push(arena, &seen, all.passes[i].alone);
    PUSH(arena, passes.passes, passes.count, all.passes[i]);
  }
  return passes;
}

static void read_track(Arena *arena, const json_t *json, Track *track) {
  Diag diag = {0};
  const Language *language =
      op_table_language(op_table(), json_get_text(arena, json, "language", ""));
  if (!language)
    fatal("the plan is from another build of hlofuzz");
  track->palette = palette_new(arena, op_table(), language, true);
  track->weight = (int)json_integer_value(json_object_get(json, "weight"));
  track->tour = json_get_texts(arena, json, "tour");
  track->palette.size = (int)json_integer_value(json_object_get(json, "size"));
  track->pipelines = json_get_texts(arena, json, "pipelines");
  track->lone_passes = passes_of(arena, track->pipelines, false);
  track->passes = without_repeats(arena, track->lone_passes);
  track->followers = language->has_loose_passes
                         ? without_repeats(arena, passes_of(arena, track->pipelines, true))
                         : track->passes;
  if (!palette_keep_ops(&track->palette, arena, json_get_text(arena, json, "ops", ""), &diag) ||
      !palette_keep_types(&track->palette, arena, json_get_text(arena, json, "types", ""), &diag))
    fatal("the plan is from another build of hlofuzz: %s", diag.message);
}

static void plan_for_builtin(Plan *plan, Arena *arena) {
  plan->target.name = default_target_name();
  Target *target = target_open(&plan->target, &(Diag){0});
  for (int i = 0; i < op_table()->language_count; i++) {
    Track track = {palette_new(arena, op_table(), op_table()->languages[i], true), 1};
    draw_pipelines(&track, arena, target, NULL, 0);
    if (track.pipelines.count)
      PUSH(arena, plan->tracks, plan->track_count, track);
  }
  target_close(target);
}

__attribute__((weak)) bool plan_for_linked_compiler(Plan *plan, Arena *arena) {
  (void)plan, (void)arena;
  return false;
}

__attribute__((weak)) void start_linked_worker(int argc, char **argv) { (void)argc, (void)argv; }

Plan *plan_load(Arena *arena) {
  Plan *plan = NEW(arena, Plan);
  if (plan_for_linked_compiler(plan, arena))
    return plan;
  plan->folder = getenv(CAMPAIGN_VARIABLE);
  if (!plan->folder) {
    plan_for_builtin(plan, arena);
    return plan;
  }
  Folder folder = folder_at(arena, plan->folder);
  json_error_t error;
  json_t *json = json_load_file(folder.plan, 0, &error);
  if (!json)
    fatal("cannot read the plan of %s: %s", plan->folder, error.text);
  plan->target.name = json_get_text(arena, json, "target", NULL);
  plan->target.opt = json_get_text(arena, json, "opt", NULL);
  plan->feedback = feedback_map(&folder);
  plan->target.python = json_get_text(arena, json, "python", NULL);
  plan->target.floats = float_mode_named(json_get_text(arena, json, "float", ""));
  plan->pipeline = json_get_text(arena, json, "pipeline", NULL);
  const char *lowering = json_get_text(arena, json, "lower", NULL);
  plan->lowerings = (Lowerings){lowering, lowering};
  plan->target.trusted_pipeline =
      arena_printf(arena, "%s %s", plan->pipeline ? plan->pipeline : "", lowering ? lowering : "");
  plan->baseline = (TargetSpec){json_get_text(arena, json, "baseline_target", NULL),
                                json_get_text(arena, json, "baseline_opt", NULL), true,
                                .trusted_pipeline = plan->target.trusted_pipeline};
  plan->pattern = json_get_text(arena, json, "pattern", NULL);
  plan->patterns = file_exists(folder.blocks) ? blocks_map_patterns(folder.blocks) : NULL;
  plan->learned_pipelines = json_get_texts(arena, json, "learned_pipelines");
  plan->learned_ops = json_get_texts(arena, json, "learned_ops");
  plan->learned = plan->learned_pipelines.count ? learned_load(arena, folder.learned) : NULL;
  plan->max_programs = json_integer_value(json_object_get(json, "max_programs"));
  const json_t *tracks = json_object_get(json, "tracks");
  plan->seed = (uint64_t)json_integer_value(json_object_get(json, "seed"));
  plan->passes = json_get_text(arena, json, "passes", NULL);
  plan->tracks = NEW_ARRAY(arena, Track, json_array_size(tracks));
  for (size_t i = 0; i < json_array_size(tracks); i++)
    read_track(arena, json_array_get(tracks, i), &plan->tracks[plan->track_count++]);
  json_decref(json);
  return plan;
}
