// What a process and its descendants use, and whether they are at work, as /proc tells it.
#ifndef HLOFUZZ_TARGET_PROCESS_USAGE_H
#define HLOFUZZ_TARGET_PROCESS_USAGE_H

#include <stdbool.h>
#include <sys/types.h>

typedef struct {
  double cpu_seconds;
  double megabytes; // of resident memory that no file backs, so without the compiler's code
  bool is_alive;    // the process itself
  // Each holds if it does for any thread.
  bool is_runnable; // it has a processor, or waits for one
  bool awaits_disk;
  bool is_stopped;
} Usage;

// All zero for a process that is gone.
Usage usage_of(pid_t pid);

#endif
