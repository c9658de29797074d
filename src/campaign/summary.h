// What a campaign found, for a terminal and as a page.
#ifndef HLOFUZZ_CAMPAIGN_SUMMARY_H
#define HLOFUZZ_CAMPAIGN_SUMMARY_H

#include "campaign/folder.h"

void print_summary(FILE *stream, const Folder *folder, Arena *arena);
// Returns the path of the page.
const char *write_summary_page(const Folder *folder, Arena *arena);

#endif
