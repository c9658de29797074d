// Up to two fifths of a short run go to destroying what the tool's libraries built as they were
// loaded. A run whose result is confirmed later may skip that, for as long as the runs that do not
// skip it show that nothing comes of it.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_EARLY_EXIT_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_EARLY_EXIT_H

#include <stdbool.h>
#include <sys/types.h>

#pragma GCC visibility push(hidden)

// Before `main`, so that whatever `main` builds is still destroyed, such as its output stream.
void early_exit_install(void);
// In each run.
void early_exit_allow(bool is_allowed);
// In the parent of a run that has ended.
void early_exit_review(pid_t run, int wait_status, int output);

#pragma GCC visibility pop

#endif
