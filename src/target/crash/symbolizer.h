// Names code addresses through one llvm-symbolizer, and remembers each answer, because a shallow
// crash comes back thousands of times.
#ifndef HLOFUZZ_TARGET_CRASH_SYMBOLIZER_H
#define HLOFUZZ_TARGET_CRASH_SYMBOLIZER_H

#include "support/strings.h"

#include <stdio.h>
#include <sys/types.h>

// Zero-initialize to use.
typedef struct {
  Arena arena;
  struct KnownAddress *known;
  int known_count;
  pid_t pid, owner;
  int socket;
  FILE *answers;
} Symbolizer;

// The functions at an offset in a file, innermost first, without their parameters. Empty when the
// file has no name for it, or no symbolizer is installed.
Strings symbolizer_functions(Symbolizer *symbolizer, const char *path, uint64_t offset);
// Where the function at that offset starts, by the file's unwind table, or else the offset itself.
uint64_t function_start(const char *path, uint64_t offset);
void symbolizer_close(Symbolizer *symbolizer);

#endif
