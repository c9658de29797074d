// `hlofuzz adopt`
#include "cli/commands.h"
#include "ir/census.h"
#include "oracle/oracle.h"
#include "oracle/verdict.h"
#include "support/files.h"
#include "target/runtime.h"
#include "triage/lit.h"
#include "triage/passing_test.h"
#include "triage/report_text.h"

#include <ctype.h>
#include <err.h>

enum { OPS_IN_NAME = 2 };

typedef struct {
  const char *given, *text;
  Case subject;
  FindingKind kind; // of its symptom, or FINDING_NONE
  TriedVersions versions;
} Candidate;

typedef struct {
  Candidate *at;
  int count;
} Candidates;

typedef struct {
  const char *path, *identity;
} Test;

typedef struct {
  Test *at;
  int count;
} Tests;

static VersionState try_version(Target *target, const Candidate *candidate) {
  Arena scratch = {0};
  Case subject;
  load_subject(&scratch, (Chunk){candidate->text, 1}, &subject, &(Diag){0});
  Verdict verdict = replay_case(target, &subject);
  arena_free(&scratch);
  // Another bug may stand in the way of this one.
  bool is_other = verdict.finding.kind && candidate->kind &&
                  !kinds_may_share_cause(candidate->kind, verdict.finding.kind);
  return is_other ? VERSION_UNTESTED : verdict_state(&verdict);
}

// Each version is started once, for all the candidates of its compiler.
static void try_versions(Arena *arena, Candidates candidates, const char *compiler) {
  Strings names = installed_versions(arena, compiler);
  if (!strchr(compiler, '@'))
    strings_push(arena, &names, compiler);
  for (int i = 0; i < names.count; i++) {
    Target *target = open_target((TargetSpec){names.at[i], .isolate = true});
    for (Candidate *each = candidates.at; each < candidates.at + candidates.count; each++) {
      const char *own = each->subject.target;
      if (own && same_compiler(own, compiler) && !strchr(own, '@') == !strchr(compiler, '@'))
        PUSH(arena, each->versions.at, each->versions.count,
             (TriedVersion){names.at[i], try_version(target, each)});
    }
    target_close(target);
  }
}

static bool was_tried(TriedVersions versions, const char *name) {
  for (int i = 0; i < versions.count; i++)
    if (text_equal(versions.at[i].name, name))
      return true;
  return false;
}

// With those of the old line that are not installed here.
static const char *version_line(Arena *arena, Strings old, TriedVersions versions,
                                VersionState state) {
  Strings names = versions_in_state(arena, versions, state, state == VERSION_SOUND);
  for (int i = 0; i < old.count; i++)
    if (!was_tried(versions, old.at[i]))
      strings_push(arena, &names, old.at[i]);
  return strings_join(arena, names, " ");
}

static const char *with_versions(Arena *arena, const char *text, const Case *subject,
                                 TriedVersions versions) {
  Buffer out = {.arena = arena};
  for (const char *line = text, *end; *line; line = end) {
    end = strchrnul(line, '\n');
    end += *end != '\0';
    if (!text_starts_with(line, "// reproduces:") && !text_starts_with(line, "// fixed:"))
      buffer_append(&out, line, (size_t)(end - line));
    if (!text_starts_with(line, "// target:"))
      continue;
    print_header_line(&out, "reproduces",
                      version_line(arena, subject->reproduces, versions, VERSION_AFFECTED));
    print_header_line(&out, "fixed", version_line(arena, subject->fixed, versions, VERSION_SOUND));
  }
  return buffer_text(&out);
}

// Equal for a reproducer and the test that was made of it, whatever its name and comments now are.
static const char *case_identity(Arena *arena, const Case *subject) {
  const char *target = subject->target ? subject->target : "";
  return arena_printf(arena, "%.*s\n%s\n%s", (int)strcspn(target, "@"), target,
                      subject->pipeline ? subject->pipeline : "",
                      module_text(subject->module, FORM_GENERIC));
}

static void list_tests(Arena *arena, const char *path, Tests *tests) {
  Strings entries = folder_list(arena, path);
  for (int i = 0; i < entries.count; i++)
    list_tests(arena, entries.at[i], tests);
  const char *text = text_ends_with(path, ".mlir") ? file_read(arena, path, NULL) : NULL;
  Case subject;
  if (text && load_subject(arena, (Chunk){text, 1}, &subject, &(Diag){0}))
    PUSH(arena, tests->at, tests->count, (Test){path, case_identity(arena, &subject)});
}

// Such as `vector-insert-crash.mlir`. It is free, unless the file has this very text, which may be
// NULL.
static const char *new_test_path(Arena *arena, const char *folder, const Case *subject,
                                 FindingKind kind, const char *text) {
  Strings ops = module_op_names(subject->module);
  ops.count = ops.count < OPS_IN_NAME ? ops.count : OPS_IN_NAME;
  char *name = arena_printf(arena, "%s%s%s", strings_join(arena, ops, "-"), ops.count ? "-" : "",
                            kind ? finding_kind_name(kind) : "finding");
  for (char *c = name; *c; c++)
    *c = isalnum((unsigned char)*c) ? *c : '-';
  const char *path = arena_printf(arena, "%s/%s.mlir", folder, name);
  for (int number = 2; file_exists(path) && !both_equal(text, file_read(arena, path, NULL));
       number++)
    path = arena_printf(arena, "%s/%s-%d.mlir", folder, name, number);
  return path;
}

static const char *test_path(Arena *arena, const char *folder, Tests *tests,
                             const Candidate *candidate) {
  const char *identity = case_identity(arena, &candidate->subject);
  for (int i = 0; i < tests->count; i++)
    if (text_equal(tests->at[i].identity, identity))
      return tests->at[i].path;
  const char *path = new_test_path(arena, folder, &candidate->subject, candidate->kind, NULL);
  PUSH(arena, tests->at, tests->count, (Test){path, identity});
  return path;
}

static int add_candidate(Arena *arena, const char *given, Candidates *candidates) {
  const char *path = is_folder(given) ? arena_printf(arena, "%s/repro.mlir", given) : given;
  Candidate candidate = {given, file_read(arena, path, NULL)};
  Diag diag = {0};
  if (!candidate.text) {
    warn("cannot read %s", path);
    return EXIT_USAGE;
  }
  if (!load_subject(arena, (Chunk){candidate.text, 1}, &candidate.subject, &diag)) {
    diag_print(stderr, path, &diag);
    return diag_exit_status(&diag);
  }
  candidate.kind = symptom_kind(arena, candidate.text);
  PUSH(arena, candidates->at, candidates->count, candidate);
  return EXIT_CLEAN;
}

// lit will run the line as a shell command, and a file may come from anywhere.
static const char *with_trusted_run_line(Arena *arena, const Candidate *candidate) {
  const Case *subject = &candidate->subject;
  Target *target = subject->target && strstr(candidate->text, "RUN:")
                       ? target_open(&(TargetSpec){subject->target, .isolate = true}, &(Diag){0})
                       : NULL;
  Reproducer reproducer = {*subject,
                           .finding = target ? replay_case(target, subject).finding : (Finding){0}};
  const char *text = candidate->text;
  if (reproducer.finding.kind) {
    if (subject->pipeline && !subject->breaks)
      pipeline_parse(arena, subject->pipeline, &reproducer.pipeline, &(Diag){0});
    if (!subject->breaks)
      reproducer.pipeline = target_whole_pipeline(target, arena, reproducer.pipeline);
    text = with_own_run_line(target, &reproducer, text);
  } else if (strstr(text, "RUN:")) {
    warnx("%s: no installed target shows its finding, so its RUN line is copied unchecked: read it "
          "before lit runs it",
          candidate->given);
  }
  target_close(target);
  return text;
}

static void save_test(Arena *arena, const char *path, const Candidate *candidate) {
  TriedVersions versions = candidate->versions;
  // A test that is there already may have been edited since.
  const char *adopted = file_read(arena, path, NULL);
  const char *text = adopted ? adopted : with_trusted_run_line(arena, candidate);
  Case header;
  case_read_header(arena, (Chunk){text, 1}, &header, &(Diag){0});
  file_write(path, with_versions(arena, text, &header, versions));
  if (versions.count && is_folder(candidate->given))
    save_versions(arena, candidate->given, versions);
  printf("%s: %s\n", path,
         versions.count ? version_history(arena, versions) : "no version was tried");
}

static int adopt_fixed(Target *target, const char *folder, const Candidate *candidate) {
  const Case *subject = &candidate->subject;
  Arena *arena = subject->module->arena;
  Pipeline pipeline = subject->pipeline && !subject->breaks
                          ? checked_pipeline(target, arena, subject->pipeline)
                          : (Pipeline){0};
  // The inputs in its header were picked for the old fault, and a fix may be wrong on others.
  Case on_others = *subject;
  on_others.inputs = (Inputs){0};
  target_set_floats(target, subject->floats);
  Judge judge = thorough_judge(target);
  Finding finding = judge_case(&judge, &on_others, pipeline);
  finding = finding.kind ? finding : judge_case(&judge, subject, pipeline);
  if (finding.kind) {
    warnx("%s is not fixed: %s in %s: %s", candidate->given, finding_kind_name(finding.kind),
          finding.pass, finding.summary);
    return EXIT_FINDING;
  }
  RunResult run = target_lower(target, arena, pipeline_text(arena, pipeline),
                               module_text(subject->module, FORM_GENERIC));
  const char *refusal = run.status == RUN_OK ? NULL : run.diagnostic;
  const char *gap = refusal || !pipeline.count ? NULL : judged_extent(&judge, subject).gap;
  const char *text = passing_test(target, subject, pipeline, refusal);
  bool is_of_values =
      candidate->kind == FINDING_WRONG_VALUE || candidate->kind == FINDING_WRONG_SHAPE;
  if (!text || (gap && is_of_values)) {
    warnx("%s: no test is written, as the new output was not judged: %s", candidate->given,
          text ? gap : "the tool printed nothing");
    return EXIT_UNSUPPORTED;
  }
  folder_make(folder);
  const char *path = new_test_path(arena, folder, subject, candidate->kind, text);
  file_write(path, text);
  printf("%s: %s\n", path,
         refusal ? "expects the tool's error"
         : gap   ? arena_printf(arena, "read its CHECK lines, as %s", gap)
                 : "the new output is right");
  return gap ? EXIT_UNSUPPORTED : EXIT_CLEAN;
}

int cli_adopt(const Options *options) {
  Arena *arena = options->arena;
  const char *folder = options->out ? options->out : "tests/regressions";
  Candidates candidates = {0};
  Tests tests = {0};
  int status = EXIT_CLEAN;
  for (int i = 0; i < options->files.count; i++)
    status = worse_status(status, add_candidate(arena, options->files.at[i], &candidates));
  if (options->target.opt) {
    Target *fixed = open_target(target_spec(options, NULL));
    for (int i = 0; i < candidates.count; i++)
      status = worse_status(status, adopt_fixed(fixed, folder, &candidates.at[i]));
    target_close(fixed);
    return status;
  }
  list_tests(arena, folder, &tests);
  for (const Candidate *each = candidates.at; each < candidates.at + candidates.count; each++) {
    if (each->subject.target && !each->versions.count)
      try_versions(arena, candidates, each->subject.target);
    folder_make(folder);
    save_test(arena, test_path(arena, folder, &tests, each), each);
  }
  return status;
}
