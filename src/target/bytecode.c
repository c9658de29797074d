// Bytecode is for the compilers to read.
#include "oracle/finding.h"
#include "target/adapter.h"
#include "target/hints.h"

static RunResult unpacked(Target *target, Arena *arena, RunResult read, const Hints *hints) {
  const char *text =
      hints->unpacking && read.status == RUN_OK ? hints->unpacking(read.output) : NULL;
  Pipeline pipeline = {0};
  if (text)
    pipeline_parse(arena, text, &pipeline, &(Diag){0});
  for (int i = 0; i < pipeline.count && read.status == RUN_OK; i++) {
    if (hints->complete)
      hints->complete(target, arena, &pipeline.passes[i]);
    read = target_run(target, arena, &pipeline.passes[i], read.output);
  }
  return read;
}

const char *target_read_bytecode(Target *target, Arena *arena, const char *bytes, size_t size,
                                 Diag *diag) {
  Compiler *compiler = target_compiler(target);
  if (!compiler->adapter->read_bytecode)
    return NULL;
  RunResult read = compiler->adapter->read_bytecode(compiler, arena, bytes, size);
  FOR_EACH_HINTS (hints)
    read = unpacked(target, arena, read, hints);
  if (read.status == RUN_OK)
    return read.output;
  diag_set(diag, DIAG_UNSUPPORTED, (Location){0}, "the file is bytecode that %s cannot read: %s",
           target_name(target), diagnostic_headline(arena, read.diagnostic));
  return NULL;
}
