// The user's pass as a compiler inside the fuzzer, and the plan that aims at it.
#include "campaign/folder.h"
#include "campaign/next_case.h"
#include "campaign/plan.h"
#include "compilers/mlir/inside/run_pass.h"
#include "dialects/table.h"
#include "learn/learn.h"
#include "learn/run_lines.h"
#include "sdk/excuses.h"
#include "setup.h"
#include "support/files.h"
#include "target/adapter.h"
#include "text/printer.h"

#include <err.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>

// A context only grows, which an engine would in the end report as the pass's fault.
enum { RUNS_PER_CONTEXT = 5000 };

typedef struct {
  Mlir *mlir;
  int runs;
  bool is_in_triage; // whose runs are not the case's, and must not count as its coverage
} Linked;

// It makes this program a worker.
#define WORKER_FLAG "--hlofuzz-worker"

static _Noreturn void serve(void) {
  Mlir *mlir = mlir_open(own_pass_setup()->registry);
  Server *server = server_start();
  for (Arena arena = {0};; arena_reset(&arena)) {
    server_receive(server);
    RunResult result =
        mlir_run(mlir, &arena, server_pipeline(server), server_program(server), server);
    server_reply(server, result.status, result.output, result.diagnostic);
  }
}

static void run_here(Linked *linked, Arena *arena, const char *pipeline, const char *program) {
  if (linked->runs++ % RUNS_PER_CONTEXT == 0) {
    mlir_close(linked->mlir);
    linked->mlir = mlir_open(own_pass_setup()->registry);
    mlir_set_screening(linked->mlir, true);
  }
  mlir_run(linked->mlir, arena, pipeline, program, NULL);
}

// A copy of this program goes first, so that a known crash is survived. The engine then gets its
// coverage from the same run here.
static RunResult run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  Linked *linked = compiler->state;
  RunResult result = run_in_worker(compiler, arena, pass, program);
  if (pass && !linked->is_in_triage && (result.status == RUN_OK || result.status == RUN_DECLINED))
    run_here(linked, arena, pass->alone, program);
  // A printer of MLIR's own that fails without the pass must not stop the fuzzer.
  if (result.status == RUN_NO_ROUND_TRIP &&
      (!pass || run_in_worker(compiler, arena, NULL, program).status != RUN_OK))
    result.status = RUN_INPUT_REJECTED;
  return result;
}

static bool open_linked(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)version, (void)spec;
  static const Adapter adapter = {run, .list_tries = worker_list_tries};
  char self[PATH_MAX];
  if (!realpath("/proc/self/exe", self))
    fatal_system("cannot find this program's file");
  strings_push(&compiler->arena, &compiler->worker.argv, arena_strdup(&compiler->arena, self));
  strings_push(&compiler->arena, &compiler->worker.argv, WORKER_FLAG);
  compiler->adapter = &adapter;
  compiler->name = program_invocation_short_name;
  compiler->languages = ALL_LANGUAGES;
  // Its pipelines are the user's own, and run in this process too.
  compiler->knows_confinement = compiler->is_confined = true;
  compiler->state = NEW(&compiler->arena, Linked);
  return true;
}

static bool excuses(Target *target, const Case *subject, Pipeline pipeline,
                    const Finding *finding) {
  static Arena lasting;
  static Strings said;
  Linked *linked = target_compiler(target)->state;
  Arena *arena = subject->module->arena;
  const char *cause = NULL;
  linked->is_in_triage = true;
  const char *excuse = excuse_for(target, subject, pipeline, finding, &cause);
  linked->is_in_triage = false;
  const char *line =
      excuse ? arena_printf(arena, "going on after %s: %s%s%s", excuse,
                            finding_kind_name(finding->kind), finding->culprit ? " in " : "",
                            finding->culprit ? finding->culprit : "")
             : NULL;
  if (line && !strings_contain(said, line)) {
    warnx("%s", line);
    strings_push(&lasting, &said, arena_strdup(&lasting, line));
  }
  if (cause && !excuse)
    warnx("the cause is %s", cause);
  // For the sanitizer's own report, by which services tell crashes apart.
  if (!excuse && finding->kind == FINDING_CRASH)
    run_here(linked, arena, pipeline_text(arena, pipeline),
             module_text(subject->module, FORM_CUSTOM));
  return excuse;
}

// Before an engine reads its arguments.
void start_linked_worker(int argc, char **argv) {
  if (argc == 2 && text_equal(argv[1], WORKER_FLAG))
    serve();
}

static void add_track(Plan *plan, Arena *arena, Target *target, const Language *language,
                      const char *ops) {
  const HlofuzzOptions *options = own_pass_setup();
  Palette *palette = NEW(arena, Palette);
  *palette = palette_new(arena, op_table(), language, true);
  Diag diag = {0};
  if ((ops && !palette_keep_ops(palette, arena, ops, &diag)) ||
      (options->types && !palette_keep_types(palette, arena, options->types, &diag)))
    fatal("%s", diag.message);
  plan_add_track(plan, arena, target, palette, 0);
}

// AFL++ mutates in its own process, which has no compiler to ask.
static void save_for_mutator(Plan plan, Arena *arena) {
  plan.folder = getenv(CAMPAIGN_VARIABLE);
  if (!plan.folder)
    return;
  folder_make(folder_at(arena, plan.folder).work);
  plan_save(&plan, arena);
  if (plan.learned)
    learned_save(plan.learned, folder_at(arena, plan.folder).learned);
}

static void learn_folder(Plan *plan, Arena *arena, Target *target, const char *folder) {
  RunLines run_lines = {target, {arena}};
  TestChunks tests = {0};
  Strings paths = {0};
  files_below(arena, folder, &paths);
  for (int i = 0; i < paths.count; i++) {
    const char *text =
        text_ends_with(paths.at[i], ".mlir") ? file_read(arena, paths.at[i], NULL) : NULL;
    Chunks chunks = text ? split_chunks(arena, text) : (Chunks){0};
    Strings pipelines = text ? pipelines_in_run_lines(&run_lines, text) : (Strings){0};
    for (int j = 0; j < chunks.count; j++)
      PUSH(arena, tests.at, tests.count, (TestChunk){paths.at[i], chunks.at[j], pipelines});
  }
  Learned *learned = learned_new(arena, op_table());
  if (!learn_tests(learned, target, tests, plan->lowerings.of_input, MOST_TEST_BYTES).used)
    fatal("%s has no test that the registered dialects can read", folder);
  plan_add_learned(plan, arena, target, learned);
}

// NULL for NULL.
static const char *checked(Target *target, Arena *arena, const char *text) {
  Pipeline pipeline;
  Diag diag = {0};
  if (text && !(pipeline_parse(arena, text, &pipeline, &diag) &&
                target_check_pipeline(target, arena, pipeline, &diag)))
    fatal("%s", diag.message);
  return text ? pipeline_text(arena, pipeline) : NULL;
}

bool plan_for_linked_compiler(Plan *plan, Arena *arena) {
  static const TargetKind kind = {.open = open_linked};
  const HlofuzzOptions *options = own_pass_setup();
  const char *floats = options->floats;
  if (!options->pipeline && !options->tests)
    fatal("hlofuzz_setup must call hlofuzz_set(options, \"pipeline\", ...), or give TESTS");
  plan->target.linked = &kind;
  plan->target.floats = floats ? float_mode_named(floats) : FLOATS_DEFAULT;
  Diag diag = {0};
  Target *target = target_open(&plan->target, &diag);
  if (!target)
    fatal("%s", diag.message);
  plan->pipeline = checked(target, arena, options->pipeline);
  plan->lowerings.of_input = plan->lowerings.of_output = checked(target, arena, options->lower);
  const char *ops = options->tests ? plan_take_ops(plan, arena, options->ops) : options->ops;
  // Without a pipeline the generator would draw MLIR's own passes, and stop at their bugs.
  for (int i = 0; plan->pipeline && i < op_table()->language_count; i++)
    add_track(plan, arena, target, op_table()->languages[i], ops);
  ((Linked *)target_compiler(target)->state)->is_in_triage = true;
  if (options->tests)
    learn_folder(plan, arena, target, options->tests);
  if (options->known)
    excuses_add_known(target, options->known, plan->pipeline);
  plan->excuses = excuses;
  target_close(target);
  if (!plan->track_count && !plan->learned_pipelines.count)
    fatal("nothing to fuzz: no registered dialect has these ops and types");
  save_for_mutator(*plan, arena);
  return true;
}
