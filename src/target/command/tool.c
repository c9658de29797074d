#include "target/command/tool.h"

#include "support/files.h"
#include "target/crash/crash.h"
#include "target/crash/no_answer.h"
#include "target/crash/traceback.h"
#include "target/worker/wire.h"

#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { DELETE = 0x7f };

// Not by its position, since the tool may open /dev/stdout anew.
static off_t written_to(int file) {
  struct stat status;
  return fstat(file, &status) == 0 ? status.st_size : 0;
}

static const char *read_between(Arena *arena, int file, off_t start, off_t end) {
  size_t size = end > start ? (size_t)(end - start) : 0;
  char *text = arena_alloc(arena, size + 1);
  if (pread(file, text, size, start) < 0)
    fatal_system("cannot read the output of a command");
  for (char *nul = text; (nul = memchr(nul, 0, size - (size_t)(nul - text)));)
    *nul = DELETE;
  return text;
}

// A process that has left the tool's group may still be writing. Returns how much is worth reading.
static off_t end_writing(int file, bool was_flooded) {
  fcntl(file, F_ADD_SEALS, F_SEAL_GROW);
  return was_flooded && written_to(file) > WIRE_MAX_TEXT ? WIRE_MAX_TEXT : written_to(file);
}

static bool shows_progress(int log, off_t *seen, const char *progress) {
  Arena scratch = {0};
  off_t end = written_to(log);
  bool shows = end < WIRE_MAX_TEXT && strstr(read_between(&scratch, log, *seen, end), progress);
  arena_free(&scratch);
  *seen = end;
  return shows;
}

const char *tool_pipeline_flag(const Compiler *compiler, Arena *arena, const char *pipeline) {
  Pipeline parsed;
  if (!compiler->has_flat_pipelines || !pipeline_parse(arena, pipeline, &parsed, &(Diag){0}))
    return arena_printf(arena, "--pass-pipeline=%s", pipeline);
  Strings passes = {0};
  for (const Pass *pass = parsed.passes; pass < parsed.passes + parsed.count; pass++)
    strings_push(arena, &passes,
                 *pass->options ? arena_printf(arena, "%s{%s}", pass->name, pass->options)
                                : pass->name);
  return arena_printf(arena, "--passes=%s", strings_join(arena, passes, ","));
}

// LLVM refuses a flag that comes twice.
static void add_flag(const Compiler *compiler, Arena *arena, Strings *words, const char *flag) {
  const char *respelled = map_get_text(&compiler->respelled_flags, flag, strlen(flag));
  flag = respelled ? respelled : flag;
  if (*flag && !strings_contain(compiler->launcher.argv, flag))
    strings_push(arena, words, flag);
}

ToolTask tool_task(Compiler *compiler, Arena *arena, const char *pipeline, const char *const *flags,
                   const char *input) {
  Strings words = {0};
  add_flag(compiler, arena, &words, NO_THREADS);
  if (pipeline)
    strings_push(arena, &words, tool_pipeline_flag(compiler, arena, pipeline));
  if (pipeline && compiler->limit)
    strings_push(arena, &words,
                 arena_printf(arena,
                              "--mlir-debug-counter=apply-pattern-skip=0,apply-pattern-count=%d",
                              compiler->limit->tries));
  for (const char *const *flag = flags; flag && *flag; flag++)
    add_flag(compiler, arena, &words, *flag);
  return (ToolTask){&compiler->launcher, words, input};
}

static ToolEnd attempt(Compiler *compiler, Arena *arena, ToolTask task) {
  Launcher *launcher = task.launcher;
  // A pack's log is needed whole, and a pipe would wake us for each word of it.
  int log[2] = {-1, -1};
  if (task.progress)
    log[1] = memory_file("");
  else
    log_pipe_make(log);
  int input = memory_file(task.input), output = memory_file("");
  if (task.input_size && pwrite(input, task.input, task.input_size, 0) != (ssize_t)task.input_size)
    fatal_system("cannot make a file in memory");
  launcher->may_exit_early = compiler->worker.is_screening || compiler->skips_round_trip;
  pid_t pid = launcher_start(launcher, arena, task.words, (int[]){input, output, log[1]});
  if (!task.progress)
    close(log[1]);

  // In a pack, the clock starts again for each member.
  Limits limits = {
      run_seconds(compiler->worker.hang_seconds, task.progress ? 0 : strlen(task.input)),
      fmax(launcher->base_megabytes, launcher->server_megabytes),
      run_megabytes(strlen(task.input), compiler->worker.is_screening)};
  Watch watch = watch_start(arena, pid, log[0], limits);
  ToolEnd end = {.output = "", .log = ""};
  off_t seen = 0;
  for (bool ended = false; !ended;) {
    ended = launcher_wait(launcher, &watch, &end.wait_status);
    if (ended)
      break;
    end.too_large = written_to(output) >= WIRE_MAX_TEXT ||
                    (task.progress && written_to(log[1]) >= WIRE_MAX_TEXT);
    if (task.progress && shows_progress(log[1], &seen, task.progress))
      watch_restart_clocks(&watch);
    end.overrun = watch_check(&watch);
    ended = end.overrun.kind || end.too_large;
    if (ended)
      launcher_kill(launcher, pid);
  }
  // In a pack, what came before the flood is still of use.
  end.too_large |= !task.progress && written_to(output) >= WIRE_MAX_TEXT;
  end.peak_megabytes = watch.peak_megabytes;
  off_t output_size = end_writing(output, end.too_large);
  if (task.progress || !end.too_large) {
    end.output = read_between(arena, output, 0, output_size);
    end.log = task.progress ? read_between(arena, log[1], 0, end_writing(log[1], end.too_large))
                            : watch_finish(&watch);
  }
  close(log[task.progress != NULL]);
  close(input);
  close(output);
  return end;
}

// False when breakpoints may be what made the run pass its limit. They do not fire again.
static bool settle_tally(Compiler *compiler, Arena *arena, ToolTask task, ToolEnd *end) {
  BlocksTally *tally = task.launcher->tally;
  if (!tally || blocks_are_traced(tally))
    return true;
  int count = atomic_exchange(&tally->new_blocks, 0);
  if (task.progress) {
    end->new_block_count = count < BLOCK_PLACES ? count : BLOCK_PLACES;
    end->new_block_places =
        arena_copy(arena, tally->places, sizeof *tally->places * (size_t)end->new_block_count);
  } else {
    compiler->worker.new_blocks += count;
  }
  return atomic_exchange(&tally->traps, 0) < SLOW_TRAP_COUNT || !end->overrun.kind;
}

// A run that something outside killed or stopped says nothing about the program, so it is repeated
// once.
ToolEnd tool_execute(Compiler *compiler, Arena *arena, ToolTask task) {
  ToolEnd end;
  do {
    end = attempt(compiler, arena, task);
    if (was_killed_from_outside(end.wait_status) || end.overrun.kind == OVERRUN_STOP)
      end = attempt(compiler, arena, task);
  } while (!settle_tally(compiler, arena, task, &end));
  return end;
}

RunResult tool_result(Compiler *compiler, Arena *arena, ToolEnd end) {
  if (end.overrun.kind)
    return hang_result(&compiler->symbolizer, arena, end.overrun, end.log);
  if (end.too_large)
    return (RunResult){RUN_DECLINED, "", WIRE_TOO_LARGE, ""};
  if (was_killed_from_outside(end.wait_status))
    return killed_result(arena, end.wait_status);
  if (is_crash(end.wait_status, end.log))
    return crash_result(&compiler->symbolizer, arena, end.wait_status, end.log);
  RunResult raised;
  if (end.wait_status && traceback_result(arena, end.log, &raised))
    return raised;
  if (end.wait_status && !*end.log)
    end.log =
        arena_printf(arena, "exit status %d, with no diagnostic", WEXITSTATUS(end.wait_status));
  return (RunResult){end.wait_status ? RUN_DECLINED : RUN_OK, end.wait_status ? "" : end.output,
                     diagnostic_excerpt(arena, end.log), ""};
}

RunResult tool_run(Compiler *compiler, Arena *arena, const char *pipeline, const char *const *flags,
                   const char *program) {
  ToolTask task = tool_task(compiler, arena, pipeline, flags, program);
  return tool_result(compiler, arena, tool_execute(compiler, arena, task));
}
