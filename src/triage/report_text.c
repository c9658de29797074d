#include "triage/report_text.h"

#include "dialects/table.h"
#include "ir/census.h"
#include "support/files.h"
#include "support/printable.h"
#include "triage/stock.h"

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

const char *readable_program(Arena *arena, const char *text) {
  Case read;
  return text && *text && case_load(arena, op_table(), (Chunk){text, 1}, &read, &(Diag){0})
             ? module_text(read.module, FORM_CUSTOM)
         : text ? text
                : "";
}

// The name of the user's tool may hold backticks, so the span is fenced by a longer run of them.
const char *code_span(Arena *arena, const char *text) {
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

static void describe_cause(Buffer *out, const Reproducer *reproducer) {
  Arena *arena = out->arena;
  const Cause *cause = &reproducer->cause;
  if (!cause->kind)
    return;
  buffer_printf(out, "\n## Cause\n\nThe %s %s", cause_kind_name(cause->kind),
                cause->kind == CAUSE_PATTERN || cause->kind == CAUSE_FUNCTION
                    ? code_span(arena, cause->name)
                    : "of");
  if (cause->op)
    buffer_printf(out, "%s%s", cause->kind == CAUSE_PATTERN ? " on " : " ",
                  code_span(arena, cause->op));
  if (cause->source)
    buffer_printf(out, ", at %s", code_span(arena, cause->source));
  bool is_inferred = cause->kind == CAUSE_FUNCTION &&
                     !kinds_may_share_cause(reproducer->finding.kind, FINDING_CRASH);
  buffer_puts(out, is_inferred
                       ? ". It runs for this program, and least for the nearest ones that pass.\n"
                       : ".\n");
  quote(out, "Just before that rewrite", readable_program(arena, cause->before));
  quote(out, "Just after it", readable_program(arena, cause->after));
}

const char *report_text(const Target *target, const Reproducer *reproducer, const ListedBug *listed,
                        bool has_script) {
  const Finding *finding = &reproducer->finding;
  const Case *subject = &reproducer->subject;
  Arena *arena = subject->module->arena;
  const char *name = target_name(target), *version = stock_version(target, arena);
  bool has_stack = finding->kind == FINDING_CRASH || finding->kind == FINDING_HANG;
  Buffer out = {.arena = arena};
  buffer_printf(&out, "# %s in %s\n\nFound in %s by the fuzzer hlofuzz %s, and reduced by it.\n",
                finding_kind_name(finding->kind),
                reproducer->cause.name
                    ? arena_printf(arena, "%s, under %s", code_span(arena, reproducer->cause.name),
                                   finding->pass)
                    : finding->pass,
                code_span(arena, name), HLOFUZZ_VERSION);
  if (reproducer->flaky)
    buffer_puts(&out, "It is flaky: not every run in a fresh process shows the same.\n");
  if (listed)
    buffer_printf(&out, "It looks like a bug that hlofuzz lists, %s. Public report: %s\n",
                  code_span(arena, listed->name),
                  listed->report ? listed->report : "none is known.");
  if (reproducer->is_in_baseline)
    buffer_puts(&out, "The baseline has it too.\n");
  if (reproducer->is_quiet)
    buffer_puts(&out,
                "One run of the command below did not show it. A bad memory access often\n"
                "shows only in some processes, or in a build with assertions or sanitizers.\n");
  if (reproducer->untested_ops.count)
    buffer_printf(&out, "No test of this pass has %s, so it may not claim to handle that.\n",
                  code_span(arena, strings_join(arena, reproducer->untested_ops, ", ")));
  quote(&out, "Version", version ? version : name);
  quote(&out, "Program",
        module_text(subject->module, subject->breaks ? FORM_GENERIC : FORM_CUSTOM));
  quote(&out, "Pipeline",
        reproducer->pipeline.count ? text_without_folders(arena, subject->pipeline) : "");
  quote(&out, "Command",
        has_script ? "python3 repro.py"
                   : text_without_folders(
                         arena, stock_command_on(arena, bare_stock_command(target, reproducer),
                                                 "repro.mlir", "%")));
  quote(&out, "Inputs", inputs_text(subject));
  if (finding->lowered_input)
    describe_routes(&out, reproducer);
  buffer_printf(&out, "\n## Expected\n\n%s\n", expectation(reproducer));
  quote(&out, "Actual", text_without_folders(arena, finding->summary));
  describe_cause(&out, reproducer);
  quote(&out, "Second opinion",
        text_without_folders(arena, finding->second_opinion ? finding->second_opinion : ""));
  quote(&out, has_stack ? "Stack" : "What the compiler said",
        text_without_folders(arena, finding->detail));
  quote(&out, "The program after the pass", readable_program(arena, finding->output));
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
