#include "target/memo.h"

struct MemoEntry {
  size_t length; // of the program, which tells most entries apart
  const char *pipeline, *program;
  RunResult result;
};

void memo_add(Memo *memo, Arena *arena, const Pass *pass, const char *program, RunResult result) {
  PUSH(arena, memo->at, memo->count,
       (struct MemoEntry){strlen(program), arena_strdup(arena, pass ? pass->alone : ""),
                          arena_strdup(arena, program), result});
}

RunResult *memo_find(const Memo *memo, const Pass *pass, const char *program) {
  size_t length = memo->count ? strlen(program) : 0;
  for (int i = 0; i < memo->count && !(pass && pass->limit); i++) {
    struct MemoEntry *entry = &memo->at[i];
    if (entry->length == length && text_equal(entry->program, program) &&
        text_equal(entry->pipeline, pass ? pass->alone : ""))
      return &entry->result;
  }
  return NULL;
}
