#include "compilers/builtin/builtin.h"

#include "reference/passes.h"
#include "text/printer.h"
#include "text/reader.h"
#include "verify/verify.h"

static const BuiltinPass *find_pass(const BuiltinCompiler *compiler, Arena *arena, const Pass *pass,
                                    Diag *diag) {
  Strings names = {0};
  for (int i = 0; i < BUILTIN_PASS_COUNT; i++) {
    const BuiltinPass *known = &compiler->passes[i];
    if (text_equal(pass->name, known->name) || text_equal(pass->name, known->alias))
      return known;
    strings_push(arena, &names, known->name);
  }
  diag_usage(diag, "unknown pass '%s'; the choices are %s", pass->name,
             strings_join(arena, names, ", "));
  return NULL;
}

static bool read_options(Arena *arena, const Pass *pass, const BuiltinPass *known,
                         PassOptions *options, Diag *diag) {
  if (!known->needs_target)
    return !*pass->options || diag_usage(diag, "%s takes no options", pass->name);
  const char *target = pass_option(arena, pass, "target");
  if (target && version_parse(target, &options->target) && options->target >= OLDEST_VERSION &&
      options->target <= NEWEST_VERSION)
    return true;
  return diag_usage(diag, "%s needs {target=V} with a version from %s to %s, got '%s'", pass->name,
                    version_text(arena, OLDEST_VERSION), version_text(arena, NEWEST_VERSION),
                    target ? target : pass->options);
}

static RunResult stopped(Arena *arena, RunStatus status, const char *output, const Diag *diag) {
  return (RunResult){status, output, arena_strdup(arena, diag->message), ""};
}

// Unknown ops are carried along, so only a broken rule counts against a program.
static bool is_valid(const Module *module, Diag *diag) {
  if (module && (verify_module(module, diag) || diag->kind == DIAG_UNSUPPORTED))
    diag->kind = DIAG_NONE;
  return diag->kind == DIAG_NONE;
}

RunResult builtin_run(Arena *arena, const Pass *pass, const char *program) {
  BuiltinCompiler compiler = builtin_compiler();
  Diag diag = {0};
  PassOptions options = {0};
  const BuiltinPass *known = pass ? find_pass(&compiler, arena, pass, &diag) : NULL;
  if (pass && (!known || !read_options(arena, pass, known, &options, &diag)))
    return stopped(arena, RUN_BAD_PIPELINE, "", &diag);
  Module *module = read_module(arena, compiler.table, program, 1, &diag);
  if (!is_valid(module, &diag))
    return stopped(arena, RUN_INPUT_REJECTED, "", &diag);
  if (known && !known->run(module, options, &diag))
    return stopped(arena, RUN_DECLINED, "", &diag);
  if (!is_valid(module, &diag))
    return stopped(arena, RUN_INVALID_OUTPUT, module_text(module, FORM_GENERIC), &diag);
  const char *output = module_text(module, FORM_CUSTOM);
  if (!read_module(arena, compiler.table, output, 1, &diag))
    return stopped(arena, RUN_NO_ROUND_TRIP, output, &diag);
  return (RunResult){RUN_OK, output, "", ""};
}
