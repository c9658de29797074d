// A typed error with its place in the input.
#ifndef HLOFUZZ_SUPPORT_DIAG_H
#define HLOFUZZ_SUPPORT_DIAG_H

#include "support/fatal.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum {
  DIAG_NONE,
  DIAG_SYNTAX,
  DIAG_SHAPE,
  DIAG_ELEMENT_TYPE,
  DIAG_INDEX_OUT_OF_BOUNDS,
  DIAG_INVALID_ATTRIBUTE,
  DIAG_MISSING_ATTRIBUTE,
  DIAG_OPERAND_COUNT,
  DIAG_STRUCTURE,   // regions, terminators, symbols, dominance
  DIAG_UNDEFINED,   // undefined behaviour at run time
  DIAG_FAILED,      // a `check.expect_*` op does not hold, or a pass declines
  DIAG_UNSUPPORTED, // maybe valid, but hlofuzz cannot judge it
  DIAG_USAGE,       // a wrong argument, or a set-up error
} DiagKind;

typedef struct {
  int line, column; // from 1, or 0 when unknown
} Location;

// Zero-initialize to use.
typedef struct {
  DiagKind kind;
  Location location;
  char message[1024];
} Diag;

// Keeps the first error only. Returns false, so that a caller can `return diag_set(...)`.
bool diag_set(Diag *diag, DiagKind kind, Location location, const char *format, ...) PRINTF_LIKE(4);
bool diag_vset(Diag *diag, DiagKind kind, Location location, const char *format, va_list args);
bool diag_usage(Diag *diag, const char *format, ...) PRINTF_LIKE(2);

const char *diag_kind_name(DiagKind kind);
int diag_exit_status(const Diag *diag);
// Prints `path:line:column: error: kind: message`.
void diag_print(FILE *stream, const char *path, const Diag *diag);

#define TRY(passed)                                                                                \
  do {                                                                                             \
    if (!(passed))                                                                                 \
      return false;                                                                                \
  } while (0)

#endif
