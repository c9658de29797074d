#include "target/command/launcher.h"

#include "cover/blocks.h"
#include "support/files.h"
#include "support/process.h"
#include "target/crash/crash.h"
#include "target/process/confine.h"
#include "target/process/usage.h"
#include "target/worker/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { LOAD_SECONDS = 60, LIBRARY_DESCRIPTOR = WIRE_TALLY_DESCRIPTOR + 1 };

// It only ends a wrapper's child that has outlived us. A pack may take many times one run.
static int cpu_seconds(void) { return (int)(20 * hang_seconds()) + 10; }

void launcher_stop(Launcher *launcher) {
  if (!launcher->server)
    return;
  if (launcher->owner == getpid())
    process_stop(launcher->server, 0);
  close(launcher->control);
  launcher->server = 0;
  blocks_tally_free(launcher->tally);
  launcher->tally = NULL;
}

// Binding every symbol once saves each fork a third of a short run. But it would also hold for a
// plugin, which may load only as long as nobody asks for a function that it never calls.
static bool may_bind_now(Strings argv) {
  for (int i = 1; i < argv.count; i++)
    if (strstr(argv.at[i], "-load") || strstr(argv.at[i], "plugin"))
      return false;
  return !getenv("LD_BIND_NOW");
}

static Strings environment_of(const Launcher *launcher, Arena *arena) {
  Strings environment = crash_environment(arena);
  for (int i = 0; i < launcher->environment.count; i++)
    strings_push(arena, &environment, launcher->environment.at[i]);
  return environment;
}

static void preload(Launcher *launcher, Arena *arena, const char *library, ProcessSpec *spec) {
  // The loader splits its list at these, so such a path goes by a descriptor.
  if (strpbrk(library, " :$")) {
    spec->descriptors[LIBRARY_DESCRIPTOR] = open(library, O_RDONLY | O_CLOEXEC);
    library = arena_printf(arena, "/proc/self/fd/%d", LIBRARY_DESCRIPTOR);
  }
  const char *given = getenv("LD_PRELOAD");
  strings_push(
      arena, &spec->environment,
      arena_printf(arena, "LD_PRELOAD=%s%s%s", library, given ? ":" : "", given ? given : ""));
  if (may_bind_now(launcher->argv))
    strings_push(arena, &spec->environment, "LD_BIND_NOW=" LAUNCHER_BIND_NOW);

  if (launcher->coverage)
    launcher->tally =
        blocks_tally_new(launcher->coverage, &spec->descriptors[WIRE_TALLY_DESCRIPTOR]);
}

static Strings python_server(const Launcher *launcher, Arena *arena, const char *script) {
  Strings argv = {0};
  strings_push(arena, &argv, launcher->python);
  strings_push(arena, &argv, helper_path(arena, "python_fork_server.py"));
  for (int i = 0; i < launcher->argv.count; i++)
    strings_push(arena, &argv, i ? launcher->argv.at[i] : script);
  return argv;
}

// A tool that is linked with no loader ignores the library, reads an empty input and ends without
// a greeting.
static bool start_server(Launcher *launcher, Arena *arena) {
  const char *library = helper_path(arena, launcher->coverage ? "libhlofuzz-covering-fork-server.so"
                                                              : "libhlofuzz-fork-server.so");
  const char *program = program_find(arena, launcher->argv.at[0]);
  // Forking any other script's interpreter would gain nothing.
  if (!launcher->python && !(file_exists(library) && program_is_native(program)))
    return false;
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    fatal_system("cannot make a socket");
  ProcessSpec spec = {launcher->argv, environment_of(launcher, arena),
                      .descriptors = {[WIRE_CONTROL_DESCRIPTOR] = ends[1]}};
  if (launcher->python)
    spec.argv = python_server(launcher, arena, program);
  else
    preload(launcher, arena, library, &spec);
  confine(&spec, arena, launcher->argv, launcher->coverage);
  launcher->owner = getpid();
  launcher->server = process_spawn(&spec);
  for (int i = WIRE_TALLY_DESCRIPTOR; i <= LIBRARY_DESCRIPTOR; i++)
    if (spec.descriptors[i])
      close(spec.descriptors[i]);
  launcher->control = ends[0];
  if (launcher->server < 0)
    fatal_system("cannot run %s", launcher->argv.at[0]);
  close(ends[1]);
  int greeting;
  if (TEMP_FAILURE_RETRY(poll(&(struct pollfd){ends[0], POLLIN}, 1, LOAD_SECONDS * 1000)) > 0 &&
      wire_receive_number(ends[0], &greeting) && greeting == LAUNCHER_GREETING) {
    launcher->server_megabytes = usage_of(launcher->server).megabytes;
    return true;
  }
  launcher_stop(launcher);
  return false;
}

static bool ask_server(const Launcher *launcher, Strings words, const int streams[3], pid_t *pid) {
  int control = launcher->control;
  Run run = {{streams[0], streams[1], streams[2]},
             cpu_seconds(),
             launcher->may_exit_early && !command_writes_profile(launcher->argv)};
  bool sent = wire_send_run(control, &run) && wire_send_number(control, words.count);
  for (int i = 0; i < words.count; i++)
    sent = sent && wire_send(control, (Message){0, words.at[i], ""});
  return sent && wire_receive_number(control, pid);
}

pid_t launcher_start(Launcher *launcher, Arena *arena, Strings words, const int streams[3]) {
  launcher->launches++;
  if (launcher->owner != getpid())
    launcher_stop(launcher);
  if (!launcher->server && !launcher->cannot_fork) {
    launcher->cannot_fork = !start_server(launcher, arena);
    if (launcher->coverage && *launcher->coverage && !launcher->tally)
      blocks_declare_unavailable(
          launcher->coverage,
          "the command is a script, or a program that takes no preloaded library");
  }
  pid_t pid;
  if (launcher->server && ask_server(launcher, words, streams, &pid))
    return pid;
  launcher_stop(launcher);

  ProcessSpec spec = {.environment = environment_of(launcher, arena),
                      .descriptors = {streams[0], streams[1], streams[2]},
                      .cpu_seconds = cpu_seconds()};
  for (int i = 0; i < launcher->argv.count; i++)
    strings_push(arena, &spec.argv, launcher->argv.at[i]);
  for (int i = 0; i < words.count; i++)
    strings_push(arena, &spec.argv, words.at[i]);
  confine(&spec, arena, launcher->argv, NULL);
  pid = process_spawn(&spec);
  if (pid < 0)
    fatal_system("cannot run %s", launcher->argv.at[0]);
  return pid;
}

// A run dies with its server.
static int receive_status(Launcher *launcher) {
  int status;
  if (wire_receive_number(launcher->control, &status))
    return status;
  launcher_stop(launcher);
  return SIGKILL;
}

bool launcher_wait(Launcher *launcher, Watch *watch, int *status) {
  if (launcher->server) {
    if (!watch_poll(watch, launcher->control))
      return false;
    *status = receive_status(launcher);
    return true;
  }
  if (watch->log_pipe >= 0)
    watch_poll(watch, -1);
  return process_wait(watch->pid, watch->log_pipe < 0 ? 0.02 : 0, status);
}

void launcher_kill(Launcher *launcher, pid_t pid) {
  if (launcher->server) {
    kill(pid, SIGKILL);
    kill(-launcher->server, SIGCONT);
    receive_status(launcher);
  } else {
    process_stop(pid, 0);
  }
}
