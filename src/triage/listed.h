// The bugs that hlofuzz has found before, which are installed with it.
#ifndef HLOFUZZ_TRIAGE_LISTED_H
#define HLOFUZZ_TRIAGE_LISTED_H

#include "triage/reduce.h"

typedef struct {
  const char *name, *description;
  const char *report; // the address of a public one, or NULL
  const char *cause;
  FindingKind kind;
  Strings ops;
} ListedBug;

// The one that fails in the same way, with the same cause, and with no op that the reproducer
// lacks. Or NULL.
const ListedBug *listed_bug_of(const Reproducer *reproducer);

#endif
