// Serves upstream MLIR through its C API.
#include "compilers/mlir/inside/mlir_jit.h"
#include "compilers/mlir/inside/mlir_test_passes.h"
#include "compilers/mlir/inside/run_pass.h"
#include "compilers/mlir/mlir.h"
#include "target/worker/inside/server.h"

#include <mlir-c/RegisterEverything.h>

static void append(MlirStringRef text, void *buffer) {
  buffer_append(buffer, text.data, text.length);
}

static bool run_entry(MlirOperation module, Buffer *output, const void *library) {
  return jit_run(module, RUNNER_ENTRY, library, append, output);
}

// A request to execute has two more lines: the runner's library, and the lowering.
static RunResult serve(Mlir *mlir, Arena *arena, const char *request, const char *program,
                       Server *server) {
  Strings lines =
      text_starts_with(request, "execute\n") ? text_split(arena, request, "\n") : (Strings){0};
  return lines.count == 3 ? mlir_execute(mlir, arena, lines.at[2], program, run_entry, lines.at[1])
                          : mlir_run(mlir, arena, request, program, server);
}

static void warm_up(void *mlir, const char *pipeline) {
  Arena arena = {0};
  serve(mlir, &arena, pipeline, "func.func @" RUNNER_ENTRY "() { return }", NULL);
  arena_free(&arena);
}

int main(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  // This attaches the external models too, such as the reification of tensor ops.
  mlirRegisterAllDialects(registry);
  mlirRegisterAllPasses();
  register_test_passes();
  Mlir *mlir = mlir_open(registry);
  Server *server = server_start_warm(warm_up, mlir);
  for (Arena arena = {0};; arena_reset(&arena)) {
    server_receive(server);
    mlir_set_screening(mlir, server_is_screening(server));
    RunResult result = serve(mlir, &arena, server_pipeline(server), server_program(server), server);
    server_reply(server, result.status, result.output, result.diagnostic);
  }
}
