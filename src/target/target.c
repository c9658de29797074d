// What every target shares: its life cycle and its runs.
#include "target/target.h"

#include "target/adapter.h"
#include "target/catalog.h"
#include "target/memo.h"
#include "target/process/watch.h"
#include "target/unsafe_options.h"

#include <math.h>
#include <stdlib.h>

enum { PACK_SIZE = 512 };

struct Target {
  Compiler compiler;
  Memo prefetched, lowered, samples;

  FloatMode floats;
  TargetSpec spec;
  Target *tracer;
};

Target *target_open(const TargetSpec *spec, Diag *diag) {
  Target *target = calloc(1, sizeof *target);
  if (!target)
    fatal_system("cannot allocate a target");
  target_set_patience(target, 1);
  target->floats = spec->floats;
  target->compiler.trusted_pipeline = text_keep(&target->compiler.arena, spec->trusted_pipeline);
  Arena *arena = &target->compiler.arena;
  target->spec = (TargetSpec){text_keep(arena, spec->name),
                              text_keep(arena, spec->opt),
                              .isolate = true,
                              .python = text_keep(arena, spec->python),
                              .linked = spec->linked,
                              .trusted_pipeline = target->compiler.trusted_pipeline};
  if (compiler_open(&target->compiler, spec, diag)) {
    target_set_patience(target, 1);
    return target;
  }
  target_close(target);
  return NULL;
}

void target_close(Target *target) {
  if (!target)
    return;
  target_close(target->tracer);
  compiler_close(&target->compiler);
  free(target);
}

Target *target_tracer(Target *target) {
  // So many breakpoints make a run slow.
  enum { PATIENCE = 5 };
  TargetSpec spec = target->spec;
  spec.coverage = BLOCKS_OF_EACH_RUN;
  if (!target->tracer && !spec.linked && !target_is_reference(target))
    target->tracer = target_open(&spec, &(Diag){0});
  if (target->tracer)
    target_set_patience(target->tracer, PATIENCE);
  return target->tracer;
}

void target_reload(Target *target) {
  target->prefetched = target->lowered = (Memo){0};
  worker_stop(&target->compiler.worker);
  launcher_stop(&target->compiler.launcher);
}

Compiler *target_compiler(Target *target) { return &target->compiler; }
const char *target_name(const Target *target) { return target->compiler.name; }
bool target_is_named(const Target *target) { return target->compiler.kind != NULL; }
bool target_is_reference(const Target *target) { return target->compiler.is_reference; }
unsigned target_languages(const Target *target) { return target->compiler.languages; }
const char *target_stock_folder(const Target *target) { return target->compiler.stock_folder; }
int64_t target_launches(const Target *target) { return target->compiler.launcher.launches; }

double target_base_megabytes(const Target *target) {
  return fmax(target->compiler.worker.base_megabytes, target->compiler.launcher.base_megabytes);
}

void target_restart(Target *target) {
  target->prefetched = target->lowered = (Memo){0};
  worker_recycle(&target->compiler.worker);
}

int target_take_new_blocks(Target *target) {
  return worker_take_new_blocks(&target->compiler.worker);
}

bool target_relaxes_floats(const Target *target) {
  return target->floats ? target->floats == FLOATS_RELAXED : target->compiler.relaxes_floats;
}

void target_set_floats(Target *target, FloatMode mode) { target->floats = mode; }

FloatMode target_float_override(const Target *target) {
  return target_relaxes_floats(target) == target->compiler.relaxes_floats ? FLOATS_DEFAULT
                                                                          : target->floats;
}

bool target_skip_round_trip(Target *target, bool skip) {
  return target->compiler.skips_round_trip = skip && (target->compiler.adapter->runs_commands ||
                                                      target->compiler.runtime.is_in_worker);
}

void target_set_patience(Target *target, double share) {
  target->compiler.worker.hang_seconds =
      share * hang_seconds() * (target->compiler.slowness ? target->compiler.slowness : 1);
}

static RunResult corrected(RunResult result) {
  // MLIR learns only when it runs that a pass was nested under the wrong op.
  if (result.status == RUN_DECLINED && (strstr(result.diagnostic, "unable to schedule pass") ||
                                        strstr(result.diagnostic, "trying to schedule ")))
    result.status = RUN_BAD_PIPELINE;
  // A pass may load a dialect that the tool does not register for reading. Nothing is misprinted.
  if (result.status == RUN_NO_ROUND_TRIP && *result.output &&
      (strstr(result.diagnostic, "' not found for custom op") ||
       strstr(result.diagnostic, "unregistered dialect")))
    result.status = RUN_OK;
  return result;
}

static RunResult take_known(Compiler *compiler, RunResult *known) {
  compiler->worker.new_blocks += known->new_blocks;
  known->new_blocks = 0;
  return *known;
}

RunResult target_run(Target *target, Arena *arena, const Pass *pass, const char *program) {
  Compiler *compiler = &target->compiler;
  RunResult *known = memo_find(&target->prefetched, pass, program);
  if (known)
    return take_known(compiler, known);
  const char *refusal = pass ? unsafe_option(compiler, arena, pass) : NULL;
  return refusal ? (RunResult){RUN_BAD_PIPELINE, "", refusal, ""}
                 : corrected(compiler->adapter->run(compiler, arena, pass, program));
}

const char *target_reprint(Target *target, Arena *arena, const char *program) {
  // A worker answers a run without a pipeline in another form.
  const Pass no_passes = {"", "", pipeline_text(arena, (Pipeline){0})};
  return target_run(target, arena, target->compiler.adapter->runs_commands ? NULL : &no_passes,
                    program)
      .output;
}

const char *target_print_sample(Target *target, const char *sample) {
  Arena *arena = &target->compiler.arena;
  if (!memo_find(&target->samples, NULL, sample))
    memo_add(&target->samples, arena, NULL, sample, target_run(target, arena, NULL, sample));
  return memo_find(&target->samples, NULL, sample)->output;
}

int target_pack_size(const Target *target) {
  return target->compiler.adapter->run_pack ? PACK_SIZE : 1;
}

// Returns the outputs that go on to the next pass.
static Strings prefetch_pass(Target *target, Arena *arena, const Pass *pass, Strings programs) {
  Compiler *compiler = &target->compiler;
  const RunResult *packed = programs.count > 1 && !(pass && unsafe_option(compiler, arena, pass))
                                ? compiler->adapter->run_pack(compiler, arena, pass, programs)
                                : NULL;
  Strings outputs = {0};
  for (int i = 0; packed && i < programs.count; i++) {
    if (!packed[i].output)
      continue;
    RunResult result = corrected(packed[i]);
    memo_add(&target->prefetched, arena, pass, programs.at[i], result);
    if (result.status == RUN_OK)
      strings_push(arena, &outputs, result.output);
  }
  return outputs;
}

void target_prefetch(Target *target, Arena *arena, Pipeline pipeline, Strings programs) {
  target->prefetched = target->lowered = (Memo){0};
  if (target_pack_size(target) == 1)
    return;
  if (!pipeline.count)
    prefetch_pass(target, arena, NULL, programs);
  for (int i = 0; i < pipeline.count; i++)
    programs = prefetch_pass(target, arena, &pipeline.passes[i], programs);
}

const char *target_prefetched_output(const Target *target, Pipeline pipeline, const char *program) {
  for (int i = 0; program && (i < pipeline.count || i == 0); i++) {
    const RunResult *known =
        memo_find(&target->prefetched, pipeline.count ? &pipeline.passes[i] : NULL, program);
    program = known && known->status == RUN_OK ? known->output : NULL;
  }
  return program;
}

Strings target_read_all(Target *target, Arena *arena, Strings programs) {
  Compiler *compiler = &target->compiler;
  if (compiler->adapter->read_all)
    return compiler->adapter->read_all(compiler, arena, programs);
  Strings texts = {0};
  for (int i = 0; i < programs.count; i++) {
    RunResult run = target_run(target, arena, NULL, programs.at[i]);
    bool was_read = run.status == RUN_OK || (run.status == RUN_NO_ROUND_TRIP && *run.output);
    strings_push(arena, &texts, was_read ? run.output : NULL);
  }
  return texts;
}

// Why it cannot be run, or NULL.
static const char *as_one_pass(Compiler *compiler, Arena *arena, const char *lowering,
                               Pass *whole) {
  Pipeline pipeline;
  Diag diag = {0};
  if (!pipeline_parse(arena, lowering, &pipeline, &diag))
    return arena_strdup(arena, diag.message);
  const char *refusal = NULL;
  for (int i = 0; i < pipeline.count && !refusal; i++)
    refusal = unsafe_option(compiler, arena, &pipeline.passes[i]);
  *whole = (Pass){"lowering", "", pipeline_text(arena, pipeline)};
  return refusal;
}

RunResult target_lower(Target *target, Arena *arena, const char *lowering, const char *program) {
  Compiler *compiler = &target->compiler;
  RunResult *known = memo_find(&target->lowered, &(Pass){.alone = lowering}, program);
  if (known)
    return take_known(compiler, known);
  Pass whole;
  const char *refusal = as_one_pass(compiler, arena, lowering, &whole);
  if (refusal)
    return (RunResult){RUN_BAD_PIPELINE, "", refusal, ""};
  compiler->wants_output_only = true;
  RunResult result = compiler->adapter->run(compiler, arena, &whole, program);
  compiler->wants_output_only = false;
  return corrected(result);
}

void target_prefetch_lowered(Target *target, Arena *arena, const char *lowering, Strings programs) {
  Compiler *compiler = &target->compiler;
  Pass whole;
  if (target_pack_size(target) == 1 || programs.count < 2 ||
      as_one_pass(compiler, arena, lowering, &whole))
    return;
  compiler->wants_output_only = true;
  const RunResult *packed = compiler->adapter->run_pack(compiler, arena, &whole, programs);
  compiler->wants_output_only = false;
  for (int i = 0; packed && i < programs.count; i++)
    if (packed[i].output)
      memo_add(&target->lowered, arena, &(Pass){.alone = lowering}, programs.at[i], packed[i]);
}

bool target_is_known_not_to_lower(const Target *target, const char *lowering, const char *program) {
  const RunResult *known = memo_find(&target->lowered, &(Pass){.alone = lowering}, program);
  return known && known->status != RUN_OK;
}

const char *target_stock_command(const Target *target, Arena *arena, Pipeline pipeline,
                                 bool reparse) {
  Buffer command = {.arena = arena};
  target->compiler.adapter->stock_command(&target->compiler, &command, pipeline, reparse);
  return buffer_text(&command);
}

void target_set_bare_names(const Target *target, bool is_bare) {
  ((Target *)target)->compiler.wants_bare_names = is_bare;
}

Catalog target_catalog(Target *target) { return compiler_catalog(&target->compiler); }
