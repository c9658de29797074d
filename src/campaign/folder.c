#include "campaign/folder.h"

#include "campaign/harvest.h"
#include "support/files.h"
#include "support/process.h"
#include "target/process/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

enum { RETRY_MICROSECONDS = 20 * 1000, LIVE_HOLDER_SECONDS = 1, DEAD_HOLDER_SECONDS = 60 };

Folder folder_at(Arena *arena, const char *root) {
#define IN_ROOT(name) arena_printf(arena, "%s/" name, root)
  return (Folder){.root = root,
                  .corpus = IN_ROOT("corpus"),
                  .findings = IN_ROOT("findings"),
                  .disputed = IN_ROOT("disputed"),
                  .fixed = IN_ROOT("fixed"),
                  .summary = IN_ROOT("summary.md"),
                  .stats = IN_ROOT("stats.json"),
                  .history = IN_ROOT("history.json"),
                  .learned = IN_ROOT("learned.json"),
                  .feedback = IN_ROOT("work/feedback"),
                  .blocks = IN_ROOT("work/blocks"),
                  .sample = IN_ROOT("work/sample"),
                  .queue = IN_ROOT("work/queue"),
                  .artifacts = IN_ROOT("work/artifacts"),
                  .afl = IN_ROOT("work/afl"),
                  .pending = IN_ROOT("pending"),
                  .unconfirmed = IN_ROOT("unconfirmed"),
                  .redundant = IN_ROOT("redundant"),
                  .triaged = IN_ROOT("triaged"),
                  .scratch = IN_ROOT("work/scratch"),
                  .work = IN_ROOT("work"),
                  .plan = IN_ROOT("work/plan.json"),
                  .counters = IN_ROOT("work/counters"),
                  .seen = IN_ROOT("work/seen"),
                  .in_triage = IN_ROOT("work/in-triage"),
                  .engine_log = IN_ROOT("work/engine.log")};
#undef IN_ROOT
}

// The process that took the lock last: 0 if the file does not say, and -1 if it has died.
static pid_t last_holder(int lock) {
  char text[16] = "";
  pid_t pid = pread(lock, text, sizeof text - 1, 0) > 0 ? (pid_t)strtol(text, NULL, 10) : 0;
  return pid > 0 && kill(pid, 0) != 0 && errno == ESRCH ? -1 : pid;
}

// The forks of a campaign that was just killed hold the lock until its last process is gone.
static void take_lock(const Folder *folder, Arena *arena, const char *path) {
  int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (lock < 0)
    fatal_system("cannot write to %s", folder->root);
  for (double start = monotonic_seconds(); flock(lock, LOCK_EX | LOCK_NB) != 0;) {
    if (errno != EWOULDBLOCK)
      fatal_system("cannot lock %s", path);
    pid_t holder = last_holder(lock);
    if (monotonic_seconds() - start > (holder < 0 ? DEAD_HOLDER_SECONDS : LIVE_HOLDER_SECONDS))
      fatal("another campaign is running in %s%s: stop it, or choose another --out", folder->root,
            holder > 0 ? arena_printf(arena, ", as process %d", (int)holder) : "");
    usleep(RETRY_MICROSECONDS);
  }
  dprintf(lock, "%d\n", (int)getpid());
}

void folder_sweep(const Folder *folder) {
#define HEX "[0-9a-f][0-9a-f][0-9a-f][0-9a-f]"
  const char *const leftovers[][2] = {
      {folder->root, ".stats.json.[1-9]*"},       {folder->root, ".history.json.[1-9]*"},
      {folder->root, ".learned.json.[1-9]*"},     {folder->corpus, ".*" HEX ".mlir.[1-9]*"},
      {folder->pending, ".*" HEX ".mlir.[1-9]*"}, {folder->findings, ".[a-z]*-" HEX HEX},
      {folder->disputed, ".[a-z]*-" HEX HEX},     {folder->fixed, ".[a-z]*-" HEX HEX},
      {folder->root, ".summary.md.[1-9]*"}};
#undef HEX
  for (int i = 0; i < COUNT_OF(leftovers); i++)
    folder_remove_matching(leftovers[i][0], leftovers[i][1]);
}

// stats.json is the first file that a campaign writes.
static bool is_campaign(const Folder *folder) {
  json_t *stats = json_load_file(folder->stats, 0, NULL);
  bool is_ours = json_is_integer(json_object_get(stats, "format")) &&
                 json_object_get(stats, "engine") &&
                 json_object_get(stats, count_name(COUNT_PROGRAMS));
  json_decref(stats);
  return is_ours;
}

// A campaign only adds to corpus/, so that may be there already.
static void refuse_if_foreign(const Folder *folder, Arena *arena) {
  static const char *const names[] = {".lock",       "work",         "pending",    "findings",
                                      "disputed",    "unconfirmed",  "stats.json", "history.json",
                                      "report.html", "learned.json", "fixed",      "summary.md"};
  for (int i = 0; i < COUNT_OF(names); i++) {
    const char *path = arena_printf(arena, "%s/%s", folder->root, names[i]);
    if (file_exists(path) && !is_campaign(folder))
      fatal("%s is no campaign folder, and has a `%s` of its own: choose another --out",
            folder->root, names[i]);
  }
}

void folder_claim(const Folder *folder, Arena *arena, const Stats *first_stats) {
  refuse_if_foreign(folder, arena);
  folder_make(folder->root);
  if (!file_exists(folder->stats))
    stats_save(folder, arena, first_stats);
  take_lock(folder, arena, arena_printf(arena, "%s/.lock", folder->root));
  // It says which command the pending cases are for.
  const char *plan = file_read(arena, folder->plan, NULL);
  // First, as it makes room on a full disk.
  unlink(folder->feedback);
  harvest(folder);
  folder_remove(folder->work);
  folder_sweep(folder);
  const char *const subfolders[] = {folder->corpus,    folder->findings, folder->pending,
                                    folder->seen,      folder->sample,   folder->queue,
                                    folder->artifacts, folder->scratch};
  for (int i = 0; i < COUNT_OF(subfolders); i++)
    folder_make(subfolders[i]);
  if (plan)
    file_write(folder->plan, plan);
  char scratch[PATH_MAX];
  if (realpath(folder->scratch, scratch))
    setenv(SCRATCH_VARIABLE, scratch, true);
}

const char *case_file_name(Arena *arena, const char *text) {
  return arena_printf(arena, "%016" PRIx64 ".mlir", hash_bytes(text, strlen(text)));
}

const char *folder_add_case(Arena *arena, const char *subfolder, const char *text) {
  const char *path = arena_printf(arena, "%s/%s", subfolder, case_file_name(arena, text));
  folder_make(subfolder);
  if (!file_exists(path))
    file_write(path, text);
  return path;
}

void *folder_map(const char *path, size_t size) {
  int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  void *mapped = file_map(file, size);
  if (!mapped)
    fatal_system("cannot write %s", path);
  close(file);
  return mapped;
}

Tally *folder_map_counters(const Folder *folder) {
  return folder_map(folder->counters, sizeof(Tally));
}

void tally_add(Tally *shared, const Tally *more) {
  for (int i = 0; i < COUNT_KINDS; i++)
    __atomic_fetch_add(&shared->counts[i], more->counts[i], __ATOMIC_RELAXED);
}

Stats stats_load(const Folder *folder, Arena *arena) {
  Stats stats = {0};
  if (!file_exists(folder->stats))
    return stats;
  json_t *json = json_load_format(folder->stats, STATS_FORMAT);
  stats.target = json_get_text(arena, json, "target", NULL);
  stats.engine = json_get_text(arena, json, "engine", NULL);
  stats.baseline = json_get_text(arena, json, "baseline", NULL);
  stats.seconds = json_number_value(json_object_get(json, "seconds"));
  for (int i = 0; i < COUNT_KINDS; i++)
    stats.tally.counts[i] = json_integer_value(json_object_get(json, count_name(i)));
  stats.learned_ops = (int)json_integer_value(json_object_get(json, "learned_ops"));
  stats.learned_passes = (int)json_integer_value(json_object_get(json, "learned_passes"));
  stats.blocks = json_integer_value(json_object_get(json, "blocks"));
  stats.rewrites = json_integer_value(json_object_get(json, "rewrites"));
  json_decref(json);
  return stats;
}

void stats_save(const Folder *folder, Arena *arena, const Stats *stats) {
  json_t *json = json_pack("{s:i, s:o, s:o, s:f, s:i}", "format", STATS_FORMAT, "target",
                           json_text(stats->target), "engine", json_text(stats->engine), "seconds",
                           stats->seconds, "findings", folder_list(arena, folder->findings).count);
  for (int i = 0; i < COUNT_KINDS; i++)
    json_object_set_new(json, count_name(i), json_integer(stats->tally.counts[i]));
  json_object_set_new(json, "lanes_compared_share", json_real(tally_compared_share(&stats->tally)));
  json_object_set_new(json, "baseline", json_text(stats->baseline));
  json_object_set_new(json, "learned_ops", json_integer(stats->learned_ops));
  json_object_set_new(json, "learned_passes", json_integer(stats->learned_passes));
  json_object_set_new(json, "blocks", json_integer(stats->blocks));
  json_object_set_new(json, "rewrites", json_integer(stats->rewrites));
  json_save(folder->stats, json);
}
