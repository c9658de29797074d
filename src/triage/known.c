#include "triage/known.h"

#include "eval/eval.h"
#include "ir/census.h"
#include "support/files.h"
#include "support/json.h"
#include "triage/report.h"
#include "triage/versions.h"
#include "verify/check.h"

#include <err.h>

typedef struct Unsigned {
  const char *path, *text; // `text` is NULL once it is signed
  const char *pipeline;    // where the text has none, or NULL
  FindingKind kind;

  const char *gist; // of its replay, or NULL
  Strings ops;      // of its program, if it was replayed
  bool keeps_its_ops;
} Unsigned;

void signatures_add(Arena *arena, Signatures *signatures, Signature signature, const char *path) {
  PUSH(arena, signatures->at, signatures->count,
       (Signature){signature.kind, text_keep(arena, signature.gist),
                   text_keep(arena, signature.culprit),
                   text_split(arena, strings_join(arena, signature.ops, " "), " "),
                   text_keep(arena, path), text_keep(arena, signature.identity)});
}

Strings cases_of_finding(Arena *arena, const char *folder) {
  Strings similar = folder_list(arena, arena_printf(arena, "%s/" SIMILAR_CASES, folder)),
          cases = {0};
  strings_push(arena, &cases, arena_printf(arena, "%s/repro.mlir", folder));
  for (int i = 0; i < similar.count; i++)
    strings_push(arena, &cases, similar.at[i]);
  return cases;
}

static bool is_for_target(const Case *subject, const Target *target) {
  const char *named = subject->reproduces.count ? subject->reproduces.at[0] : subject->target;
  return !named || same_compiler(named, target_name(target));
}

static void replay_chunk(Known *known, Target *target, Arena *scratch, const char *path,
                         Chunk chunk, const char *pipeline) {
  Case subject;
  Diag diag = {0};
  if (!load_subject(scratch, chunk, &subject, &diag)) {
    warnx("skipping the known finding at %s:%d:%d: %s", path, diag.location.line,
          diag.location.column, diag.message);
    return;
  }
  // A bug that was fixed in this version is new if it comes back.
  if (!subject.module->body.first || strings_contain(subject.fixed, target_name(target)) ||
      !(is_for_target(&subject, target) ||
        target_languages(target) & module_language(subject.module)->bit))
    return;
  subject.pipeline = subject.pipeline ? subject.pipeline : pipeline;
  Verdict verdict = replay_case(target, &subject);
  if (verdict.finding.kind != FINDING_NONE)
    PUSH(known->arena, known->waiting, known->waiting_count,
         (Unsigned){path, arena_strdup(known->arena, chunk.text), pipeline, verdict.finding.kind,
                    .gist = text_keep(known->arena, verdict.finding.gist),
                    .ops = text_split(known->arena,
                                      strings_join(scratch, module_op_names(subject.module), " "),
                                      " "),
                    verdict.finding.kind != FINDING_ROUND_TRIP &&
                        !(subject.pipeline && strchr(subject.pipeline, ','))});
  else if (is_for_target(&subject, target) && verdict.obstacle)
    warnx("cannot replay the known finding at %s:%d: %s", path, chunk.first_line, verdict.obstacle);
  else if (is_for_target(&subject, target))
    printf("%s:%d: fixed: this known finding no longer shows on %s\n", path, chunk.first_line,
           target_name(target));
}

Strings reproducers_at(Arena *arena, const char *path) {
  Strings entries = folder_list(arena, path), found = {0};
  // The rest of a finding's folder is no reproducer.
  if (file_exists(arena_printf(arena, "%s/finding.json", path)))
    return cases_of_finding(arena, path);
  if (file_exists(arena_printf(arena, "%s/stats.json", path))) {
    entries = folder_list(arena, arena_printf(arena, "%s/findings", path));
    if (is_folder(arena_printf(arena, "%s/disputed", path)))
      strings_push(arena, &entries, arena_printf(arena, "%s/disputed", path));
  }
  if (!is_folder(path))
    strings_push(arena, &found, path);
  for (int i = 0; i < entries.count; i++) {
    Strings below = is_folder(entries.at[i]) || text_ends_with(entries.at[i], ".mlir")
                        ? reproducers_at(arena, entries.at[i])
                        : (Strings){0};
    for (int j = 0; j < below.count; j++)
      strings_push(arena, &found, below.at[j]);
  }
  return found;
}

const char *own_tool_of(Arena *arena, const char *folder) {
  const char *finding = arena_printf(arena, "%s/finding.json", folder);
  json_t *json = json_load_file(
      file_exists(finding) ? finding : arena_printf(arena, "%s/stats.json", folder), 0, NULL);
  const char *target = json_get_text(arena, json, "target", "");
  json_decref(json);
  return text_starts_with(target, "opt:") ? target + strlen("opt:") : NULL;
}

static void add_file(Known *known, Target *target, const char *path, const char *pipeline) {
  Arena scratch = {0};
  size_t size;
  const char *text = file_read(&scratch, path, &size);
  Diag diag = {0};
  if (!text)
    fatal_system("cannot read %s", path);
  if (!check_is_text(text, size, &diag))
    fatal("%s: %s", path, diag.message);
  Chunks chunks = split_chunks(&scratch, text);
  for (int i = 0; i < chunks.count; i++)
    replay_chunk(known, target, &scratch, path, chunks.at[i], pipeline);
  arena_free(&scratch);
}

void known_add_reproducers(Known *known, Target *target, const char *path, const char *pipeline) {
  Strings files = reproducers_at(known->arena, path);
  for (int i = 0; i < files.count; i++)
    add_file(known, target, files.at[i], pipeline);
}

static void sign_waiting(Known *known, Target *target, Unsigned *waiting, ReduceOptions options) {
  Arena scratch = {0};
  Case subject;
  Pipeline pipeline = {0};
  Reproducer reproducer;
  FloatMode floats = target_float_override(target);
  options.only_signs = true;
  options.takes_dead_code = true;
  options.fuel = FULL_FUEL;
  options.known = options.filed = (Signatures){0};
  options.other_build = NULL;
  if (load_subject(&scratch, (Chunk){waiting->text, 1}, &subject, &(Diag){0})) {
    target_set_floats(target, subject.floats ? subject.floats : floats);
    const char *text = subject.pipeline ? subject.pipeline : waiting->pipeline;
    if ((!text || pipeline_parse(&scratch, text, &pipeline, &(Diag){0})) &&
        reduce_case(target, &subject, pipeline, options, &reproducer))
      signatures_add(known->arena, &known->signatures, reproducer.signature, waiting->path);
  }
  target_set_floats(target, floats);
  waiting->text = NULL;
  arena_free(&scratch);
}

void known_sign_all(Known *known, Target *target, ReduceOptions options) {
  for (int i = 0; i < known->waiting_count; i++)
    if (known->waiting[i].text)
      sign_waiting(known, target, &known->waiting[i], options);
}

static int likeness(const Unsigned *waiting, const Signature *found) {
  int shared = 0;
  for (int i = 0; i < waiting->ops.count; i++)
    shared += strings_contain(found->ops, waiting->ops.at[i]);
  return shared + ops_include(found->ops, waiting->ops) + both_equal(waiting->gist, found->gist);
}

// A reduction only takes ops away, unless it starts from what a pass left.
static bool may_reduce_to(const Unsigned *waiting, const Signature *found) {
  return kinds_may_share_cause(waiting->kind, found->kind) &&
         (!waiting->keeps_its_ops || found->ops.count < 2 || ops_include(waiting->ops, found->ops));
}

// To sign one takes a reduction, so a repeat should meet its own reproducer first. NULL at the end.
static Unsigned *likeliest_waiting(const Known *known, const Signature *found) {
  Unsigned *best = NULL;
  for (Unsigned *each = known->waiting; each < known->waiting + known->waiting_count; each++)
    if (each->text && may_reduce_to(each, found) &&
        (!best || likeness(each, found) > likeness(best, found)))
      best = each;
  return best;
}

bool known_has_gist(const Known *known, const char *gist) {
  for (int i = 0; i < known->waiting_count; i++)
    if (both_equal(known->waiting[i].gist, gist))
      return true;
  return false;
}

bool reduce_unless_known(Known *known, Target *target, const Case *subject, Pipeline pipeline,
                         ReduceOptions options, Reproducer *reproducer) {
  options.known = known->signatures;
  options.has_known = known->waiting_count > 0;
  TRY(reduce_case(target, subject, pipeline, options, reproducer));

  for (Unsigned *next; options.has_known && !reproducer->known &&
                       (next = likeliest_waiting(known, &reproducer->signature));) {
    sign_waiting(known, target, next, options);
    reproducer->known =
        identical_signature(known->signatures, &reproducer->signature, reproducer->flaky);
  }
  return true;
}
