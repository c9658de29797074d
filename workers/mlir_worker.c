// Serves upstream MLIR through its C API.
#include "mlir_shim.h"
#include "server.h"
#include "support/buffer.h"

#include <mlir-c/Diagnostics.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>

enum { MAX_DIAGNOSTICS = 1 << 16 };

typedef struct {
  const char *pipeline;
  MlirPassManager manager;
} KeptManager;

typedef struct {
  MlirContext context;
  MlirOpPrintingFlags generic, custom;
  // A pass builds its patterns when it first runs, which costs more than many programs do.
  KeptManager *managers;
  int manager_count;
  Arena lasting, per_run;
  Buffer diagnostics;
} Mlir;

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

static void load(Mlir *mlir) {
  // Loaded once for all children. Reification builds ops of some without asking for them.
  static const char *const dialects[] = {"affine", "arith",  "cf",    "complex", "func",
                                         "index",  "linalg", "math",  "memref",  "scf",
                                         "tensor", "ub",     "vector"};
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  // This attaches the external models too, such as the reification of tensor ops.
  mlirRegisterAllDialects(registry);
  mlirRegisterAllPasses();
  mlir->context = mlirContextCreateWithRegistry(registry, /*threadingEnabled=*/false);
  mlirDialectRegistryDestroy(registry);
  for (int i = 0; i < COUNT_OF(dialects); i++)
    mlirContextGetOrLoadDialect(mlir->context, mlirStringRefCreateFromCString(dialects[i]));
  shim_load_hlofuzz_dialect(mlir->context);
  mlirContextAttachDiagnosticHandler(mlir->context, keep_diagnostic, &mlir->diagnostics, NULL);

  mlir->generic = mlirOpPrintingFlagsCreate();
  mlirOpPrintingFlagsPrintGenericOpForm(mlir->generic);
  shim_print_constants_in_full(mlir->generic);
  mlir->custom = mlirOpPrintingFlagsCreate();
  mlirOpPrintingFlagsAssumeVerified(mlir->custom);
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
  Buffer text = {.arena = &mlir->per_run};
  mlirOperationPrintWithFlags(module, flags, append, &text);
  return buffer_text(&text);
}

// It verifies too.
static MlirModule parse(Mlir *mlir, const char *text) {
  return mlirModuleCreateParse(mlir->context, mlirStringRefCreateFromCString(text));
}

static RunStatus transform(Mlir *mlir, Server *server, MlirOperation module, const char **output) {
  const char *pipeline = server_pipeline(server);
  RunStatus status = *pipeline ? run_pipeline(mlir, pipeline, module) : RUN_OK;
  if (status != RUN_OK)
    return status;
  mlir->diagnostics = (Buffer){.arena = &mlir->per_run};
  bool is_valid = !*pipeline || mlirOperationVerify(module);
  *output = print(mlir, module, mlir->generic);
  if (!is_valid)
    return RUN_INVALID_OUTPUT;

  const char *custom = print(mlir, module, mlir->custom);
  server_begin_reparse(server);
  MlirModule again = parse(mlir, custom);
  if (mlirModuleIsNull(again))
    return RUN_NO_ROUND_TRIP;
  mlirModuleDestroy(again);
  return RUN_OK;
}

int main(void) {
  Mlir mlir = {0};
  load(&mlir);
  for (Server *server = server_start();; arena_reset(&mlir.per_run)) {
    server_receive(server);
    mlir.diagnostics = (Buffer){.arena = &mlir.per_run};
    RunStatus status = RUN_INPUT_REJECTED;
    const char *output = "";
    MlirModule module = parse(&mlir, server_program(server));
    if (!mlirModuleIsNull(module))
      status = transform(&mlir, server, mlirModuleGetOperation(module), &output);
    // Before the reply, so that a crash here is not blamed on the next program.
    if (!mlirModuleIsNull(module) && status != RUN_INVALID_OUTPUT)
      mlirModuleDestroy(module);
    server_reply(server, status, output, buffer_text(&mlir.diagnostics));
  }
}
