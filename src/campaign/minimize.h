// Shrinks a corpus to cases that together reach all of its blocks and rewrites.
#ifndef HLOFUZZ_CAMPAIGN_MINIMIZE_H
#define HLOFUZZ_CAMPAIGN_MINIMIZE_H

#include "campaign/folder.h"

typedef struct {
  int kept, moved;
  const char *refusal; // why nothing was moved, or NULL
  int64_t blocks, rewrites;
} Minimized;

// The folder is claimed, and the target reports to its file of blocks. `pipeline` may be NULL.
Minimized minimize_corpus(const Folder *folder, Target *target, const char *pipeline, Arena *arena);

#endif
