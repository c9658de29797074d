// summary.md: what a campaign found, for the page of a CI job.
#ifndef HLOFUZZ_CAMPAIGN_MARKDOWN_H
#define HLOFUZZ_CAMPAIGN_MARKDOWN_H

#include "campaign/folder.h"

void markdown_write(const Folder *folder, Arena *arena);

#endif
