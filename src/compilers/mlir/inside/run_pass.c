#include "compilers/mlir/inside/run_pass.h"

#include "compilers/mlir/inside/mlir_actions.h"
#include "compilers/mlir/inside/watch_patterns.h"
#include "mlir_shim.h"
#include "support/buffer.h"
#include "support/strings.h"

#include <mlir-c/Diagnostics.h>
#include <mlir-c/Pass.h>
#include <stdlib.h>
#include <unistd.h>

enum { MAX_DIAGNOSTICS = 1 << 16 };

typedef struct {
  const char *pipeline;
  MlirPassManager manager;
} KeptManager;

// A text, parsed already.
typedef struct {
  MlirModule module;
  char *text;
} Parsed;

struct Mlir {
  MlirContext context;
  MlirOpPrintingFlags generic, custom;
  // A pass builds its patterns when it first runs, which costs more than many programs do.
  KeptManager *managers;
  int manager_count;
  Arena lasting, *per_run;
  Buffer diagnostics;
  bool is_screening;
  // The next pass is often given the last output, and several in turn the same input.
  Parsed output, input;

  Watching watching;
  Server *server; // of this run, or NULL
};

static void append(MlirStringRef text, void *buffer) {
  buffer_append(buffer, text.data, text.length);
}

static MlirLogicalResult keep_diagnostic(MlirDiagnostic diagnostic, void *data) {
  Buffer *diagnostics = data;
  bool is_error = mlirDiagnosticGetSeverity(diagnostic) == MlirDiagnosticError;
  if (is_error && diagnostics->length < MAX_DIAGNOSTICS) {
    mlirLocationPrint(mlirDiagnosticGetLocation(diagnostic), append, diagnostics);
    buffer_puts(diagnostics, ": error: ");
    mlirDiagnosticPrint(diagnostic, append, diagnostics);
    buffer_putc(diagnostics, '\n');
  }
  return mlirLogicalResultSuccess();
}

Mlir *mlir_open(MlirDialectRegistry registry) {
  // Loaded once for all children. Reification builds ops of some without asking for them.
  static const char *const dialects[] = {"affine", "arith",  "cf",    "complex", "func",
                                         "index",  "linalg", "math",  "memref",  "scf",
                                         "tensor", "ub",     "vector"};
  Mlir *mlir = calloc(1, sizeof *mlir);
  if (!mlir)
    fatal_system("cannot allocate a context");
  mlir->context = mlirContextCreateWithRegistry(registry, /*threadingEnabled=*/false);
  for (int i = 0; i < COUNT_OF(dialects); i++)
    mlirContextGetOrLoadDialect(mlir->context, mlirStringRefCreateFromCString(dialects[i]));
  shim_load_hlofuzz_dialect(mlir->context);
  mlirContextAttachDiagnosticHandler(mlir->context, keep_diagnostic, &mlir->diagnostics, NULL);

  mlir->generic = mlirOpPrintingFlagsCreate();
  mlirOpPrintingFlagsPrintGenericOpForm(mlir->generic);
  shim_print_constants_in_full(mlir->generic);
  mlir->custom = mlirOpPrintingFlagsCreate();
  mlirOpPrintingFlagsAssumeVerified(mlir->custom);
  return mlir;
}

void mlir_set_screening(Mlir *mlir, bool is_screening) { mlir->is_screening = is_screening; }

static void forget(Parsed *parsed) {
  if (!mlirModuleIsNull(parsed->module))
    mlirModuleDestroy(parsed->module);
  free(parsed->text);
  *parsed = (Parsed){0};
}

// Takes the module over.
static void keep(Parsed *parsed, MlirModule module, const char *text) {
  forget(parsed);
  *parsed = (Parsed){module, strdup(text)};
}

void mlir_close(Mlir *mlir) {
  if (!mlir)
    return;
  forget(&mlir->output);
  forget(&mlir->input);
  for (int i = 0; i < mlir->manager_count; i++)
    mlirPassManagerDestroy(mlir->managers[i].manager);
  mlirOpPrintingFlagsDestroy(mlir->generic);
  mlirOpPrintingFlagsDestroy(mlir->custom);
  mlirContextDestroy(mlir->context);
  arena_free(&mlir->lasting);
  free(mlir);
}

// Null when the pipeline does not parse.
static MlirPassManager manager_for(Mlir *mlir, const char *pipeline) {
  for (int i = 0; i < mlir->manager_count; i++)
    if (text_equal(mlir->managers[i].pipeline, pipeline))
      return mlir->managers[i].manager;
  MlirPassManager manager = mlirPassManagerCreate(mlir->context);
  if (mlirLogicalResultIsFailure(mlirParsePassPipeline(mlirPassManagerGetAsOpPassManager(manager),
                                                       mlirStringRefCreateFromCString(pipeline),
                                                       append, &mlir->diagnostics))) {
    mlirPassManagerDestroy(manager);
    return (MlirPassManager){NULL};
  }
  mlirPassManagerEnableVerifier(manager, false);
  PUSH(&mlir->lasting, mlir->managers, mlir->manager_count,
       (KeptManager){arena_strdup(&mlir->lasting, pipeline), manager});
  return manager;
}

static RunStatus run_pipeline(Mlir *mlir, const char *pipeline, MlirOperation module) {
  if (text_equal(pipeline, "builtin.module(reify)")) {
    shim_reify(module);
    return RUN_OK;
  }
  MlirPassManager manager = manager_for(mlir, pipeline);
  if (mlirPassManagerIsNull(manager))
    return RUN_BAD_PIPELINE;
  return mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(manager, module)) ? RUN_OK
                                                                             : RUN_DECLINED;
}

static const char *print(Mlir *mlir, MlirOperation module, MlirOpPrintingFlags flags) {
  Buffer text = {.arena = mlir->per_run};
  shim_print(module, flags, append, &text);
  return buffer_text(&text);
}

// It verifies too.
static MlirModule parse(Mlir *mlir, const char *text) {
  return mlirModuleCreateParse(mlir->context, mlirStringRefCreateFromCString(text));
}

static MlirModule clone(MlirModule module) {
  return mlirModuleFromOperation(mlirOperationClone(mlirModuleGetOperation(module)));
}

static bool holds(Parsed parsed, const char *text) {
  return parsed.text && text_equal(parsed.text, text);
}

static MlirModule take_input(Mlir *mlir, const char *text) {
  if (!mlir->is_screening)
    return parse(mlir, text);
  if (holds(mlir->input, text))
    return clone(mlir->input.module);
  MlirModule module = mlir->output.module;
  if (holds(mlir->output, text))
    mlir->output.module = (MlirModule){NULL};
  else
    module = parse(mlir, text);
  forget(&mlir->output);
  if (!mlirModuleIsNull(module))
    keep(&mlir->input, clone(module), text);
  return module;
}

static RunStatus check_output(Mlir *mlir, MlirOperation module, bool wants_generic,
                              const char **output) {
  bool is_valid = mlirOperationVerify(module);
  if (wants_generic || !is_valid)
    *output = print(mlir, module, mlir->generic);
  if (!is_valid)
    return RUN_INVALID_OUTPUT;

  const char *custom = print(mlir, module, mlir->custom);
  if (!wants_generic)
    *output = custom;
  if (mlir->server && !server_begin_reparse(mlir->server, custom))
    return RUN_OK;
  MlirModule again = parse(mlir, custom);
  if (mlirModuleIsNull(again))
    return RUN_NO_ROUND_TRIP;
  if (mlir->is_screening)
    keep(&mlir->output, again, *output);
  else
    mlirModuleDestroy(again);
  return RUN_OK;
}

// Takes the module over.
static RunStatus transform(Mlir *mlir, const char *pipeline, const char *program, MlirModule module,
                           const char **output) {
  MlirOperation op = mlirModuleGetOperation(module);
  bool may_skip = mlir->is_screening && *pipeline;
  uint64_t before = may_skip ? shim_fingerprint(op) : 0;
  RunStatus status = *pipeline ? run_pipeline(mlir, pipeline, op) : RUN_OK;
  if (mlir->watching.is_listing) {
    *output = buffer_text(&mlir->watching.list);
    return RUN_OK;
  }
  if (status == RUN_OK) {
    mlir->diagnostics = (Buffer){.arena = mlir->per_run};
    if (may_skip && shim_fingerprint(op) == before)
      *output = program;
    else
      status = check_output(mlir, op, !may_skip, output);
  }
  // Now, so that a crash here is not blamed on the next program.
  if (status != RUN_INVALID_OUTPUT)
    mlirModuleDestroy(module);
  return status;
}

static void answer_from_inside_pass(void *data, MlirOperation module) {
  Mlir *mlir = data;
  RunStatus status = mlirOperationVerify(module) ? RUN_OK : RUN_INVALID_OUTPUT;
  server_reply(mlir->server, status, print(mlir, module, mlir->generic),
               buffer_text(&mlir->diagnostics));
  _exit(EXIT_SUCCESS);
}

static const char *begin_run(Mlir *mlir, Arena *arena, const char *request, Server *server) {
  mlir->server = server;
  mlir->watching.counts.arena = &mlir->lasting;
  mlir->watching.stop = answer_from_inside_pass;
  mlir->watching.data = mlir;
  return watch_patterns(&mlir->watching, mlir->context, arena, request);
}

RunResult mlir_run(Mlir *mlir, Arena *arena, const char *request, const char *program,
                   Server *server) {
  const char *pipeline = begin_run(mlir, arena, request, server);
  mlir->per_run = arena;
  mlir->diagnostics = (Buffer){.arena = arena};
  RunResult result = {RUN_INPUT_REJECTED, "", "", ""};
  MlirModule module = take_input(mlir, program);
  if (!mlirModuleIsNull(module))
    result.status = transform(mlir, pipeline, program, module, &result.output);
  result.diagnostic = buffer_text(&mlir->diagnostics);
  return result;
}

RunResult mlir_execute(Mlir *mlir, Arena *arena, const char *pipeline, const char *program,
                       Executor *run, const void *data) {
  mlir->per_run = arena;
  mlir->diagnostics = (Buffer){.arena = arena};
  shim_watch_patterns(mlir->context, NULL);
  Buffer output = {.arena = arena};
  MlirModule module = parse(mlir, program);
  if (mlirModuleIsNull(module))
    return (RunResult){RUN_INPUT_REJECTED, "", buffer_text(&mlir->diagnostics), ""};
  MlirOperation op = mlirModuleGetOperation(module);
  bool ran = run_pipeline(mlir, pipeline, op) == RUN_OK && mlirOperationVerify(op) &&
             run(op, &output, data);
  mlirModuleDestroy(module);
  buffer_puts(&mlir->diagnostics, ran ? "" : buffer_text(&output));
  return (RunResult){ran ? RUN_OK : RUN_DECLINED, ran ? buffer_text(&output) : "",
                     buffer_text(&mlir->diagnostics), ""};
}
