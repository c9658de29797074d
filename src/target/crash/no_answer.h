// Runs that end with nothing to judge, and show no bug. Each is RUN_DECLINED, with a diagnostic
// that says what happened.
#ifndef HLOFUZZ_TARGET_CRASH_NO_ANSWER_H
#define HLOFUZZ_TARGET_CRASH_NO_ANSWER_H

#include "target/target.h"

// Whether a signal that no compiler raises has ended it.
bool was_killed_from_outside(int wait_status);
RunResult killed_result(Arena *arena, int wait_status);
// Whether a command's standard output starts as a printed program does.
bool starts_like_program(const char *output);
RunResult no_program_result(Arena *arena, const char *output);
// One of these, or output that is too large, as opposed to a pass that declined.
bool gave_no_answer(RunResult result);

#endif
