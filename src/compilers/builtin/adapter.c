// The built-in compiler: a direct call, or a sanitized worker when its crash must be survived.
#include "target/adapter.h"
#include "compilers/builtin/builtin.h"
#include "compilers/jaxlib/jaxlib.h"
#include "reference/passes.h"
#include "support/files.h"

static RunResult run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  return compiler->worker.argv.count ? run_in_worker(compiler, arena, pass, program)
                                     : builtin_run(arena, pass, program);
}

static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {
  (void)compiler;
  buffer_puts(command, "hlofuzz opt --pipeline ");
  buffer_shell_word(command, pipeline_text(command->arena, pipeline));
  buffer_puts(command, reparse ? " %s | hlofuzz verify /dev/stdin" : " %s");
}

// Not their aliases, which would bring the weights and sequences of real compilers.
static bool may_register(Compiler *compiler, const char *pass_name) {
  (void)compiler;
  BuiltinCompiler builtin = builtin_compiler();
  for (int i = 0; i < BUILTIN_PASS_COUNT; i++)
    if (text_equal(pass_name, builtin.passes[i].name))
      return true;
  return false;
}

static bool open_builtin(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)version;
  static const Adapter adapter = {run, stock_command, may_register};
  compiler->adapter = &adapter;
  compiler->name = "builtin";
  compiler->languages = ALL_LANGUAGES;
  compiler->is_reference = true;
  compiler->stock_folder = helper_path(&compiler->arena, ".");
  if (spec->isolate)
    strings_push(&compiler->arena, &compiler->worker.argv,
                 helper_path(&compiler->arena, "hlofuzz-builtin-worker"));
  return true;
}

static const KnownPass on_hlo[] = {
    {"batch", ON_MODULE, 30, PASS_NEEDS_BATCH},
    {"expand", ON_MODULE, 30, PASS_EXPANDS, AROUND_EXPANSIONS "target=1.13.0"},
};
static const KnownPass on_any[] = {{"fold", ON_MODULE, 30}};
// The mlir worker has it too.
static const KnownPass on_upstream[] = {{"reify", ON_MODULE, 20, PASS_REIFIES}};
static const PassList lists[] = {{IN_HLO, on_hlo, COUNT_OF(on_hlo)},
                                 {ALL_LANGUAGES, on_any, COUNT_OF(on_any)},
                                 {IN_UPSTREAM, on_upstream, COUNT_OF(on_upstream)}};
static const Hints hints = {PASS_LISTS(&lists[0], &lists[1], &lists[2])};

const TargetKind builtin_kind = {"builtin",    "hlofuzz's own batch, expand, fold and reify",
                                 "",           NULL,
                                 open_builtin, .hints = &hints};
