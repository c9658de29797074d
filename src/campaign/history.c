#include "campaign/history.h"

#include "dialects/table.h"
#include "support/files.h"
#include "support/json.h"

static int64_t number(const json_t *object, const char *key) {
  return json_integer_value(json_object_get(object, key));
}

static Activities read_activities(Arena *arena, json_t *object, const char *all, const char *some) {
  Activities activities = {0};
  const char *name;
  const json_t *counts;
  json_object_foreach(object, name, counts) {
    PUSH(arena, activities.at, activities.count,
         (NamedActivity){arena_strdup(arena, name),
                         {number(counts, all), number(counts, some)},
                         json_get_text(arena, counts, "set_aside", NULL)});
  }
  return activities;
}

History *history_load(const Folder *folder, Arena *arena) {
  History *history = NEW(arena, History);
  if (!file_exists(folder->history))
    return history;
  json_t *json = json_load_format(folder->history, HISTORY_FORMAT);
  const json_t *timeline = json_object_get(json, "timeline");
  for (size_t i = 0; i < json_array_size(timeline) && i < MAX_MOMENTS; i++) {
    const json_t *at = json_array_get(timeline, i);
    history->moments[history->moment_count++] =
        (Moment){json_number_value(json_object_get(at, "seconds")), number(at, "programs"),
                 number(at, "blocks"), number(at, "rewrites"), number(at, "findings")};
  }
  history->ops = read_activities(arena, json_object_get(json, "ops"), "runs", "fired");
  history->passes = read_activities(arena, json_object_get(json, "passes"), "runs", "fired");
  history->dialects =
      read_activities(arena, json_object_get(json, "dialects"), "programs", "compared");
  history->patterns = read_activities(arena, json_object_get(json, "patterns"), "tried", "applied");
  json_decref(json);
  return history;
}

Strings patterns_never_applied(Arena *arena, const History *history) {
  Strings names = {0};
  for (int i = 0; i < history->patterns.count; i++)
    if (!history->patterns.at[i].activity.fired)
      strings_push(arena, &names, history->patterns.at[i].name);
  strings_sort(names);
  return names;
}

void history_add(History *history, Moment moment) {
  Moment *moments = history->moments;
  int count = history->moment_count;
  // The last one stands for the present, until it is far enough from the one before.
  if (count > 1 &&
      moments[count - 1].seconds - moments[count - 2].seconds < moment.seconds / MAX_MOMENTS)
    count--;
  if (count == MAX_MOMENTS) {
    count /= 2;
    for (ptrdiff_t i = 0; i < count; i++)
      moments[i] = moments[2 * i + 1];
  }
  moments[count] = moment;
  history->moment_count = count + 1;
}

static void resume_named(PassActivity *table, NamedActivity earlier) {
  PassActivity *slot = activity_named(table, earlier.name);
  if (slot)
    slot->activity = earlier.activity;
}

static void list_passes(Rewrites *rewrites, Arena *arena, Strings pipelines) {
  for (int i = 0; i < pipelines.count; i++) {
    Pipeline pipeline = {0};
    pipeline_parse(arena, pipelines.at[i], &pipeline, &(Diag){0});
    for (int j = 0; j < pipeline.count; j++)
      rewrites_pass(rewrites, pipeline.passes[j].name);
  }
}

void history_resume(const History *history, const Plan *plan, Arena *arena) {
  Rewrites *rewrites = &plan->feedback->rewrites;
  for (int i = 0; i < history->ops.count; i++) {
    const OpRow *row = op_table_find(op_table(), history->ops.at[i].name);
    if (row)
      rewrites->rows[row_slot(row)] = history->ops.at[i].activity;
    else
      resume_named(rewrites->learned_ops, history->ops.at[i]);
  }
  for (int i = 0; i < history->passes.count; i++)
    resume_named(rewrites->passes, history->passes.at[i]);
  for (int i = 0; i < history->dialects.count; i++)
    resume_named(rewrites->dialects, history->dialects.at[i]);
  for (const NamedActivity *each = history->patterns.at;
       plan->patterns && each < history->patterns.at + history->patterns.count; each++) {
    PatternCount *count = patterns_slot(plan->patterns, each->name);
    if (count) {
      count->tried = each->activity.runs;
      count->applied = each->activity.fired;
    }
  }
  // So that a pass that never runs is listed too.
  for (const Track *track = plan->tracks; track < plan->tracks + plan->track_count; track++) {
    list_passes(rewrites, arena, track->tour);
    list_passes(rewrites, arena, track->pipelines);
  }
  list_passes(rewrites, arena, plan->learned_pipelines);
}

static void put_activity(json_t *object, const char *name, Activity activity) {
  json_object_set_new(object, name,
                      json_pack("{s:I, s:I}", "runs", (json_int_t)activity.runs, "fired",
                                (json_int_t)activity.fired));
}

static bool is_planned(const Plan *plan, const OpRow *row) {
  for (int i = 0; i < plan->track_count; i++)
    if (palette_has_row(&plan->tracks[i].palette, row))
      return true;
  return false;
}

static json_t *patterns_json(const Patterns *patterns) {
  json_t *json = json_object();
  for (uint32_t i = 0; patterns && i < patterns->used_count; i++) {
    const PatternCount *count = &patterns->slots[patterns->used[i]];
    if (count->tried)
      json_object_set_new(json, count->name,
                          json_pack("{s:I, s:I}", "tried", (json_int_t)count->tried, "applied",
                                    (json_int_t)count->applied));
  }
  return json;
}

void history_save(const History *history, const Plan *plan, Arena *arena) {
  const Rewrites *rewrites = &plan->feedback->rewrites;
  json_t *timeline = json_array(), *ops = json_object(), *passes = json_object();
  for (const Moment *at = history->moments; at < history->moments + history->moment_count; at++)
    json_array_append_new(
        timeline, json_pack("{s:f, s:I, s:I, s:I, s:I}", "seconds", at->seconds, "programs",
                            (json_int_t)at->programs, "blocks", (json_int_t)at->blocks, "rewrites",
                            (json_int_t)at->rewrites, "findings", (json_int_t)at->findings));
  for (int i = 0; i < op_table()->count; i++) {
    const OpRow *row = op_table()->rows[i];
    if (rewrites->rows[row_slot(row)].runs || is_planned(plan, row))
      put_activity(ops, row->name, rewrites->rows[row_slot(row)]);
  }
  for (const PassActivity *pass = rewrites->passes; pass < rewrites->passes + MAX_PASSES; pass++) {
    if (*pass->name)
      put_activity(passes, pass->name, pass->activity);
    if (*pass->set_aside)
      json_object_set_new(json_object_get(passes, pass->name), "set_aside",
                          json_text(pass->set_aside));
  }
  json_t *dialects = json_object();
  for (int i = 0; i < MAX_PASSES; i++) {
    const PassActivity *op = &rewrites->learned_ops[i], *dialect = &rewrites->dialects[i];
    if (*op->name)
      put_activity(ops, op->name, op->activity);
    if (*dialect->name)
      json_object_set_new(dialects, dialect->name,
                          json_pack("{s:I, s:I}", "programs", (json_int_t)dialect->activity.runs,
                                    "compared", (json_int_t)dialect->activity.fired));
  }
  json_save(folder_at(arena, plan->folder).history,
            json_pack("{s:i, s:o, s:o, s:o, s:o, s:o}", "format", HISTORY_FORMAT, "timeline",
                      timeline, "ops", ops, "passes", passes, "dialects", dialects, "patterns",
                      patterns_json(plan->patterns)));
}
