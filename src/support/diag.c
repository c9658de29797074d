#include "support/diag.h"

bool diag_vset(Diag *diag, DiagKind kind, Location location, const char *format, va_list args) {
  if (diag->kind == DIAG_NONE) {
    diag->kind = kind;
    diag->location = location;
    vsnprintf(diag->message, sizeof diag->message, format, args);
  }
  return false;
}

bool diag_set(Diag *diag, DiagKind kind, Location location, const char *format, ...) {
  va_list args;
  va_start(args, format);
  diag_vset(diag, kind, location, format, args);
  va_end(args);
  return false;
}

bool diag_usage(Diag *diag, const char *format, ...) {
  va_list args;
  va_start(args, format);
  diag_vset(diag, DIAG_USAGE, (Location){0}, format, args);
  va_end(args);
  return false;
}

const char *diag_kind_name(DiagKind kind) {
  static const char *const names[] = {
      [DIAG_NONE] = "none",
      [DIAG_SYNTAX] = "syntax",
      [DIAG_SHAPE] = "shape",
      [DIAG_ELEMENT_TYPE] = "element type",
      [DIAG_INDEX_OUT_OF_BOUNDS] = "index out of bounds",
      [DIAG_INVALID_ATTRIBUTE] = "invalid attribute",
      [DIAG_MISSING_ATTRIBUTE] = "missing attribute",
      [DIAG_OPERAND_COUNT] = "operand count",
      [DIAG_STRUCTURE] = "structure",
      [DIAG_UNDEFINED] = "undefined behaviour",
      [DIAG_FAILED] = "failed",
      [DIAG_UNSUPPORTED] = "unsupported",
      [DIAG_USAGE] = "usage",
  };
  return names[kind];
}

int diag_exit_status(const Diag *diag) {
  switch (diag->kind) {
  case DIAG_NONE:
    return EXIT_CLEAN;
  case DIAG_USAGE:
    return EXIT_USAGE;
  case DIAG_UNSUPPORTED:
    return EXIT_UNSUPPORTED;
  default:
    return EXIT_FINDING;
  }
}

void diag_print(FILE *stream, const char *path, const Diag *diag) {
  fputs(path, stream);
  if (diag->location.line)
    fprintf(stream, ":%d:%d", diag->location.line, diag->location.column);
  fprintf(stream, ": error: %s: %s\n", diag_kind_name(diag->kind), diag->message);
}
