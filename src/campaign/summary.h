// What a campaign found, for a terminal.
#ifndef HLOFUZZ_CAMPAIGN_SUMMARY_H
#define HLOFUZZ_CAMPAIGN_SUMMARY_H

#include "campaign/folder.h"
#include "campaign/ranking.h"

enum { SHOWN_GROUPS = 12 };

void print_summary(FILE *stream, const Folder *folder, Arena *arena);
// "" where nothing was learned.
const char *summary_of_learning(Arena *arena, const Stats *stats);
// "" where the last run had none.
const char *summary_of_baseline(Arena *arena, const Stats *stats, Groups groups);
const char *summary_headline(Arena *arena, const Stats *stats, int findings);

#endif
