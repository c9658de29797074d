// `hlofuzz check` and `reduce`
#include "cli/commands.h"
#include "eval/eval.h"
#include "gen/inputs.h"
#include "ir/census.h"
#include "oracle/second_opinion.h"
#include "oracle/verdict.h"
#include "support/files.h"
#include "target/hints.h"
#include "target/runtime.h"
#include "triage/builds.h"
#include "triage/known.h"
#include "triage/lit.h"
#include "triage/stock.h"
#include "triage/versions.h"
#include "verify/verify.h"

#include <inttypes.h>
#include <stdlib.h>

enum { REDUCTION_SECONDS = 300 };

static const ReduceOptions reduction = {REDUCTION_SECONDS, .patience = 1, .fuel = FULL_FUEL,
                                        .takes_dead_code = true};

typedef struct {
  const char *place; // `path:line`
  TriedVersions versions;
} CaseVersions;

typedef struct {
  // The target is kept from one case to the next, as starting one takes a while.
  Target *target;
  const char *name;
  Target *baseline; // or NULL
  Known known;
  CaseVersions *cases; // where several targets are compared
  int case_count, reduced;
} Session;

typedef struct {
  Case subject;
  Pipeline pipeline;
  Target *target;
} Task;

static Target *session_target(Session *session, const Options *options, const char *otherwise) {
  TargetSpec spec = target_spec(options, otherwise);
  if (!session->target || (spec.name && !text_equal(spec.name, session->name))) {
    target_close(session->target);
    session->name = spec.name = text_keep(options->arena, spec.name);
    session->target = open_target(spec);
    session->known = (Known){options->arena};
    if (options->known)
      known_add_reproducers(&session->known, session->target, options->known, options->pipeline);
  }
  return session->target;
}

static bool load(const Visit *visit, Case *subject, Diag *diag) {
  TRY(case_read_header(visit->arena, visit->chunk, subject, diag));
  return load_with_target(visit, session_target(visit->context, visit->options, subject->target),
                          subject, diag);
}

static bool prepare(const Visit *visit, Task *task, Diag *diag) {
  const Options *options = visit->options;
  task->target = session_target(visit->context, options, task->subject.target);
  target_set_floats(task->target,
                    options->target.floats ? options->target.floats : task->subject.floats);
  const char *text = options->pipeline ? options->pipeline : task->subject.pipeline;
  if (!text && !task->subject.breaks &&
      !target_whole_pipeline(task->target, visit->arena, (Pipeline){0}).count)
    return diag_usage(diag, "give --pipeline, or a `// pipeline:` line");
  Target *baseline = ((Session *)visit->context)->baseline;
  if (baseline)
    target_set_floats(baseline,
                      target_relaxes_floats(task->target) ? FLOATS_RELAXED : FLOATS_STRICT);
  task->pipeline = text ? checked_pipeline(task->target, visit->arena, text) : (Pipeline){0};
  if (options->lower)
    task->subject.lowerings = checked_lowerings(options, task->target);
  return check_inputs(case_meaning(&task->subject, task->pipeline), diag);
}

// A pass of the user's own that only runs the stock folders is not to blame for them.
static const char *stock_pass_with_same_fault(const Task *task, const Finding *finding) {
  const char *folder = pass_with_trait(PASS_FOLDS, 0);
  Pipeline plain;
  if (!task->pipeline.count || known_pass(finding->pass) || finding->kind == FINDING_HANG ||
      !pipeline_parse(task->subject.module->arena, folder, &plain, &(Diag){0}))
    return NULL;
  Judge judge = thorough_judge(task->target);
  Finding found = judge_case(&judge, &task->subject, plain);
  bool is_same = found.kind == finding->kind && (text_equal(found.summary, finding->summary) ||
                                                 both_equal(found.culprit, finding->culprit));
  return is_same && text_equal(found.pass, folder) ? folder : NULL;
}

static bool is_switched_off(const char *variable) {
  const char *value = getenv(variable);
  return value && text_equal(value, "0");
}

// In a large program, each step of the search takes long, and many functions stand out.
static void print_cause(const Task *task, const Finding *finding) {
  enum { MOST_OPS = 300 };
  if (is_switched_off("HLOFUZZ_CAUSE") || module_op_count(task->subject.module) > MOST_OPS)
    return;
  // The search may take seconds.
  fflush(stdout);
  Cause cause = find_cause(thorough_judge(task->target), &task->subject, task->pipeline, finding);
  if (cause.kind)
    printf("  // cause: %s%s%s\n", cause.name, cause.source ? ", at " : "",
           cause.source ? cause.source : "");
  fflush(stdout);
}

// Returns whether it is new.
static bool print_finding(const Visit *visit, const Task *task, Finding *finding) {
  const char *stock_pass = stock_pass_with_same_fault(task, finding);
  printf("%s:%d: %s in %s on %s: %s\n", visit->path, visit->chunk.first_line,
         finding_kind_name(finding->kind), stock_pass ? stock_pass : finding->pass,
         target_name(task->target), finding->summary);
  if (stock_pass)
    printf("  // the pipeline shows it too, through the same folders\n");
  Pipeline whole = task->subject.breaks
                       ? (Pipeline){0}
                       : target_whole_pipeline(task->target, visit->arena, task->pipeline);
  printf("  // command: %s\n",
         stock_command(task->target, &(Reproducer){task->subject, whole, *finding}));
  if (finding->lowered_input)
    printf("  // against: %s\n", task->subject.lowerings.of_input);
  for (int i = 0; i < finding->inputs.count; i++)
    printf("  // input: %s\n", attr_text(visit->arena, finding->inputs.at[i]));
  if (finding->vscale)
    printf("  // vscale: %d\n", finding->vscale);
  if (!is_switched_off("HLOFUZZ_SECOND_OPINION"))
    ask_second_opinion(task->target, &task->subject, finding);
  if (finding->second_opinion)
    printf("  // second opinion: %s\n", finding->second_opinion);
  print_cause(task, finding);
  Session *session = visit->context;
  if (session->baseline && compare_builds(task->target, session->baseline, &task->subject,
                                          task->pipeline, finding->kind) != FAILS_IN_ONE) {
    printf("  // not new: the baseline fails too, or this build too seldom to tell\n");
    return false;
  }
  Reproducer reproducer;
  ReduceOptions options = reduction;
  options.may_change_pass = options.only_signs = true;
  if (!visit->options->known ||
      !reduce_unless_known(&session->known, task->target, &task->subject, task->pipeline, options,
                           &reproducer) ||
      !reproducer.known)
    return true;
  printf("  // known: %s\n", reproducer.known->path);
  return false;
}

static bool print_verdict(const Visit *visit, const Task *task, const Judge *judge, Diag *diag) {
  Extent extent = judged_extent(judge, &task->subject);
  const char *name = target_name(task->target);
  if (extent.gap)
    return diag_set(diag, DIAG_UNSUPPORTED, (Location){visit->chunk.first_line, 1},
                    "not judged on %s: %s", name, extent.gap);
  printf(
      "%s:%d: nothing found on %s: %" PRId64 " lane%s compared%s%s%s\n", visit->path,
      visit->chunk.first_line, name, extent.lanes_compared, extent.lanes_compared == 1 ? "" : "s",
      extent.lanes_open ? arena_printf(visit->arena, ", %" PRId64 " left open", extent.lanes_open)
                        : "",
      extent.is_unchanged ? ", and the program came back unchanged" : "",
      extent.inputs_are_guessed ? ", on small inputs, as what its types allow is not known" : "");
  return true;
}

static void print_if_fixed(const Session *session, const Task *task) {
  Judge judge = thorough_judge(session->baseline);
  Finding earlier =
      session->baseline ? judge_case(&judge, &task->subject, task->pipeline) : (Finding){0};
  if (earlier.kind)
    printf("  // fixed: the baseline has a %s in %s: %s\n", finding_kind_name(earlier.kind),
           earlier.pass, earlier.summary);
}

static bool check_chunk(const Visit *visit, Diag *diag) {
  Task task;
  TRY(load(visit, &task.subject, diag));
  if (!task.subject.module->body.first)
    return diag_set(diag, DIAG_UNSUPPORTED, (Location){visit->chunk.first_line, 1},
                    "not judged: there is no program");
  TRY(prepare(visit, &task, diag));
  Judge judge = thorough_judge(task.target);
  Finding finding = judge_case(&judge, &task.subject, task.pipeline);
  if (finding.kind == FINDING_NONE) {
    TRY(print_verdict(visit, &task, &judge, diag));
    print_if_fixed(visit->context, &task);
    return true;
  }
  diag->kind = print_finding(visit, &task, &finding) ? DIAG_FAILED : DIAG_NONE;
  return diag->kind == DIAG_NONE;
}

static TriedVersions *versions_of(const Visit *visit) {
  Session *session = visit->context;
  Arena *arena = visit->options->arena;
  const char *place = arena_printf(arena, "%s:%d", visit->path, visit->chunk.first_line);
  for (int i = 0; i < session->case_count; i++)
    if (text_equal(session->cases[i].place, place))
      return &session->cases[i].versions;
  PUSH(arena, session->cases, session->case_count, (CaseVersions){place});
  return &session->cases[session->case_count - 1].versions;
}

// As one of several targets, of which an old one may lack the pass or an op.
static bool compare_chunk(const Visit *visit, Diag *diag) {
  const Options *options = visit->options;
  Task task = {.target = session_target(visit->context, options, NULL)};
  Case *subject = &task.subject;
  TRY(load_with_target(visit, task.target, subject, diag));
  subject->pipeline = options->pipeline ? options->pipeline : subject->pipeline;
  subject->floats = options->target.floats ? options->target.floats : subject->floats;
  if (options->lower)
    subject->lowerings = (Lowerings){options->lower, options->lower};
  TRY(!subject->pipeline || pipeline_parse(visit->arena, subject->pipeline, &task.pipeline, diag));
  TRY(check_inputs(case_meaning(subject, task.pipeline), diag));
  Verdict verdict = replay_case(task.target, subject);
  TriedVersions *versions = versions_of(visit);
  PUSH(options->arena, versions->at, versions->count,
       (TriedVersion){arena_strdup(options->arena, target_name(task.target)),
                      verdict_state(&verdict)});
  if (verdict.finding.kind != FINDING_NONE)
    diag->kind = print_finding(visit, &task, &verdict.finding) ? DIAG_FAILED : DIAG_NONE;
  else if (verdict.obstacle)
    printf("%s:%d: cannot judge it on %s: %s\n", visit->path, visit->chunk.first_line,
           target_name(task.target), verdict.obstacle);
  else
    print_verdict(visit, &task, &verdict.judge, diag);
  return diag->kind == DIAG_NONE;
}

static bool reduce_chunk(const Visit *visit, Diag *diag) {
  Task task;
  Reproducer reproducer;
  TRY(load(visit, &task.subject, diag) && prepare(visit, &task, diag));
  if (!reduce_case(task.target, &task.subject, task.pipeline, reduction, &reproducer))
    return diag_set(diag, DIAG_FAILED, (Location){visit->chunk.first_line, 1},
                    "there is no finding on %s to reduce", target_name(task.target));
  printf("%s%s", ((Session *)visit->context)->reduced++ ? "// -----\n" : "",
         reproducer_text(task.target, &reproducer));
  return true;
}

static int visit_with_target(const Options *options, bool (*visit)(const Visit *, Diag *)) {
  Session session = {.baseline = options->baseline ? open_target(baseline_spec(options)) : NULL};
  int status = visit_chunks(options, visit, &session);
  target_close(session.baseline);
  target_close(session.target);
  return status;
}

// A list with commas, in which `NAME@all` stands for each installed version. A wrong name is fatal.
static Strings listed_targets(const Options *options) {
  Arena *arena = options->arena;
  Strings words = text_split(arena, options->target.name, ","), names = {0};
  for (int i = 0; i < words.count; i++) {
    bool is_all = text_ends_with(words.at[i], "@all");
    Strings each = is_all ? installed_versions(arena, words.at[i]) : (Strings){&words.at[i], 1};
    if (!each.count)
      fatal("no version of %s is installed; see `hlofuzz targets`", words.at[i]);
    for (int j = 0; j < each.count; j++) {
      target_close(open_target((TargetSpec){each.at[j]}));
      strings_push(arena, &names, each.at[j]);
    }
  }
  if (!names.count)
    fatal("--target names no target");
  return names;
}

static int compare_targets(const Options *options) {
  Strings names = listed_targets(options);
  Session session = {0};
  int status = EXIT_CLEAN;
  for (int i = 0; i < names.count && status != EXIT_USAGE; i++) {
    Options one = *options;
    one.target.name = names.at[i];
    status = worse_status(status, visit_chunks(&one, compare_chunk, &session));
  }
  target_close(session.target);
  for (int i = 0; i < session.case_count; i++) {
    TriedVersions versions = session.cases[i].versions;
    printf("%s: %s\n", session.cases[i].place, version_history(options->arena, versions));
    if (versions_in_state(options->arena, versions, VERSION_UNTESTED, false).count ==
        versions.count)
      status = worse_status(status, EXIT_UNSUPPORTED);
  }
  return status;
}

static void add_cases(const Options *options, const char *path, Strings *cases) {
  Arena *arena = options->arena;
  Strings found = reproducers_at(arena, path);
  if (!found.count)
    printf("%s: there is no finding to check\n", path);
  if (!found.count && !file_exists(arena_printf(arena, "%s/stats.json", path)))
    fatal("%s has no .mlir file", path);
  for (int i = 0; i < found.count; i++)
    strings_push(arena, cases, found.at[i]);
  // A file never chooses a command, and the default target would pass it in silence.
  const char *own = is_folder(path) ? own_tool_of(arena, path) : NULL;
  if (own && !options->target.opt && !options->target.name)
    fatal("%s is from %s: give that tool with --opt", path, own);
}

int cli_check(const Options *given) {
  Options *options = arena_copy(given->arena, given, sizeof *given);
  options->files = (Strings){0};
  for (int i = 0; i < given->files.count; i++)
    add_cases(given, given->files.at[i], &options->files);
  const char *name = options->target.name;
  bool is_list = name && (strchr(name, ',') || text_ends_with(name, "@all"));
  if (is_list && options->baseline)
    fatal("give either several targets or --baseline, not both");
  return is_list ? compare_targets(options) : visit_with_target(options, check_chunk);
}

int cli_reduce(const Options *options) { return visit_with_target(options, reduce_chunk); }
