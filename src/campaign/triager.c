#include "campaign/triager.h"

#include "campaign/filing.h"
#include "campaign/keeper.h"
#include "campaign/pattern_sample.h"
#include "campaign/suspects.h"
#include "support/files.h"
#include "target/hints.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { IDLE_MICROSECONDS = 50 * 1000 };

// A file that someone else put there is moved, and never deleted.
static void take_off_queue(const Folder *folder, Arena *arena, const char *path) {
  const char *text = file_read(arena, path, NULL), *name = strrchr(path, '/') + 1;
  if (text && text_equal(name, case_file_name(arena, text))) {
    unlink(path);
    return;
  }
  folder_make(folder->triaged);
  const char *kept = arena_printf(arena, "%s/%s", folder->triaged, name);
  for (int number = 2; file_exists(kept); number++)
    kept = arena_printf(arena, "%s/%d-%s", folder->triaged, number, name);
  if (rename(path, kept) != 0 && errno != ENOENT)
    fatal_system("cannot move %s", path);
}

static void put_aside(const Folder *folder, Arena *arena, const char *path, const char *why) {
  const char *text = file_read(arena, path, NULL);
  Buffer noted = {.arena = arena};
  print_header_line(&noted, "unconfirmed", why);
  buffer_puts(&noted, text ? text : "");
  folder_add_case(arena, folder->unconfirmed, buffer_text(&noted));
  take_off_queue(folder, arena, path);
}

typedef struct {
  const Plan *plan;
  const Folder *folder;
} Triage;

static double modification_time(const char *path) {
  struct stat status;
  return stat(path, &status)
             ? 0
             : (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec;
}

// The plan is written as a run starts. A case that an earlier run left counts for that run's end.
static double seconds_when_seen(const Triage *triage, const char *path) {
  double elapsed = modification_time(path) - modification_time(triage->folder->plan);
  return triage->plan->earlier_seconds + (elapsed > 0 ? elapsed : 0);
}

// Wrong values go first. Last go hangs, which take ten times as long, and the framework's passes
// that no hint speaks for. Ahead of all that goes what the baseline does not share.
static double urgency(Arena *arena, const char *path) {
  enum { STEP_SECONDS = 600, AHEAD_OF_ALL = 1 << 30 };
  const char *text = file_read(arena, path, NULL),
             *seen = text ? suspect_symptom(arena, text) : NULL;
  Strings words = text_split(arena, seen ? seen : "", " :");
  Standing standing = suspect_standing(arena, text);
  double lead = standing == BASELINE_PASSES        ? AHEAD_OF_ALL
                : standing == BASELINE_FAILS_ALONE ? AHEAD_OF_ALL / 2
                                                   : 0;
  if (words.count < 3)
    return lead;
  FindingKind kind = finding_kind_named(words.at[0]);
  bool can_wait = kind == FINDING_HANG || (pass_is_common(words.at[2]) && !known_pass(words.at[2]));
  return lead + (kind == FINDING_WRONG_VALUE ? STEP_SECONDS : can_wait ? -STEP_SECONDS : 0);
}

// Otherwise in the order in which they came, so that a finding has the time of its first case.
static const char *next_in_line(Arena *arena, Strings paths) {
  const char *found = NULL;
  double earliest = 0;
  for (int i = 0; i < paths.count; i++) {
    double time = modification_time(paths.at[i]) - urgency(arena, paths.at[i]);
    if (!found || time < earliest) {
      found = paths.at[i];
      earliest = time;
    }
  }
  return found;
}

static _Noreturn void serve(const Plan *plan, const Folder *folder) {
  Filing filing = filing_start(plan, folder);
  PatternSample sample = {plan, folder, filing.target, {filing.known.arena}};
  Strings held = {0}; // cases that told nothing new, whose like are still kept out
  int released = 0;
  for (Arena arena = {0};; arena_reset(&arena)) {
    const char *path = next_in_line(&arena, folder_list(&arena, folder->pending));
    // A new bug may look like a known one until it is reduced, so spare time goes to those.
    if (released < held.count && (!path || filing.baseline))
      suspect_release(folder, &arena, held.at[released++]);
    if (!pattern_sample_continue(&sample) && !path)
      usleep(IDLE_MICROSECONDS);
    if (!path)
      continue;
    file_write(folder->in_triage, path);
    Filed filed =
        file_case(&filing, &arena, path, seconds_when_seen(&(Triage){plan, folder}, path));
    unlink(folder->in_triage);
    if (filed.told_nothing)
      strings_push(filing.known.arena, &held, arena_strdup(filing.known.arena, basename(path)));
    if (filed.unconfirmed)
      put_aside(folder, &arena, path, filed.unconfirmed);
    else
      take_off_queue(folder, &arena, path);
  }
}

static pid_t fork_triage(const void *data) {
  const Triage *triage = data;
  pid_t keeper = getpid(), pid = fork();
  if (pid < 0)
    fatal_system("cannot start triage");
  setpgid(pid, 0);
  if (pid > 0)
    return pid;
  prctl(PR_SET_NAME, "fuzz-triage");
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != keeper)
    _exit(EXIT_FAILURE);
  signal(SIGTERM, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  serve(triage->plan, triage->folder);
}

pid_t triager_start(const Plan *plan, const Folder *folder) {
  return keeper_start(fork_triage, &(Triage){plan, folder});
}

void triager_blame_case(const Plan *plan, const Folder *folder, Arena *arena) {
  const char *path = file_read(arena, folder->in_triage, NULL);
  if (!path || !file_exists(path))
    return;
  const char *blamed = arena_printf(arena, "%s/blamed", folder->work);
  const char *earlier = file_read(arena, blamed, NULL);
  if (earlier && text_equal(earlier, path)) {
    count_failure(plan);
    put_aside(folder, arena, path, "hlofuzz itself failed on it, twice");
  }
  file_write(blamed, path);
  unlink(folder->in_triage);
}
