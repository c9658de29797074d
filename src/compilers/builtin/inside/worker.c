// Serves the built-in compiler, so that a campaign survives its crash or sanitizer report.
#include "compilers/builtin/builtin.h"
#include "target/worker/inside/server.h"

static RunResult run(Arena *arena, const char *text, const char *program) {
  if (!*text)
    return builtin_run(arena, NULL, program);
  Pipeline pipeline;
  Diag diag = {0};
  if (!pipeline_parse(arena, text, &pipeline, &diag) || pipeline.count != 1)
    bug("not a single pass: %s", text);
  return builtin_run(arena, &pipeline.passes[0], program);
}

int main(void) {
  Server *server = server_start();
  for (Arena arena = {0};; arena_reset(&arena)) {
    server_receive(server);
    RunResult result = run(&arena, server_pipeline(server), server_program(server));
    server_reply(server, result.status, result.output, result.diagnostic);
  }
}
