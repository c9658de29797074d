// The compiler's own tool, which shows a finding with no part of hlofuzz.
#ifndef HLOFUZZ_TRIAGE_STOCK_H
#define HLOFUZZ_TRIAGE_STOCK_H

#include "triage/reduce.h"

// A one-line shell command, with `%s` for the file.
const char *stock_command(const Target *target, const Reproducer *reproducer);
// The same for a reader elsewhere, with no folder of the user's.
const char *bare_stock_command(const Target *target, const Reproducer *reproducer);
// What the command prints for the file's text, or NULL if it fails or cannot be run here.
const char *stock_output(const Target *target, Arena *arena, const char *command, const char *text);
// Whether the finding should make the stock tool misbehave, and one run of it shows no such thing.
bool stock_tool_is_quiet(const Target *target, const Reproducer *reproducer);
// The lines of `--version` that have numbers, or NULL for a Python target, whose name has it.
const char *stock_version(const Target *target, Arena *arena);
// The command as a script that holds the program, or NULL unless it is Python.
const char *stock_script(Arena *arena, const char *command, const char *program);

// With `file` for each `%s` that is outside quotes, and `percent` for each other `%`.
const char *stock_command_on(Arena *arena, const char *command, const char *file,
                             const char *percent);

#endif
