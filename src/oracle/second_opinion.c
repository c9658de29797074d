#include "oracle/second_opinion.h"

#include "ir/census.h"
#include "ir/dialect.h"
#include "oracle/counterpart.h"
#include "oracle/refinement.h"
#include "oracle/trials.h"
#include "target/adapter.h"
#include "target/evaluation.h"
#include "text/reader.h"

#include <stdarg.h>

// Ordered, so that one evaluator's verdict gives way to a better one from the next.
typedef enum { UNAVAILABLE, DISPUTED, NOT_CONFIRMED, CONFIRMED } Verdict;

static const char *const verdict_names[] = {"unavailable", "disputed", "not confirmed",
                                            "confirmed"};

typedef struct {
  Verdict verdict;
  const char *reason;
} Opinion;

typedef struct {
  Arena *arena;
  const Finding *finding;
  const Module *input, *output; // no output where the pass itself ran the program
} Question;

// Neither evaluator has poison, and a zero is one of the values that it may stand for.
static void replace_poison(Module *module, const char *constant) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    if (!op_has(op, OP_POISON) || !(result_type(op, 0)->kind & TYPE_DATA) ||
        !type_is_static(result_type(op, 0)))
      continue;
    op->row = op_table_find(module->table, constant);
    op->name = constant;
    op_set_attr(module, op, constant_attr_name(op),
                attr_splat(module->arena, result_type(op, 0), (Lane){0}));
  }
}

typedef struct {
  const char *failure;    // why it did not run, or NULL
  const char *difference; // from what we expect of the input program, or NULL
  Tensors results;
} Answer;

static Answer run_on(Target *evaluator, const Question *question, const Module *program) {
  const Trial *trial = question->finding->trial;
  Module *module = module_clone(question->arena, program);
  const Runtime *runtime = &target_compiler(evaluator)->runtime;
  replace_poison(module, module_language(program)->constant);
  if (runtime->shield)
    runtime->shield(module);
  Counterpart counterpart = trial_counterpart(trial, module);
  Evaluation evaluation =
      evaluate_on(evaluator, NULL, module, counterpart.function, counterpart.args);
  if (evaluation.run.status != RUN_OK) {
    const char *said = diagnostic_headline(question->arena, evaluation.run.diagnostic);
    bool is_mute = evaluation.run.status == RUN_CRASHED && !text_starts_with(said, "LLVM ERROR");
    return (Answer){is_mute ? evaluation.run.crash_site : said};
  }
  Finding found = {0};
  evaluation.results = counterpart_outputs(&counterpart, evaluation.results);
  results_differ((Comparison){question->arena}, trial->function, trial->results, evaluation.results,
                 &found);
  return (Answer){NULL, found.summary, evaluation.results};
}

static bool input_needs_the_pass(const Runtime *runtime, const Question *question) {
  Ops ops = module_ops(question->input);
  for (int i = 0; runtime->needs_pass && i < ops.count; i++) {
    const char *pass = runtime->needs_pass(ops.at[i]);
    if (pass && text_equal(pass, question->finding->pass))
      return true;
  }
  return false;
}

static PRINTF_LIKE(3) Opinion opinion(Arena *arena, Verdict verdict, const char *format, ...) {
  va_list args;
  va_start(args, format);
  const char *reason = arena_vprintf(arena, format, args);
  va_end(args);
  return (Opinion){verdict, reason};
}

// A runtime that folds as it lowers has the fault of a folder that looks at one op alone.
static bool repeats_the_fault(const Question *question, Tensors results) {
  const Trial *trial = question->finding->trial;
  Outcome after;
  return question->output && trial_repeat(trial, question->output, &after) &&
         after.diag.kind == DIAG_NONE &&
         !results_differ((Comparison){question->arena}, trial->function, after.results, results,
                         &(Finding){0});
}

// Why the runtime's word on the input counts for nothing, or NULL.
static const char *explain_dispute(const Runtime *runtime, const Question *question,
                                   Tensors results) {
  if (runtime->shield && repeats_the_fault(question, results))
    return "it folds the input as the pass does";
  return runtime->departure ? runtime->departure(question->input, question->finding->trial->values)
                            : NULL;
}

static const TargetKind *kind_with_opinion(const Language *language) {
  const TargetKind *const *kind = target_kinds();
  while (*kind && !((*kind)->opinion_languages & language->bit))
    kind++;
  return *kind;
}

static Target *open_newest(Arena *arena, const TargetKind *kind, Diag *diag) {
  Strings versions = kind_installed_versions(arena, kind);
  const char *name = versions.count
                         ? arena_printf(arena, "%s@%s", kind->name, versions.at[versions.count - 1])
                         : kind->name;
  return target_open(&(TargetSpec){name}, diag);
}

// A lowering gives a program of another language, which another evaluator runs.
static Answer run_output(Target *evaluator, const Question *question) {
  const TargetKind *kind = kind_with_opinion(module_language(question->output));
  Target *other = kind && kind != target_compiler(evaluator)->kind
                      ? open_newest(question->arena, kind, &(Diag){0})
                      : NULL;
  Answer answer =
      run_on(other && target_has_runtime(other) ? other : evaluator, question, question->output);
  answer.failure = text_keep(question->arena, answer.failure);
  target_close(other);
  return answer;
}

static Opinion opinion_of(Target *evaluator, const Question *question) {
  Arena *arena = question->arena;
  const char *name = target_runtime_name(evaluator);
  if (input_needs_the_pass(&target_compiler(evaluator)->runtime, question))
    return opinion(arena, UNAVAILABLE, "%s runs the input only through this very pass", name);
  Answer before = run_on(evaluator, question, question->input);
  if (before.failure)
    return opinion(arena, UNAVAILABLE, "%s cannot run the input: %s", name, before.failure);
  const char *cause = before.difference ? explain_dispute(&target_compiler(evaluator)->runtime,
                                                          question, before.results)
                                        : NULL;
  if (cause)
    return opinion(arena, UNAVAILABLE, "%s is no witness here, since %s", name, cause);
  if (before.difference)
    return opinion(arena, DISPUTED, "%s differs from hlofuzz on the input: %s", name,
                   before.difference);
  if (!question->output)
    return opinion(arena, CONFIRMED, "%s gives the expected results", name);
  Answer after = run_output(evaluator, question);
  if (after.failure)
    return opinion(arena, UNAVAILABLE, "%s agrees on the input, but cannot run the output: %s",
                   name, after.failure);
  if (after.difference)
    return opinion(arena, CONFIRMED, "%s agrees on the input, and on the output finds %s", name,
                   after.difference);
  return opinion(arena, NOT_CONFIRMED,
                 "%s gives the expected results for both programs. It shows neither poison nor "
                 "undefined behaviour",
                 name);
}

static Opinion better(Opinion first, Opinion second) {
  return !first.reason || second.verdict > first.verdict ? second : first;
}

// The target's own evaluator speaks first. It may be old, so the newest can overrule it.
static Opinion best_opinion(Target *target, const Question *question) {
  const TargetKind *kind = kind_with_opinion(module_language(question->input));
  if (!kind)
    return (Opinion){UNAVAILABLE, "no other evaluator runs such programs"};
  bool is_own = target_compiler(target)->kind == kind && target_has_runtime(target);
  if (is_own && !question->output)
    return opinion(question->arena, UNAVAILABLE, "%s is what gave the wrong value",
                   target_runtime_name(target));
  Opinion best = is_own ? opinion_of(target, question) : (Opinion){0};
  if (best.verdict == CONFIRMED)
    return best;
  Diag diag = {0};
  Target *other = open_newest(question->arena, kind, &diag);
  if (!other)
    best = better(best, opinion(question->arena, UNAVAILABLE, "%s", diag.message));
  else if (!target_has_runtime(other))
    best = better(
        best, opinion(question->arena, UNAVAILABLE, "%s has no runner here", target_name(other)));
  else if (!best.reason || !text_equal(target_name(other), target_name(target)))
    best = better(best, opinion_of(other, question));
  target_close(other);
  return best;
}

void ask_second_opinion(Target *target, const Case *subject, Finding *finding) {
  if (finding->kind != FINDING_WRONG_VALUE)
    return;
  Arena *arena = subject->module->arena;
  Question question = {arena, finding,
                       finding->lowered_input ? finding->lowered_input
                       : finding->meaning     ? finding->meaning
                                              : subject->module};
  bool was_executed = finding->driver || pass_traits(&(Pass){finding->pass}) & PASS_EXECUTES;
  if (!was_executed)
    question.output = read_module(arena, subject->module->table, finding->output, 1, &(Diag){0});
  bool is_comparable =
      finding->trial &&
      (was_executed ||
       (question.output && trial_counterpart(finding->trial, question.output).function));
  Opinion best = is_comparable ? best_opinion(target, &question)
                               : (Opinion){UNAVAILABLE, "there are no two runs to compare"};
  finding->second_opinion = arena_printf(arena, "%s: %s", verdict_names[best.verdict], best.reason);
}

bool finding_is_disputed(const Finding *finding) {
  return finding->second_opinion &&
         text_starts_with(finding->second_opinion, verdict_names[DISPUTED]);
}
