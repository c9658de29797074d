#include "target/worker/worker.h"

#include "support/files.h"
#include "support/process.h"
#include "target/crash/crash.h"
#include "target/crash/no_answer.h"
#include "target/process/confine.h"
#include "target/process/usage.h"
#include "target/worker/wire.h"

#include <math.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS_PER_CHILD = 5000, START_SECONDS = 300, MESSAGE_SECONDS = 60 };
// A child that is dying has this long to print its stack, and this much more memory.
enum { DYING_SECONDS = 1, DYING_MEGABYTES = 32 };
static const double WEIGHING_SECONDS = 0.05;

static void make_sockets(int ends[2]) {
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    fatal_system("cannot make a socket");
}

void worker_stop(Worker *worker) {
  if (!worker->parent)
    return;
  if (worker->owner == getpid()) {
    // The parent reaps its child, which init may never do in a container.
    worker_recycle(worker);
    process_stop(worker->parent, 0);
  }
  if (worker->child)
    close(worker->channel);
  close(worker->control);
  close(worker->log_pipe);
  blocks_tally_free(worker->tally);
  worker->tally = NULL;
  worker->owner = worker->parent = worker->child = 0;
}

static void start_parent(Worker *worker, Arena *arena) {
  int control[2], log[2];
  make_sockets(control);
  log_pipe_make(log);
  int tally = 0;
  worker->tally = worker->coverage ? blocks_tally_new(worker->coverage, &tally) : NULL;
  ProcessSpec spec = {
      .argv = worker->argv,
      .environment = crash_environment(arena),
      .descriptors = {
          0, log[1],
          log[1], [WIRE_CONTROL_DESCRIPTOR] = control[1], [WIRE_TALLY_DESCRIPTOR] = tally}};
  // Or else each new child would look the same symbols up again.
  strings_push(arena, &spec.environment, "LD_BIND_NOW=1");
  // A compiler frees and allocates thousands of small objects for each program.
  strings_push(arena, &spec.environment,
               "GLIBC_TUNABLES=glibc.malloc.tcache_count=512:"
               "glibc.malloc.top_pad=4194304:glibc.malloc.trim_threshold=67108864");
  confine(&spec, arena, worker->argv, worker->coverage);
  worker->owner = getpid();
  worker->parent = process_spawn(&spec);
  worker->control = control[0];
  worker->log_pipe = log[0];
  if (worker->parent < 0)
    fatal_system("cannot run %s", worker->argv.at[0]);
  close(control[1]);
  close(log[1]);
  if (tally)
    close(tally);
}

static bool readable_within(Watch *watch, int descriptor, double seconds) {
  double deadline = monotonic_seconds() + seconds;
  while (!watch_poll(watch, descriptor))
    if (monotonic_seconds() > deadline)
      return false;
  return true;
}

// A new parent gets two chances, since something outside may kill it as it loads.
static void start_child(Worker *worker, Arena *arena, bool is_last_chance) {
  bool is_first = !worker->parent;
  if (is_first)
    start_parent(worker, arena);
  int channel[2];
  make_sockets(channel);
  // A child that is stopped in mid-message must not stop us too.
  struct timeval patience = {MESSAGE_SECONDS};
  setsockopt(channel[0], SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
  setsockopt(channel[0], SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  bool sent = wire_send_channel(worker->control, channel[1]);
  close(channel[1]);
  Watch watch = watch_start(arena, worker->parent, worker->log_pipe, (Limits){0});
  if (sent && readable_within(&watch, worker->control, START_SECONDS) &&
      wire_receive_number(worker->control, &worker->child)) {
    worker->channel = channel[0];
    worker->served = 0;
    worker->base_megabytes = usage_of(worker->child).megabytes;
    return;
  }
  close(channel[0]);
  const char *log = watch_finish(&watch);
  worker_stop(worker);
  if (is_first && is_last_chance)
    fatal("the worker `%s` did not start:\n%s", strings_join(arena, worker->argv, " "), log);
  start_child(worker, arena, is_first);
}

// Gives the child a moment to end, and then ends it. Returns its wait status, or that of SIGKILL
// when the parent is gone too. Adds to the log.
static int reap_child(Worker *worker, Watch *watch) {
  // Not only close: a fork of ours may hold the socket too.
  shutdown(worker->channel, SHUT_RDWR);
  kill(-worker->parent, SIGCONT);
  watch->limits.seconds = DYING_SECONDS;
  watch->limits.megabytes = fmax(watch->limits.megabytes, watch->peak_megabytes) + DYING_MEGABYTES;
  watch_restart_clocks(watch);
  while (!watch_poll(watch, worker->control))
    if (watch_check(watch).kind) {
      kill(worker->child, SIGKILL);
      break;
    }
  int status;
  if (!wire_receive_number(worker->control, &status))
    status = SIGKILL;
  close(worker->channel);
  worker->child = 0;
  return status;
}

static Watch watch_child(const Worker *worker, Arena *arena, size_t program_size) {
  return watch_start(arena, worker->child, worker->log_pipe,
                     (Limits){run_seconds(worker->hang_seconds, program_size),
                              worker->base_megabytes,
                              run_megabytes(program_size, worker->is_screening)});
}

void worker_recycle(Worker *worker) {
  if (!worker->child || worker->owner != getpid())
    return;
  Arena arena = {0};
  Watch watch = watch_child(worker, &arena, 0);
  reap_child(worker, &watch);
  arena_free(&arena);
}

// What a compiler leaks in runs too short to be watched must not be laid on a later one.
static bool is_worn_out(Worker *worker, const Watch *watch) {
  if (++worker->served == RUNS_PER_CHILD)
    return true;
  double megabytes = watch->peak_megabytes;
  if (watch->checked - worker->last_weighed > WEIGHING_SECONDS) {
    worker->last_weighed = watch->checked;
    megabytes = usage_of(worker->child).megabytes;
  }
  return megabytes - worker->base_megabytes > run_megabytes(0, worker->is_screening) / 2;
}

// False when the child has ended or passed a limit.
static bool await_reply(const Worker *worker, Watch *watch, Overrun *overrun) {
  // A process that the compiler has forked may keep the channel open, so the parent is asked too.
  while (!watch_poll(watch, worker->channel)) {
    if (poll(&(struct pollfd){worker->control, POLLIN}, 1, 0) > 0)
      return false;
    *overrun = watch_check(watch);
    if (overrun->kind)
      return false;
  }
  return true;
}

// False when the result may say nothing about the program: something outside has killed or stopped
// the child, or earlier runs have filled its memory.
static bool attempt(Worker *worker, Symbolizer *symbolizer, Arena *arena, Message request,
                    RunResult *result) {
  if (!worker->child)
    start_child(worker, arena, false);
  Watch watch = watch_child(worker, arena, strlen(request.second));
  Overrun overrun = {OVERRUN_NONE};
  Message reply;
  bool sent = wire_send(worker->channel, request);
  if (sent && await_reply(worker, &watch, &overrun) &&
      wire_receive(worker->channel, arena, &reply)) {
    const char *said = *reply.second ? reply.second : buffer_text(&watch.log);
    *result = (RunResult){(RunStatus)reply.code, reply.first, diagnostic_excerpt(arena, said), ""};
    if (is_worn_out(worker, &watch))
      worker_recycle(worker);
    return true;
  }
  if (overrun.kind)
    kill(worker->child, SIGXCPU);
  int status = reap_child(worker, &watch);
  const char *log = watch_finish(&watch);
  if (overrun.kind) {
    *result = hang_result(symbolizer, arena, overrun, log);
    return overrun.kind != OVERRUN_STOP &&
           (overrun.kind != OVERRUN_MEMORY || !worker->served || worker->is_screening);
  }
  if (was_killed_from_outside(status)) {
    *result = killed_result(arena, status);
    return false;
  }
  *result = crash_result(symbolizer, arena, status, log);
  if (strstr(log, WIRE_REPARSE_NOTE))
    result->status = RUN_NO_ROUND_TRIP;
  return sent;
}

// False when breakpoints may be what made the run pass its limit. They do not fire again.
static bool settle_tally(Worker *worker, RunStatus status) {
  if (!worker->tally || blocks_are_traced(worker->tally))
    return true;
  worker->new_blocks += atomic_exchange(&worker->tally->new_blocks, 0);
  return atomic_exchange(&worker->tally->traps, 0) < SLOW_TRAP_COUNT || status != RUN_HUNG;
}

int worker_take_new_blocks(Worker *worker) {
  int count = worker->new_blocks;
  worker->new_blocks = 0;
  return count;
}

RunResult worker_run(Worker *worker, Symbolizer *symbolizer, Arena *arena, const char *pipeline,
                     const char *program) {
  if (strlen(program) >= WIRE_MAX_TEXT)
    return (RunResult){
        RUN_INPUT_REJECTED, "",
        arena_printf(arena, "the program is too large for a worker, past the limit of %d MiB",
                     WIRE_MAX_TEXT >> 20),
        ""};
  if (worker->owner != getpid())
    worker_stop(worker);
  Message request = {worker->is_screening, pipeline, program};
  RunResult result;
  do {
    if (!attempt(worker, symbolizer, arena, request, &result))
      attempt(worker, symbolizer, arena, request, &result);
  } while (!settle_tally(worker, result.status));
  return result;
}
