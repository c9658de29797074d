// Up to two fifths of a short run go to destroying what the tool's libraries built as they were
// loaded. A run skips that, for as long as the runs that do not skip it show that nothing comes of
// it.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_EARLY_EXIT_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_EARLY_EXIT_H

#include <sys/types.h>

#pragma GCC visibility push(hidden)

// Before `main`, so that whatever `main` builds is still destroyed, such as its output stream.
void early_exit_install(void);
// In the parent of a run that has ended.
void early_exit_review(pid_t run, int wait_status, int output);

#pragma GCC visibility pop

#endif
