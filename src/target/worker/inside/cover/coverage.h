// Block coverage of the compiler in this process.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_COVERAGE_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_COVERAGE_H

#include "cover/blocks_file.h"

// Starts counting if hlofuzz asked for it. Call it once the compiler is loaded, before any thread
// or child exists. Where coverage cannot work, it records why and returns.
void coverage_start(void);
// The same from a library that is preloaded into a command, whose executable is then covered too.
void coverage_start_in_command(void);
bool coverage_is_in_command(void);

// Call it before each run.
void coverage_begin_run(void);
// Where a campaign counts patterns, or NULL.
Patterns *coverage_patterns(void);
// How many blocks have been new since hlofuzz last asked.
int coverage_new_blocks(void);
// NULL unless every block of each run is wanted.
BlocksTrace *coverage_trace(void);

// For the sources of coverage. Each is safe in a signal handler.
bool coverage_knows(BlockKey key);
void coverage_reach(BlockKey key);
void coverage_count_trap(void);

#endif
