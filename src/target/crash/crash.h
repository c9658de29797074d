// Turns what a dying compiler wrote into a result with a stable crash site.
#ifndef HLOFUZZ_TARGET_CRASH_CRASH_H
#define HLOFUZZ_TARGET_CRASH_CRASH_H

#include "target/crash/symbolizer.h"
#include "target/process/watch.h"
#include "target/target.h"

// Settings that make LLVM and the sanitizers print bare addresses, which cost nothing.
Strings crash_environment(Arena *arena);
// The signal that ended it, or 0. A wrapper script reports its child's as an exit status.
int fatal_signal(int wait_status);
// Whether a command crashed, as opposed to failing with a diagnostic.
bool is_crash(int wait_status, const char *log);
// Frames in the log have the form `#3 ... (path+0x1f00)`.
RunResult crash_result(Symbolizer *symbolizer, Arena *arena, int wait_status, const char *log);
// Its diagnostic starts with the overrun's text. Its site is one word, or empty for a busy loop.
RunResult hang_result(Symbolizer *symbolizer, Arena *arena, Overrun overrun, const char *log);
// The text, without its middle when it is too long to show, and with `?` for what is not UTF-8.
const char *diagnostic_excerpt(Arena *arena, const char *text);

#endif
