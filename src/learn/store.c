// learned.json: see docs/reference.md.
#include "dialects/table.h"
#include "learn/learn.h"
#include "support/files.h"
#include "support/json.h"

enum { LEARNED_FORMAT = 1 };

void group_tests(Learned *learned) {
  Arena scratch = {0};
  for (int i = 0; i < learned->all.tests.count; i++, arena_reset(&scratch)) {
    const LearnedTest *test = learned->all.tests.at[i];
    for (int j = 0; j < test->pipelines.count; j++) {
      Pipeline pipeline = {0};
      pipeline_parse(&scratch, test->pipelines.at[j], &pipeline, &(Diag){0});
      for (int k = 0; k < pipeline.count; k++)
        learned_add_to_group(learned, pipeline.passes[k].name, test);
    }
    for (int j = 0; j < learned->lowerings.count; j++)
      if (test->lowerings >> j & 1)
        learned_add_to_group(learned, learned->lowerings.at[j], test);
  }
  arena_free(&scratch);
}

static json_t *counts_json(const int *counts) {
  json_t *list = json_array();
  for (int i = 0; i < VARIATIONS; i++)
    json_array_append_new(list, json_integer(counts[i]));
  return list;
}

void learned_save(const Learned *learned, const char *path) {
  json_t *tests = json_array(), *templates = json_array(), *ops = json_object();
  for (int i = 0; i < learned->all.tests.count; i++) {
    const LearnedTest *test = learned->all.tests.at[i];
    json_array_append_new(tests, json_pack("{s:o, s:i, s:o}", "program", json_text(test->text),
                                           "lowerings", test->lowerings, "pipelines",
                                           json_texts(test->pipelines)));
  }
  for (int i = 0; i < learned->templates.count; i++) {
    const Template *each = learned->templates.at[i];
    json_array_append_new(templates,
                          json_pack("{s:o, s:b, s:i}", "program", json_text(each->text), "faithful",
                                    each->is_faithful, "lowerings", each->lowerings));
  }
  for (int i = 0; i < learned->all.ops.count; i++) {
    const LearnedOp *op = learned->all.ops.at[i];
    json_object_set_new(ops, op->name,
                        json_pack("{s:o, s:o}", "tried", counts_json(op->tried), "accepted",
                                  counts_json(op->accepted)));
  }
  json_save(path,
            json_pack("{s:i, s:o, s:o, s:o, s:o, s:o}", "format", LEARNED_FORMAT, "chunks",
                      json_texts(learned->chunks), "lowerings", json_texts(learned->lowerings),
                      "tests", tests, "templates", templates, "ops", ops));
}

static void read_counts(const json_t *list, int *counts) {
  for (int i = 0; i < VARIATIONS; i++)
    counts[i] = (int)json_integer_value(json_array_get(list, (size_t)i));
}

static unsigned read_lowerings(const Learned *learned, const json_t *object) {
  return (unsigned)json_integer_value(json_object_get(object, "lowerings")) &
         ((1U << learned->lowerings.count) - 1);
}

Learned *learned_load(Arena *arena, const char *path) {
  Learned *learned = learned_new(arena, op_table());
  if (!file_exists(path))
    return learned;
  json_t *json = json_load_format(path, LEARNED_FORMAT), *each;
  Arena scratch = {0};
  size_t index;
  const char *name;
  learned->chunks = json_get_texts(arena, json, "chunks");
  learned->lowerings = json_get_texts(arena, json, "lowerings");
  if (learned->lowerings.count > MAX_LOWERINGS)
    fatal("%s has more than %d lowerings", path, MAX_LOWERINGS);
  json_array_foreach(json_object_get(json, "tests"), index, each) {
    LearnedTest *test = learned_add_test(learned, json_get_text(&scratch, each, "program", ""),
                                         json_get_texts(&scratch, each, "pipelines"));
    if (test)
      test->lowerings = read_lowerings(learned, each);
  }
  json_array_foreach(json_object_get(json, "templates"), index, each) {
    Template *template = learned_add_template(learned, json_get_text(&scratch, each, "program", ""),
                                              json_is_true(json_object_get(each, "faithful")));
    if (template)
      template_set_lowerings(template, read_lowerings(learned, each));
  }
  json_object_foreach(json_object_get(json, "ops"), name, each) {
    read_counts(json_object_get(each, "tried"), learned_op(learned, name)->tried);
    read_counts(json_object_get(each, "accepted"), learned_op(learned, name)->accepted);
  }
  json_decref(json);
  arena_free(&scratch);
  group_tests(learned);
  return learned;
}
