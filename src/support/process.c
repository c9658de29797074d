#include "support/process.h"

#include "support/buffer.h"
#include "support/files.h"
#include "support/landlock.h"

#include <ctype.h>
#include <elf.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { DESCRIPTOR_COUNT = COUNT_OF(((ProcessSpec *)0)->descriptors) };

static char **null_terminated(Arena *arena, Strings strings) {
  char **vector = NEW_ARRAY(arena, char *, strings.count + 1);
  for (int i = 0; i < strings.count; i++)
    vector[i] = (char *)strings.at[i];
  return vector;
}

static char **changed_environment(Arena *arena, Strings changes) {
  Strings entries = {0};
  for (char **entry = environ; *entry; entry++) {
    size_t length = strcspn(*entry, "=");
    bool changed = false;
    for (int i = 0; i < changes.count; i++)
      changed |= strcspn(changes.at[i], "=") == length && !strncmp(changes.at[i], *entry, length);
    if (!changed)
      strings_push(arena, &entries, *entry);
  }
  for (int i = 0; i < changes.count; i++)
    if (strchr(changes.at[i], '='))
      strings_push(arena, &entries, changes.at[i]);
  return null_terminated(arena, entries);
}

static bool place_descriptors(const ProcessSpec *spec) {
  int null = open("/dev/null", O_RDWR | O_CLOEXEC);
  int log = spec->log ? open(spec->log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : null;
  if (null < 0 || log < 0)
    return false;
  // All are moved out of the way first, since one may sit where another must go.
  int moved[DESCRIPTOR_COUNT];
  for (int i = 0; i < DESCRIPTOR_COUNT; i++) {
    int otherwise = i == STDOUT_FILENO || i == STDERR_FILENO ? log : null;
    int source = spec->descriptors[i] ? spec->descriptors[i] : otherwise;
    moved[i] = fcntl(source, F_DUPFD_CLOEXEC, DESCRIPTOR_COUNT);
  }
  for (int i = 0; i < DESCRIPTOR_COUNT; i++)
    if (moved[i] < 0 || dup2(moved[i], i) < 0)
      return false;
  return true;
}

// Runs in our own memory before the exec, so it does not allocate.
static bool prepare_child(const ProcessSpec *spec, pid_t parent) {
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (spec->cpu_seconds)
    setrlimit(RLIMIT_CPU, &(struct rlimit){spec->cpu_seconds, spec->cpu_seconds + 2});
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 &&
        (action.sa_handler != SIG_IGN || number == SIGPIPE))
      signal(number, SIG_DFL);
  }
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  // The ruleset's descriptor may be one that the child is given another under.
  int ruleset = spec->ruleset ? fcntl(spec->ruleset, F_DUPFD_CLOEXEC, DESCRIPTOR_COUNT) : 0;
  return place_descriptors(spec) && (!ruleset || landlock_enter(ruleset));
}

static int reap(pid_t pid) {
  int status;
  while (waitpid(pid, &status, 0) < 0)
    if (errno != EINTR)
      fatal_system("cannot wait for process %d", (int)pid);
  return status;
}

typedef struct {
  const ProcessSpec *spec;
  char **argv, **environment;
  pid_t parent;
  int error; // why it did not start, or 0
} Spawning;

static int start_program(void *data) {
  Spawning *spawning = data;
  if (prepare_child(spawning->spec, spawning->parent))
    execvpe(spawning->argv[0], spawning->argv, spawning->environment);
  spawning->error = errno;
  return EXIT_FAILURE;
}

// The child borrows our memory until its exec, since a fork of a long campaign takes milliseconds.
// posix_spawn does the same, but cannot confine the child or tie it to our life.
pid_t process_spawn(const ProcessSpec *spec) {
  enum { STACK_SIZE = 128 << 10 };
  Arena arena = {0};
  Spawning spawning = {spec, null_terminated(&arena, spec->argv),
                       changed_environment(&arena, spec->environment), getpid()};
  // So that none of our handlers runs in the child.
  sigset_t all, before;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, &before);
  pid_t pid = clone(start_program, (char *)arena_alloc(&arena, STACK_SIZE) + STACK_SIZE,
                    CLONE_VM | CLONE_VFORK | SIGCHLD, &spawning);
  sigprocmask(SIG_SETMASK, &before, NULL);
  if (pid < 0)
    fatal_system("cannot start %s", spawning.argv[0]);
  arena_free(&arena);
  if (!spawning.error)
    return pid;
  reap(pid);
  errno = spawning.error;
  return -1;
}

// Leaves the child a zombie, so that its id, and so its group's, cannot be reused yet.
static bool ends_within(pid_t pid, double seconds) {
  double start = monotonic_seconds();
  for (;;) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0)
      fatal_system("cannot wait for process %d", (int)pid);
    double waited = monotonic_seconds() - start;
    if (info.si_pid || waited >= seconds)
      return info.si_pid != 0;
    poll(NULL, 0, waited < 1 ? 1 : 20);
  }
}

bool process_wait(pid_t pid, double seconds, int *status) {
  if (!ends_within(pid, seconds))
    return false;
  *status = process_stop(pid, 0);
  return true;
}

int process_stop(pid_t pid, double grace_seconds) {
  if (grace_seconds > 0) {
    kill(-pid, SIGTERM);
    ends_within(pid, grace_seconds);
  }
  kill(-pid, SIGKILL);
  // It may have left its group.
  kill(pid, SIGKILL);
  return reap(pid);
}

static bool is_program(const char *path) { return access(path, X_OK) == 0 && !is_folder(path); }

const char *program_find(Arena *arena, const char *name) {
  if (strchr(name, '/'))
    return is_program(name) ? name : NULL;
  const char *search = getenv("PATH");
  Strings folders = text_split(arena, search ? search : "/usr/bin:/bin", ":");
  for (int i = 0; i < folders.count; i++) {
    const char *path = arena_printf(arena, "%s/%s", folders.at[i], name);
    if (is_program(path))
      return path;
  }
  return NULL;
}

bool program_is_native(const char *path) {
  char magic[SELFMAG] = {0};
  int file = path ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  if (file < 0)
    return false;
  bool native = read(file, magic, SELFMAG) == SELFMAG && memcmp(magic, ELFMAG, SELFMAG) == 0;
  close(file);
  return native;
}

bool command_split(Arena *arena, const char *command, Strings *words) {
  *words = (Strings){0};
  for (const char *at = command; *at;) {
    if (isspace((unsigned char)*at)) {
      at++;
      continue;
    }
    Buffer word = {.arena = arena};
    char quote = 0;
    for (; *at && (quote || !isspace((unsigned char)*at)); at++) {
      if (*at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1]))))
        buffer_putc(&word, *++at);
      else if (quote ? *at == quote : *at == '\'' || *at == '"')
        quote = quote ? 0 : *at;
      else
        buffer_putc(&word, *at);
    }
    if (quote)
      return false;
    strings_push(arena, words, buffer_text(&word));
  }
  return true;
}

// Not sigabbrev_np, which the C library of ClusterFuzzLite's image lacks.
const char *signal_name(Arena *arena, int number) {
#define NAMED(name) [name] = #name
  static const char *const names[] = {
      NAMED(SIGHUP),    NAMED(SIGINT),  NAMED(SIGQUIT),  NAMED(SIGILL),  NAMED(SIGTRAP),
      NAMED(SIGABRT),   NAMED(SIGBUS),  NAMED(SIGFPE),   NAMED(SIGKILL), NAMED(SIGUSR1),
      NAMED(SIGSEGV),   NAMED(SIGUSR2), NAMED(SIGPIPE),  NAMED(SIGALRM), NAMED(SIGTERM),
      NAMED(SIGSTKFLT), NAMED(SIGCHLD), NAMED(SIGCONT),  NAMED(SIGSTOP), NAMED(SIGTSTP),
      NAMED(SIGTTIN),   NAMED(SIGTTOU), NAMED(SIGURG),   NAMED(SIGXCPU), NAMED(SIGXFSZ),
      NAMED(SIGVTALRM), NAMED(SIGPROF), NAMED(SIGWINCH), NAMED(SIGPOLL), NAMED(SIGPWR),
      NAMED(SIGSYS)};
#undef NAMED
  return number < COUNT_OF(names) && names[number] ? names[number]
                                                   : arena_printf(arena, "signal %d", number);
}

double monotonic_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
