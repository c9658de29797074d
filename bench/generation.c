// Prints the microseconds that a program takes us to generate and print, those that MLIR takes to
// parse, canonicalize and print it in this process, and the mean number of ops.
#include "dialects/languages.h"
#include "dialects/table.h"
#include "gen/gen.h"
#include "ir/census.h"
#include "target/target.h"
#include "text/printer.h"

#include <mlir-c/IR.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>
#include <time.h>

enum { PROGRAMS = 3000, ROUNDS = 3 };

static double cpu_microseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static const Module *program(Arena *arena, const Palette *palette, int seed) {
  arena_reset(arena);
  Choices choices = choices_from_seed((uint64_t)seed);
  return gen_program(arena, palette, &choices);
}

static void append(MlirStringRef text, void *buffer) {
  buffer_append(buffer, text.data, text.length);
}

static double time_mlir(Arena *arena, Strings texts) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  MlirPassManager passes = mlirPassManagerCreate(context);
  mlirOpPassManagerAddPipeline(mlirPassManagerGetAsOpPassManager(passes),
                               mlirStringRefCreateFromCString("canonicalize"), append,
                               &(Buffer){.arena = arena});
  double start = cpu_microseconds();
  for (int i = 0; i < texts.count; i++) {
    arena_reset(arena);
    MlirModule module = mlirModuleCreateParse(context, mlirStringRefCreateFromCString(texts.at[i]));
    mlirPassManagerRunOnOp(passes, mlirModuleGetOperation(module));
    mlirOperationPrint(mlirModuleGetOperation(module), append, &(Buffer){.arena = arena});
    mlirModuleDestroy(module);
  }
  double elapsed = cpu_microseconds() - start;
  mlirPassManagerDestroy(passes);
  mlirContextDestroy(context);
  mlirDialectRegistryDestroy(registry);
  return elapsed / texts.count;
}

static double time_generator(Arena *arena, const Palette *palette) {
  double start = cpu_microseconds();
  for (int seed = 0; seed < PROGRAMS; seed++)
    module_text(program(arena, palette, seed), FORM_CUSTOM);
  return (cpu_microseconds() - start) / PROGRAMS;
}

int main(void) {
  Arena arena = {0}, lasting = {0};
  Palette palette = palette_new(&lasting, op_table(), &upstream_language, false);
  // Some folders of MLIR go out of bounds on these, and crash in some runs only.
  palette.features &= ~(FEATURE_POISON | FEATURE_BOUNDARIES);
  Diag diag = {0};
  Pipeline pipeline;
  Target *target = target_open(&(TargetSpec){"mlir"}, &diag);
  if (!target || !pipeline_parse(&lasting, "canonicalize", &pipeline, &diag))
    fatal("%s", diag.message);
  // Programs that would crash this process are left out of MLIR's share.
  Strings texts = {0};
  double ops = 0;
  for (int seed = 0; seed < PROGRAMS; seed++) {
    const Module *module = program(&arena, &palette, seed);
    const char *text = module_text(module, FORM_CUSTOM);
    ops += module_op_count(module);
    if (target_run(target, &arena, pipeline.passes, text).status == RUN_OK)
      strings_push(&lasting, &texts, arena_strdup(&lasting, text));
  }
  target_close(target);
  mlirRegisterAllPasses();
  double ours = 0, theirs = 0;
  for (int round = 0; round < ROUNDS; round++) {
    ours += time_generator(&arena, &palette) / ROUNDS;
    theirs += time_mlir(&arena, texts) / ROUNDS;
  }
  printf("%.1f %.1f %.1f\n", ours, theirs, ops / PROGRAMS);
  arena_free(&arena);
  arena_free(&lasting);
}
