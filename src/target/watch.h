// Watches a compiler during one run: collects what it writes, and holds it to its limits.
#ifndef HLOFUZZ_TARGET_WATCH_H
#define HLOFUZZ_TARGET_WATCH_H

#include "support/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
  pid_t pid;
  int log_pipe; // or -1 once it has ended
  Buffer log;   // the start and the end of what came through the pipe
  double started, checked, cpu_at_first_check;
  double limit; // on processor time
} Watch;

// The processor time that one run may take: $HLOFUZZ_HANG_SECONDS, or a few seconds.
double hang_seconds(void);
// Makes a pipe for a compiler's standard error, whose reading end does not block.
void log_pipe_make(int ends[2]);

Watch watch_start(Arena *arena, pid_t pid, int log_pipe, double limit);
// Waits a moment at most. Returns whether `descriptor`, which may be -1, can be read.
bool watch_poll(Watch *watch, int descriptor);
// Says which limit the process and its descendants have passed, or returns NULL.
const char *watch_passed_limit(Watch *watch);
// Collects what is left in the pipe, and returns the log.
const char *watch_finish(Watch *watch);

#endif
