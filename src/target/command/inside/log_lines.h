// LLVM writes to standard error a word at a time, and a pack has it print whole programs there. So
// in a pack, words are gathered into lines. A run that is killed loses its unfinished line.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_LOG_LINES_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_LOG_LINES_H

#pragma GCC visibility push(hidden)

// In a new run, once it has its streams.
void log_lines_begin(void);
void log_lines_flush(void);

#pragma GCC visibility pop

#endif
