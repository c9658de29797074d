// `hlofuzz minimize`
#include "campaign/minimize.h"
#include "cli/commands.h"
#include "support/files.h"

#include <err.h>
#include <inttypes.h>

int cli_minimize(const Options *options) {
  Arena *arena = options->arena;
  Folder folder = folder_at(arena, options->files.at[0]);
  if (!file_exists(folder.stats))
    fatal("%s is no campaign folder: it has no stats.json", folder.root);
  const char *fuzzed = stats_load(&folder, arena).target;
  if (!options->target.opt && (!fuzzed || text_starts_with(fuzzed, "opt:")))
    fatal("%s is a campaign on your own tool: give its --opt again", folder.root);
  folder_claim(&folder, arena, NULL);
  TargetSpec spec = target_spec(options, fuzzed ? plainest_target_name(arena, fuzzed) : NULL);
  spec.coverage = folder.blocks;
  spec.is_screening = true;
  Target *target = open_target(spec);
  if (fuzzed && !text_equal(fuzzed, target_name(target)))
    fatal("%s is a campaign on %s, not on %s", folder.root, fuzzed, target_name(target));
  if (options->pipeline)
    checked_pipeline(target, arena, options->pipeline);
  Minimized result = minimize_corpus(&folder, target, options->pipeline, arena);
  target_close(target);
  if (result.refusal) {
    warnx("the corpus is left as it is: %s", result.refusal);
    return EXIT_UNSUPPORTED;
  }
  printf("kept %d cases, with %" PRId64 " blocks and %" PRId64 " rewrites; moved %d to %s\n",
         result.kept, result.blocks, result.rewrites, result.moved, folder.redundant);
  return EXIT_CLEAN;
}
