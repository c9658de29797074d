// A tool in Python ends with a traceback both for a diagnostic and for a bug.
#ifndef HLOFUZZ_TARGET_CRASH_TRACEBACK_H
#define HLOFUZZ_TARGET_CRASH_TRACEBACK_H

#include "target/target.h"

// If the log ends in one: RUN_CRASHED for an exception that no program raises on purpose, and
// otherwise RUN_DECLINED with its message.
bool traceback_result(Arena *arena, const char *log, RunResult *result);

#endif
