#include "triage/report.h"

#include "ir/census.h"
#include "support/files.h"
#include "support/json.h"
#include "support/printable.h"
#include "triage/lit.h"
#include "triage/stock.h"

#include <err.h>
#include <inttypes.h>

enum { MAX_QUOTED_BYTES = 16 * 1024 };

static const char versions_heading[] = "\n## Affected versions\n\n";

// Indented, so that nothing in the text can end the block.
static void quote(Buffer *out, const char *heading, const char *text) {
  text = text ? text : "";
  Strings lines = text_split(
      out->arena, arena_strndup(out->arena, text, strnlen(text, MAX_QUOTED_BYTES)), "\r\n");
  if (lines.count)
    buffer_printf(out, "\n## %s\n\n    %s\n", heading, strings_join(out->arena, lines, "\n    "));
}

static const char *expectation(const Reproducer *reproducer) {
  if (reproducer->subject.breaks)
    return "The verifier rejects this invalid program with an error.";
  switch (reproducer->finding.kind) {
  case FINDING_INVALID_IR:
    return "The output is valid, as the input is.";
  case FINDING_ROUND_TRIP:
    return "The printed output parses again, as the same program.";
  case FINDING_WRONG_VALUE:
    return "The output computes what the input does.";
  case FINDING_WRONG_SHAPE:
    return "Each result has the shape that it has when the input runs.";
  default:
    return "The pass ends on this valid program, with output or with an error.";
  }
}

static const char *inputs_text(const Case *subject) {
  Buffer out = {.arena = subject->module->arena};
  for (int i = 0; i < subject->inputs.count; i++)
    buffer_printf(&out, "%%arg%d = %s\n", i, attr_text(out.arena, subject->inputs.at[i]));
  if (subject->vscale)
    buffer_printf(&out, "vscale = %d\n", subject->vscale);
  return buffer_text(&out);
}

// In custom form, where we can read it.
static const char *after_pass_text(const Reproducer *reproducer) {
  const Module *module = reproducer->subject.module;
  const char *output = reproducer->finding.output;
  Case read;
  return *output && case_load(module->arena, module->table, (Chunk){output, 1}, &read, &(Diag){0})
             ? module_text(read.module, FORM_CUSTOM)
             : output;
}

// The name of the user's tool may hold backticks, so the span is fenced by a longer run of them.
static const char *code_span(Arena *arena, const char *text) {
  const char *fence = "`", *gap = strchr(text, '`') ? " " : "";
  while (strstr(text, fence))
    fence = arena_printf(arena, "%s`", fence);
  text = strings_join(arena, text_split(arena, text, "\r\n"), " ");
  return arena_printf(arena, "%s%s%s%s%s", fence, gap, text, gap, fence);
}

static void describe_routes(Buffer *out, const Reproducer *reproducer) {
  const Case *subject = &reproducer->subject;
  buffer_puts(
      out,
      "\n## Two routes\n\nThe program was lowered in two ways, and the bug is in one of "
      "them. The first gives\nthe expected values, with its constants kept from "
      "folding. hlofuzz does not know which inputs\nthe dialect allows, so check those above.\n");
  quote(out, "The first route", subject->lowerings.of_input);
  quote(out, "The second route",
        arena_printf(out->arena, "%s\n%s", reproducer->pipeline.count ? subject->pipeline : "",
                     subject->lowerings.of_output));
  quote(out, "The program after the first",
        module_text(reproducer->finding.lowered_input, FORM_CUSTOM));
}

static const char *report_text(const Target *target, const Reproducer *reproducer, bool has_script,
                               bool is_quiet) {
  const Finding *finding = &reproducer->finding;
  const Case *subject = &reproducer->subject;
  Arena *arena = subject->module->arena;
  const char *name = target_name(target), *version = stock_version(target, arena);
  bool has_stack = finding->kind == FINDING_CRASH || finding->kind == FINDING_HANG;
  Buffer out = {.arena = arena};
  buffer_printf(&out, "# %s in %s\n\nFound in %s by the fuzzer hlofuzz %s, and reduced by it.\n",
                finding_kind_name(finding->kind), finding->pass, code_span(arena, name),
                HLOFUZZ_VERSION);
  if (reproducer->flaky)
    buffer_puts(&out, "It is flaky: not every run in a fresh process shows the same.\n");
  if (is_quiet)
    buffer_puts(&out,
                "One run of the command below did not show it. A bad memory access often\n"
                "shows only in some processes, or in a build with assertions or sanitizers.\n");
  if (reproducer->untested_ops.count)
    buffer_printf(&out, "No test of this pass has %s, so it may not claim to handle that.\n",
                  code_span(arena, strings_join(arena, reproducer->untested_ops, ", ")));
  quote(&out, "Version", version ? version : name);
  quote(&out, "Program",
        module_text(subject->module, subject->breaks ? FORM_GENERIC : FORM_CUSTOM));
  quote(&out, "Pipeline", reproducer->pipeline.count ? subject->pipeline : "");
  quote(&out, "Command",
        has_script ? "python3 repro.py"
                   : stock_command_on(arena, stock_command(target, reproducer), "repro.mlir", "%"));
  quote(&out, "Inputs", inputs_text(subject));
  if (finding->lowered_input)
    describe_routes(&out, reproducer);
  buffer_printf(&out, "\n## Expected\n\n%s\n", expectation(reproducer));
  quote(&out, "Actual", finding->summary);
  quote(&out, "Second opinion", finding->second_opinion);
  quote(&out, has_stack ? "Stack" : "What the compiler said", finding->detail);
  quote(&out, "The program after the pass", after_pass_text(reproducer));
  buffer_printf(&out, "%s%s. No other was tried: `hlofuzz adopt` tries those that are installed.\n",
                versions_heading, code_span(arena, name));
  return text_printable(arena, buffer_text(&out));
}

void save_versions(Arena *arena, const char *folder, TriedVersions versions) {
  static const char *const meanings[] = {[VERSION_UNTESTED] = "cannot judge this test",
                                         [VERSION_AFFECTED] = "affected",
                                         [VERSION_SOUND] = "not affected"};
  const char *path = arena_printf(arena, "%s/report.md", folder);
  const char *report = file_read(arena, path, NULL);
  if (!report)
    return;
  const char *old = strstr(report, versions_heading);
  Buffer out = {.arena = arena};
  buffer_append(&out, report, old ? (size_t)(old - report) : strlen(report));
  buffer_puts(&out, versions_heading);
  for (int i = 0; i < versions.count; i++)
    buffer_printf(&out, "- `%s`: %s\n", versions.at[i].name, meanings[versions.at[i].state]);
  // The user may have added sections of their own.
  const char *rest = old ? strstr(old + 1, "\n## ") : NULL;
  buffer_puts(&out, rest ? rest : "");
  file_write(path, buffer_text(&out));
}

static json_t *finding_json(const Target *target, const Reproducer *reproducer, bool is_quiet) {
  const Finding *finding = &reproducer->finding;
  const Signature *signature = &reproducer->signature;
  const Module *module = reproducer->subject.module;
  json_t *signed_by =
      json_pack("{s:i, s:o, s:o, s:o, s:o}", "version", SIGNATURE_VERSION, "identity",
                json_text(signature->identity), "cause", json_text(signature->cause), "culprit",
                json_text(signature->culprit), "ops", json_texts(signature->ops));
  return json_pack(
      "{s:i, s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:i, s:i, s:b, s:o, s:f, s:o, s:b, s:o}", "format",
      FINDING_FORMAT, "kind", finding_kind_name(finding->kind), "target",
      json_text(target_name(target)), "pipeline", json_text(reproducer->subject.pipeline),
      "signature", json_text(signature->text), "pass", json_text(finding->pass), "summary",
      json_text(finding->summary), "command", json_text(stock_command(target, reproducer)), "ops",
      module_op_count(module), "essential_ops", essential_op_count(module), "flaky",
      reproducer->flaky, "second_opinion", json_text(finding->second_opinion), "seconds",
      reproducer->seconds, "signed_by", signed_by, "stock_tool_quiet", is_quiet, "untested_ops",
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
  uint64_t hash = hash_bytes(reproducer->signature.text, strlen(reproducer->signature.text));
  const char *id = arena_printf(arena, "%s-%08" PRIx32, finding_kind_name(reproducer->finding.kind),
                                (uint32_t)(hash ^ hash >> 32));
  const char *folder = arena_printf(arena, "%s/%s", findings, id);
  const char *hidden = arena_printf(arena, "%s/.%s", findings, id);
  if (file_exists(folder)) {
    save_similar_case(folder, reproducer);
    return folder;
  }
  const char *script =
      stock_script(arena, stock_command(target, reproducer), case_text(&reproducer->subject));
  bool is_quiet = stock_tool_is_quiet(target, reproducer);
  const char *const files[][2] = {{"repro.mlir", reproducer_text(target, reproducer)},
                                  {"report.md", report_text(target, reproducer, script, is_quiet)},
                                  {"repro.py", script},
                                  {"output.mlir", after_pass_text(reproducer)}};
  folder_remove(hidden);
  folder_make(hidden);
  for (int i = 0; i < COUNT_OF(files); i++)
    if (files[i][1] && *files[i][1])
      file_write(arena_printf(arena, "%s/%s", hidden, files[i][0]), files[i][1]);
  json_save(arena_printf(arena, "%s/finding.json", hidden),
            finding_json(target, reproducer, is_quiet));
  if (rename(hidden, folder) != 0)
    fatal_system("cannot create %s", folder);
  return folder;
}

static Signature read_identity(Arena *arena, const json_t *json) {
  const json_t *signed_by = json_object_get(json, "signed_by");
  bool is_current = json_integer_value(json_object_get(signed_by, "version")) == SIGNATURE_VERSION;
  return (Signature){is_current ? json_get_text(arena, json, "signature", NULL) : NULL,
                     finding_kind_named(json_get_text(arena, json, "kind", "")),
                     json_get_text(arena, signed_by, "cause", NULL),
                     json_get_text(arena, signed_by, "culprit", NULL),
                     json_get_texts(arena, signed_by, "ops"),
                     .identity = json_get_text(arena, signed_by, "identity", NULL)};
}

// Keys that an earlier hlofuzz did not write may be missing.
static SavedFinding read_finding(Arena *arena, const char *folder, const json_t *json) {
  const json_t *ops = json_object_get(json, "ops"), *seconds = json_object_get(json, "seconds");
  const json_t *essential_ops = json_object_get(json, "essential_ops");
  return (SavedFinding){.folder = folder,
                        .kind = json_get_text(arena, json, "kind", ""),
                        .pass = json_get_text(arena, json, "pass", ""),
                        .summary = json_get_text(arena, json, "summary", ""),
                        .target = json_get_text(arena, json, "target", ""),
                        .pipeline = json_get_text(arena, json, "pipeline", ""),
                        .ops = (int)json_integer_value(ops),
                        .essential_ops =
                            (int)json_integer_value(essential_ops ? essential_ops : ops),
                        .signature = json_get_text(arena, json, "signature", ""),
                        .second_opinion = json_get_text(arena, json, "second_opinion", NULL),
                        .seconds = json_is_number(seconds) ? json_number_value(seconds) : -1,
                        .flaky = json_is_true(json_object_get(json, "flaky")),
                        .untested_ops = json_get_texts(arena, json, "untested_ops"),
                        .identity = read_identity(arena, json)};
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
