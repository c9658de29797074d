#include "campaign/triager.h"

#include "campaign/by_design.h"
#include "campaign/keeper.h"
#include "campaign/learned_case.h"
#include "campaign/suspects.h"
#include "dialects/learned/roles.h"
#include "oracle/second_opinion.h"
#include "support/files.h"
#include "target/hints.h"
#include "triage/known.h"
#include "triage/report.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { REDUCTION_SECONDS = 15, IDLE_MICROSECONDS = 50 * 1000, LOOKS_FOR_CRASH = 400, LOOKS = 12 };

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

// As for an engine. Only the last replay of a hang takes the whole limit.
static const double PATIENCE = 0.2;

typedef struct {
  const Plan *plan;
  const Folder *folder;
  Target *target;
  Known known;
  Signatures groups; // of the folder's findings
  Map verdicts;      // of by_design.h
  Strings held;      // cases that told nothing new, whose like are still kept out
  int released;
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

static void count_failure(const Plan *plan) {
  __atomic_fetch_add(&plan->feedback->failures, 1, __ATOMIC_RELAXED);
}

static void file_finding(Triage *triage, Reproducer *reproducer, const char *path) {
  count_failure(triage->plan);
  if (reproducer->group) {
    save_similar_case(reproducer->group->path, reproducer);
    return;
  }
  reproducer->seconds = seconds_when_seen(triage, path);
  reproducer->untested_ops =
      ops_outside_tests(triage->plan, reproducer->subject.module, reproducer->finding.pass);
  const Folder *folder = triage->folder;
  const char *findings =
      finding_is_disputed(&reproducer->finding) ? folder->disputed : folder->findings;
  const char *saved = save_finding(findings, triage->target, reproducer);
  // A disputed case must not hide another of the same ops that the second evaluator confirms.
  if (findings == folder->findings)
    signatures_add(triage->known.arena, &triage->groups, reproducer->signature, saved);
}

static bool is_by_design(Triage *triage, const Case *subject, Pipeline pipeline) {
  bool has_stranger = false;
  for (int i = 0; i < pipeline.count; i++)
    has_stranger |= !known_pass(pipeline.passes[i].name);
  if (!has_stranger || triage->plan->pipeline)
    return false;
  target_set_patience(triage->target, PATIENCE);
  Finding finding = judge_case(&(Judge){triage->target, QUICK_ATTEMPTS}, subject, pipeline);
  const Pass *pass = pipeline.passes;
  while (finding.kind && pass < pipeline.passes + pipeline.count &&
         !text_equal(pass->name, finding.pass))
    pass++;
  if (!finding.kind || pass == pipeline.passes + pipeline.count)
    return false;
  const char *excuse = excuse_by_design(&triage->verdicts, triage->plan, triage->target,
                                        subject->module, pass, finding.kind);
  PassActivity *activity =
      excuse ? rewrites_pass(&triage->plan->feedback->rewrites, pass->name) : NULL;
  if (activity)
    snprintf(activity->set_aside, sizeof activity->set_aside, "%s", excuse);
  return excuse != NULL;
}

// A crash that was seen is a failure even if it never comes again. A run that was slow once is not.
static const char *why_unconfirmed(Triage *triage, const Case *subject, Pipeline pipeline,
                                   const char *seen) {
  Judge judge = {triage->target, QUICK_ATTEMPTS};
  target_set_patience(triage->target, PATIENCE);
  if (judge_case(&judge, subject, pipeline).kind == FINDING_HANG)
    return "it is slow, but ends within the full limit";
  if (judge.remark && (!seen || judge.tally.counts[COUNT_REJECTED]))
    return judge.remark;
  if (!seen || !text_starts_with(seen, finding_kind_name(FINDING_CRASH)))
    return "it showed nothing when it was run again";
  if (!known_has_cause(&triage->known, strstr(seen, ": ") ? strstr(seen, ": ") + 2 : ""))
    count_failure(triage->plan);
  return "it crashed once, and in none of many further runs";
}

// Returns why the case is unconfirmed, or NULL. It is replayed under the pipeline that it failed
// in, which an earlier run may have been given.
static const char *triage_case(Triage *triage, Arena *arena, const char *path) {
  const Plan *plan = triage->plan;
  const char *text = file_read(arena, path, NULL),
             *seen = text ? suspect_symptom(arena, text) : NULL;
  Case subject;
  Pipeline pipeline = {0};
  Diag diag = {0};
  if (!text || !load_subject(arena, (Chunk){text, 1}, &subject, &diag))
    return arena_printf(arena, "hlofuzz cannot read it: %s", text ? diag.message : strerror(errno));
  const char *wanted = subject.pipeline ? subject.pipeline : plan->pipeline;
  if (wanted && !pipeline_parse(arena, wanted, &pipeline, &diag))
    return arena_strdup(arena, diag.message);
  if (!subject.breaks && is_by_design(triage, &subject, pipeline))
    return NULL;
  bool was_crash = seen && text_starts_with(seen, finding_kind_name(FINDING_CRASH));
  bool was_hang = seen && text_starts_with(seen, finding_kind_name(FINDING_HANG));
  ReduceOptions options = {REDUCTION_SECONDS,
                           PATIENCE,
                           .may_change_pass = !plan->pipeline,
                           .blames_plainer = true,
                           .looks = was_crash  ? LOOKS_FOR_CRASH
                                    : was_hang ? 0
                                               : LOOKS,
                           .groups = triage->groups};
  Reproducer reproducer;
  bool is_confirmed =
      reduce_unless_known(&triage->known, triage->target, &subject, pipeline, options, &reproducer);
  if (!is_confirmed || reproducer.known)
    strings_push(triage->known.arena, &triage->held,
                 arena_strdup(triage->known.arena, strrchr(path, '/') + 1));
  if (!is_confirmed)
    return why_unconfirmed(triage, &subject, pipeline, seen);
  // The generator keeps its programs small, but a test and its mutants may ask for any work.
  if (plan->learned && was_hang && module_has_large_numbers(reproducer.subject.module))
    return "it is slow only with numbers so large that the work may be real";
  if (!reproducer.known)
    file_finding(triage, &reproducer, path);
  return NULL;
}

// A finding whose signature is of another version is signed again by replaying it.
static void load_groups(Triage *triage) {
  Arena *arena = triage->known.arena, scratch = {0};
  SavedFindings saved = load_findings(arena, triage->folder->findings);
  for (const SavedFinding *found = saved.at; saved.count--; found++, arena_reset(&scratch)) {
    Reproducer again = {.signature = found->identity};
    const char *text =
        again.signature.text
            ? NULL
            : file_read(&scratch, cases_of_finding(&scratch, found->folder).at[0], NULL);
    Case subject;
    Pipeline pipeline = {0};
    if (text && load_subject(&scratch, (Chunk){text, 1}, &subject, &(Diag){0}) &&
        (!subject.pipeline || pipeline_parse(&scratch, subject.pipeline, &pipeline, &(Diag){0})))
      reduce_case(triage->target, &subject, pipeline,
                  (ReduceOptions){REDUCTION_SECONDS, PATIENCE, .only_signs = true}, &again);
    if (again.signature.text)
      signatures_add(arena, &triage->groups, again.signature, found->folder);
  }
  arena_free(&scratch);
}

// Wrong values go first, and last the framework's passes that no hint speaks for.
static double urgency(Arena *arena, const char *path) {
  enum { STEP_SECONDS = 600 };
  const char *text = file_read(arena, path, NULL),
             *seen = text ? suspect_symptom(arena, text) : NULL;
  Strings words = text_split(arena, seen ? seen : "", " :");
  if (words.count < 3)
    return 0;
  return text_equal(words.at[0], finding_kind_name(FINDING_WRONG_VALUE)) ? STEP_SECONDS
         : pass_is_common(words.at[2]) && !known_pass(words.at[2])       ? -STEP_SECONDS
                                                                         : 0;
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
  TargetSpec spec = plan->target;
  spec.isolate = true;
  Diag diag = {0};
  Triage triage = {plan, folder, target_open(&spec, &diag), *plan->known};
  if (!triage.target)
    fatal("%s", diag.message);
  triage.verdicts.arena = triage.known.arena;
  load_groups(&triage);
  for (Arena arena = {0};; arena_reset(&arena)) {
    const char *path = next_in_line(&arena, folder_list(&arena, folder->pending));
    if (!path) {
      // A new bug may look like a known one until it is reduced, so spare time goes to those.
      if (triage.released < triage.held.count)
        suspect_release(folder, &arena, triage.held.at[triage.released++]);
      usleep(IDLE_MICROSECONDS);
      continue;
    }
    file_write(folder->in_triage, path);
    const char *why = triage_case(&triage, &arena, path);
    if (why)
      put_aside(folder, &arena, path, why);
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
