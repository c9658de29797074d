// Finds the basic blocks of an x86-64 function.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_DECODE_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_DECODE_H

#include "target/worker/inside/cover/code.h"

typedef void Visit(const Code *code, size_t offset);

// Calls `block` for the start of each block but the first, here and in the cold part. It finds no
// block in a function that may hold data. Safe in a signal handler.
void decode_blocks(const Code *code, CodeRange function, Visit *block);

#endif
