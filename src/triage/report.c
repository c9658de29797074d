#include "triage/report.h"

#include "ir/census.h"
#include "ir/dialect.h"
#include "support/files.h"
#include "support/json.h"
#include "target/hints.h"
#include "triage/exotic.h"
#include "triage/lit.h"
#include "triage/report_text.h"
#include "triage/stock.h"

#include <err.h>
#include <inttypes.h>

// The framework's own pass on the framework's own ops.
static bool is_upstream(const Reproducer *reproducer) {
  const Module *module = reproducer->subject.module;
  return (!reproducer->pipeline.count || pass_is_common(reproducer->finding.pass)) &&
         !module->is_partly_known && module_language(module)->comes_with_framework;
}

static void add_what_ranks_it(json_t *json, const Reproducer *reproducer, const ListedBug *listed) {
  const Cause *cause = &reproducer->cause;
  json_object_update_new(
      json, json_pack("{s:o, s:o, s:o, s:o, s:o, s:o, s:b, s:b, s:o}", "cause",
                      json_text(cause->name), "cause_kind", json_text(cause_kind_name(cause->kind)),
                      "cause_op", json_text(cause->op), "source", json_text(cause->source),
                      "op_names", json_texts(module_op_names(reproducer->subject.module)), "exotic",
                      json_text(exotic_part(&reproducer->subject)), "upstream",
                      is_upstream(reproducer), "in_baseline", reproducer->is_in_baseline, "listed",
                      listed ? json_pack("{s:o, s:o, s:o}", "name", json_text(listed->name), "bug",
                                         json_text(listed->description), "report",
                                         json_text(listed->report))
                             : json_null()));
}

static json_t *finding_json(const Target *target, const Reproducer *reproducer) {
  const Finding *finding = &reproducer->finding;
  const Signature *signature = &reproducer->signature;
  const Module *module = reproducer->subject.module;
  json_t *signed_by =
      json_pack("{s:i, s:o, s:o, s:o, s:o}", "version", SIGNATURE_VERSION, "identity",
                json_text(signature->identity), "cause", json_text(signature->gist), "culprit",
                json_text(signature->culprit), "ops", json_texts(signature->ops));
  return json_pack(
      "{s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:i, s:i, s:b, s:o, s:f, s:o, s:b, s:o}", "format",
      FINDING_FORMAT, "kind", finding_kind_name(finding->kind), "target",
      json_text(target_name(target)), "pipeline", json_text(reproducer->subject.pipeline),
      "signature", json_text(signature_text(module->arena, signature)), "pass",
      json_text(finding->pass), "summary", json_text(finding->summary), "command",
      json_text(stock_command(target, reproducer)), "ops", module_op_count(module), "essential_ops",
      essential_op_count(module), "flaky", reproducer->flaky, "second_opinion",
      json_text(finding->second_opinion), "seconds", reproducer->seconds, "signed_by", signed_by,
      "stock_tool_quiet", reproducer->is_quiet, "untested_ops",
      json_texts(reproducer->untested_ops));
}

void save_similar_case(const char *folder, const Reproducer *reproducer) {
  Arena *arena = reproducer->subject.module->arena;
  const char *identity = reproducer->signature.identity;
  json_t *json = json_load_file(arena_printf(arena, "%s/finding.json", folder), 0, NULL);
  bool is_the_same = both_equal(
      identity, json_get_text(arena, json_object_get(json, "signed_by"), "identity", NULL));
  json_decref(json);
  const char *similar = arena_printf(arena, "%s/" SIMILAR_CASES, folder);
  const char *path = arena_printf(arena, "%s/%016" PRIx64 ".mlir", similar,
                                  hash_bytes(identity, strlen(identity)));
  if (is_the_same || file_exists(path))
    return;
  folder_make(similar);
  file_write(path, case_text(&reproducer->subject));
}

const char *save_finding(const char *findings, const Target *target, const Reproducer *reproducer) {
  Arena *arena = reproducer->subject.module->arena;
  const char *signature = signature_text(arena, &reproducer->signature);
  uint64_t hash = hash_bytes(signature, strlen(signature));
  const char *id = arena_printf(arena, "%s-%08" PRIx32, finding_kind_name(reproducer->finding.kind),
                                (uint32_t)(hash ^ hash >> 32));
  const char *folder = arena_printf(arena, "%s/%s", findings, id);
  const char *hidden = arena_printf(arena, "%s/.%s", findings, id);
  if (file_exists(folder))
    return folder;
  const char *script =
      stock_script(arena, stock_command(target, reproducer), case_text(&reproducer->subject));
  const ListedBug *listed = listed_bug_of(reproducer);
  const char *const files[][2] = {
      {"repro.mlir", reproducer_text(target, reproducer)},
      {"report.md", report_text(target, reproducer, listed, script)},
      {"repro.py", script},
      {"output.mlir", readable_program(arena, reproducer->finding.output)},
      {"before.mlir", readable_program(arena, reproducer->cause.before)},
      {"after.mlir", readable_program(arena, reproducer->cause.after)}};
  folder_remove(hidden);
  folder_make(hidden);
  for (int i = 0; i < COUNT_OF(files); i++)
    if (files[i][1] && *files[i][1])
      file_write(arena_printf(arena, "%s/%s", hidden, files[i][0]), files[i][1]);
  json_t *json = finding_json(target, reproducer);
  add_what_ranks_it(json, reproducer, listed);
  json_save(arena_printf(arena, "%s/finding.json", hidden), json);
  if (rename(hidden, folder) != 0)
    fatal_system("cannot create %s", folder);
  return folder;
}

static Signature read_identity(Arena *arena, const json_t *json) {
  const json_t *signed_by = json_object_get(json, "signed_by");
  bool is_current = json_integer_value(json_object_get(signed_by, "version")) == SIGNATURE_VERSION;
  return (Signature){
      finding_kind_named(json_get_text(arena, json, "kind", "")),
      json_get_text(arena, signed_by, "cause", NULL),
      json_get_text(arena, signed_by, "culprit", NULL), json_get_texts(arena, signed_by, "ops"),
      .identity = is_current ? json_get_text(arena, signed_by, "identity", NULL) : NULL};
}

// Keys that an earlier hlofuzz did not write may be missing.
static SavedFinding read_finding(Arena *arena, const char *folder, const json_t *json) {
  const json_t *ops = json_object_get(json, "ops"), *seconds = json_object_get(json, "seconds");
  const json_t *essential_ops = json_object_get(json, "essential_ops");
  return (SavedFinding){
      .folder = folder,
      .kind = json_get_text(arena, json, "kind", ""),
      .pass = json_get_text(arena, json, "pass", ""),
      .summary = json_get_text(arena, json, "summary", ""),
      .target = json_get_text(arena, json, "target", ""),
      .pipeline = json_get_text(arena, json, "pipeline", ""),
      .ops = (int)json_integer_value(ops),
      .essential_ops = (int)json_integer_value(essential_ops ? essential_ops : ops),
      .signature = json_get_text(arena, json, "signature", ""),
      .second_opinion = json_get_text(arena, json, "second_opinion", NULL),
      .seconds = json_is_number(seconds) ? json_number_value(seconds) : -1,
      .flaky = json_is_true(json_object_get(json, "flaky")),
      .untested_ops = json_get_texts(arena, json, "untested_ops"),
      .identity = read_identity(arena, json),
      .cause = json_get_text(arena, json, "cause", NULL),
      .source = json_get_text(arena, json, "source", NULL),
      .op_names = json_get_texts(arena, json, "op_names"),
      .exotic = json_get_text(arena, json, "exotic", NULL),
      .listed_bug = json_get_text(arena, json_object_get(json, "listed"), "name", NULL),
      .public_report = json_get_text(arena, json_object_get(json, "listed"), "report", NULL),
      .is_upstream = json_is_true(json_object_get(json, "upstream")),
      .is_in_baseline = json_is_true(json_object_get(json, "in_baseline")),
      .is_quiet = json_is_true(json_object_get(json, "stock_tool_quiet"))};
}

SavedFindings load_findings(Arena *arena, const char *findings) {
  SavedFindings saved = {0};
  Strings folders = folder_list(arena, findings);
  for (int i = 0; i < folders.count; i++) {
    json_error_t error;
    json_t *json = json_load_file(arena_printf(arena, "%s/finding.json", folders.at[i]), 0, &error);
    if (!json) {
      warnx("skipping %s: %s", folders.at[i], error.text);
      continue;
    }
    PUSH(arena, saved.at, saved.count, read_finding(arena, folders.at[i], json));
    json_decref(json);
  }
  return saved;
}
