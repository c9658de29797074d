#include "target/pass_trial.h"

#include "dialects/table.h"
#include "ir/function.h"
#include "target/adapter.h"
#include "verify/check.h"

static const char *function_op(void) { return op_table_with(op_table(), OP_FUNCTION)->name; }

const char *empty_program(Arena *arena) {
  return arena_printf(arena, "%s @main() {\n  %s\n}\n", function_op(),
                      op_table_with(op_table(), OP_RETURN)->name);
}

static bool may_register(Target *target, const Pass *pass) {
  Compiler *compiler = target_compiler(target);
  return !compiler->adapter->may_register || compiler->adapter->may_register(compiler, pass->name);
}

// It saves the process that would read the output back.
static RunResult quick_run(Target *target, Arena *arena, const Pass *pass, const char *program) {
  Compiler *compiler = target_compiler(target);
  bool skipped = compiler->skips_round_trip;
  compiler->skips_round_trip = true;
  RunResult result = target_run(target, arena, pass, program);
  // A tool may have no function but its own kind.
  if (result.status == RUN_INPUT_REJECTED && !compiler->languages && pass)
    result = target_run(target, arena, pass, "");
  compiler->skips_round_trip = skipped;
  return result;
}

static const char *misuse(Arena *arena, const Pass *pass, RunResult on_empty) {
  const char *why = on_empty.status == RUN_BAD_PIPELINE ? on_empty.diagnostic : NULL;
  FOR_EACH_HINTS (hints)
    why = why || !hints->misuse ? why : hints->misuse(arena, pass, on_empty);
  why = why ? why + strspn(why, "\n") : NULL;
  return why ? arena_strndup(arena, why, strcspn(why, "\n")) : NULL;
}

// Each pass must also be able to read what the one before it wrote.
static bool can_run(Target *target, Arena *arena, Pipeline pipeline) {
  const char *program = empty_program(arena);
  for (Pass *pass = pipeline.passes; pass < pipeline.passes + pipeline.count; pass++) {
    FOR_EACH_HINTS (hints)
      if (hints->complete)
        hints->complete(target, arena, pass);
    RunResult result = quick_run(target, arena, pass, program);
    TRY(result.status != RUN_INPUT_REJECTED && !misuse(arena, pass, result));
    program = result.status == RUN_OK ? result.output : program;
  }
  return true;
}

// Runs the candidates as one pipeline, and halves that when it fails. The function must be there to
// the end, or a later pass might not have started.
static bool run_together(Target *target, Arena *arena, Candidates group) {
  Pipeline all = {0};
  for (int i = 0; i < group.count; i++) {
    for (int j = 0; j < group.at[i].pipeline.count; j++) {
      const Pass *pass = &group.at[i].pipeline.passes[j];
      TRY(!(pass_traits(pass) & (PASS_REIFIES | PASS_EXECUTES)));
      PUSH(arena, all.passes, all.count, *pass);
    }
  }
  RunResult result =
      quick_run(target, arena, &(Pass){"all", "", pipeline_text(arena, all)}, empty_program(arena));
  return result.status == RUN_OK && strstr(result.output, function_op());
}

static void keep_runnable(Target *target, Arena *arena, Candidates group, Candidates *kept) {
  // A command would take a process for each pass.
  bool all_run = group.count > 1
                     ? target_pack_size(target) > 1 && run_together(target, arena, group)
                     : group.count && can_run(target, arena, group.at->pipeline);
  for (int i = 0; all_run && i < group.count; i++)
    PUSH(arena, kept->at, kept->count, group.at[i]);
  if (all_run || group.count < 2)
    return;
  int half = group.count / 2;
  keep_runnable(target, arena, (Candidates){group.at, half}, kept);
  keep_runnable(target, arena, (Candidates){group.at + half, group.count - half}, kept);
}

Candidates runnable_candidates(Target *target, Arena *arena, Candidates candidates) {
  Candidates listed = {0}, kept = {0};
  for (const Candidate *each = candidates.at; each < candidates.at + candidates.count; each++) {
    bool is_listed = true;
    for (int i = 0; i < each->pipeline.count; i++)
      is_listed = is_listed && may_register(target, &each->pipeline.passes[i]);
    if (is_listed)
      PUSH(arena, listed.at, listed.count, *each);
  }
  if (target_compiler(target)->has_flat_pipelines)
    return listed;
  keep_runnable(target, arena, listed, &kept);
  return kept;
}

const char *nested_pass(Arena *arena, const char *anchor, const char *pass) {
  return *anchor ? arena_printf(arena, "%s(%s)", anchor, pass) : pass;
}

bool target_has_pass(Target *target, Arena *arena, const Pass *pass) {
  return may_register(target, pass) &&
         !misuse(arena, pass, quick_run(target, arena, pass, empty_program(arena)));
}

// NULL if it runs there.
static const char *objection_to_anchor(Target *target, Arena *arena, const char *name,
                                       const char *anchor) {
  Pipeline pipeline;
  if (!pipeline_parse(arena, nested_pass(arena, anchor, name), &pipeline, &(Diag){0}))
    return "";
  RunResult result = quick_run(target, arena, pipeline.passes, empty_program(arena));
  return misuse(arena, pipeline.passes, result) ? result.diagnostic : NULL;
}

// A pass for one op names it. One for any op with an interface does not.
const char *pass_anchor(Target *target, Arena *arena, const char *name) {
  static const char restricted[] = "restricted to '";
  const char *objection = target_compiler(target)->has_flat_pipelines
                              ? NULL
                              : objection_to_anchor(target, arena, name, "");
  if (!objection)
    return "";
  const char *named = strstr(objection, restricted);
  if (!named)
    return objection_to_anchor(target, arena, name, function_op()) ? NULL : function_op();
  named += strlen(restricted);
  return arena_strndup(arena, named, strcspn(named, "'"));
}

const char *listed_pass_anchor(Target *target, ListedPass *pass) {
  Arena scratch = {0};
  if (!pass->was_tried)
    pass->anchor =
        text_keep(&target_compiler(target)->arena, pass_anchor(target, &scratch, pass->name));
  pass->was_tried = true;
  arena_free(&scratch);
  return pass->anchor;
}

static const char *pass_choices(Target *target, Arena *arena) {
  Strings names = {0};
  Catalog catalog = target_catalog(target);
  for (int i = 0; i < catalog.count; i++)
    if (!pass_is_common(catalog.at[i].name) && !target_is_named(target))
      strings_push(arena, &names, catalog.at[i].name);
  for (int language = 0; language < op_table()->language_count; language++) {
    if (!(target_languages(target) & op_table()->languages[language]->bit))
      continue;
    Candidates menu = runnable_candidates(
        target, arena, hinted_candidates(arena, op_table()->languages[language]));
    for (const Candidate *each = menu.at; each < menu.at + menu.count; each++)
      for (int i = 0; i < each->pipeline.count; i++)
        if (!strings_contain(names, each->pipeline.passes[i].name))
          strings_push(arena, &names, each->pipeline.passes[i].name);
  }
  return strings_join(arena, names, ", ");
}

static bool refuse(Target *target, Arena *arena, const Pass *pass, const char *why,
                   bool lists_choices, Diag *diag) {
  const char *choices = lists_choices && !strstr(why, "choices") && !strstr(why, "--pipeline")
                            ? pass_choices(target, arena)
                            : "";
  const char *message =
      arena_printf(arena, "%s cannot run %s: %s%s%s", target_name(target), pass->alone, why,
                   *choices ? "\nits passes include " : "", choices);
  // Some lists are longer than a message.
  size_t length = strlen(message), room = sizeof diag->message - sizeof ", ...";
  const char *cut = length > room ? memrchr(message, ',', room) : NULL;
  return cut ? diag_usage(diag, "%.*s, ...", (int)(cut - message), message)
             : diag_usage(diag, "%s", message);
}

// MLIR takes any name for an anchor, and runs nothing where no op has it. So the parser is asked.
static const char *missing_anchor(Target *target, Arena *arena, const Pass *pass) {
  Strings anchors =
      text_split(arena, arena_strndup(arena, pass->alone, strcspn(pass->alone, "{)")), "(");
  for (int i = 1; i < anchors.count - 1; i++) {
    if (text_equal(anchors.at[i], "any") || op_table_find(op_table(), anchors.at[i]))
      continue;
    RunResult run =
        quick_run(target, arena, NULL, arena_printf(arena, "\"%s\"() : () -> ()\n", anchors.at[i]));
    if (run.status == RUN_OK || strstr(run.diagnostic, "unregistered") ||
        strstr(run.diagnostic, "not registered"))
      return arena_printf(arena, "there is no op '%s' to nest it on", anchors.at[i]);
  }
  return NULL;
}

bool target_check_pipeline(Target *target, Arena *arena, Pipeline pipeline, Diag *diag) {
  for (const Pass *pass = pipeline.passes; pass < pipeline.passes + pipeline.count; pass++) {
    RunResult on_empty = quick_run(target, arena, pass, empty_program(arena));
    const char *why = misuse(arena, pass, on_empty);
    why = why ? why : missing_anchor(target, arena, pass);
    if (why)
      return refuse(target, arena, pass, why, on_empty.status == RUN_BAD_PIPELINE, diag);
  }
  return true;
}
