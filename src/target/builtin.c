// Stands in for the built-in compiler until its passes exist: each leaves the program as it is.
#include "target/builtin.h"

RunResult builtin_run(Arena *arena, const Pass *pass, const char *program) {
  if (pass && !strings_contain(text_split(arena, "batch expand fold reify", " "), pass->name))
    return (RunResult){RUN_BAD_PIPELINE, "", "the choices are batch, expand, fold, reify", ""};
  return (RunResult){RUN_OK, program, "", ""};
}
