// Starts the processes of a command. Loading a tool takes most of a short run, so where it can,
// it keeps one loaded copy waiting before `main` (src/target/command/inside/fork_server.c), and has
// that fork.
#ifndef HLOFUZZ_TARGET_COMMAND_LAUNCHER_H
#define HLOFUZZ_TARGET_COMMAND_LAUNCHER_H

#include "target/process/watch.h"

#include "cover/blocks_file.h"
#include "support/strings.h"

// The server says this once. A request (see wire.h) is answered as a worker's is: with an id at
// once, and then a wait status.
enum { LAUNCHER_GREETING = 0x686c6f66 };
// The value of LD_BIND_NOW when it is the launcher that has set it.
#define LAUNCHER_BIND_NOW "hlofuzz"

// Set `argv` and zero the rest. One process runs at a time.
typedef struct {
  Strings argv;
  Strings environment;  // as in ProcessSpec
  const char *python;   // the interpreter, where the command is a Python tool's entry point
  const char *coverage; // as in TargetSpec
  bool cannot_fork;
  bool may_exit_early; // in the next run
  BlocksTally *tally;
  pid_t owner, server; // a fork of ours must start its own server
  int control;
  int64_t launches;
  double server_megabytes; // with which each fork starts
  double base_megabytes;   // what the tool was seen to hold on a tiny program, or 0
} Launcher;

// Runs `argv` and then `words`, on these standard streams. Failure is fatal.
pid_t launcher_start(Launcher *launcher, Arena *arena, Strings words, const int streams[3]);
// Waits a moment at most, and returns whether the watched process has ended.
bool launcher_wait(Launcher *launcher, Watch *watch, int *status);
// Ends the process and all that it started.
void launcher_kill(Launcher *launcher, pid_t pid);
// Ends the server. The next run starts another.
void launcher_stop(Launcher *launcher);

#endif
