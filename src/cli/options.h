// The command line.
#ifndef HLOFUZZ_CLI_OPTIONS_H
#define HLOFUZZ_CLI_OPTIONS_H

#include "ir/dialect.h"
#include "target/target.h"

// A number that was not given is -1, and text is NULL.
typedef struct {
  Arena *arena;
  TargetSpec target;
  const char *pipeline, *engine, *out, *ops, *types, *known, *passes, *lower, *baseline, *pattern;
  const Language *language; // of --dialect
  int64_t time, runs, seed, jobs, count, size;
  Strings files;
} Options;

typedef struct {
  const char *name;
  int (*run)(const Options *options);
  const char *flags; // those that it accepts, between blanks
  int min_files, max_files;
  const char *usage, *summary;
} Command;

// `argv[0]` is the command's name. A mistake is fatal, and --help exits.
Options options_parse(Arena *arena, const Command *command, int argc, char **argv);

#endif
