// The tries of rewrite patterns in one run of a pass, as MLIR's actions tell them.
#ifndef HLOFUZZ_TARGET_TRIES_H
#define HLOFUZZ_TARGET_TRIES_H

#include "target/target.h"

struct Compiler;

typedef struct {
  const char *label; // MLIR's own name for the pattern, which may be empty
  const char *root;  // the name of the op
  bool is_optional;  // its driver is content if it fails, which that of a conversion is not
  bool has_ended;    // or else the run died in it
  bool has_applied;  // false too where the target cannot tell
} PatternTry;

typedef struct {
  PatternTry *at;
  int count;
} PatternTries;

// False for a target that cannot tell. Under a limit, those that it skips are listed too. A worker
// that dies gives only the try that it died in.
bool target_list_tries(Target *target, Arena *arena, const Pass *pass, const char *program,
                       PatternTries *tries);
const char *try_name(Arena *arena, const PatternTry *each);

// The `list_tries` of an adapter.
bool worker_list_tries(struct Compiler *compiler, Arena *arena, const Pass *pass,
                       const char *program, PatternTries *tries);
bool command_list_tries(struct Compiler *compiler, Arena *arena, const Pass *pass,
                        const char *program, PatternTries *tries);

#endif
