#include "mischief.h"

#include "support/fatal.h"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// Far above the tests' limit, and harmless if that should fail to hold.
enum { HOARD_MB = 256, LEAK_MB = 2 };

static void take_memory(size_t megabytes) {
  size_t size = megabytes << 20;
  void *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED)
    abort();
  memset(block, 1, size);
}

static void *spin(void *unused) {
  for (volatile bool forever = true; forever;)
    ;
  return unused;
}

static void spin_in_thread(void) {
  pthread_t thread;
  pthread_create(&thread, NULL, spin, NULL);
  pthread_join(thread, NULL);
}

static void spin_deaf(void) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, NULL);
  spin(NULL);
}

static void deadlock(void) {
  static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&mutex);
  pthread_mutex_lock(&mutex);
}

static void poll_forever(void) {
  while (poll(NULL, 0, 50) == 0)
    ;
}

static void stop_self(void) { raise(SIGSTOP); }
static void stop_parent_too(void) {
  kill(getppid(), SIGSTOP);
  raise(SIGSTOP);
}

static void leave_child(void) {
  if (fork() == 0)
    _exit((int)sleep(600));
}

static void leave_child_and_crash(void) {
  leave_child();
  raise(SIGSEGV);
}

static void flood(int descriptor) {
  static char line[1 << 16];
  memset(line, 'x', sizeof line);
  while (write(descriptor, line, sizeof line) > 0)
    ;
}

static void flood_output(void) { flood(STDOUT_FILENO); }
static void flood_errors(void) { flood(STDERR_FILENO); }

static void babble(void) {
  static const char noise[] = "before\0\033[2J\377\376after\n";
  (void)!write(STDERR_FILENO, noise, sizeof noise - 1);
}

static void close_streams(void) {
  close(STDIN_FILENO);
  close(STDERR_FILENO);
}

static void hoard(void) {
  take_memory(HOARD_MB);
  pause();
}

static void hoard_slowly(void) {
  for (int i = 0; i < HOARD_MB; i++) {
    take_memory(1);
    poll(NULL, 0, 1);
  }
  pause();
}

static void hoard_in_child(void) {
  if (fork() == 0)
    hoard();
  pause();
}

static void leak(void) {
  take_memory(LEAK_MB);
  poll(NULL, 0, 10);
}

static void get_killed(void) { raise(SIGKILL); }
static void get_terminated(void) { raise(SIGTERM); }

// Only while the file exists, which it removes.
static void get_killed_once(void) {
  const char *token = getenv("HLOFUZZ_TEST_TOKEN");
  if (token && unlink(token) == 0)
    raise(SIGTERM);
}

void make_mischief(const char *name) {
  static const struct {
    const char *name;
    void (*act)(void);
  } acts[] = {
      {"spin-in-thread", spin_in_thread},
      {"spin-deaf", spin_deaf},
      {"deadlock", deadlock},
      {"poll-forever", poll_forever},
      {"stop-self", stop_self},
      {"stop-parent-too", stop_parent_too},
      {"leave-child", leave_child},
      {"leave-child-and-crash", leave_child_and_crash},
      {"flood-output", flood_output},
      {"flood-errors", flood_errors},
      {"babble", babble},
      {"close-streams", close_streams},
      {"hoard", hoard},
      {"hoard-slowly", hoard_slowly},
      {"hoard-in-child", hoard_in_child},
      {"leak", leak},
      {"get-killed", get_killed},
      {"get-terminated", get_terminated},
      {"get-killed-once", get_killed_once},
  };
  for (int i = 0; i < COUNT_OF(acts); i++)
    if (!strcmp(name, acts[i].name))
      acts[i].act();
}
