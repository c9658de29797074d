// Child processes, started from an argument vector and never through a shell.
#ifndef HLOFUZZ_SUPPORT_PROCESS_H
#define HLOFUZZ_SUPPORT_PROCESS_H

#include "support/strings.h"

#include <sys/types.h>

// Zero-initialize what is not needed. The child's standard streams are then /dev/null.
typedef struct {
  Strings argv;        // the first is looked up on PATH unless it has a slash
  Strings environment; // `NAME=value` adds to ours or replaces, and a bare `NAME` removes
  const char *log;     // a file to append standard output and error to
  // Descriptors of ours that become the child's 0 to 5. An entry of 0 gives none.
  int descriptors[6];
  int cpu_seconds; // SIGXCPU after this much processor time, or 0 for no limit
  int ruleset;     // of Landlock, or 0
} ProcessSpec;

// The child leads a new process group, so Ctrl-C does not reach it. It is killed when the calling
// thread ends, and dumps no core. Returns -1 with errno set when the program cannot be run.
pid_t process_spawn(const ProcessSpec *spec);
// Whether the child ended within the time, which may be 0. `status` is as from waitpid.
bool process_wait(pid_t pid, double seconds, int *status);
// Sends the child's group SIGTERM, and SIGKILL after the time, which may be 0. Returns the status.
int process_stop(pid_t pid, double grace_seconds);

// The executable file that a command name stands for, or NULL.
const char *program_find(Arena *arena, const char *name);
// As opposed to a script. False for NULL.
bool program_is_native(const char *path);
// Splits as a shell would, with quotes and backslashes, but expands nothing.
// False when a quote is left open.
bool command_split(Arena *arena, const char *command, Strings *words);
// Such as `SIGSEGV`.
const char *signal_name(Arena *arena, int number);
// Seconds from an arbitrary start, on a clock that never jumps.
double monotonic_seconds(void);

#endif
