#include "target/process/watch.h"

#include "support/process.h"
#include "target/process/usage.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
  DEFAULT_HANG_SECONDS = 3,
  // With the engine's half of it, and what both hold anyway, a job stays under 2 GB.
  DEFAULT_MEMORY_MB = 512,
  MEMORY_PER_PROGRAM_BYTE = 100,
  // A wrapper sleeps while a server does its work, so sleep gets more time than work does.
  SLEEP_FACTOR = 5,
  SLOW_WAIT_FACTOR = 10,
  // Memory fills at a few megabytes a millisecond.
  CHECK_MILLISECONDS = 20,
  LOG_HEAD = 8 << 10,
  LOG_TAIL = 120 << 10, // room for the deepest stack that is printed
  PIPE_CAPACITY = 64 << 10,
};

// A longer gap means that we did not run ourselves, and cannot know what the compiler did.
static const double LONGEST_GAP_SECONDS = 0.25;

static double positive_setting(const char *name, const char *unit, double otherwise) {
  const char *text = getenv(name);
  if (!text || !*text)
    return otherwise;
  char *end;
  double value = strtod(text, &end);
  if (*end || !(value > 0 && value < 1e6))
    fatal("%s must be a positive number of %s, not '%s'", name, unit, text);
  return value;
}

double hang_seconds(void) {
  return positive_setting("HLOFUZZ_HANG_SECONDS", "seconds", DEFAULT_HANG_SECONDS);
}

double run_seconds(double least, size_t program_size) {
  return least * (double)(1 + (program_size >> 19));
}

double run_megabytes(size_t program_size, bool is_screening) {
  return positive_setting("HLOFUZZ_MEMORY_MB", "megabytes", DEFAULT_MEMORY_MB) /
             (1 + is_screening) +
         (double)(program_size * MEMORY_PER_PROGRAM_BYTE >> 20);
}

void log_pipe_make(int ends[2]) {
  if (pipe2(ends, O_CLOEXEC) != 0 || fcntl(ends[0], F_SETFL, O_NONBLOCK) != 0)
    fatal_system("cannot make a pipe");
}

Watch watch_start(Arena *arena, pid_t pid, int log_pipe, Limits limits) {
  Watch watch = {pid, log_pipe, {.arena = arena}, limits, .checked = monotonic_seconds()};
  watch_restart_clocks(&watch);
  return watch;
}

void watch_restart_clocks(Watch *watch) {
  watch->cpu_at_first_check = -1;
  watch->seconds_asleep = 0;
}

static void collect_log(Watch *watch) {
  char chunk[PIPE_CAPACITY];
  ssize_t got = TEMP_FAILURE_RETRY(read(watch->log_pipe, chunk, sizeof chunk));
  if (got == 0)
    watch->log_pipe = -1;
  Buffer *log = &watch->log;
  if (log->length > LOG_HEAD + LOG_TAIL) {
    memmove(log->data + LOG_HEAD, log->data + log->length - LOG_TAIL, LOG_TAIL + 1);
    log->length = LOG_HEAD + LOG_TAIL;
  }
  for (ssize_t i = 0; i < got; i++)
    chunk[i] = chunk[i] ? chunk[i] : ' ';
  if (got > 0) {
    buffer_append(log, chunk, (size_t)got);
    watch->logged += (size_t)got;
  }
}

bool watch_poll(Watch *watch, int descriptor) {
  struct pollfd ends[] = {{descriptor, POLLIN}, {watch->log_pipe, POLLIN}};
  if (poll(ends, COUNT_OF(ends), CHECK_MILLISECONDS) <= 0)
    return false;
  if (ends[1].revents)
    collect_log(watch);
  return ends[0].revents != 0;
}

// Time in the queue for a processor counts toward no limit, so that load causes no hang. Nor does
// waiting for us to empty the pipe. A disk, or a parent that has yet to reap, is slow under load.
static double share_asleep(const Watch *watch, Usage usage) {
  if (usage.is_runnable || watch->logged - watch->logged_when_checked >= PIPE_CAPACITY / 2)
    return 0;
  return usage.awaits_disk || !usage.is_alive ? 1.0 / SLOW_WAIT_FACTOR : 1;
}

static Overrun first_overrun(const Watch *watch, Usage usage) {
  Arena *arena = watch->log.arena;
  Limits limits = watch->limits;
  double longest_sleep = limits.seconds * SLEEP_FACTOR;
  if (usage.megabytes - limits.base_megabytes > limits.megabytes)
    return (Overrun){OVERRUN_MEMORY,
                     arena_printf(arena, "it takes more than %g MB of memory", limits.megabytes)};
  if (usage.cpu_seconds - watch->cpu_at_first_check > limits.seconds)
    return (Overrun){OVERRUN_TIME,
                     arena_printf(arena, "still %s after %g s of processor time",
                                  watch->logged >> 20 ? "flooding standard error" : "running",
                                  limits.seconds)};
  if (watch->seconds_asleep <= longest_sleep)
    return (Overrun){OVERRUN_NONE};
  if (usage.is_stopped)
    return (Overrun){OVERRUN_STOP, arena_printf(arena, "no answer after %g s, stopped by a signal",
                                                longest_sleep)};
  return (Overrun){OVERRUN_SLEEP, arena_printf(arena, "no answer after %g s, asleep or deadlocked",
                                               longest_sleep)};
}

Overrun watch_check(Watch *watch) {
  double now = monotonic_seconds(), waited = now - watch->checked;
  if (waited * 1000 < CHECK_MILLISECONDS)
    return (Overrun){OVERRUN_NONE};
  Usage usage = usage_of(watch->pid);
  // Nearly every run ends before its first check, and so never pays for reading the clock.
  if (watch->cpu_at_first_check < 0)
    watch->cpu_at_first_check = usage.cpu_seconds;
  watch->seconds_asleep += fmin(waited, LONGEST_GAP_SECONDS) * share_asleep(watch, usage);
  watch->peak_megabytes = fmax(watch->peak_megabytes, usage.megabytes);
  watch->checked = now;
  watch->logged_when_checked = watch->logged;
  return first_overrun(watch, usage);
}

const char *watch_finish(Watch *watch) {
  if (watch->log_pipe >= 0)
    collect_log(watch);
  return buffer_text(&watch->log);
}
