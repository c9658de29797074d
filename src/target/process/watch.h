// Watches a compiler during one run: collects what it writes, and holds it to its limits.
#ifndef HLOFUZZ_TARGET_PROCESS_WATCH_H
#define HLOFUZZ_TARGET_PROCESS_WATCH_H

#include "support/buffer.h"

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
  double seconds;        // of processor time
  double base_megabytes; // what the compiler holds before it is given a program
  double megabytes;      // above that
} Limits;

typedef enum {
  OVERRUN_NONE,
  OVERRUN_TIME,
  OVERRUN_MEMORY,
  OVERRUN_SLEEP,
  OVERRUN_STOP
} OverrunKind;

typedef struct {
  OverrunKind kind;
  const char *text; // one line
} Overrun;

typedef struct {
  pid_t pid;
  int log_pipe; // or -1 once it has ended
  Buffer log;   // the start and the end of what came through the pipe
  Limits limits;
  size_t logged, logged_when_checked;
  double checked, cpu_at_first_check, seconds_asleep;
  double peak_megabytes;
} Watch;

// The processor time that one run may take: $HLOFUZZ_HANG_SECONDS, or a few seconds.
double hang_seconds(void);
// So much for a small program, and as much again for each half megabyte of a large one.
double run_seconds(double least, size_t program_size);
// The memory that a run on so many bytes of text may take: mostly $HLOFUZZ_MEMORY_MB.
double run_megabytes(size_t program_size, bool is_screening);
// Makes a pipe for a compiler's standard error, whose reading end does not block.
void log_pipe_make(int ends[2]);

Watch watch_start(Arena *arena, pid_t pid, int log_pipe, Limits limits);
// Makes the limits on time start again.
void watch_restart_clocks(Watch *watch);
// Waits a moment at most. Returns whether `descriptor`, which may be -1, can be read.
bool watch_poll(Watch *watch, int descriptor);
// Says which limit the process and its descendants have passed.
Overrun watch_check(Watch *watch);
// Collects what is left in the pipe, and returns the log.
const char *watch_finish(Watch *watch);

#endif
