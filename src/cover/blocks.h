// What a campaign asks about the blocks of the compiler that its workers have reached.
#ifndef HLOFUZZ_COVER_BLOCKS_H
#define HLOFUZZ_COVER_BLOCKS_H

#include "cover/patterns.h"
#include "support/arena.h"

#include <stdint.h>

// `path` is the `coverage` of a TargetSpec. The campaign's total, or 0 when there is no such file.
int64_t blocks_reached(const char *path);
// The file holds these too. They stay mapped for the rest of the process.
Patterns *blocks_map_patterns(const char *path);
// NULL, or the line in which a worker said why it runs without block coverage.
const char *blocks_unavailable(Arena *arena, const char *path);
void blocks_declare_unavailable(const char *path, const char *reason);

#endif
