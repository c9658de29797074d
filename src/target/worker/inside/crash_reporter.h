// Prints the stack of a dying process to standard error, as files and offsets.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_CRASH_REPORTER_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_CRASH_REPORTER_H

// Covers the signals of a crash, and SIGXCPU, with which hlofuzz ends a hang.
void crash_reporter_install(void);
// Constant text to print ahead of the stack.
void crash_reporter_note(const char *text);

#endif
