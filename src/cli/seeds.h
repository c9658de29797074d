// The files and folders that `hlofuzz fuzz` is given: seeds for its corpus, and tests to learn
// from.
#ifndef HLOFUZZ_CLI_SEEDS_H
#define HLOFUZZ_CLI_SEEDS_H

#include "campaign/campaign.h"
#include "cli/commands.h"

// Fills the corpus, and gives the plan what was learned now and in earlier runs. `options->files`
// are files only. Returns whether any was of use.
bool import_seeds(const Options *options, Plan *plan, Campaign *campaign, Target *target);

#endif
