// Coverage from code built with -fsanitize-coverage=trace-pc-guard or inline-8bit-counters.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_INSTRUMENTED_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_INSTRUMENTED_H

#include <stdbool.h>
#include <stdint.h>

// Whether any guards or counters lie in these addresses.
bool instrumented_within(uintptr_t start, uintptr_t size);
// Forgets what loading reached. False when no code is instrumented.
bool instrumented_arm(void);
// Reads the counters, as is due when a run ends in any way. Safe in a signal handler.
void instrumented_collect(void);

#endif
