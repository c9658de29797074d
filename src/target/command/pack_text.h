// The text of a pack: many programs as one input of a tool, and which program each part of its
// output and its log belongs to.
//
// Each program is a nested module. A chunk of them shares a context, and `// -----` between chunks
// keeps a failure from costing more than its own chunk. Empty functions stand between the modules
// as marks. The tool prints each mark to its log when it gets there.
#ifndef HLOFUZZ_TARGET_COMMAND_PACK_TEXT_H
#define HLOFUZZ_TARGET_COMMAND_PACK_TEXT_H

#include "support/buffer.h"
#include "support/strings.h"

#define PACK_MARK "hlofuzz_mark_"

typedef struct {
  const char *program;
  int chunk;                 // counted from 0, in order
  int first_line, last_line; // in the pack's text
  const char *output;        // NULL when the tool printed none
  Buffer log;                // what the tool said about it
  size_t log_start;          // where its mark is
  bool was_reached;          // its mark is in the log
  bool was_left;             // and so is a later one
  bool was_rejected;         // an error came before its chunk's first mark
} Member;

typedef struct {
  Member *at;
  int count;
} Members;

// How far the tool came.
typedef struct {
  int chunk;        // that of the last mark, or -1
  int member;       // the one after that mark, or -1 when the mark ends its chunk
  const char *rest; // the log from there on
} PackPlace;

// False for a program with something that only a whole file can have, such as an alias.
bool pack_can_hold(const char *program);
// Only the ends of each chunk have a mark, unless `mark_each`.
const char *pack_write(Arena *arena, Members members, bool mark_each);
void pack_read_output(Arena *arena, Members members, const char *output);
PackPlace pack_read_log(Arena *arena, Members members, const char *log, bool has_outputs);

#endif
