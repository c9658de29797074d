// Preloaded into a command, so that its libraries are loaded and initialized once. It stops the
// tool just before `main`, and forks it there for each run. See src/target/command/launcher.h.
#include "target/command/launcher.h"
#include "target/worker/wire.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CONTROL = WIRE_CONTROL_DESCRIPTOR, STREAM_COUNT = 3 };

typedef int Main(int argc, char **argv, char **environment);
typedef int StartMain(Main *main, int argc, char **argv, void *init, void *finish,
                      void *loader_finish, void *stack_end);

typedef struct {
  int streams[STREAM_COUNT];
  int cpu_seconds, argc;
  char **argv;
} Request;

static Main *tool_main;

// A thread that a library has started would be missing from each fork.
static bool has_one_thread(void) {
  DIR *threads = opendir("/proc/self/task");
  if (!threads)
    return false;
  int count = 0;
  for (const struct dirent *entry; (entry = readdir(threads));)
    count += entry->d_name[0] != '.';
  closedir(threads);
  return count == 1;
}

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
  for (int i = 0; i < STREAM_COUNT; i++)
    if (!wire_receive_channel(CONTROL, &request->streams[i]))
      return false;
  int added;
  if (!wire_receive_number(CONTROL, &request->cpu_seconds) || !wire_receive_number(CONTROL, &added))
    return false;
  request->argc = argc + added;
  request->argv = NEW_ARRAY(arena, char *, request->argc + 1);
  for (int i = 0; i < request->argc; i++) {
    Message word;
    if (i >= argc && !wire_receive(CONTROL, arena, &word))
      return false;
    request->argv[i] = i < argc ? argv[i] : (char *)word.first;
  }
  return true;
}

// As process_spawn would have left it.
static void become_run(pid_t server, const Request *request) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != server)
    _exit(EXIT_FAILURE);
  setrlimit(RLIMIT_CPU, &(struct rlimit){request->cpu_seconds, request->cpu_seconds + 2});
  close(CONTROL);
  for (int i = 0; i < STREAM_COUNT; i++) {
    dup2(request->streams[i], i);
    close(request->streams[i]);
  }
}

// What it leaves behind is killed while it is still a zombie, whose id cannot be reused.
static int await_run(pid_t run) {
  int status = SIGKILL;
  TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)run, &(siginfo_t){0}, WEXITED | WNOWAIT));
  kill(-run, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(run, &status, 0));
  return status;
}

// Only in the build of this library that a campaign uses.
void coverage_start_in_command(void) __attribute__((weak));
void coverage_begin_run(void) __attribute__((weak));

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
  pid_t server = getpid();
  bool connected = has_one_thread() && wire_send_number(CONTROL, LAUNCHER_GREETING);
  for (Request request; connected && receive_request(&arena, argc, argv, &request);) {
    if (coverage_begin_run)
      coverage_begin_run();
    pid_t run = fork();
    if (run == 0) {
      become_run(server, &request);
      return tool_main(request.argc, request.argv, environ);
    }
    for (int i = 0; i < STREAM_COUNT; i++)
      close(request.streams[i]);
    connected =
        run > 0 && wire_send_number(CONTROL, run) && wire_send_number(CONTROL, await_run(run));
    arena_reset(&arena);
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
