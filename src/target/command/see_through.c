#include "target/command/see_through.h"

#include "support/files.h"
#include "support/process.h"

#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SCRIPT_BYTES = 2048, LOOK_MICROSECONDS = 2000, START_SECONDS = 5 };

// The script is watched with this for its input file, so that the tool waits to be looked at.
static const char last_argument[] = "/dev/stdin";

static bool matches_any(const char *line, const char *const *patterns, int count) {
  for (int i = 0; i < count; i++)
    if (fnmatch(patterns[i], line, 0) == 0)
      return true;
  return false;
}

// A script with a branch, a pipe or more work of its own is part of the tool, and must run.
static bool only_launches(Arena *arena, const char *script) {
  static const char *const entry_point[] = {
      "import *",           "from * import *", "if __name__ == *", "sys.argv\\[0] = *",
      "if sys.argv\\[0].*", "sys.exit(*())",   "'''exec' *",       "' '''"};
  static const char *const setting[] = {"set -*", "export *=*", "[A-Za-z_]*=*"};
  Strings lines = text_split(arena, script, "\n");
  bool is_entry_point = true, is_shell_launcher = true;
  for (int i = 0; i < lines.count; i++) {
    const char *line = text_trim(arena, lines.at[i], strlen(lines.at[i]));
    if (!*line || *line == '#')
      continue;
    is_entry_point &= matches_any(line, entry_point, COUNT_OF(entry_point));
    bool is_last = i + 1 == lines.count,
         takes_arguments = strstr(line, "$@") || strstr(line, "$*") || strstr(line, "$1");
    is_shell_launcher &=
        !strpbrk(line, ";|&<>") &&
        (is_last ? text_ends_with(line, " \"$@\"")
                 : !takes_arguments && matches_any(line, setting, COUNT_OF(setting)));
  }
  // Ours would clash with its own settings for a sanitizer or the loader.
  return is_entry_point ||
         (is_shell_launcher && !strstr(script, "SAN_OPTIONS") && !strstr(script, "LD_PRELOAD"));
}

static Strings nul_separated(Arena *arena, pid_t pid, const char *name) {
  size_t size = 0;
  const char *text = file_read(arena, arena_printf(arena, "/proc/%d/%s", (int)pid, name), &size);
  Strings words = {0};
  for (const char *at = text; text && at < text + size; at += strlen(at) + 1)
    strings_push(arena, &words, at);
  return words;
}

static const char *proc_text(Arena *arena, pid_t pid, const char *name) {
  const char *text = file_read(arena, arena_printf(arena, "/proc/%d/%s", (int)pid, name), NULL);
  return text ? text : "";
}

static pid_t last_descendant(Arena *arena, pid_t pid) {
  pid_t child = (pid_t)strtol(
      proc_text(arena, pid, arena_printf(arena, "task/%d/children", (int)pid)), NULL, 10);
  return child ? last_descendant(arena, child) : pid;
}

// Once it has opened its input, a process holds the pipe a second time.
static bool has_opened(Arena *arena, pid_t pid, int input) {
  Strings descriptors = folder_list(arena, arena_printf(arena, "/proc/%d/fd", (int)pid));
  struct stat own, other;
  int count = 0;
  for (int i = 0; fstat(input, &own) == 0 && i < descriptors.count; i++)
    count += stat(descriptors.at[i], &other) == 0 && other.st_ino == own.st_ino &&
             other.st_dev == own.st_dev;
  return count > 1;
}

static void take_over(Launcher *launcher, Arena *arena, pid_t tool, const char *script) {
  Strings argv = nul_separated(arena, tool, "cmdline");
  char *program = realpath(arena_printf(arena, "/proc/%d/exe", (int)tool), NULL);
  // An interpreter that still runs the script is the tool itself.
  if (program && argv.count > 1 && text_equal(argv.at[argv.count - 1], last_argument) &&
      !strings_contain(argv, script)) {
    argv.count--;
    argv.at[0] = arena_strdup(arena, program);
    launcher->argv = argv;
    Strings environment = nul_separated(arena, tool, "environ");
    for (int i = 0; i < environment.count; i++) {
      const char *entry = environment.at[i], *value = strchr(entry, '=');
      const char *ours =
          value ? getenv(arena_strndup(arena, entry, (size_t)(value - entry))) : NULL;
      if (value && !(ours && text_equal(ours, value + 1)))
        strings_push(arena, &launcher->environment, entry);
    }
  }
  free(program);
}

void see_through_launcher(Launcher *launcher, Arena *arena) {
  const char *path = program_find(arena, launcher->argv.at[0]);
  struct stat status;
  const char *script = stat(path, &status) == 0 && status.st_size < MAX_SCRIPT_BYTES
                           ? file_read(arena, path, NULL)
                           : NULL;
  int input[2];
  if (!script || !text_starts_with(script, "#!") || !only_launches(arena, script) ||
      pipe2(input, O_CLOEXEC) != 0)
    return;
  ProcessSpec spec = {.descriptors = {input[0]}};
  // It gets no case, so it is not confined.
  for (int i = 0; i <= launcher->argv.count; i++)
    strings_push(arena, &spec.argv,
                 i == 0                     ? path
                 : i < launcher->argv.count ? launcher->argv.at[i]
                                            : last_argument);
  pid_t pid = process_spawn(&spec), tool = 0;
  bool runs = pid > 0;
  Arena scratch = {0};
  for (double start = monotonic_seconds();
       runs && !tool && monotonic_seconds() < start + START_SECONDS; arena_reset(&scratch)) {
    usleep(LOOK_MICROSECONDS);
    pid_t last = last_descendant(&scratch, pid);
    tool = has_opened(&scratch, last, input[0]) ? last : 0;
    runs = tool || !process_wait(pid, 0, &(int){0});
  }
  const char *before = launcher->argv.at[0];
  if (tool)
    take_over(launcher, arena, tool, path);
  const char *interpreter = text_trim(arena, script + 2, strcspn(script + 2, "\n"));
  if (launcher->argv.at[0] == before && strstr(script, "sys.exit(") &&
      strstr(interpreter, "python") && program_find(arena, interpreter))
    launcher->python = interpreter;
  if (runs)
    process_stop(pid, 0);
  close(input[0]);
  close(input[1]);
  arena_free(&scratch);
}
