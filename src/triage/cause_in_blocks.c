// Finds the function that a failing case runs, and that its nearest passing neighbours do not.
#include "ir/function.h"
#include "support/process.h"
#include "target/adapter.h"
#include "target/crash/function_names.h"
#include "target/hints.h"
#include "target/pass_trial.h"
#include "text/printer.h"
#include "triage/inquiry.h"
#include "triage/shrink.h"
#include "triage/signature.h"
#include "verify/verify.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

enum {
  MOST_NEIGHBOURS = 8,
  MOST_TRIALS = 40,
  MOST_DEPTH = 256,
  LONGEST_NAME = 120,
  LARGEST_STACK = 1 << 23,
  REWRITE_WEIGHT = 8
};
static const double NEIGHBOUR_SECONDS = 1;

static BlocksTrace *trace_in(Target *tracer) {
  const Compiler *compiler = target_compiler(tracer);
  return (BlocksTrace *)(compiler->worker.tally ? compiler->worker.tally
                                                : compiler->launcher.tally);
}

// The blocks of this run, after those of the runs that it continues. NULL where the target has no
// breakpoints.
static const BlocksTrace *trace_run(const Inquiry *inquiry, const Pass *pass, const char *program,
                                    bool continues) {
  Target *tracer = target_tracer(inquiry->judge.target);
  if (!tracer)
    return NULL;
  if (trace_in(tracer))
    trace_in(tracer)->continues = continues;
  // So that a command takes one process.
  target_compiler(tracer)->wants_output_only = true;
  target_run(tracer, inquiry->arena, pass, program);
  const BlocksTrace *trace = trace_in(tracer);
  return trace && trace->count && trace->count <= TRACED_BLOCKS ? trace : NULL;
}

// Each has one op fewer, so the rewrite that needs them all is not made. Another type would change
// only what its helpers do.
static void run_neighbours(const Inquiry *inquiry, const Pass *pass) {
  static Shrink *const edits[] = {replace_by_arguments, drop_op, return_early};
  const Module *module = inquiry->subject->module;
  Inquiry quick = *inquiry;
  quick.judge.attempts = QUICK_ATTEMPTS;
  Strings seen = {0};
  int count = module_ops(module).count, trials = 0;
  double deadline = monotonic_seconds() + NEIGHBOUR_SECONDS;
  for (int step = 0; step < count * COUNT_OF(edits) && seen.count < MOST_NEIGHBOURS &&
                     trials < MOST_TRIALS && monotonic_seconds() < deadline;
       step++) {
    Draft draft = draft_clone(inquiry->arena, (Draft){*inquiry->subject});
    draft_forget_inputs(&draft);
    if (!edits[step % COUNT_OF(edits)](
            &draft, module_ops(draft.subject.module).at[count - 1 - step / COUNT_OF(edits)], 0) ||
        !verifies_like(draft.subject.module, module))
      continue;
    trials++;
    Retrial retrial = retry(&quick, &draft.subject, pass);
    if (retrial.finding.kind || retrial.run.status != RUN_OK ||
        strings_contain(seen, retrial.input))
      continue;
    strings_push(inquiry->arena, &seen, retrial.input);
    trace_run(inquiry, pass, retrial.input, true);
  }
}

// A function, and the blocks that only the failing case reached.
typedef struct {
  TracedBlock first;
  int own, with_callees;
} Suspect;

typedef struct {
  Suspect *at;
  int count, blocks;
} Suspects;

// A function's callers are the last ones that were seen higher on the stack.
static Suspects suspects_in(Arena *arena, const TracedBlock *blocks, int count) {
  Suspects suspects = {NEW_ARRAY(arena, Suspect, count), .blocks = count};
  Map by_function = {arena};
  struct {
    Suspect *suspect;
    uint64_t stack;
  } callers[MOST_DEPTH];
  int depth = 0;
  for (const TracedBlock *block = blocks; block < blocks + count; block++) {
    uint64_t key = (uint64_t)(block->file + 1) << 32 | block->function;
    Suspect *suspect = map_get(&by_function, key);
    if (!suspect) {
      map_set(&by_function, key, suspect = &suspects.at[suspects.count++]);
      suspect->first = *block;
    }
    while (depth && (callers[depth - 1].stack <= block->stack ||
                     callers[depth - 1].stack - block->stack > LARGEST_STACK))
      depth--;
    bool is_open = false;
    for (int i = 0; i < depth; i++) {
      callers[i].suspect->with_callees++;
      is_open |= callers[i].suspect == suspect;
    }
    suspect->own++;
    suspect->with_callees += !is_open;
    if (!is_open && depth < MOST_DEPTH) {
      callers[depth].suspect = suspect;
      callers[depth++].stack = block->stack;
    }
  }
  return suspects;
}

static bool is_rewrite(Arena *arena, const char *function) {
  FOR_EACH_HINTS (hints) {
    Strings endings =
        text_split(arena, hints->rewriting_functions ? hints->rewriting_functions : "", " ");
    for (int i = 0; i < endings.count; i++)
      if (text_ends_with(function, endings.at[i]))
        return true;
  }
  return false;
}

// What the name of a function makes of its score.
static double weight_of(Arena *arena, const char *function, bool may_be_rewrite) {
  static const double NAMELESS = 0.5;
  const char *own = arena_strndup(arena, function, strcspn(function, "<"));
  if (!*function)
    return NAMELESS;
  if (is_shared_code(own) || is_core_ir(own) || is_driver(own) || builds_op(own))
    return 0;
  if (is_rewrite(arena, function))
    return may_be_rewrite ? REWRITE_WEIGHT : 1;
  // The methods of an op's class are mostly generated, and serve whoever makes or reads it.
  return strstr(own, "Op::") || strstr(own, "Attr::") || strstr(own, "Dialect::") ||
                 strstr(own, "::detail::") || strstr(own, "::verify")
             ? 0
             : 1;
}

static const char *presentable(Arena *arena, Symbol symbol) {
  const char *name = text_replace(arena, symbol.whole_name, "(anonymous namespace)::", "");
  if (strstr(name, "::matchAndRewrite"))
    return without_rewrite_method(arena, name);
  return without_lambdas(
      arena, strlen(name) <= LONGEST_NAME ? name : symbol.functions.at[symbol.functions.count - 1]);
}

// The verifier's objection to invalid output is code that no passing case runs either.
static int end_of_pass(const Inquiry *inquiry, const BlocksTrace *trace, int start) {
  Symbolizer *symbolizer = &target_compiler(inquiry->judge.target)->symbolizer;
  for (int i = start; inquiry->finding->kind == FINDING_INVALID_IR && i < trace->count; i++) {
    TracedBlock block = trace->blocks[i];
    const char *name =
        block.block == block.function
            ? symbolizer_find(symbolizer, trace->paths[block.file], block.function).whole_name
            : "";
    if (strstr(name, "::emit") && strstr(name, "Error"))
      return i;
  }
  return trace->count;
}

static Cause suspect_against(const Inquiry *inquiry, bool has_neighbours) {
  Arena *arena = inquiry->arena;
  const Pass *pass = &inquiry->pipeline.passes[inquiry->position];
  // What the pass does for any program, and then reading and printing.
  if (!trace_run(inquiry, pass, empty_program(arena), false))
    return (Cause){0};
  if (*inquiry->finding->output && !(pass_traits(pass) & PASS_EXECUTES))
    trace_run(inquiry, NULL, inquiry->finding->output, true);
  if (has_neighbours)
    run_neighbours(inquiry, pass);
  const BlocksTrace *trace = trace_run(inquiry, NULL, inquiry->input, true);
  int shared = trace ? trace->count : 0;
  trace = trace ? trace_run(inquiry, pass, inquiry->input, true) : NULL;
  Compiler *compiler = target_compiler(inquiry->judge.target);
  int end = trace ? end_of_pass(inquiry, trace, shared) : 0;
  Suspects suspects = trace && end > shared
                          ? suspects_in(arena, trace->blocks + shared, end - shared)
                          : (Suspects){0};
  Cause cause = {0};
  double best = 0;
  for (const Suspect *each = suspects.at; each < suspects.at + suspects.count; each++) {
    // Neither a helper with many blocks nor a driver with many callees is it alone.
    double score = each->with_callees * pow(each->own, 0.3);
    const char *path = trace->paths[each->first.file];
    Symbol symbol = score * REWRITE_WEIGHT * REWRITE_WEIGHT > best
                        ? symbolizer_find(&compiler->symbolizer, path, each->first.function)
                        : (Symbol){0};
    // The worker's own code is in C.
    bool is_ours = symbol.whole_name && compiler->worker.argv.count &&
                   text_equal(basename(path), basename(compiler->worker.argv.at[0])) &&
                   !strstr(symbol.whole_name, "::");
    score *= symbol.whole_name && !is_ours
                 ? weight_of(arena, symbol.whole_name, !inquiry->has_tried_patterns)
                 : 0;
    // Beside a packaged MLIR, only the user's own code has line tables.
    score *= symbol.source ? REWRITE_WEIGHT : 1;
    if (!symbol.whole_name || score <= best)
      continue;
    best = score;
    cause =
        (Cause){CAUSE_FUNCTION,
                *symbol.whole_name
                    ? presentable(arena, symbol)
                    : arena_printf(arena, "%s+0x%" PRIx32, basename(path), each->first.function),
                .source = text_keep(
                    arena, symbolizer_find(&compiler->symbolizer, path, each->first.block).source)};
  }
  return cause;
}

// A neighbour may get the same wrong rewrite, and pass only as its result is not looked at.
Cause cause_in_blocks(const Inquiry *inquiry) {
  Cause cause = suspect_against(inquiry, true);
  return cause.kind ? cause : suspect_against(inquiry, false);
}

static bool is_function_of(Arena *arena, Cause cause, Symbol symbol) {
  const char *name = text_replace(arena, symbol.whole_name, "(anonymous namespace)::", "");
  if (cause.kind == CAUSE_FOLDER)
    return text_ends_with(name, "::fold") && names_class_of(arena, name, cause.op);
  if (cause.kind == CAUSE_PATTERN)
    return text_starts_with(name, arena_printf(arena, "%s::matchAndRewrite", cause.name));
  return strings_contain(symbol.functions, cause.name) ||
         text_starts_with(name, arena_printf(arena, "%s::", cause.name));
}

const char *source_of_cause(const Inquiry *inquiry, Cause cause) {
  Compiler *compiler = target_compiler(inquiry->judge.target);
  // The packaged compilers have no line tables.
  if (compiler->lacks_sources || (compiler->kind && !compiler->python))
    return NULL;
  const BlocksTrace *trace =
      trace_run(inquiry, &inquiry->pipeline.passes[inquiry->position], inquiry->input, false);
  bool has_any = false;
  for (int i = trace ? trace->count - 1 : -1; i >= 0; i--) {
    TracedBlock block = trace->blocks[i];
    Symbol symbol =
        block.block == block.function
            ? symbolizer_find(&compiler->symbolizer, trace->paths[block.file], block.function)
            : (Symbol){0};
    has_any |= symbol.source != NULL;
    if (symbol.source && is_function_of(inquiry->arena, cause, symbol))
      return arena_strdup(inquiry->arena, symbol.source);
  }
  compiler->lacks_sources = !has_any;
  return NULL;
}
