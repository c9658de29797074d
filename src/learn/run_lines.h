// Reads the pipelines in a lit test's RUN lines, and never runs one of those lines.
#ifndef HLOFUZZ_LEARN_RUN_LINES_H
#define HLOFUZZ_LEARN_RUN_LINES_H

#include "support/map.h"
#include "target/target.h"

// Start with `RunLines run_lines = {target, {arena}}`.
typedef struct {
  Target *target;
  Map flags; // what each was found to mean
} RunLines;

// Those that the target can run, whatever the tool is called in the file. They last as `flags`
// does.
Strings pipelines_in_run_lines(RunLines *run_lines, const char *file);

#endif
