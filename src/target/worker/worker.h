// Our end of a worker: a parent that has loaded the compiler, and the child that it forks to serve.
#ifndef HLOFUZZ_TARGET_WORKER_WORKER_H
#define HLOFUZZ_TARGET_WORKER_WORKER_H

#include "cover/blocks_file.h"
#include "target/crash/symbolizer.h"
#include "target/target.h"

// Set `argv` and zero the rest. Nothing starts before the first run.
typedef struct {
  Strings argv;
  pid_t owner; // the process that started it, since a fork of ours must start its own
  pid_t parent, child;
  int control, channel, log_pipe;
  int served;                          // by this child
  double base_megabytes, last_weighed; // a new child's memory, and when it was last read
  double hang_seconds;                 // the limit on each run, which a command shares
  const char *coverage;                // as in TargetSpec
  bool is_screening;                   // likewise
  BlocksTally *tally;
  int new_blocks;
} Worker;

// An empty pipeline only parses, verifies and prints. A worker that cannot start is fatal.
RunResult worker_run(Worker *worker, Symbolizer *symbolizer, Arena *arena, const char *pipeline,
                     const char *program);
int worker_take_new_blocks(Worker *worker);
// Ends the child, so that the next run gets a new one.
void worker_recycle(Worker *worker);
void worker_stop(Worker *worker);

#endif
