// `hlofuzz verify`, `run` and `opt`, which need no real compiler.
#include "cli/commands.h"
#include "compilers/builtin/builtin.h"
#include "dialects/table.h"
#include "oracle/run_case.h"

static bool verify_chunk(const Visit *visit, Diag *diag) {
  Case subject;
  return case_load(visit->arena, op_table(), visit->chunk, &subject, diag);
}

int cli_verify(const Options *options) { return visit_chunks(options, verify_chunk, NULL); }

static bool run_chunk(const Visit *visit, Diag *diag) {
  Case subject;
  Buffer results = {.arena = visit->arena};
  bool ran = case_load(visit->arena, op_table(), visit->chunk, &subject, diag) &&
             run_case(&subject, &results, diag);
  fputs(buffer_text(&results), stdout);
  return ran;
}

int cli_run(const Options *options) { return visit_chunks(options, run_chunk, NULL); }

// Keeps only the texts, so that a long pipeline takes the memory of one pass.
static RunResult run_pass(Arena *arena, const Pass *pass, const char *program) {
  Arena scratch = {0};
  RunResult result = builtin_run(&scratch, pass, program);
  result.output = arena_strdup(arena, result.output);
  result.diagnostic = arena_strdup(arena, result.diagnostic);
  arena_free(&scratch);
  return result;
}

static bool opt_chunk(const Visit *visit, Diag *diag) {
  Case subject;
  if (!case_load(visit->arena, op_table(), visit->chunk, &subject, diag) &&
      (diag->kind != DIAG_UNSUPPORTED || !subject.module))
    return false;
  *diag = (Diag){0};
  const char *text = visit->options->pipeline ? visit->options->pipeline : subject.pipeline;
  Pipeline pipeline;
  if (!text)
    return diag_usage(diag, "give --pipeline, or a `// pipeline:` line");
  if (!pipeline_parse(visit->arena, text, &pipeline, diag))
    return false;
  const char *program = module_text(subject.module, FORM_CUSTOM);
  for (int i = 0; i < pipeline.count; i++) {
    RunResult result = run_pass(visit->arena, &pipeline.passes[i], program);
    if (result.status == RUN_BAD_PIPELINE)
      return diag_usage(diag, "%s", result.diagnostic);
    if (result.status != RUN_OK)
      return diag_set(diag, result.status == RUN_DECLINED ? DIAG_UNSUPPORTED : DIAG_FAILED,
                      (Location){0}, "%s: %s", pipeline.passes[i].name, result.diagnostic);
    program = result.output;
  }
  printf("%s%s", visit->chunk.first_line > 1 ? "// -----\n" : "", program);
  return true;
}

int cli_opt(const Options *options) { return visit_chunks(options, opt_chunk, NULL); }
