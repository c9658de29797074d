// One run of a command, as a fork of a process that has done the work which all runs share.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_FORKED_RUN_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_FORKED_RUN_H

#include <stdbool.h>

#pragma GCC visibility push(hidden)

enum { STREAM_COUNT = 3 };

typedef struct {
  int streams[STREAM_COUNT];
  int cpu_seconds;
} Run;

bool run_receive(int control, Run *run);
bool run_send(int control, const Run *run);
void run_close(const Run *run);
// Returns true in the fork. The parent tells `control` the fork's id, and then its wait status.
bool run_fork(int control, const Run *run);

// Of a folder under /proc/self, or -1.
int count_entries(const char *folder);
// A thread would be missing from each fork.
bool has_one_thread(void);

#pragma GCC visibility pop

#endif
