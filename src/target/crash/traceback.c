#include "target/crash/traceback.h"

#include "target/crash/crash.h"

enum { SITE_FRAMES = 2 };

static bool is_bug(const char *exception) {
  static const char *const bugs[] = {"AssertionError",    "AttributeError",    "IndexError",
                                     "KeyError",          "NameError",         "OverflowError",
                                     "RecursionError",    "StopIteration",     "TypeError",
                                     "UnboundLocalError", "ZeroDivisionError", "struct.error"};
  return strings_contain((Strings){(const char **)bugs, COUNT_OF(bugs)}, exception);
}

// `  File "/a/b.py", line 3, in f` is `b.py:3:f`.
static const char *frame_name(Arena *arena, const char *line) {
  static const char marker[] = "\", line ";
  const char *end = strstr(line, marker), *function = end ? strstr(end, ", in ") : NULL;
  if (!function)
    return NULL;
  const char *start = end, *number = end + strlen(marker);
  while (!strchr("/\"", start[-1]))
    start--;
  return arena_printf(arena, "%.*s:%.*s:%s", (int)(end - start), start, (int)(function - number),
                      number, function + strlen(", in "));
}

bool traceback_result(Arena *arena, const char *log, RunResult *result) {
  static const char heading[] = "Traceback (most recent call last):\n";
  const char *last = NULL;
  for (const char *at = log; (at = strstr(at, heading)); at++)
    last = at + strlen(heading);
  if (!last)
    return false;
  Strings lines = text_split(arena, last, "\n"), frames = {0};
  int at = 0;
  for (; at < lines.count && *lines.at[at] == ' '; at++)
    if (text_starts_with(lines.at[at], "  File \"") && frame_name(arena, lines.at[at]))
      strings_push(arena, &frames, frame_name(arena, lines.at[at]));
  if (at == lines.count || !frames.count)
    return false;
  const char *exception = arena_strndup(arena, lines.at[at], strcspn(lines.at[at], ":"));
  if (!is_bug(exception)) {
    *result =
        (RunResult){RUN_DECLINED, "", diagnostic_excerpt(arena, strstr(last, lines.at[at])), ""};
    return true;
  }
  Strings site = {0};
  for (int i = frames.count - 1; i >= 0 && site.count < SITE_FRAMES; i--)
    strings_push(arena, &site, frames.at[i]);
  *result =
      (RunResult){RUN_CRASHED, "", diagnostic_excerpt(arena, last - strlen(heading)),
                  arena_printf(arena, "%s in %s", exception, strings_join(arena, site, " < ")),
                  frames.at[frames.count - 1]};
  return true;
}
