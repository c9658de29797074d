// Results that were made ahead of the runs that will ask for them.
#ifndef HLOFUZZ_TARGET_MEMO_H
#define HLOFUZZ_TARGET_MEMO_H

#include "target/target.h"

// Zero-initialize to use, or to forget.
typedef struct {
  struct MemoEntry *at;
  int count;
} Memo;

// `pass` may be NULL. It and the program are copied.
void memo_add(Memo *memo, Arena *arena, const Pass *pass, const char *program, RunResult result);
// NULL when there is none.
RunResult *memo_find(const Memo *memo, const Pass *pass, const char *program);

#endif
