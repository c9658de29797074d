// The built-in compiler, behind the same text interface as a real one.
#ifndef HLOFUZZ_COMPILERS_BUILTIN_BUILTIN_H
#define HLOFUZZ_COMPILERS_BUILTIN_BUILTIN_H

#include "target/target.h"

// Runs one pass, or none when `pass` is NULL. An unknown pass or a bad option is RUN_BAD_PIPELINE.
RunResult builtin_run(Arena *arena, const Pass *pass, const char *program);

#endif
