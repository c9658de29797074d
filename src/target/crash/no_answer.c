#include "target/crash/no_answer.h"

#include "support/process.h"
#include "target/crash/crash.h"
#include "target/worker/wire.h"

#include <signal.h>

#define KILLED "the target was killed twice from outside"
#define NO_PROGRAM "the target printed no program"

enum { QUOTED_BYTES = 60 };

bool was_killed_from_outside(int wait_status) {
  int number = fatal_signal(wait_status);
  return number == SIGKILL || number == SIGTERM || number == SIGINT || number == SIGHUP;
}

RunResult killed_result(Arena *arena, int wait_status) {
  int number = fatal_signal(wait_status);
  return (RunResult){RUN_DECLINED, "",
                     arena_printf(arena, KILLED ", by %s%s", signal_name(arena, number),
                                  number == SIGKILL ? ", as when the machine lacks memory" : ""),
                     ""};
}

static const char *past_blanks(const char *text) { return text + strspn(text, " \n"); }

bool starts_like_program(const char *output) {
  static const char *const starts[] = {"module", "builtin.module", "func", "\"", "#", "!", "//"};
  for (int i = 0; i < COUNT_OF(starts); i++)
    if (text_starts_with(past_blanks(output), starts[i]))
      return true;
  return false;
}

RunResult no_program_result(Arena *arena, const char *output) {
  const char *start = past_blanks(output);
  size_t length = strcspn(start, "\n");
  const char *quoted = arena_strndup(arena, start, length < QUOTED_BYTES ? length : QUOTED_BYTES);
  return (RunResult){
      RUN_DECLINED, "",
      *quoted ? arena_printf(arena, NO_PROGRAM ", but: %s", diagnostic_excerpt(arena, quoted))
              : NO_PROGRAM ": its output is empty",
      ""};
}

bool gave_no_answer(RunResult result) {
  return result.status == RUN_DECLINED && (text_equal(result.diagnostic, WIRE_TOO_LARGE) ||
                                           text_starts_with(result.diagnostic, KILLED) ||
                                           text_starts_with(result.diagnostic, NO_PROGRAM));
}
