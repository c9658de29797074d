#include "target/command/inside/log_lines.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Only in the thread that began the run.
static _Thread_local bool gathers;
static char line[1 << 12];
static size_t length;

static ssize_t write_now(int descriptor, const void *data, size_t size) {
  static ssize_t (*next)(int, const void *, size_t);
  if (!next)
    next = (ssize_t(*)(int, const void *, size_t))dlsym(RTLD_NEXT, "write");
  return next(descriptor, data, size);
}

// Any other run has a pipe.
void log_lines_begin(void) {
  struct stat status;
  gathers = fstat(STDERR_FILENO, &status) == 0 && S_ISREG(status.st_mode);
}

void log_lines_flush(void) {
  if (length)
    TEMP_FAILURE_RETRY(write_now(STDERR_FILENO, line, length));
  length = 0;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's are reserved
ssize_t write(int descriptor, const void *data, size_t size) {
  if (descriptor != STDERR_FILENO || !gathers)
    return write_now(descriptor, data, size);
  if (size > sizeof line - length) {
    log_lines_flush();
    return write_now(descriptor, data, size);
  }
  memcpy(line + length, data, size);
  length += size;
  if (memchr(data, '\n', size))
    log_lines_flush();
  return (ssize_t)size;
}
