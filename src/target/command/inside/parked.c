#include "target/command/inside/parked.h"

#include "target/command/launcher.h"
#include "target/worker/wire.h"

#include <dlfcn.h>
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SLOTS = 4, RUNS_BEFORE_PARKING = 3, MOST_FAILURES = 3, PARKING_MILLISECONDS = 1000 };

typedef struct {
  uint64_t arguments_hash;
  int64_t runs, last_use;
  pid_t copy; // or 0
  int channel;
} Slot;

static Slot slots[SLOTS];
static int64_t uses;
static int failures_in_a_row;

// In a copy on its way to the read.
static struct {
  pid_t pid;
  int channel, descriptor_count;
} arriving;

// Whatever it has printed, opened or started would be missing from the runs, or shared among them.
static bool has_left_no_trace(void) {
  struct sigaction for_children;
  sigaction(SIGCHLD, NULL, &for_children);
  return has_one_thread() && count_entries("/proc/self/fd") == arriving.descriptor_count &&
         lseek(STDOUT_FILENO, 0, SEEK_END) == 0 && for_children.sa_handler == SIG_DFL;
}

// Returns in each run.
static void park(void) {
  arriving.pid = 0;
  if (has_left_no_trace() && wire_send_number(arriving.channel, LAUNCHER_GREETING))
    for (Run run; wire_receive_run(arriving.channel, &run);)
      if (run_fork(arriving.channel, &run))
        return;
  _exit(EXIT_SUCCESS);
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
ssize_t read(int descriptor, void *data, size_t size) {
  static ssize_t (*next)(int, void *, size_t);
  if (!next)
    next = (ssize_t(*)(int, void *, size_t))dlsym(RTLD_NEXT, "read");
  if (descriptor == STDIN_FILENO && arriving.pid && arriving.pid == getpid())
    park();
  return next(descriptor, data, size);
}

void parked_forget_all(void) {
  for (const Slot *slot = slots; slot < slots + SLOTS; slot++)
    if (slot->copy)
      close(slot->channel);
}

static void become_copy(int control, int channel, const Run *run) {
  close(control);
  run_close(run);
  parked_forget_all();
  int empty = memfd_create("hlofuzz-parked", 0);
  for (int i = 0; i < STREAM_COUNT; i++)
    dup2(empty, i);
  close(empty);
  arriving.pid = getpid();
  arriving.channel = channel;
  arriving.descriptor_count = count_entries("/proc/self/fd");
}

static void dismiss(Slot *slot) {
  if (!slot->copy)
    return;
  kill(slot->copy, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(slot->copy, NULL, 0));
  close(slot->channel);
  slot->copy = 0;
}

// Returns true in the copy.
static bool start_copy(Slot *slot, int control, const Run *run) {
  int ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    return false;
  pid_t server = getpid(), copy = fork();
  if (copy < 0)
    _exit(EXIT_FAILURE);
  close(ends[copy != 0]);
  if (copy == 0) {
    die_with(server);
    become_copy(control, ends[1], run);
    return true;
  }
  slot->copy = copy;
  slot->channel = ends[0];
  int greeting;
  if (TEMP_FAILURE_RETRY(poll(&(struct pollfd){ends[0], POLLIN}, 1, PARKING_MILLISECONDS)) <= 0 ||
      !wire_receive_number(ends[0], &greeting))
    dismiss(slot);
  failures_in_a_row = slot->copy ? 0 : failures_in_a_row + 1;
  return false;
}

static Slot *slot_for(uint64_t arguments_hash) {
  Slot *oldest = slots;
  for (Slot *slot = slots; slot < slots + SLOTS; slot++) {
    if (slot->arguments_hash == arguments_hash)
      return slot;
    oldest = slot->last_use < oldest->last_use ? slot : oldest;
  }
  dismiss(oldest);
  *oldest = (Slot){arguments_hash};
  return oldest;
}

static bool relay(Slot *slot, int control, const Run *run) {
  int pid, status;
  if (!wire_send_run(slot->channel, run) || !wire_receive_number(slot->channel, &pid)) {
    dismiss(slot);
    return false;
  }
  run_close(run);
  wire_send_number(control, pid);
  // A run dies with its parent.
  if (!wire_receive_number(slot->channel, &status)) {
    status = SIGKILL;
    dismiss(slot);
  }
  wire_send_number(control, status);
  return true;
}

Parking parked_run(int control, uint64_t arguments_hash, const Run *run) {
  Slot *slot = slot_for(arguments_hash);
  slot->last_use = ++uses;
  if (slot->runs++ == RUNS_BEFORE_PARKING && failures_in_a_row < MOST_FAILURES &&
      start_copy(slot, control, run))
    return IS_COPY;
  return slot->copy && relay(slot, control, run) ? WAS_RELAYED : NOT_PARKED;
}
