// `hlofuzz fuzz` and `report`
#include "campaign/campaign.h"
#include "campaign/markdown.h"
#include "campaign/next_case.h"
#include "campaign/outcome.h"
#include "campaign/page.h"
#include "campaign/summary.h"
#include "cli/commands.h"
#include "cli/seeds.h"
#include "cover/blocks.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "support/files.h"
#include "support/hash.h"
#include "target/adapter.h"
#include "triage/known.h"
#include "triage/versions.h"

#include <err.h>
#include <sys/random.h>

static Plan *make_plan(const Options *options, TargetSpec spec, Target *target, uint64_t seed,
                       bool may_learn) {
  Plan *plan = NEW(options->arena, Plan);
  plan->target = spec;
  plan->target.isolate = false;
  plan->is_narrowed = options->ops || options->types;
  plan->in_process = target_is_reference(target);
  plan->passes = options->passes;
  plan->pattern = options->pattern;
  plan->baseline = options->baseline ? baseline_spec(options) : (TargetSpec){0};
  if (options->pattern && !target_compiler(target)->adapter->list_tries)
    fatal("--pattern needs MLIR's actions, which %s does not show. A tool that is given with --opt "
          "does",
          target_name(target));
  if (options->pipeline)
    plan->pipeline =
        pipeline_text(options->arena, checked_pipeline(target, options->arena, options->pipeline));
  plan->lowerings = checked_lowerings(options, target);
  Options narrowing = *options;
  if (may_learn)
    narrowing.ops = plan_take_ops(plan, options->arena, options->ops);
  for (int i = 0; i < op_table()->language_count; i++) {
    const Language *language = op_table()->languages[i];
    if (target_languages(target) & language->bit &&
        (!options->language || options->language == language))
      plan_add_track(plan, options->arena, target, narrowed_palette(&narrowing, language, true),
                     seed);
  }
  return plan;
}

static void check_plan(const Plan *plan, const Target *target) {
  if (plan->track_count || plan->learned_pipelines.count)
    return;
  if (!target_languages(target))
    fatal("nothing to fuzz: %s reads no function of any dialect that hlofuzz generates.\n"
          "Give the folder of its lit tests",
          target_name(target));
  fatal("nothing to fuzz: %s has none of these ops and types, or no such pass.\n"
        "Check --dialect, --ops, --types and --passes, or give --pipeline",
        target_name(target));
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

// A bare name moves on to newer versions, but a campaign stays on the one that made it.
static TargetSpec spec_for_folder(const Options *options) {
  TargetSpec spec = target_spec(options, NULL);
  if (!options->out || !spec.name || spec.python || strchr(spec.name, '@'))
    return spec;
  Folder folder = folder_at(options->arena, options->out);
  const char *stored = stats_load(&folder, options->arena).target;
  if (stored && same_compiler(stored, spec.name))
    spec.name = plainest_target_name(options->arena, stored);
  return spec;
}

static void claim_folder(Campaign *campaign, const Target *target, Arena *arena) {
  const Folder *folder = campaign->folder;
  Stats fresh = {arena_strdup(arena, target_name(target)), campaign->engine->name};
  folder_claim(folder, arena, &fresh);
  campaign->stats = stats_load(folder, arena);
  if (campaign->stats.target && !text_equal(campaign->stats.target, fresh.target))
    fatal("%s is a campaign on %s, not on %s: choose another --out", folder->root,
          campaign->stats.target, fresh.target);
  const char *other = plan_other_tool(folder, arena, &campaign->plan->target);
  if (other && folder_list(arena, folder->pending).count)
    fatal("%s has cases that await triage under %s: resume it with that first, or choose another "
          "--out",
          folder->root, other);
  campaign->stats.target = fresh.target;
  campaign->stats.engine = fresh.engine;
}

// Returns its name, or NULL for none.
static const char *checked_baseline(const Plan *plan, const Target *target, Arena *arena) {
  Target *baseline = open_baseline(plan, target);
  const char *name = baseline ? arena_strdup(arena, target_name(baseline)) : NULL;
  target_close(baseline);
  return name;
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
    files_below(arena, options->files.at[i], &seeds.files);
  TargetSpec spec = spec_for_folder(options);
  Target *target = open_target(spec);
  engine_program(campaign.engine, arena, target_is_reference(target));
  Folder folder = folder_at(arena, options->out ? options->out : default_folder(arena, target));
  bool may_learn = seeds.files.count || file_exists(folder.learned);
  Plan *plan = make_plan(options, spec, target, campaign.seed, may_learn);
  plan->folder = folder.root;
  if (!may_learn)
    check_plan(plan, target);
  campaign.plan = plan;
  campaign.folder = &folder;
  const char *baseline = checked_baseline(plan, target, arena);
  claim_folder(&campaign, target, arena);
  campaign.stats.baseline = baseline;
  plan->feedback = feedback_map(&folder);
  plan->patterns =
      target_compiler(target)->adapter->list_tries ? blocks_map_patterns(folder.blocks) : NULL;
  plan->seed = hash_mix(campaign.seed, (uint64_t)campaign.stats.tally.counts[COUNT_PROGRAMS]);
  if (options->runs > 0)
    plan->max_programs = campaign.stats.tally.counts[COUNT_PROGRAMS] + options->runs;
  bool has_usable_seed = import_seeds(&seeds, plan, &campaign, target);
  check_plan(plan, target);
  Known reproducers = {arena};
  if (options->known)
    known_add_reproducers(&reproducers, target, options->known, plan->pipeline);
  plan->known = &reproducers;
  plan->earlier_seconds = campaign.stats.seconds;
  target_close(target);

  Tally earlier = campaign.stats.tally;
  int64_t earlier_firings = campaign_firings(&folder, arena);
  campaign_run(&campaign);
  print_summary(stdout, &folder, arena);
  markdown_write(&folder, arena);
  int status = campaign_exit_status(&campaign, &earlier, earlier_firings, arena);
  if (status != EXIT_CLEAN || !seeds.files.count || has_usable_seed)
    return status;
  warnx("no seed was usable, so only generated programs were tested");
  return EXIT_UNSUPPORTED;
}

int cli_report(const Options *options) {
  Folder folder = folder_at(options->arena, options->files.at[0]);
  if (!file_exists(folder.stats))
    fatal("%s is no campaign folder: it has no stats.json", folder.root);
  print_summary(stdout, &folder, options->arena);
  markdown_write(&folder, options->arena);
  printf("  The page is %s\n", page_write(&folder, options->arena));
  return EXIT_CLEAN;
}
