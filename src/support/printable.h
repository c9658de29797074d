// Paths, names and a compiler's diagnostics may hold control characters, which a terminal obeys.
#ifndef HLOFUZZ_SUPPORT_PRINTABLE_H
#define HLOFUZZ_SUPPORT_PRINTABLE_H

#include "support/arena.h"

// Spells each control character, but for tabs and line ends, as an MLIR string does: `\1B`.
const char *text_printable(Arena *arena, const char *text);
// With each absolute path cut down to its last name, for text that leaves the user's machine.
const char *text_without_folders(Arena *arena, const char *text);
// Applies text_printable to all that is printed through `stdout` and `stderr` from now on.
void streams_make_printable(void);

#endif
