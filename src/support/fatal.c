#include "support/fatal.h"

#include <err.h>
#include <stdarg.h>
#include <stdlib.h>

void fatal(const char *format, ...) {
  va_list args;
  va_start(args, format);
  vwarnx(format, args);
  va_end(args);
  exit(EXIT_USAGE);
}

void fatal_system(const char *format, ...) {
  va_list args;
  va_start(args, format);
  vwarn(format, args);
  va_end(args);
  exit(EXIT_USAGE);
}

void bug(const char *format, ...) {
  va_list args;
  va_start(args, format);
  vwarnx(format, args);
  va_end(args);
  abort();
}
