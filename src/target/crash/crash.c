#include "target/crash/crash.h"

#include "target/crash/function_names.h"

#include "support/buffer.h"
#include "support/files.h"
#include "support/json.h"
#include "support/process.h"

#include <ctype.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

enum {
  SITE_FRAMES = 3,
  CULPRIT_FRAMES = 16,
  SHOWN_FRAMES = 24,
  OVERFLOW_FRAMES = 200, // every reporter stops at about 256
  RECURSION_REPEATS = 3,
  MAX_REASON = 200,
  MAX_EXCERPT = 4096,
  SHELL_SIGNAL_BASE = 128,
};

// What ASan holds back of freed memory counts toward a run's limit, and is 256 MB by default.
#define SMALL_QUARANTINE "quarantine_size_mb=48:"

typedef struct {
  const char *path;
  uint64_t offset;
} Frame;

typedef struct {
  const char *before; // what was written ahead of the first frame
  Frame *frames;
  int count;
  bool starts_at_fault; // the first frame is the faulting instruction, not a return address
} Stack;

Strings crash_environment(Arena *arena) {
  static const char *const sanitizers[] = {"ASAN_OPTIONS", "UBSAN_OPTIONS"};
  Strings settings = {0};
  for (int i = 0; i < COUNT_OF(sanitizers); i++) {
    const char *given = getenv(sanitizers[i]);
    strings_push(arena, &settings,
                 arena_printf(arena, "%s=%s%s:symbolize=0:log_path=stderr:%s", sanitizers[i],
                              i ? "" : SMALL_QUARANTINE, given ? given : "",
                              i ? "print_stacktrace=1" : "detect_leaks=0"));
  }
  strings_push(arena, &settings, "LLVM_DISABLE_SYMBOLIZATION");
  strings_push(arena, &settings, "LLVM_ENABLE_SYMBOLIZER_MARKUP");
  strings_push(
      arena, &settings,
      arena_printf(arena, "LLVM_SYMBOLIZER_PATH=%s", helper_path(arena, "hlofuzz-no-symbols")));
  return settings;
}

int fatal_signal(int wait_status) {
  if (WIFSIGNALED(wait_status))
    return WTERMSIG(wait_status);
  int number = WEXITSTATUS(wait_status) - SHELL_SIGNAL_BASE;
  return number > 0 && number <= SIGSYS ? number : 0;
}

// What follows the marker on its line, or NULL.
static const char *line_after(Arena *arena, const char *log, const char *marker) {
  const char *at = strstr(log, marker);
  if (!at)
    return NULL;
  at += strlen(marker);
  return arena_strndup(arena, at, strcspn(at, "\n"));
}

bool is_crash(int wait_status, const char *log) {
  return fatal_signal(wait_status) ||
         (wait_status != 0 && (strstr(log, "Sanitizer: ") || strstr(log, "LLVM ERROR: ") ||
                               strstr(log, ": runtime error: ")));
}

static const char *without_numbers(Arena *arena, const char *text) {
  Buffer plain = {.arena = arena};
  for (const char *at = text; *at && plain.length < MAX_REASON;) {
    bool is_number = isdigit((unsigned char)at[*at == '-']);
    buffer_putc(&plain, is_number ? 'N' : *at);
    at += *at == '-' && is_number;
    if (is_number && text_starts_with(at, "0x"))
      at += 2 + strspn(at + 2, "0123456789abcdefABCDEF");
    else
      at += is_number ? strspn(at, "0123456789") : 1;
  }
  return buffer_text(&plain);
}

static const char *crash_reason(Arena *arena, int wait_status, const char *log) {
  static const char *const markers[] = {
      "runtime error: ", "Assertion `",       "LLVM ERROR: ",   "UNREACHABLE executed",
      "Check failed: ",  "terminate called ", "RuntimeError: ", "ValueError: "};
  const char *error = line_after(arena, log, "ERROR: AddressSanitizer: ");
  if (error) {
    const char *end = strstr(error, " on ");
    return without_numbers(arena, end ? arena_strndup(arena, error, (size_t)(end - error)) : error);
  }
  for (int i = 0; i < COUNT_OF(markers); i++) {
    const char *rest = line_after(arena, log, markers[i]);
    // The place of an `llvm_unreachable` is a path of the machine that built it.
    if (rest)
      return without_numbers(
          arena,
          arena_printf(arena, "%s%s", markers[i],
                       text_starts_with(rest, " at ") ? "" : diagnostic_excerpt(arena, rest)));
  }
  int number = fatal_signal(wait_status);
  return number ? signal_name(arena, number)
                : arena_printf(arena, "exit status %d", WEXITSTATUS(wait_status));
}

static const char *file_name(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? slash + 1 : path;
}

static bool is_system_library(const char *path) {
  static const char *const libraries[] = {"libc.so", "libm.so",    "libstdc++", "libc++",
                                          "libgcc",  "libpthread", "ld-linux",  "linux-vdso"};
  return text_starts_with_any(file_name(path), libraries, COUNT_OF(libraries));
}

static bool parse_frame(Arena *arena, const char *line, Frame *frame) {
  const char *plus = NULL, *absolute = strstr(line, "(/");
  // The path itself may hold either.
  for (const char *at = line; (at = strstr(at, "+0x")); at++)
    plus = at;
  const char *open = plus ? memrchr(line, '(', (size_t)(plus - line)) : NULL;
  open = open && absolute && absolute < open ? absolute : open;
  if (open)
    *frame = (Frame){arena_strndup(arena, open + 1, (size_t)(plus - open - 1)),
                     strtoull(plus + 1, NULL, 16)};
  return open != NULL;
}

// The first stack only: a sanitizer goes on to say where the memory was allocated.
static Stack parse_stack(Arena *arena, const char *log) {
  Stack stack = {.before = log};
  bool started = false;
  for (const char *at = log; *at; at += *at == '\n') {
    const char *line = arena_strndup(arena, at, strcspn(at, "\n"));
    const char *first = line + strspn(line, " ");
    bool is_frame = first[0] == '#' && isdigit((unsigned char)first[1]);
    if (started && !is_frame)
      break;
    if (is_frame && !started)
      stack.before = arena_strndup(arena, log, (size_t)(at - log));
    started |= is_frame;
    Frame frame;
    if (is_frame && parse_frame(arena, line, &frame))
      PUSH(arena, stack.frames, stack.count, frame);
    at += strlen(line);
  }
  // LLVM prints from inside its handler, which the C library's signal frame ends.
  if (strstr(stack.before, "Stack dump:") || strstr(stack.before, "PLEASE submit"))
    for (bool in_handler = true; in_handler && stack.count; stack.count--)
      in_handler = !is_system_library(stack.frames++->path);
  return stack;
}

// A function with no name can die at several places, so only a stack that is shown has the exact
// one.
typedef enum { BY_FUNCTION, BY_INSTRUCTION } Precision;

static Strings frame_names(Symbolizer *symbolizer, Arena *arena, const Stack *stack, int index,
                           Precision precision) {
  Frame frame = stack->frames[index];
  // A return address may lie just past the end of its function.
  uint64_t inside = frame.offset - (index > 0 || !stack->starts_at_fault);
  Strings names = symbolizer_find(symbolizer, frame.path, inside).functions;
  if (!names.count)
    strings_push(
        arena, &names,
        arena_printf(arena, "%s+0x%" PRIx64, file_name(frame.path),
                     precision == BY_FUNCTION ? function_start(frame.path, inside) : frame.offset));
  return names;
}

static void add_site_names(Symbolizer *symbolizer, Arena *arena, const Stack *stack, int index,
                           Strings *site) {
  if (is_system_library(stack->frames[index].path))
    return;
  Strings names = frame_names(symbolizer, arena, stack, index, BY_FUNCTION);
  for (int i = 0; i < names.count; i++)
    if (!is_shared_code(names.at[i]) && !strings_contain(*site, names.at[i]))
      strings_push(arena, site, names.at[i]);
}

// Where the stack runs out is chance, so an overflow is named by the cycle, in sorted order.
static Strings recursing_functions(Symbolizer *symbolizer, Arena *arena, const Stack *stack) {
  Strings cycle = {0};
  for (int i = 0; i < stack->count; i++) {
    int repeats = 0;
    for (int j = 0; j < stack->count; j++)
      repeats += stack->frames[j].offset == stack->frames[i].offset;
    if (repeats >= RECURSION_REPEATS)
      add_site_names(symbolizer, arena, stack, i, &cycle);
  }
  strings_sort(cycle);
  return cycle;
}

// A chain of accessors would fill the site, so only its first stays, ahead of whoever called it.
static Strings top_functions(Symbolizer *symbolizer, Arena *arena, const Stack *stack) {
  Strings site = {0};
  for (int i = 0; i < stack->count && site.count < SITE_FRAMES; i++) {
    add_site_names(symbolizer, arena, stack, i, &site);
    if (site.count == 2 && is_core_ir(site.at[0]) && is_core_ir(site.at[1]))
      site.count--;
  }
  return site;
}

// The innermost function of the compiler that few bugs share. One without a name is most often a
// helper of its caller, and is taken only where no named one follows.
static const char *find_culprit(Symbolizer *symbolizer, Arena *arena, const Stack *stack) {
  Strings names = {0};
  const char *unnamed = NULL;
  for (int i = 0, seen = 0; i < stack->count && i < CULPRIT_FRAMES; i++) {
    add_site_names(symbolizer, arena, stack, i, &names);
    for (; seen < names.count; seen++) {
      const char *name = names.at[seen];
      if (is_driver(name))
        return unnamed;
      if (strstr(name, "+0x"))
        unnamed = unnamed ? unnamed : name;
      else if (!is_core_ir(name) && !builds_op(name))
        return without_lambdas(arena, name);
    }
  }
  return unnamed;
}

// A finding's files are UTF-8, whatever the compiler wrote.
static const char *as_utf8(Arena *arena, const char *text) {
  json_t *json = json_text(text);
  const char *valid = arena_strdup(arena, json_string_value(json));
  json_decref(json);
  return valid;
}

const char *diagnostic_excerpt(Arena *arena, const char *text) {
  size_t length = strlen(text);
  if (length <= MAX_EXCERPT)
    return length ? as_utf8(arena, text) : text;
  return as_utf8(arena, arena_printf(arena, "%.*s\n[...]\n%s", MAX_EXCERPT / 2, text,
                                     text + length - MAX_EXCERPT / 2));
}

static const char *describe(Symbolizer *symbolizer, Arena *arena, const char *cause,
                            const Stack *stack) {
  Buffer text = {.arena = arena};
  buffer_printf(&text, "%s\n%s", cause, diagnostic_excerpt(arena, stack->before));
  for (int i = 0; i < stack->count && i < SHOWN_FRAMES; i++) {
    Strings names = frame_names(symbolizer, arena, stack, i, BY_INSTRUCTION);
    for (int j = 0; j < names.count; j++)
      buffer_printf(&text, "  #%d %s\n", i, names.at[j]);
  }
  return buffer_text(&text);
}

RunResult crash_result(Symbolizer *symbolizer, Arena *arena, int wait_status, const char *log) {
  Stack stack = parse_stack(arena, log);
  stack.starts_at_fault = fatal_signal(wait_status) != SIGABRT;
  const char *cause = crash_reason(arena, wait_status, log);
  Strings site;
  const char *culprit = NULL;
  if (stack.count >= OVERFLOW_FRAMES &&
      (text_equal(cause, "SIGSEGV") || text_equal(cause, "stack-overflow"))) {
    cause = "stack overflow";
    site = recursing_functions(symbolizer, arena, &stack);
  } else {
    site = top_functions(symbolizer, arena, &stack);
    culprit = find_culprit(symbolizer, arena, &stack);
  }
  site.count = site.count < SITE_FRAMES ? site.count : SITE_FRAMES;
  return (RunResult){RUN_CRASHED, "", describe(symbolizer, arena, cause, &stack),
                     arena_printf(arena, "%s%s%s", cause, site.count ? " in " : "",
                                  strings_join(arena, site, " < ")),
                     .culprit = culprit};
}

RunResult hang_result(Symbolizer *symbolizer, Arena *arena, Overrun overrun, const char *log) {
  static const char *const sites[] = {[OVERRUN_TIME] = "",
                                      [OVERRUN_MEMORY] = "memory",
                                      [OVERRUN_SLEEP] = "asleep",
                                      [OVERRUN_STOP] = "stopped"};
  Stack stack = parse_stack(arena, log);
  return (RunResult){RUN_HUNG, "", describe(symbolizer, arena, overrun.text, &stack),
                     sites[overrun.kind], .culprit = find_culprit(symbolizer, arena, &stack)};
}
