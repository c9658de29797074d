// The code that a finding is laid on. It is measured, by running the case again in parts.
#ifndef HLOFUZZ_TRIAGE_CAUSE_H
#define HLOFUZZ_TRIAGE_CAUSE_H

#include "oracle/judge.h"

typedef enum {
  CAUSE_NONE,
  CAUSE_PATTERN,
  CAUSE_FOLDER,
  CAUSE_FUNCTION,
  CAUSE_VERIFIER,
  CAUSE_PRINTER
} CauseKind;

// What is not known is NULL.
typedef struct {
  CauseKind kind;
  const char *name;           // "FoldCast", "my.add folder", "mlir::unrollLoop"
  const char *label;          // of a pattern, as MLIR's options want it
  const char *op;             // that it was at work on
  const char *source;         // `file:line`
  const char *before, *after; // the program on either side of the one rewrite
} Cause;

// NULL for CAUSE_NONE.
const char *cause_kind_name(CauseKind kind);

// `judge` is one that finds `finding` in the case. Allocates in the subject's arena.
Cause find_cause(Judge judge, const Case *subject, Pipeline pipeline, const Finding *finding);

#endif
