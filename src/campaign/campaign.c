#include "campaign/campaign.h"

#include "campaign/harvest.h"
#include "campaign/history.h"
#include "campaign/keeper.h"
#include "campaign/summary.h"
#include "campaign/suspects.h"
#include "campaign/triager.h"
#include "cover/blocks.h"
#include "support/files.h"
#include "support/printable.h"

#include <err.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  TICK_MICROSECONDS = 50 * 1000,
  SAVE_SECONDS = 1,
  HISTORY_SECONDS = 10,
  LOG_LINE_SECONDS = 10,
  MIN_DRAIN_SECONDS = 10,
  SECONDS_FOR_NEW_CASES = 300,
  SAMPLE_SECONDS = 2,
  MAX_FRUITLESS_STARTS = 3,
  FORGIVENESS_SECONDS = 600,
  QUOTED_LOG_BYTES = 1500,
  MAX_LOG_BYTES = 4 << 20,
};

typedef struct {
  pid_t keeper; // 0 while none runs
  int64_t programs_at_start;
  int fruitless_starts; // in a row that ended without a program judged or a case saved
} Job;

typedef struct {
  Campaign *campaign;
  Arena scratch;
  Tally *shared;
  Job *jobs;
  pid_t self, triager;
  int triage_failures; // in a row, each soon after the last
  double last_triage_failure;
  Choices seeds;
  Stats earlier;
  History *history;
  bool lacks_blocks, knows_refusals;
  double started, last_saved, last_logged, last_chronicled;
} Supervisor;

static volatile sig_atomic_t interrupts;

static Supervisor *running;

static void count_interrupt(int signal) {
  (void)signal;
  interrupts++;
}

static int64_t programs(const Supervisor *supervisor) {
  return __atomic_load_n(&supervisor->shared->counts[COUNT_PROGRAMS], __ATOMIC_RELAXED);
}

static int count_files(Supervisor *supervisor, const char *folder) {
  return folder_list(&supervisor->scratch, folder).count;
}

static Launch launch_of(Supervisor *supervisor, int job) {
  const Campaign *campaign = supervisor->campaign;
  return (Launch){&supervisor->scratch, campaign->folder, job, campaign->jobs,
                  .in_process = campaign->plan->in_process};
}

static void start_job(Supervisor *supervisor, int job) {
  Launch launch = launch_of(supervisor, job);
  launch.seed = (uint32_t)choose_bits(&supervisor->seeds) >> 1;
  supervisor->jobs[job].programs_at_start = programs(supervisor);
  supervisor->jobs[job].keeper = engine_start(supervisor->campaign->engine, &launch);
}

// AFL++ colours even a log.
static const char *without_colours(Arena *arena, const char *text) {
  Buffer plain = {.arena = arena};
  for (; *text; text += *text != '\0') {
    if (text_starts_with(text, "\033["))
      text += 2 + strspn(text + 2, "0123456789;?");
    else
      buffer_putc(&plain, *text);
  }
  return buffer_text(&plain);
}

static _Noreturn void give_up_on_engine(Supervisor *supervisor) {
  const char *path = supervisor->campaign->folder->engine_log;
  size_t size = 0;
  const char *log = file_read(&supervisor->scratch, path, &size);
  log = log ? log + (size > QUOTED_LOG_BYTES ? size - QUOTED_LOG_BYTES : 0) : "";
  fatal("the engine keeps stopping. The end of %s:\n%s", path,
        without_colours(&supervisor->scratch, log));
}

// AFL++ writes a line for each case that it takes up.
static void bound_log(const char *path) {
  struct stat status;
  if (stat(path, &status) == 0 && status.st_size > MAX_LOG_BYTES && truncate(path, 0) != 0)
    fatal_system("cannot empty %s", path);
}

// An engine ends when the built-in compiler crashes inside it, and is then started again.
static void revive_jobs(Supervisor *supervisor) {
  for (int i = 0; i < supervisor->campaign->jobs; i++) {
    Job *job = &supervisor->jobs[i];
    int status;
    if (!process_wait(job->keeper, 0, &status))
      continue;
    job->keeper = 0;
    // A full disk stops an engine too, and this then names the cause.
    stats_save(supervisor->campaign->folder, &supervisor->scratch, &supervisor->campaign->stats);
    harvest(supervisor->campaign->folder);
    bool fruitless = programs(supervisor) == job->programs_at_start &&
                     !count_files(supervisor, supervisor->campaign->folder->pending);
    job->fruitless_starts = fruitless ? job->fruitless_starts + 1 : 0;
    if (job->fruitless_starts == MAX_FRUITLESS_STARTS)
      give_up_on_engine(supervisor);
    start_job(supervisor, i);
  }
}

// It exits on an error that it has printed, such as a worker that was killed as it started.
static bool triage_keeps_failing(Supervisor *supervisor) {
  double now = monotonic_seconds();
  if (now - supervisor->last_triage_failure > FORGIVENESS_SECONDS)
    supervisor->triage_failures = 0;
  supervisor->last_triage_failure = now;
  return ++supervisor->triage_failures == MAX_FRUITLESS_STARTS;
}

static void revive_triager(Supervisor *supervisor) {
  const Campaign *campaign = supervisor->campaign;
  int status;
  if (!process_wait(supervisor->triager, 0, &status))
    return;
  supervisor->triager = 0;
  if (WIFSIGNALED(status) || WEXITSTATUS(status) > KEEPER_SIGNAL_BASE)
    triager_blame_case(campaign->plan, campaign->folder, &supervisor->scratch);
  else if (triage_keeps_failing(supervisor))
    fatal("triage cannot go on");
  supervisor->triager = triager_start(campaign->plan, campaign->folder);
}

static void save_stats(Supervisor *supervisor) {
  Campaign *campaign = supervisor->campaign;
  supervisor->last_saved = monotonic_seconds();
  campaign->stats.tally = *supervisor->shared;
  campaign->stats.seconds =
      supervisor->earlier.seconds + supervisor->last_saved - supervisor->started;
  campaign->stats.blocks = blocks_reached(campaign->folder->blocks);
  campaign->stats.rewrites = campaign->plan->feedback->rewrites.distinct;
  stats_save(campaign->folder, &supervisor->scratch, &campaign->stats);
  history_add(supervisor->history, (Moment){campaign->stats.seconds, programs(supervisor),
                                            campaign->stats.blocks, campaign->stats.rewrites,
                                            count_files(supervisor, campaign->folder->findings)});
  if (supervisor->last_saved - supervisor->last_chronicled < HISTORY_SECONDS)
    return;
  supervisor->last_chronicled = supervisor->last_saved;
  history_save(supervisor->history, campaign->plan, &supervisor->scratch);
}

static void warn_once_without_blocks(Supervisor *supervisor) {
  const char *why = blocks_unavailable(&supervisor->scratch, supervisor->campaign->folder->blocks);
  if (why && !supervisor->lacks_blocks)
    warnx("no block coverage, so rewrites alone guide the search: %s", why);
  supervisor->lacks_blocks |= why != NULL;
}

static void warn_once_of_refusals(Supervisor *supervisor, bool is_last_chance) {
  const Plan *plan = supervisor->campaign->plan;
  const Refusals *refusals = &plan->feedback->refusals;
  if (supervisor->knows_refusals || !(is_last_chance || refusals_are_counted(refusals)))
    return;
  supervisor->knows_refusals = true;
  const char *warning = refusals_warning(&supervisor->scratch, refusals, plan->pipeline != NULL);
  if (warning)
    warnx("%s", warning);
}

// One line that rewrites itself on a terminal, and a line now and then in a log.
static void show_status(Supervisor *supervisor) {
  const Campaign *campaign = supervisor->campaign;
  double now = monotonic_seconds(), elapsed = now - supervisor->started;
  bool live = isatty(STDERR_FILENO);
  if (!live && now - supervisor->last_logged < LOG_LINE_SECONDS)
    return;
  supervisor->last_logged = now;
  int64_t done = programs(supervisor) - supervisor->earlier.tally.counts[COUNT_PROGRAMS];
  const char *learning = summary_of_learning(&supervisor->scratch, &campaign->stats);
  // Past `stderr`, which lets no control character through.
  dprintf(STDERR_FILENO,
          "%s%s: %.0f s, %" PRId64 " programs (%.0f/s), blocks %" PRId64 ", rewrites %" PRId64
          ", corpus %d, findings %d, pending %d%s%s%s",
          live ? "\r" : "", text_printable(&supervisor->scratch, campaign->stats.target), elapsed,
          done, (double)done / elapsed, campaign->stats.blocks, campaign->stats.rewrites,
          count_files(supervisor, campaign->folder->corpus),
          count_files(supervisor, campaign->folder->findings),
          count_files(supervisor, campaign->folder->pending), *learning ? ", " : "", learning,
          live ? "\033[K" : "\n");
}

static void tick(Supervisor *supervisor) {
  usleep(TICK_MICROSECONDS);
  arena_reset(&supervisor->scratch);
  revive_triager(supervisor);
}

static bool is_over(const Supervisor *supervisor) {
  const Campaign *campaign = supervisor->campaign;
  return interrupts ||
         (campaign->seconds > 0 &&
          monotonic_seconds() - supervisor->started >= campaign->seconds) ||
         (campaign->plan->max_programs && programs(supervisor) >= campaign->plan->max_programs);
}

static void stop_jobs(Supervisor *supervisor) {
  Job *jobs = supervisor->jobs;
  for (int i = 0; i < supervisor->campaign->jobs; i++)
    if (jobs[i].keeper)
      kill(jobs[i].keeper, SIGTERM);
  for (int i = 0; i < supervisor->campaign->jobs; i++) {
    if (jobs[i].keeper)
      keeper_stop(jobs[i].keeper);
    jobs[i].keeper = 0;
  }
}

static void stop_all(Supervisor *supervisor) {
  stop_jobs(supervisor);
  if (supervisor->triager)
    keeper_stop(supervisor->triager);
  supervisor->triager = 0;
  folder_sweep(supervisor->campaign->folder);
  if (isatty(STDERR_FILENO))
    dprintf(STDERR_FILENO, "\r\033[K");
}

// A fatal error, such as a full disk, has been printed. Our forks come here too.
static void stop_early(void) {
  Supervisor *supervisor = running;
  if (!supervisor || supervisor->self != getpid())
    return;
  stop_all(supervisor);
  print_summary(stdout, supervisor->campaign->folder, &supervisor->scratch);
  warnx("the campaign has stopped. What it saved is whole, and the same command resumes it");
}

static void fuzz(Supervisor *supervisor) {
  int jobs = supervisor->campaign->jobs;
  for (int i = 0; i < jobs; i++)
    start_job(supervisor, i);
  for (tick(supervisor); !is_over(supervisor); tick(supervisor)) {
    revive_jobs(supervisor);
    if (monotonic_seconds() - supervisor->last_saved < SAVE_SECONDS)
      continue;
    harvest(supervisor->campaign->folder);
    bound_log(supervisor->campaign->folder->engine_log);
    save_stats(supervisor);
    warn_once_without_blocks(supervisor);
    warn_once_of_refusals(supervisor, false);
    show_status(supervisor);
  }
  save_stats(supervisor);
  stop_jobs(supervisor);
  harvest(supervisor->campaign->folder);
}

// Against a baseline, a case that is left may fail a run that it should not, so those get longer.
static bool is_worth_waiting(Supervisor *supervisor, double start, double deadline) {
  const Campaign *campaign = supervisor->campaign;
  double now = monotonic_seconds();
  if (now < start + SAMPLE_SECONDS && campaign->plan->feedback->owes_sample)
    return true;
  if (now < deadline)
    return count_files(supervisor, campaign->folder->pending);
  return plan_has_baseline(campaign->plan) && !campaign->plan->feedback->failures &&
         now < deadline + SECONDS_FOR_NEW_CASES &&
         suspects_that_count(campaign->folder, &supervisor->scratch, true);
}

// Gives triage some time for what is left. The rest stays in pending/ for the next run.
static void drain(Supervisor *supervisor) {
  double now = monotonic_seconds(), share = (now - supervisor->started) / 4;
  double deadline = now + (share > MIN_DRAIN_SECONDS ? share : MIN_DRAIN_SECONDS);
  // The corpus has just got its last cases.
  supervisor->campaign->plan->feedback->owes_sample = supervisor->campaign->plan->patterns;
  while (!interrupts && is_worth_waiting(supervisor, now, deadline)) {
    tick(supervisor);
    show_status(supervisor);
  }
}

static void catch_interrupts(void) {
  signal(SIGINT, count_interrupt);
  signal(SIGTERM, count_interrupt);
  // Under `nohup`, the campaign outlives its terminal.
  if (signal(SIGHUP, count_interrupt) == SIG_IGN)
    signal(SIGHUP, SIG_IGN);
}

void campaign_run(Campaign *campaign) {
  Arena arena = {0};
  Supervisor supervisor = {campaign,
                           .shared = folder_map_counters(campaign->folder),
                           .jobs = NEW_ARRAY(&arena, Job, campaign->jobs),
                           .self = getpid(),
                           .earlier = campaign->stats,
                           .history = history_load(campaign->folder, &arena)};
  // A resumed campaign must not repeat the programs of its first run.
  supervisor.seeds = choices_from_seed(
      campaign->seed ^ (uint64_t)campaign->stats.tally.counts[COUNT_PROGRAMS] << 32);
  *supervisor.shared = campaign->stats.tally;
  plan_save(campaign->plan, &arena);
  history_resume(supervisor.history, campaign->plan, &arena);
  catch_interrupts();
  // So that the folder knows its target, however soon this is killed.
  stats_save(campaign->folder, &arena, &campaign->stats);
  running = &supervisor;
  atexit(stop_early);
  supervisor.triager = triager_start(campaign->plan, campaign->folder);
  supervisor.started = supervisor.last_saved = supervisor.last_logged = monotonic_seconds();
  fuzz(&supervisor);
  warn_once_of_refusals(&supervisor, true);
  drain(&supervisor);
  stop_all(&supervisor);
  stats_save(campaign->folder, &arena, &campaign->stats);
  // What triage has filed since the engines stopped.
  supervisor.history->moments[supervisor.history->moment_count - 1].findings =
      count_files(&supervisor, campaign->folder->findings);
  history_save(supervisor.history, campaign->plan, &arena);
  running = NULL;
  arena_free(&supervisor.scratch);
  arena_free(&arena);
}
