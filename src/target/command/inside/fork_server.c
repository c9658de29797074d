// Preloaded into a command, so that its libraries are loaded and initialized once. It stops the
// tool just before `main`, and forks it there for each run. See src/target/command/launcher.h.
#include "support/hash.h"
#include "target/command/inside/early_exit.h"
#include "target/command/inside/parked.h"
#include "target/command/launcher.h"
#include "target/worker/wire.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

enum { CONTROL = WIRE_CONTROL_DESCRIPTOR };

typedef int Main(int argc, char **argv, char **environment);
typedef int StartMain(Main *main, int argc, char **argv, void *init, void *finish,
                      void *loader_finish, void *stack_end);

typedef struct {
  Run run;
  int argc;
  char **argv;
  uint64_t arguments_hash;
} Request;

static Main *tool_main;

// What the tool itself starts gets only the user's own settings. We come first in LD_PRELOAD.
static void restore_environment(void) {
  const char *list = getenv("LD_PRELOAD"), *rest = list ? strchr(list, ':') : NULL;
  if (rest)
    setenv("LD_PRELOAD", rest + 1, true);
  else
    unsetenv("LD_PRELOAD");
  const char *binding = getenv("LD_BIND_NOW");
  if (binding && text_equal(binding, LAUNCHER_BIND_NOW))
    unsetenv("LD_BIND_NOW");
}

static bool receive_request(Arena *arena, int argc, char **argv, Request *request) {
  int added;
  if (!wire_receive_run(CONTROL, &request->run) || !wire_receive_number(CONTROL, &added))
    return false;
  request->arguments_hash = 0;
  request->argc = argc + added;
  request->argv = NEW_ARRAY(arena, char *, request->argc + 1);
  for (int i = 0; i < request->argc; i++) {
    Message word;
    if (i >= argc && !wire_receive(CONTROL, arena, &word))
      return false;
    request->argv[i] = i < argc ? argv[i] : (char *)word.first;
    request->arguments_hash =
        hash_mix(request->arguments_hash, hash_bytes(request->argv[i], strlen(request->argv[i])));
  }
  return true;
}

// Only in the build of this library that a campaign uses.
void coverage_start_in_command(void) __attribute__((weak));
void coverage_begin_run(void) __attribute__((weak));
BlocksTrace *coverage_trace(void) __attribute__((weak));

// The tool would load its plugins after the fork, too late to be covered.
static void start_coverage(int argc, char **argv) {
  for (int i = 1; i < argc; i++) {
    const char *rest = text_starts_with(argv[i] + strspn(argv[i], "-"), "load-")
                           ? strstr(argv[i], "-plugin")
                           : NULL;
    rest = rest ? rest + strlen("-plugin") : NULL;
    if (rest && (*rest == '=' || (!*rest && i + 1 < argc)))
      dlopen(*rest ? rest + 1 : argv[i + 1], RTLD_LAZY | RTLD_GLOBAL);
  }
  coverage_start_in_command();
}

static int serve(int argc, char **argv, char **environment) {
  (void)environment;
  static Arena arena;
  restore_environment();
  if (coverage_start_in_command)
    start_coverage(argc, argv);
  early_exit_install();
  // The traces of two runs are compared, so they must start at the same place.
  bool may_park = !coverage_trace || !coverage_trace();
  bool connected = has_one_thread() && wire_send_number(CONTROL, LAUNCHER_GREETING);
  for (Request request; connected && receive_request(&arena, argc, argv, &request);
       arena_reset(&arena)) {
    if (coverage_begin_run)
      coverage_begin_run();
    Parking parking =
        may_park ? parked_run(CONTROL, request.arguments_hash, &request.run) : NOT_PARKED;
    if (parking == IS_COPY)
      return tool_main(request.argc, request.argv, environ);
    if (parking == NOT_PARKED && run_fork(CONTROL, &request.run)) {
      parked_forget_all();
      return tool_main(request.argc, request.argv, environ);
    }
  }
  _exit(EXIT_SUCCESS);
}

// The C library's own runs the tool's constructors, and then calls what it takes for `main`.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __libc_start_main(Main *main, int argc, char **argv, void *init, void *finish,
                      void *loader_finish, void *stack_end) {
  StartMain *start = (StartMain *)dlsym(RTLD_NEXT, "__libc_start_main");
  tool_main = main;
  return start(serve, argc, argv, init, finish, loader_finish, stack_end);
}
