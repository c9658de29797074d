#include "target/runtime.h"

#include "target/adapter.h"

bool target_has_runtime(Target *target) {
  return target_compiler(target)->runtime.evaluate != NULL;
}
const char *target_runtime_name(Target *target) { return target_compiler(target)->runtime.name; }

RunResult target_execute(Target *target, Arena *arena, const char *program, const char *arguments) {
  Compiler *compiler = target_compiler(target);
  return compiler->runtime.execute(compiler, arena, program, arguments);
}

RunResult execute_in_worker(Compiler *compiler, Arena *arena, const char *program,
                            const char *arguments) {
  return run_in_worker(compiler, arena,
                       &(Pass){.alone = arena_printf(arena, "execute\n%s", arguments)}, program);
}

Pipeline target_whole_pipeline(Target *target, Arena *arena, Pipeline pipeline) {
  const Pass *last = target_compiler(target)->runtime.implied_pass;
  if (!last || (pipeline.count && text_equal(pipeline.passes[pipeline.count - 1].name, last->name)))
    return pipeline;
  Pipeline whole = {0};
  for (int i = 0; i <= pipeline.count; i++)
    PUSH(arena, whole.passes, whole.count, i < pipeline.count ? pipeline.passes[i] : *last);
  return whole;
}

const char *target_driver_command(const Target *target, Arena *arena, Pipeline pipeline,
                                  const char *driver) {
  const Compiler *compiler = target_compiler((Target *)target);
  Buffer command = {.arena = arena};
  compiler->runtime.driver_command(compiler, &command, pipeline, driver);
  return buffer_text(&command);
}
