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

// For the sources of coverage. Each is safe in a signal handler.
bool coverage_knows(BlockKey key);
void coverage_reach(BlockKey key);
void coverage_count_trap(void);

#endif
