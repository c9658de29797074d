// bench-mlir-alone SAMPLE. Prints how many of the sample's cases MLIR parses, transforms, prints
// and parses again in a second, in this process, with one context and one pass manager a pipeline.
// Then the same for the passes alone.
#include "compilers/mlir/inside/mlir_test_passes.h"
#include "support/files.h"
#include "support/process.h"
#include "text/case.h"

#include <mlir-c/Diagnostics.h>
#include <mlir-c/IR.h>
#include <mlir-c/Pass.h>
#include <mlir-c/RegisterEverything.h>

typedef struct {
  const char *text, *pipeline;
  MlirPassManager manager;
} Job;

static void append(MlirStringRef text, void *buffer) {
  buffer_append(buffer, text.data, text.length);
}

static MlirLogicalResult ignore(MlirDiagnostic diagnostic, void *data) {
  (void)diagnostic, (void)data;
  return mlirLogicalResultSuccess();
}

// False for a pipeline that is hlofuzz's own, such as `reify`.
static bool find_manager(MlirContext context, Arena *arena, const Job *jobs, Job *job) {
  for (const Job *earlier = jobs; earlier < job; earlier++) {
    job->manager = earlier->manager;
    if (text_equal(earlier->pipeline, job->pipeline))
      return true;
  }
  job->manager = mlirPassManagerCreate(context);
  return mlirLogicalResultIsSuccess(mlirParsePassPipeline(
      mlirPassManagerGetAsOpPassManager(job->manager),
      mlirStringRefCreateFromCString(job->pipeline), append, &(Buffer){.arena = arena}));
}

// Returns the seconds that the passes took.
static double run(MlirContext context, Arena *arena, const Job *job) {
  arena_reset(arena);
  MlirModule module = mlirModuleCreateParse(context, mlirStringRefCreateFromCString(job->text));
  MlirOperation op = mlirModuleGetOperation(module);
  double start = monotonic_seconds();
  bool has_run = mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(job->manager, op));
  double seconds = monotonic_seconds() - start;
  if (has_run) {
    Buffer printed = {.arena = arena};
    mlirOperationPrint(op, append, &printed);
    MlirModule again =
        mlirModuleCreateParse(context, mlirStringRefCreateFromCString(buffer_text(&printed)));
    if (!mlirModuleIsNull(again))
      mlirModuleDestroy(again);
  }
  mlirModuleDestroy(module);
  return seconds;
}

int main(int argc, char **argv) {
  if (argc != 2)
    fatal("usage: bench-mlir-alone SAMPLE");
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  mlirRegisterAllDialects(registry);
  mlirRegisterAllPasses();
  register_test_passes();
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  mlirContextAttachDiagnosticHandler(context, ignore, NULL, NULL);

  Arena lasting = {0}, arena = {0};
  Strings paths = folder_list(&lasting, argv[1]);
  Job *jobs = NEW_ARRAY(&lasting, Job, paths.count);
  int count = 0;
  for (int i = 0; i < paths.count; i++) {
    const char *text = file_read(&lasting, paths.at[i], NULL);
    Case header;
    if (!text || !case_read_header(&lasting, (Chunk){text, 1}, &header, &(Diag){0}))
      fatal("%s is no case", paths.at[i]);
    jobs[count] = (Job){text, header.pipeline};
    count += find_manager(context, &arena, jobs, &jobs[count]);
  }
  // Each pass builds its patterns first. No program is seen twice, as in a campaign.
  for (int i = 0; i < count; i++)
    run(context, &arena, &(Job){"func.func @main() { return }", .manager = jobs[i].manager});
  double start = monotonic_seconds(), in_passes = 0;
  for (int i = 0; i < count; i++)
    in_passes += run(context, &arena, &jobs[i]);
  printf("%f %f\n", count / (monotonic_seconds() - start), count / in_passes);
}
