// Linux's Landlock, for what a process may write and run. Reading stays free.
#ifndef HLOFUZZ_SUPPORT_LANDLOCK_H
#define HLOFUZZ_SUPPORT_LANDLOCK_H

#include "support/arena.h"
#include "support/strings.h"

// Each path is a file, or a folder with all beneath it. One that does not exist is left out.
// `runnable` may be NULL for any program. Returns a descriptor, or 0 if the kernel has no Landlock.
int landlock_ruleset(Strings writable, const Strings *runnable);
// For this process and all that it starts. Safe between fork and exec.
bool landlock_enter(int ruleset);

#endif
