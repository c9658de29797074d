// What every target shares: its life cycle, and learning which passes it has.
#include "target/target.h"

#include "support/version.h"
#include "target/adapter.h"
#include "target/known_passes.h"
#include "target/memo.h"
#include "target/process/watch.h"

#include <math.h>
#include <stdlib.h>

enum { SEQUENCE_PERCENT = 15, MAX_RANDOM_SEQUENCE = 3, PACK_SIZE = 512 };

static const char empty_program[] = "func.func @main() {\n  return\n}\n";

typedef enum { UNASKED, REGISTERED, UNREGISTERED } Registration;

// The candidates for one set of dialects. Each is put to the compiler when it is first drawn.
typedef struct {
  Candidates candidates;
  Registration *registrations;
  bool was_surveyed;
} Menu;

struct Target {
  Compiler compiler;
  Memo prefetched;
  Menu menus[IN_ANY + 1];
  FloatMode floats;
};

Target *target_open(const TargetSpec *spec, Diag *diag) {
  Target *target = calloc(1, sizeof *target);
  if (!target)
    fatal_system("cannot allocate a target");
  target_set_patience(target, 1);
  target->floats = spec->floats;
  if (compiler_open(&target->compiler, spec, diag)) {
    target_set_patience(target, 1);
    return target;
  }
  target_close(target);
  return NULL;
}

void target_close(Target *target) {
  if (target)
    compiler_close(&target->compiler);
  free(target);
}

Compiler *target_compiler(Target *target) { return &target->compiler; }
const char *target_name(const Target *target) { return target->compiler.name; }
unsigned target_dialects(const Target *target) { return target->compiler.dialects; }
const char *target_stock_folder(const Target *target) { return target->compiler.stock_folder; }
int64_t target_launches(const Target *target) { return target->compiler.launcher.launches; }

double target_base_megabytes(const Target *target) {
  return fmax(target->compiler.worker.base_megabytes, target->compiler.launcher.base_megabytes);
}

void target_restart(Target *target) {
  target->prefetched = (Memo){0};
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
  return target->compiler.skips_round_trip = skip && target_pack_size(target) > 1;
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

RunResult target_run(Target *target, Arena *arena, const Pass *pass, const char *program) {
  const RunResult *known = memo_find(&target->prefetched, pass, program);
  return known ? *known
               : corrected(target->compiler.adapter->run(&target->compiler, arena, pass, program));
}

int target_pack_size(const Target *target) {
  return target->compiler.adapter->run_pack ? PACK_SIZE : 1;
}

// Returns the outputs that go on to the next pass.
static Strings prefetch_pass(Target *target, Arena *arena, const Pass *pass, Strings programs) {
  Compiler *compiler = &target->compiler;
  const RunResult *packed =
      programs.count > 1 ? compiler->adapter->run_pack(compiler, arena, pass, programs) : NULL;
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
  target->prefetched = (Memo){0};
  if (target_pack_size(target) == 1)
    return;
  if (!pipeline.count)
    prefetch_pass(target, arena, NULL, programs);
  for (int i = 0; i < pipeline.count; i++)
    programs = prefetch_pass(target, arena, &pipeline.passes[i], programs);
}

const char *target_stock_command(const Target *target, Arena *arena, Pipeline pipeline,
                                 bool reparse) {
  Buffer command = {.arena = arena};
  target->compiler.adapter->stock_command(&target->compiler, &command, pipeline, reparse);
  return buffer_text(&command);
}

static bool may_register(Target *target, const Pass *pass) {
  const Adapter *adapter = target->compiler.adapter;
  return !adapter->may_register || adapter->may_register(&target->compiler, pass->name);
}

// From a run on the empty program: why the compiler refuses the pass on any program, or NULL.
static const char *refusal(Arena *arena, RunResult result) {
  // StableHLO reads a version only when the pass starts, and may abort on a bad one.
  bool bad_version = (result.status == RUN_DECLINED || result.status == RUN_CRASHED) &&
                     strcasestr(result.diagnostic, "target version");
  if (result.status != RUN_BAD_PIPELINE && !bad_version)
    return NULL;
  const char *said = result.diagnostic + strspn(result.diagnostic, "\n");
  return arena_strndup(arena, said, strcspn(said, "\n"));
}

static Menu *menu_for(Target *target, unsigned dialects) {
  Menu *menu = &target->menus[dialects & IN_ANY];
  if (!menu->registrations) {
    Arena *arena = &target->compiler.arena;
    menu->candidates = known_candidates(arena, dialects & target_dialects(target));
    menu->registrations = NEW_ARRAY(arena, Registration, menu->candidates.count);
  }
  return menu;
}

// A compiler names its newest version when it refuses a newer one.
static void fill_in_newest_vhlo(Target *target, Arena *arena, Pass *pass) {
  static const char marker[] = "current version ";
  const char *hole = strstr(pass->alone, NEWEST_VHLO);
  const char *said =
      hole ? strstr(target_run(target, arena, pass, empty_program).diagnostic, marker) : NULL;
  if (!said)
    return;
  said += strlen(marker);
  Arena *lasting = &target->compiler.arena;
  const char *text =
      arena_printf(lasting, "%.*s%.*s%s", (int)(hole - pass->alone), pass->alone,
                   (int)strspn(said, "0123456789."), said, hole + strlen(NEWEST_VHLO));
  Pipeline filled;
  if (pipeline_parse(lasting, text, &filled, &(Diag){0}))
    *pass = filled.passes[0];
}

// Each pass must also be able to read what the one before it wrote.
static bool can_run(Target *target, Arena *arena, Pipeline pipeline) {
  const char *program = empty_program;
  for (int i = 0; i < pipeline.count; i++) {
    Pass *pass = &pipeline.passes[i];
    if (!may_register(target, pass))
      return false;
    fill_in_newest_vhlo(target, arena, pass);
    RunResult result = target_run(target, arena, pass, program);
    if (result.status == RUN_INPUT_REJECTED || refusal(arena, result))
      return false;
    program = result.status == RUN_OK ? result.output : program;
  }
  return true;
}

// Runs the candidates as one pipeline, and halves that when it fails. One that fails alone is left
// unasked. The function must be there to the end, or a later pass might not have started.
static void register_together(Target *target, Arena *arena, Menu *menu, const int *indices,
                              int count) {
  if (count < 2)
    return;
  Pipeline all = {0};
  for (int i = 0; i < count; i++) {
    Pipeline pipeline = menu->candidates.at[indices[i]].pipeline;
    for (int j = 0; j < pipeline.count; j++)
      PUSH(arena, all.passes, all.count, pipeline.passes[j]);
  }
  RunResult result =
      target_run(target, arena, &(Pass){"all", "", pipeline_text(arena, all)}, empty_program);
  if (result.status == RUN_OK && strstr(result.output, "func.func")) {
    for (int i = 0; i < count; i++)
      menu->registrations[indices[i]] = REGISTERED;
  } else {
    register_together(target, arena, menu, indices, count / 2);
    register_together(target, arena, menu, indices + count / 2, count - count / 2);
  }
}

// A command would take two processes for each pass.
static void survey(Target *target, Arena *arena, Menu *menu) {
  int *indices = NULL, count = 0;
  for (int i = 0; i < menu->candidates.count; i++) {
    Pipeline pipeline = menu->candidates.at[i].pipeline;
    bool joins = true;
    for (int j = 0; j < pipeline.count; j++) {
      const Pass *pass = &pipeline.passes[j];
      joins &= may_register(target, pass) && !(pass_traits(pass) & PASS_REIFIES) &&
               !strstr(pass->name, "vhlo");
    }
    if (joins)
      PUSH(arena, indices, count, i);
  }
  register_together(target, arena, menu, indices, count);
  menu->was_surveyed = true;
}

static bool is_registered(Target *target, Arena *arena, Menu *menu, int index) {
  if (!menu->was_surveyed && target_pack_size(target) > 1)
    survey(target, arena, menu);
  if (menu->registrations[index] == UNASKED)
    menu->registrations[index] =
        can_run(target, arena, menu->candidates.at[index].pipeline) ? REGISTERED : UNREGISTERED;
  return menu->registrations[index] == REGISTERED;
}

Strings target_pipelines(Target *target, Arena *arena) {
  Menu *menu = menu_for(target, IN_ANY);
  Strings pipelines = {0};
  for (int i = 0; i < menu->candidates.count; i++) {
    if (!is_registered(target, arena, menu, i))
      continue;
    const char *text = pipeline_text(arena, menu->candidates.at[i].pipeline);
    if (!strings_contain(pipelines, text))
      strings_push(arena, &pipelines, text);
  }
  return pipelines;
}

static const char *pass_choices(Target *target, Arena *arena) {
  Menu *menu = menu_for(target, IN_ANY);
  bool is_slow = target->compiler.adapter->may_register != NULL;
  Strings names = {0};
  for (int i = 0; i < menu->candidates.count; i++) {
    Pipeline pipeline = menu->candidates.at[i].pipeline;
    for (int j = 0; j < pipeline.count; j++)
      if (!strings_contain(names, pipeline.passes[j].name) &&
          (is_slow ? may_register(target, &pipeline.passes[j])
                   : is_registered(target, arena, menu, i)))
        strings_push(arena, &names, pipeline.passes[j].name);
  }
  return strings_join(arena, names, ", ");
}

// StableHLO checks this with an assertion, which a release build leaves out.
static bool lacks_target_version(Arena *arena, const Pass *pass) {
  const char *version = pass_option(arena, pass, "target");
  return (pass_traits(pass) & PASS_EXPANDS) && !(version && version_parse(version, &(Version){0}));
}

bool target_check_pipeline(Target *target, Arena *arena, Pipeline pipeline, Diag *diag) {
  for (int i = 0; i < pipeline.count; i++) {
    const Pass *pass = &pipeline.passes[i];
    const char *why = refusal(arena, target_run(target, arena, pass, empty_program));
    if (!why && lacks_target_version(arena, pass))
      return diag_usage(diag, "%s needs a version, as in %s{target=1.0.0}", pass->name, pass->name);
    if (!why)
      continue;
    const char *choices = pass_choices(target, arena);
    const char *message =
        arena_printf(arena, "%s cannot run %s: %s", target_name(target), pass->alone, why);
    if (*choices && !strstr(why, "choices"))
      message = arena_printf(arena, "%s\nits passes include %s", message, choices);
    // Some lists are longer than a message.
    size_t length = strlen(message), room = sizeof diag->message - sizeof ", ...";
    const char *cut = length > room ? memrchr(message, ',', room) : NULL;
    return cut ? diag_usage(diag, "%.*s, ...", (int)(cut - message), message)
               : diag_usage(diag, "%s", message);
  }
  return true;
}

// Draws again after a miss, so that the result does not depend on what was asked before.
static const Candidate *draw(Target *target, Arena *arena, Choices *choices, Menu *menu) {
  int count = menu->candidates.count, *weights = NEW_ARRAY(arena, int, count);
  for (int i = 0; i < count; i++)
    weights[i] = menu->candidates.at[i].weight;
  for (int left = count; left > 0; left--) {
    int index = choose_weighted(choices, weights, count);
    if (is_registered(target, arena, menu, index))
      return &menu->candidates.at[index];
    weights[index] = 0;
  }
  return NULL;
}

const char *target_choose_pipeline(Target *target, Arena *arena, Choices *choices,
                                   Dialect dialect) {
  Menu *menu = menu_for(target, dialect);
  int wanted = choose_percent(choices, SEQUENCE_PERCENT)
                   ? choose_between(choices, 2, MAX_RANDOM_SEQUENCE)
                   : 1;
  Pipeline pipeline = {0};
  while (pipeline.count < wanted) {
    const Candidate *drawn = draw(target, arena, choices, menu);
    if (!drawn)
      return NULL;
    for (int i = 0; i < drawn->pipeline.count; i++)
      PUSH(arena, pipeline.passes, pipeline.count, drawn->pipeline.passes[i]);
    // No other pass knows the ops that it leaves.
    if (pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_REIFIES)
      break;
  }
  return pipeline_text(arena, pipeline);
}
