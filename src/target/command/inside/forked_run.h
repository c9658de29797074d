// One run of a command, as a fork of a process that has done the work which all runs share.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_FORKED_RUN_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_FORKED_RUN_H

#include "target/worker/wire.h"

#include <sys/types.h>

#pragma GCC visibility push(hidden)

void run_close(const Run *run);
// Returns true in the fork. The parent tells `control` the fork's id, and then its wait status.
bool run_fork(int control, const Run *run);

// In a new fork, which then cannot outlive that process.
void die_with(pid_t parent);
// Of a folder under /proc/self, or -1.
int count_entries(const char *folder);
// A thread would be missing from each fork.
bool has_one_thread(void);

#pragma GCC visibility pop

#endif
