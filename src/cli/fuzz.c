// `hlofuzz fuzz` and `report`
#include "campaign/campaign.h"
#include "campaign/next_case.h"
#include "campaign/page.h"
#include "campaign/summary.h"
#include "cli/commands.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "support/files.h"
#include "triage/known.h"

#include <err.h>
#include <sys/random.h>

typedef struct {
  const Plan *plan;
  const Folder *folder;
  Target *target;
} Import;

// A seed keeps its pipeline only if this target can run it.
static bool import_seed(const Visit *visit, Diag *diag) {
  const Import *import = visit->context;
  Case seed;
  Pipeline pipeline;
  if (!load_subject(visit->arena, visit->chunk, &seed, diag)) {
    warnx("skipping the seed at %s:%d:%d: %s", visit->path, diag->location.line,
          diag->location.column, diag->message);
    return true;
  }
  if (!seed.module->body.first || !plan_track(import->plan, module_language(seed.module)))
    return true;
  if (seed.pipeline && !(pipeline_parse(visit->arena, seed.pipeline, &pipeline, &(Diag){0}) &&
                         target_check_pipeline(import->target, visit->arena, pipeline, &(Diag){0})))
    seed.pipeline = NULL;
  const char *text = case_text(&seed);
  if (strlen(text) > MAX_CASE_BYTES)
    warnx("skipping the seed at %s:%d: it is larger than %d bytes; `hlofuzz check` takes it whole",
          visit->path, visit->chunk.first_line, MAX_CASE_BYTES);
  else
    folder_add_case(visit->arena, import->folder->corpus, text);
  return true;
}

static void add_seed_files(Arena *arena, Strings *files, const char *path) {
  if (!file_exists(path))
    fatal_system("cannot read %s", path);
  Strings entries = folder_list(arena, path);
  for (int i = 0; i < entries.count; i++)
    add_seed_files(arena, files, entries.at[i]);
  if (!is_folder(path))
    strings_push(arena, files, path);
}

static Plan *make_plan(const Options *options, Target *target, uint64_t seed) {
  Plan *plan = NEW(options->arena, Plan);
  plan->target = target_spec(options, NULL);
  plan->target.isolate = false;
  plan->in_process = target_is_reference(target);
  plan->passes = options->passes;
  if (options->pipeline)
    plan->pipeline =
        pipeline_text(options->arena, checked_pipeline(target, options->arena, options->pipeline));
  for (int i = 0; i < op_table()->language_count; i++) {
    const Language *language = op_table()->languages[i];
    if (target_languages(target) & language->bit &&
        (!options->language || options->language == language))
      plan_add_track(plan, options->arena, target, narrowed_palette(options, language, true), seed);
  }
  if (!plan->track_count)
    fatal("nothing to fuzz: %s has none of these ops and types, or no pass that hlofuzz knows.\n"
          "Check --dialect, --ops and --types, or give --pipeline",
          target_name(target));
  return plan;
}

static const char *default_folder(Arena *arena, const Target *target) {
  char *name = arena_strdup(arena, target_name(target));
  for (char *c = name; *c; c++)
    *c = strchr("/: ", *c) ? '-' : *c;
  return arena_printf(arena, "campaigns/%s", name);
}

static uint64_t seed_of(const Options *options) {
  uint64_t seed = (uint64_t)options->seed;
  if (options->seed < 0 && getrandom(&seed, sizeof seed, 0) < 0)
    fatal_system("cannot get a random seed");
  return seed;
}

int cli_fuzz(const Options *options) {
  Arena *arena = options->arena;
  Campaign campaign = {.engine = engine_find(arena, options->engine),
                       .seconds = options->time > 0 ? (double)options->time : 0,
                       .seed = seed_of(options),
                       .jobs = options->jobs > 0 ? (int)options->jobs : 1};
  Options seeds = *options;
  seeds.files = (Strings){0};
  for (int i = 0; i < options->files.count; i++)
    add_seed_files(arena, &seeds.files, options->files.at[i]);
  Target *target = open_target(target_spec(options, NULL));
  engine_program(campaign.engine, arena, target_is_reference(target));
  Plan *plan = make_plan(options, target, campaign.seed);
  plan->folder = options->out ? options->out : default_folder(arena, target);
  Folder folder = folder_at(arena, plan->folder);
  folder_claim(&folder, arena);

  plan->feedback = feedback_map(&folder);
  campaign.plan = plan;
  campaign.folder = &folder;
  campaign.stats = stats_load(&folder, arena);
  if (campaign.stats.target && !text_equal(campaign.stats.target, target_name(target)))
    fatal("%s is a campaign on %s, not on %s: choose another --out", folder.root,
          campaign.stats.target, target_name(target));
  campaign.stats.target = arena_strdup(arena, target_name(target));
  campaign.stats.engine = campaign.engine->name;
  if (options->runs > 0)
    plan->max_programs = campaign.stats.tally.counts[COUNT_PROGRAMS] + options->runs;
  visit_chunks(&seeds, import_seed, &(Import){plan, &folder, target});
  Known reproducers = {arena};
  if (options->known)
    known_add_reproducers(&reproducers, target, options->known, plan->pipeline);
  plan->known = &reproducers;
  plan->earlier_seconds = campaign.stats.seconds;
  target_close(target);

  int known = folder_list(arena, folder.findings).count;
  campaign_run(&campaign);
  print_summary(stdout, &folder, arena);
  return folder_list(arena, folder.findings).count > known ? EXIT_FINDING : EXIT_CLEAN;
}

int cli_report(const Options *options) {
  Folder folder = folder_at(options->arena, options->files.at[0]);
  if (!file_exists(folder.stats))
    fatal("%s is no campaign folder: it has no stats.json", folder.root);
  print_summary(stdout, &folder, options->arena);
  printf("  The page is %s\n", page_write(&folder, options->arena));
  return EXIT_CLEAN;
}
