#include "triage/stock.h"

#include "support/files.h"
#include "support/printable.h"
#include "support/process.h"
#include "target/adapter.h"
#include "target/command/command.h"
#include "target/process/confine.h"
#include "target/process/usage.h"
#include "target/process/watch.h"
#include "target/runtime.h"
#include "verify/check.h"

#include <sys/wait.h>
#include <unistd.h>

enum { TOOL_SECONDS = 60 };

static const double CHECK_SECONDS = 0.02;

const char *stock_command(const Target *target, const Reproducer *reproducer) {
  Arena *arena = reproducer->subject.module->arena;
  const Finding *finding = &reproducer->finding;
  Pipeline lowering;
  if (finding->lowered_input &&
      pipeline_parse(arena, reproducer->subject.lowerings.of_output, &lowering, &(Diag){0}))
    return target_stock_command(target, arena, pipeline_join(arena, reproducer->pipeline, lowering),
                                false);
  return finding->driver
             ? target_driver_command(target, arena, reproducer->pipeline, finding->driver)
             : target_stock_command(target, arena, reproducer->pipeline,
                                    finding->kind == FINDING_ROUND_TRIP);
}

const char *bare_stock_command(const Target *target, const Reproducer *reproducer) {
  target_set_bare_names(target, true);
  const char *command = stock_command(target, reproducer);
  target_set_bare_names(target, false);
  return command;
}

const char *stock_command_on(Arena *arena, const char *command, const char *file,
                             const char *percent) {
  Buffer out = {.arena = arena};
  bool is_quoted = false;
  for (const char *at = command; *at; at++) {
    is_quoted ^= *at == '\'' && (is_quoted || at == command || at[-1] != '\\');
    bool is_file = !is_quoted && text_starts_with(at, "%s");
    if (*at == '%')
      buffer_puts(&out, is_file ? file : percent);
    else
      buffer_putc(&out, *at);
    at += is_file;
  }
  return buffer_text(&out);
}

static const char *descriptor_path(Arena *arena, int descriptor) {
  return arena_printf(arena, "/proc/self/fd/%d", descriptor);
}

typedef struct {
  const char *output; // NULL unless it succeeded
  bool is_refusal;    // it ended in order, with a diagnostic
  size_t size;        // of the output, which between two stages may be binary
} Ending;

// A bug that only crashed the target may make the stock tool loop and allocate.
static int bounded_status(pid_t pid, double megabytes) {
  double deadline = monotonic_seconds() + TOOL_SECONDS;
  int status;
  while (!process_wait(pid, CHECK_SECONDS, &status))
    if (monotonic_seconds() > deadline || usage_of(pid).megabytes > megabytes)
      return process_stop(pid, 0);
  return status;
}

static Ending run_stage(const Target *target, Arena *arena, Strings argv, Ending input,
                        const char *program) {
  const char *folder = target_stock_folder(target);
  const char *own = folder ? arena_printf(arena, "%s/%s", folder, argv.at[0]) : NULL;
  argv.at[0] = own && file_exists(own) ? own : argv.at[0];
  const Compiler *compiler = target_compiler((Target *)target);
  // Confinement would not let a launcher script start the program behind it.
  if (!target_is_named(target) && compiler->adapter->runs_commands)
    argv = command_seen_through(compiler, arena, argv);
  Strings environment = {0};
  for (int i = 0; i < compiler->launcher.environment.count; i++)
    strings_push(arena, &environment, compiler->launcher.environment.at[i]);
  // To name the frames of a crash takes LLVM seconds.
  strings_push(arena, &environment, "LLVM_DISABLE_SYMBOLIZATION=1");
  int files[] = {memory_file(""), memory_file(""), memory_file("")};
  if (pwrite(files[0], input.output, input.size, 0) != (ssize_t)input.size)
    fatal_system("cannot make a file in memory");
  ProcessSpec spec = {argv, environment, .descriptors = {files[0], files[1], files[2]}};
  // The user's own command is the only one with more words that no case has chosen.
  Strings trusted = {argv.at, 1};
  while (!target_is_named(target) && trusted.count < argv.count &&
         !text_starts_with(argv.at[trusted.count], "--pass") &&
         !text_starts_with(argv.at[trusted.count], scratch_folder()))
    trusted.count++;
  confine(&spec, arena, trusted, NULL);
  pid_t pid = process_spawn(&spec);
  double megabytes = target_base_megabytes(target) + run_megabytes(strlen(program), false);
  int status = pid < 0 ? -1 : bounded_status(pid, megabytes);
  size_t size = 0;
  const char *printed = file_read(arena, descriptor_path(arena, files[status ? 2 : 1]), &size);
  for (int i = 0; i < COUNT_OF(files); i++)
    close(files[i]);
  if (!status)
    return (Ending){printed, .size = size};
  return (Ending){.is_refusal = WIFEXITED(status) && printed && strstr(printed, "error:") &&
                                !strstr(printed, "Sanitizer")};
}

// No shell sees it: the stages of a pipe run one after another.
static Ending run_command(const Target *target, Arena *arena, const char *command,
                          const char *text) {
  // A real file, as a tool may go by its ending, and a launcher may close our descriptors.
  const char *path = arena_printf(arena, "%s/%d.mlir", scratch_folder(), (int)getpid());
  file_write(path, text);
  Strings words, stage = {0};
  Ending ending = {command_split(arena, command, &words) ? "" : NULL};
  for (int i = 0; ending.output && i <= words.count; i++) {
    if (i == words.count || text_equal(words.at[i], "|")) {
      ending = stage.count ? run_stage(target, arena, stage, ending, text) : (Ending){0};
      stage = (Strings){0};
    } else {
      bool is_file = text_equal(words.at[i], "%s");
      strings_push(arena, &stage, is_file ? path : words.at[i]);
    }
  }
  unlink(path);
  return ending;
}

const char *stock_output(const Target *target, Arena *arena, const char *command,
                         const char *text) {
  return run_command(target, arena, command, text).output;
}

bool stock_tool_is_quiet(const Target *target, const Reproducer *reproducer) {
  const Case *subject = &reproducer->subject;
  const Finding *finding = &reproducer->finding;
  // A hang would hold up triage, and only hlofuzz can judge an output that the tool accepts.
  TRY(finding->kind != FINDING_HANG &&
      (subject->breaks || finding->stops_tool || finding->kind == FINDING_CRASH));
  Ending ending = run_command(target, subject->module->arena, stock_command(target, reproducer),
                              case_text(subject));
  if (subject->breaks)
    return ending.is_refusal;
  return ending.output || (finding->kind == FINDING_CRASH && ending.is_refusal);
}

// `python3 -c SCRIPT PIPELINE %s`
enum { SCRIPT_WORD = 2, PIPELINE_WORD, FILE_WORD };

static bool is_python(Strings words) {
  return words.count == FILE_WORD + 1 && text_equal(words.at[SCRIPT_WORD - 1], "-c");
}

static const char *ask_for_version(const Target *target, Arena *arena) {
  Strings words, argv = {0};
  if (!command_split(arena, target_stock_command(target, arena, (Pipeline){0}, false), &words) ||
      is_python(words))
    return NULL;
  for (int i = 0; i < words.count && !text_starts_with(words.at[i], "--pass"); i++)
    strings_push(arena, &argv, words.at[i]);
  strings_push(arena, &argv, "--version");
  const char *said = run_stage(target, arena, argv, (Ending){""}, "").output;
  // A tool may give its own version before LLVM's or after it.
  enum { MOST_LINES = 5 };
  Strings lines = text_split(arena, said ? said : "", "\n"), kept = {0};
  for (const char **line = lines.at; line < lines.at + lines.count && kept.count < MOST_LINES;
       line++)
    if (strpbrk(*line, "0123456789") && !strstr(*line, "Host CPU") && !strstr(*line, "arget") &&
        !strstr(*line, " - "))
      strings_push(arena, &kept, text_trim(arena, *line, strlen(*line)));
  return text_without_folders(arena, strings_join(arena, kept, "\n"));
}

const char *stock_version(const Target *target, Arena *arena) {
  Compiler *compiler = target_compiler((Target *)target);
  if (!compiler->stock_version) {
    const char *said = ask_for_version(target, arena);
    compiler->stock_version = arena_strdup(&compiler->arena, said ? said : "");
  }
  return *compiler->stock_version ? compiler->stock_version : NULL;
}

static void put_python_text(Buffer *out, const char *name, const char *text) {
  const char *quotes = strchr(text, '\n') ? "'''" : "'";
  buffer_printf(out, "%s = %s", name, quotes);
  for (; *text; text++) {
    buffer_puts(out, *text == '\\' || *text == '\'' ? "\\" : "");
    buffer_putc(out, *text);
  }
  buffer_printf(out, "%s\n", quotes);
}

const char *stock_script(Arena *arena, const char *command, const char *program) {
  static const char *const replacements[][2] = {
      {"; ", "\n"}, {"open(sys.argv[2]).read()", "PROGRAM"}, {"sys.argv[1]", "PIPELINE"}};
  Strings words;
  if (!command_split(arena, command, &words) || !is_python(words))
    return NULL;
  Buffer out = {.arena = arena};
  put_python_text(&out, "PIPELINE", words.at[PIPELINE_WORD]);
  put_python_text(&out, "PROGRAM", arena_printf(arena, "\n%s", program));
  const char *script = words.at[SCRIPT_WORD];
  for (int i = 0; i < COUNT_OF(replacements); i++)
    script = text_replace(arena, script, replacements[i][0], replacements[i][1]);
  buffer_printf(&out, "\n%s\n", script);
  return buffer_text(&out);
}
