#include "cli/seeds.h"

#include "campaign/learned_case.h"
#include "campaign/next_case.h"
#include "ir/census.h"
#include "learn/learn.h"
#include "learn/run_lines.h"
#include "support/process.h"

#include <err.h>

typedef struct {
  const Plan *plan;
  const Folder *folder;
  Target *target;
  RunLines run_lines;
  const char *path;  // of the last chunk
  Strings pipelines; // in that file's RUN lines
  TestChunks tests;
  int taken;
} Import;

// A seed keeps its pipeline only if this target can run it.
static const char *runnable_pipeline(const Import *import, Arena *arena, const char *text) {
  Pipeline pipeline;
  return text && pipeline_parse(arena, text, &pipeline, &(Diag){0}) &&
                 target_check_pipeline(import->target, arena, pipeline, &(Diag){0})
             ? pipeline_text(arena, pipeline)
             : NULL;
}

static void import_case(const Visit *visit, Import *import, Case seed) {
  if (!seed.module->body.first)
    return;
  if (!plan_track(import->plan, module_language(seed.module))) {
    warnx("skipping the seed at %s:%d: this campaign has no %s programs", visit->path,
          visit->chunk.first_line, module_language(seed.module)->name);
    return;
  }
  seed.pipeline = runnable_pipeline(import, visit->arena, seed.pipeline);
  const char *text = case_text(&seed);
  if (strlen(text) > MAX_CASE_BYTES)
    warnx("skipping the seed at %s:%d: it is larger than %d bytes; `hlofuzz check` takes it whole",
          visit->path, visit->chunk.first_line, MAX_CASE_BYTES);
  else
    import->taken += folder_add_case(visit->arena, import->folder->corpus, text) != NULL;
}

// A case of known ops is a seed as it is. Anything else is a test, which the tool must read.
static bool sort_chunk(const Visit *visit, Diag *diag) {
  Import *import = visit->context;
  Arena *lasting = visit->options->arena;
  Case seed;
  bool is_read = load_subject(visit->arena, visit->chunk, &seed, diag);
  bool is_known = is_read && (seed.breaks || !seed.module->is_partly_known);
  if (import->path != visit->path)
    import->pipelines = is_known && seed.pipeline
                            ? (Strings){0}
                            : pipelines_in_run_lines(&import->run_lines, visit->file);
  import->path = visit->path;
  if (is_known && (seed.pipeline || !import->pipelines.count)) {
    import_case(visit, import, seed);
    return true;
  }
  TestChunk test = {visit->path,
                    {arena_strdup(lasting, visit->chunk.text), visit->chunk.first_line},
                    import->pipelines};
  const char *own = runnable_pipeline(import, visit->arena, seed.pipeline);
  if (own) {
    test.pipelines = (Strings){0};
    strings_push(lasting, &test.pipelines, arena_strdup(lasting, own));
  }
  PUSH(lasting, import->tests.at, import->tests.count, test);
  return true;
}

static int count_passes(Arena *arena, const Learned *learned) {
  Strings names = {0};
  for (int i = 0; i < learned->pipelines.count; i++) {
    Pipeline pipeline = {0};
    pipeline_parse(arena, learned->pipelines.at[i], &pipeline, &(Diag){0});
    for (int j = 0; j < pipeline.count; j++)
      if (!strings_contain(names, pipeline.passes[j].name))
        strings_push(arena, &names, pipeline.passes[j].name);
  }
  return names.count;
}

static void say_what_was_learned(const Learned *learned, const Stats *stats, ChunkCounts counts,
                                 double seconds) {
  if (!counts.used)
    return;
  warnx(
      "learned %d ops and %d passes in %.0f s, from %d of the %d chunks that the tool accepts. It "
      "refuses %d, and %d more that expect an error",
      stats->learned_ops, stats->learned_passes, seconds, counts.used, counts.accepted,
      counts.refused, counts.expected_errors);
  for (int i = 0; i < learned->lowerings.count; i++)
    warnx("values are compared through %s", learned->lowerings.at[i]);
  if (stats->learned_ops && !learned->lowerings.count)
    warnx("no way was found from these ops to any that hlofuzz runs, so their values are not "
          "compared: give one with --lower");
}

bool import_seeds(const Options *options, Plan *plan, Campaign *campaign, Target *target) {
  Arena *arena = options->arena, scratch = {0};
  const Folder *folder = campaign->folder;
  double start = monotonic_seconds();
  Import import = {plan, folder, target, {target, {arena}}};
  visit_chunks(options, sort_chunk, &import);

  Learned *learned = learned_load(arena, folder->learned);
  int earlier = learned->all.tests.count;
  ChunkCounts counts =
      learn_tests(learned, target, import.tests, plan->lowerings.of_input, MOST_TEST_BYTES);

  plan_add_learned(plan, arena, target, learned);
  for (int i = earlier; i < learned->all.tests.count; i++, arena_reset(&scratch)) {
    Strings cases = cases_of_test(&scratch, plan, learned->all.tests.at[i]);
    for (int j = 0; j < cases.count; j++)
      folder_add_case(&scratch, folder->corpus, cases.at[j]);
  }
  if (learned->all.tests.count)
    learned_save(learned, folder->learned);
  campaign->stats.learned_ops = learned_op_count(learned);
  campaign->stats.learned_passes = count_passes(&scratch, learned);
  say_what_was_learned(learned, &campaign->stats, counts, monotonic_seconds() - start);
  arena_free(&scratch);
  return import.taken || counts.used || learned->all.tests.count > earlier ||
         (counts.learned_before && earlier);
}
