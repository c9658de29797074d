// Names code addresses through one llvm-symbolizer, and remembers each answer, because a shallow
// crash comes back thousands of times.
#ifndef HLOFUZZ_TARGET_CRASH_SYMBOLIZER_H
#define HLOFUZZ_TARGET_CRASH_SYMBOLIZER_H

#include "support/map.h"
#include "support/strings.h"

#include <stdio.h>
#include <sys/types.h>

// Zero-initialize to use.
typedef struct {
  Arena arena;
  Map symbols, asked_as; // by a hash of the path and the offset, and by the path
  pid_t pid, owner;
  int socket;
  FILE *answers;
} Symbolizer;

typedef struct {
  // Innermost first, without their parameters. Empty when the file has no name for the address, or
  // no symbolizer is installed.
  Strings functions;
  const char *whole_name; // of the outermost, with all its template arguments, or ""
  const char *source;     // its `file:line` without the folders, or NULL
} Symbol;

Symbol symbolizer_find(Symbolizer *symbolizer, const char *path, uint64_t offset);
// Where the function at that offset starts, by the file's unwind table, or else the offset itself.
uint64_t function_start(const char *path, uint64_t offset);
void symbolizer_close(Symbolizer *symbolizer);

#endif
