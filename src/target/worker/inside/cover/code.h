// The machine code of one loaded file, made patchable.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_CODE_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_CODE_H

#include "cover/blocks_file.h"
#include "target/worker/inside/cover/loaded.h"

// Offsets count from `running`, and are the same in all three views.
typedef struct {
  uint8_t *running;
  volatile uint8_t *writable; // the same memory, in the parent and all its children at once
  const uint8_t *original;    // the file
  size_t size;
  size_t address; // of offset 0, as the file's symbols count
  BlockKey first_key;
  const struct UnwindHeader *unwind;
} Code;

typedef struct {
  size_t start, size;
} CodeRange;

// Moves the code into shared memory at the same address. When it fails, nothing has changed.
bool code_share(const Loaded *loaded, Code *code, Diag *diag);
// Lets go of the pages that setting up has touched. They come back on use.
void code_release_pages(const Code *code);

// A function is what the unwind tables describe, so a cold part is one of its own.
int code_function_count(const Code *code);
// It may lie outside the code.
size_t code_function_start(const Code *code, int index);
// The function that holds the offset, or an empty range. Safe in a signal handler.
CodeRange code_function_at(const Code *code, size_t offset);

#endif
