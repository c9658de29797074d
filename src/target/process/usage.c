#include "target/process/usage.h"

#include "support/files.h"

#include <stdlib.h>
#include <unistd.h>

// In `stat`, counted from the field after the command's name, which may itself hold spaces.
enum { STATE_FIELD = 0, FIRST_TIME_FIELD = 11, LAST_TIME_FIELD = 14 };
// In `statm`.
enum { RESIDENT_FIELD = 1, FILE_BACKED_FIELD = 2 };

static Strings fields_of(Arena *arena, const char *folder, const char *name) {
  const char *text = file_read(arena, arena_printf(arena, "%s/%s", folder, name), NULL);
  const char *name_end = text ? strrchr(text, ')') : NULL;
  return text_split(arena, name_end ? name_end + 1 : text ? text : "", " \n");
}

static bool add_process(Arena *arena, const char *pid, Usage *usage);

static void add_thread(Arena *arena, const char *folder, Usage *usage) {
  Strings stat = fields_of(arena, folder, "stat"), children = fields_of(arena, folder, "children");
  const char *state = stat.count ? stat.at[STATE_FIELD] : "";
  usage->is_runnable |= *state == 'R';
  usage->awaits_disk |= *state == 'D';
  usage->is_stopped |= *state == 'T' || *state == 't';
  for (int i = 0; i < children.count; i++)
    add_process(arena, children.at[i], usage);
}

// Returns whether it is alive.
static bool add_process(Arena *arena, const char *pid, Usage *usage) {
  const char *folder = arena_printf(arena, "/proc/%s", pid);
  Strings stat = fields_of(arena, folder, "stat"), pages = fields_of(arena, folder, "statm");
  if (stat.count <= LAST_TIME_FIELD || pages.count <= FILE_BACKED_FIELD)
    return false;
  for (int i = FIRST_TIME_FIELD; i <= LAST_TIME_FIELD; i++)
    usage->cpu_seconds += strtod(stat.at[i], NULL) / (double)sysconf(_SC_CLK_TCK);
  usage->megabytes +=
      (strtod(pages.at[RESIDENT_FIELD], NULL) - strtod(pages.at[FILE_BACKED_FIELD], NULL)) *
      getpagesize() / (1 << 20);
  Strings threads = folder_list(arena, arena_printf(arena, "%s/task", folder));
  for (int i = 0; i < threads.count; i++)
    add_thread(arena, threads.at[i], usage);
  return *stat.at[STATE_FIELD] != 'Z';
}

Usage usage_of(pid_t pid) {
  Arena arena = {0};
  Usage usage = {0};
  usage.is_alive = add_process(&arena, arena_printf(&arena, "%d", (int)pid), &usage);
  arena_free(&arena);
  return usage;
}
