// Serves upstream MLIR through its C API.
#include "compilers/mlir/inside/mlir_test_passes.h"
#include "compilers/mlir/inside/run_pass.h"
#include "target/worker/inside/server.h"

#include <mlir-c/RegisterEverything.h>

static void begin_reparse(void *server) { server_begin_reparse(server); }

static void warm_up(void *mlir, const char *pipeline) {
  Arena arena = {0};
  mlir_run(mlir, &arena, pipeline, "func.func @main() { return }", NULL);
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
    RunResult result = mlir_run(mlir, &arena, server_pipeline(server), server_program(server),
                                &(ReparseHook){begin_reparse, server});
    server_reply(server, result.status, result.output, result.diagnostic);
  }
}
