#include "triage/inquiry.h"

#include "dialects/table.h"
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/oracle.h"
#include "target/runtime.h"
#include "text/reader.h"
#include "triage/draft.h"
#include "triage/signature.h"
#include "verify/verify.h"

#include <ctype.h>

// A hang is met again at each step.
static const double HANG_PATIENCE = 0.06;

const char *cause_kind_name(CauseKind kind) {
  static const char *const names[] = {NULL, "pattern", "folder", "function", "verifier", "printer"};
  return names[kind];
}

typedef struct {
  const Pass *pass;
  Retrial *retrial;
} Listener;

static void note_step(void *data, const Step *step, bool ran_well) {
  (void)ran_well;
  const Listener *listener = data;
  if (step->pass->alone != listener->pass->alone)
    return;
  listener->retrial->input = step->input;
  listener->retrial->run = step->run;
}

Retrial retry(const Inquiry *inquiry, const Case *subject, const Pass *pass) {
  Retrial retrial = {.run = {RUN_INPUT_REJECTED, "", "", ""}};
  Judge judge = inquiry->judge;
  judge.observe = note_step;
  judge.observer = &(Listener){pass, &retrial};
  retrial.finding =
      judge_case(&judge, subject,
                 pipeline_with_pass(inquiry->arena, inquiry->pipeline, inquiry->position, pass));
  return retrial;
}

static const char *last_op_of(const Module *module) {
  Ops ops = module ? module_ops(module) : (Ops){0};
  const Op *last = NULL;
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    bool counts =
        is_essential(op) || op->successor_count || (is_literal(op) && (!last || is_literal(last)));
    last = counts && !op_has(op, OP_SYMBOL_TABLE) ? op : last;
  }
  return last ? last->name : NULL;
}

const char *last_op_in(Arena *arena, const char *text) {
  return last_op_of(read_module(arena, op_table(), text, 1, &(Diag){0}));
}

static const char *letters_of(Arena *arena, const char *text) {
  Buffer letters = {.arena = arena};
  for (; *text; text++)
    if (isalnum((unsigned char)*text))
      buffer_putc(&letters, (char)tolower((unsigned char)*text));
  return buffer_text(&letters);
}

bool names_class_of(Arena *arena, const char *function, const char *op) {
  return strstr(letters_of(arena, function),
                arena_printf(arena, "%sop", letters_of(arena, op + strcspn(op, "."))));
}

static Cause part_of_op(Arena *arena, CauseKind kind, const char *op) {
  return op ? (Cause){kind, arena_printf(arena, "%s %s", op, cause_kind_name(kind)), .op = op}
            : (Cause){0};
}

const char *without_rewrite_method(Arena *arena, const char *function) {
  const char *method = strstr(function, "::matchAndRewrite");
  const char *name =
      method ? arena_strndup(arena, function, (size_t)(method - function)) : function;
  // In `BasePattern<SomeOp, Derived>`, the base only hands the op on.
  const char *base = method ? strstr(name, "Pattern<") : NULL,
             *derived = base ? strstr(base, ", ") : NULL;
  bool is_derived = derived && text_ends_with(name, ">") && isupper((unsigned char)derived[2]) &&
                    !text_ends_with(name, "Op>");
  return is_derived ? arena_strndup(arena, derived + 2, strlen(derived + 2) - 1) : name;
}

static Cause dying_function(Arena *arena, const Finding *finding) {
  return finding->culprit ? (Cause){CAUSE_FUNCTION, without_rewrite_method(arena, finding->culprit)}
                          : (Cause){0};
}

static Cause cause_without_pass(const Case *subject, const Finding *finding) {
  Arena *arena = subject->module->arena;
  if (finding->kind == FINDING_VERIFIER_GAP)
    return part_of_op(arena, CAUSE_VERIFIER, first_broken_op(subject->module, &(Diag){0}).op->name);
  if (finding->kind == FINDING_ROUND_TRIP)
    return part_of_op(arena, CAUSE_PRINTER, last_op_of(subject->module));
  return dying_function(arena, finding);
}

// Reduction has dropped each line after the one that goes wrong. Blocks would blame the interpreter
// of scripts, which all of them share.
static Cause last_step_of_script(const Case *subject) {
  const Op *script = module_script(subject->module);
  Strings steps = script ? script_op_names(subject->module->arena, script) : (Strings){0};
  return steps.count ? (Cause){CAUSE_FUNCTION, steps.at[steps.count - 1]} : (Cause){0};
}

Cause find_cause(Judge judge, const Case *subject, Pipeline pipeline, const Finding *finding) {
  Arena *arena = subject->module->arena;
  pipeline = subject->breaks ? (Pipeline){0} : target_whole_pipeline(judge.target, arena, pipeline);
  judge.attempts = finding->at_run_time ? judge.attempts : 1;
  judge.fuel = judge.fuel && finding->trial ? finding->trial->output_fuel : 0;
  Inquiry inquiry = {arena,    judge,   subject,
                     pipeline, finding, pipeline_find(pipeline, finding->pass)};
  if (inquiry.position < 0)
    return cause_without_pass(subject, finding);
  target_set_patience(judge.target, finding->kind == FINDING_HANG ? HANG_PATIENCE : 1);
  inquiry.input = retry(&inquiry, subject, &pipeline.passes[inquiry.position]).input;
  Cause cause = inquiry.input ? cause_in_rewrites(&inquiry) : (Cause){0};
  // An op's generated checks die only of what the pass has left dangling, and a template whose
  // arguments were cut serves many patterns.
  bool names_itself =
      finding->kind == FINDING_HANG ||
      (finding->culprit && !text_ends_with(finding->culprit, "::verifyInvariantsImpl") &&
       !strstr(finding->culprit, "<...>"));
  // In a whole compilation to machine code, any two programs differ in thousands of blocks.
  bool is_compiled = pass_traits(&pipeline.passes[inquiry.position]) & PASS_EXECUTES &&
                     finding->kind != FINDING_CRASH;
  if (!cause.kind && !names_itself)
    cause = last_step_of_script(subject);
  if (!cause.kind && !names_itself && !is_compiled && inquiry.input)
    cause = cause_in_blocks(&inquiry);
  cause = cause.kind ? cause : dying_function(arena, finding);
  if (cause.kind && !cause.source && inquiry.input && finding->kind != FINDING_HANG)
    cause.source = source_of_cause(&inquiry, cause);
  target_set_patience(judge.target, 1);
  return cause;
}
