// The campaign folder. docs/reference.md describes what lasts; work/ is remade at each start.
#ifndef HLOFUZZ_CAMPAIGN_FOLDER_H
#define HLOFUZZ_CAMPAIGN_FOLDER_H

#include "oracle/judge.h"
#include "support/json.h"

enum { STATS_FORMAT = 1 };

struct Stats;

typedef struct {
  const char *root, *corpus, *findings, *stats, *history, *learned;
  const char *disputed; // like findings, where another evaluator disagrees with ours
  const char *fixed;    // like findings, where only the baseline fails
  const char *summary;
  const char *pending;     // cases that await triage
  const char *unconfirmed; // those that showed nothing again, or that triage died on
  const char *triaged;     // files that someone else put into pending/, once they are done
  const char *redundant;   // what minimization took out of the corpus
  const char *work, *plan, *counters, *seen, *in_triage, *engine_log;
  const char *feedback, *blocks, *scratch;
  const char *queue, *artifacts, *afl; // where the engines write: see harvest.h
  const char *sample;                  // some of the cases that ran well, drawn evenly
} Folder;

Folder folder_at(Arena *arena, const char *root);
// Creates it, and holds its lock until this process and its forks end. A held lock is fatal,
// and so is a folder that is no campaign's and has files under the names that one uses.
// Saves the cases that a killed run left in work/, and then empties that.
void folder_claim(const Folder *folder, Arena *arena, const struct Stats *first_stats);
// Removes the hidden files and findings that a killed writer had yet to rename.
void folder_sweep(const Folder *folder);
// The name of a case in a subfolder, which is its hash.
const char *case_file_name(Arena *arena, const char *text);
// Returns its path.
const char *folder_add_case(Arena *arena, const char *subfolder, const char *text);

// Maps a file of work/, which starts as zeros, for the rest of the process.
void *folder_map(const char *path, size_t size);

// The counts that every process of the campaign adds to.
Tally *folder_map_counters(const Folder *folder);
void tally_add(Tally *shared, const Tally *more);

typedef struct Stats {
  const char *target, *engine;
  const char *baseline; // of the last run, or NULL
  double seconds;
  Tally tally;
  int64_t blocks, rewrites; // distinct ones, in the last run
  int learned_ops, learned_passes;
} Stats;

// All zero if there is no stats.json. An unreadable one is fatal.
Stats stats_load(const Folder *folder, Arena *arena);
void stats_save(const Folder *folder, Arena *arena, const Stats *stats);

#endif
