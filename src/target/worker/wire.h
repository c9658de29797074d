// What hlofuzz and a worker say to each other. Both ends use this file.
#ifndef HLOFUZZ_TARGET_WORKER_WIRE_H
#define HLOFUZZ_TARGET_WORKER_WIRE_H

#include "support/arena.h"

#include <stdbool.h>

// On this socket the worker's parent receives a channel, forks a child to serve it, and sends two
// numbers: the child's id at once, and its wait status when it ends.
enum { WIRE_CONTROL_DESCRIPTOR = 3, WIRE_MAX_TEXT = 16 << 20 };
// A BlocksTally to map when block coverage is wanted, and otherwise /dev/null.
enum { WIRE_TALLY_DESCRIPTOR = 4 };

// A child that dies while it parses its own output says so on standard error.
#define WIRE_REPARSE_NOTE "while parsing the printed output again"
#define WIRE_TOO_LARGE "the output is too large to judge"

// A worker with MLIR's actions takes a line ahead of the pipeline: one of these, and a
// PatternLimit's number or -1.
#define WIRE_LIMIT_TRIES "limit "
#define WIRE_STOP_AFTER_TRY "stop "
#define WIRE_LIST_TRIES "list "
// It starts each line of that list: two digits for `is_optional` and `has_applied`, the root, the
// label.
#define WIRE_TRY "while trying "
// The tags of the drivers whose patterns are optional.
#define WIRE_GREEDY_ACTION "GreedyPatternRewriteIteration"
#define WIRE_WALK_ACTION "walk-and-apply-patterns"

// A request is {is_screening, pipeline, program}, and its reply is {RunStatus, output, diagnostic}.
typedef struct {
  int code;
  const char *first, *second;
} Message;

// A command's fork server is asked for a run with this, and then a count and that many words.
enum { STREAM_COUNT = 3 };
typedef struct {
  int streams[STREAM_COUNT];
  int cpu_seconds;
  int may_exit_early; // see command/inside/early_exit.h
} Run;

// Each is false when the other end is gone. None raises SIGPIPE or stops at a signal.
bool wire_send(int socket, Message message);
bool wire_receive(int socket, Arena *arena, Message *message);
bool wire_send_number(int socket, int number);
bool wire_receive_number(int socket, int *number);
bool wire_send_channel(int socket, int channel);
bool wire_receive_channel(int socket, int *channel);
bool wire_send_run(int socket, const Run *run);
bool wire_receive_run(int socket, Run *run);

#endif
