#include "target/watch.h"

#include "support/files.h"
#include "support/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

enum {
  DEFAULT_HANG_SECONDS = 3,
  // Only a compiler that sleeps meets the wall clock, so it can wait out a loaded machine.
  WALL_CLOCK_FACTOR = 20,
  MEMORY_LIMIT_MB = 2048,
  CHECK_MILLISECONDS = 50,
  LOG_HEAD = 8 << 10,
  LOG_TAIL = 120 << 10, // room for the deepest stack that is printed
  PIPE_CAPACITY = 64 << 10,
};

typedef struct {
  double cpu_seconds, megabytes;
} Usage;

double hang_seconds(void) {
  const char *text = getenv("HLOFUZZ_HANG_SECONDS");
  if (!text || !*text)
    return DEFAULT_HANG_SECONDS;
  char *end;
  double seconds = strtod(text, &end);
  if (*end || !(seconds > 0 && seconds < 1e6))
    fatal("HLOFUZZ_HANG_SECONDS must be a positive number of seconds, not '%s'", text);
  return seconds;
}

void log_pipe_make(int ends[2]) {
  if (pipe2(ends, O_CLOEXEC) != 0 || fcntl(ends[0], F_SETFL, O_NONBLOCK) != 0)
    fatal_system("cannot make a pipe");
}

Watch watch_start(Arena *arena, pid_t pid, int log_pipe, double limit) {
  double now = monotonic_seconds();
  return (Watch){pid,           log_pipe, {.arena = arena}, now, now, .cpu_at_first_check = -1,
                 .limit = limit};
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
  if (got > 0)
    buffer_append(log, chunk, (size_t)got);
}

bool watch_poll(Watch *watch, int descriptor) {
  struct pollfd ends[] = {{descriptor, POLLIN}, {watch->log_pipe, POLLIN}};
  if (poll(ends, COUNT_OF(ends), CHECK_MILLISECONDS) <= 0)
    return false;
  if (ends[1].revents)
    collect_log(watch);
  return ends[0].revents != 0;
}

static void add_usage(Arena *arena, long pid, Usage *usage) {
  // Counted from the field after the command's name, which may itself hold spaces.
  enum { FIRST_TIME_FIELD = 11, LAST_TIME_FIELD = 14, RESIDENT_PAGES_FIELD = 21 };
  const char *stat = file_read(arena, arena_printf(arena, "/proc/%ld/stat", pid), NULL);
  const char *name_end = stat ? strrchr(stat, ')') : NULL;
  Strings fields = text_split(arena, name_end ? name_end + 1 : "", " ");
  if (fields.count <= RESIDENT_PAGES_FIELD)
    return;
  for (int i = FIRST_TIME_FIELD; i <= LAST_TIME_FIELD; i++)
    usage->cpu_seconds += strtod(fields.at[i], NULL) / (double)sysconf(_SC_CLK_TCK);
  usage->megabytes += strtod(fields.at[RESIDENT_PAGES_FIELD], NULL) * getpagesize() / (1 << 20);

  const char *path = arena_printf(arena, "/proc/%ld/task/%ld/children", pid, pid);
  const char *list = file_read(arena, path, NULL);
  Strings children = text_split(arena, list ? list : "", " \n");
  for (int i = 0; i < children.count; i++)
    add_usage(arena, strtol(children.at[i], NULL, 10), usage);
}

const char *watch_passed_limit(Watch *watch) {
  double now = monotonic_seconds(), waited = now - watch->checked;
  if (waited * 1000 < CHECK_MILLISECONDS)
    return NULL;
  // A long gap means that we were stopped ourselves, which is not the compiler's doing.
  if (waited > 1)
    watch->started += waited;
  watch->checked = now;

  Arena scratch = {0};
  Usage usage = {0};
  add_usage(&scratch, watch->pid, &usage);
  arena_free(&scratch);
  // Nearly every run ends before its first check, and so never pays for reading the clock.
  if (watch->cpu_at_first_check < 0)
    watch->cpu_at_first_check = usage.cpu_seconds;

  Arena *arena = watch->log.arena;
  double limit = watch->limit;
  if (usage.cpu_seconds - watch->cpu_at_first_check > limit)
    return arena_printf(arena, "still running after %g s of processor time", limit);
  if (usage.megabytes > MEMORY_LIMIT_MB)
    return arena_printf(arena, "still growing at %d MB of memory", MEMORY_LIMIT_MB);
  if (now - watch->started > limit * WALL_CLOCK_FACTOR)
    return arena_printf(arena, "no answer after %g s", limit * WALL_CLOCK_FACTOR);
  return NULL;
}

const char *watch_finish(Watch *watch) {
  if (watch->log_pipe >= 0)
    collect_log(watch);
  return buffer_text(&watch->log);
}
