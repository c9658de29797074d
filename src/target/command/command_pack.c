// The steps of `command_run`, each taken by many programs at once.
#include "dialects/table.h"
#include "target/command/command.h"
#include "target/command/pack_record.h"
#include "target/forms.h"
#include "target/hints.h"
#include "text/printer.h"
#include "text/reader.h"

// Reading again seldom fails.
enum { REPARSE_CHUNK_SIZE = 64 };
// A crash may come in one run of many.
enum { LONE_TRIES = 100, FREE_LONE_TRIES = 300, LAUNCHES_PER_LONE_TRY = 10 };

// NULL when the tool has none that it would not also print for the pass itself.
static const char *choose_marker(Compiler *compiler, const Pass *pass) {
  // The last in the hints does the least.
  const char *chosen = NULL, *name;
  for (int i = 0; (name = pass_with_trait(PASS_HARMLESS, i)); i++)
    if (!(pass && strstr(pass->alone, name)) && command_may_register(compiler, name))
      chosen = name;
  return chosen;
}

static Strings no_programs(Arena *arena, int count) {
  return (Strings){NEW_ARRAY(arena, const char *, count), count};
}

static bool has_status(RunResult result, RunStatus status) {
  return is_answered(result) && result.status == status;
}

// Where it does, an output of the same forms can do without the tool's generic form.
static bool we_read_alike(Arena *arena, const char *custom, const char *generic) {
  const Module *first = read_module(arena, op_table(), custom, 1, &(Diag){0}),
               *second = first ? read_module(arena, op_table(), generic, 1, &(Diag){0}) : NULL;
  return second && text_equal(module_text(first, FORM_CUSTOM), module_text(second, FORM_CUSTOM));
}

// Replaces custom outputs with the generic form of what the tool reads from them. Without `forms`
// it does so for all.
static bool reparse(Compiler *compiler, Arena *arena, const char *marker, Forms *forms,
                    RunResult *results, int count) {
  Strings printed = no_programs(arena, count);
  for (int i = 0; i < count; i++)
    if (has_status(results[i], RUN_OK) &&
        (!forms || forms_want_round_trip(forms, results[i].output)))
      printed.at[i] = results[i].output;
  const RunResult *generic = pack_run(
      compiler, arena, (PackStep){NULL, FLAGS(GENERIC_FORM), marker, REPARSE_CHUNK_SIZE}, printed);
  for (int i = 0; generic && i < count; i++) {
    if (!printed.at[i])
      continue;
    results[i].output = generic[i].output;
    if (forms && has_status(generic[i], RUN_OK) &&
        we_read_alike(arena, printed.at[i], generic[i].output))
      forms_note_read(forms, printed.at[i]);
    if (has_status(generic[i], RUN_INPUT_REJECTED))
      results[i] = (RunResult){RUN_NO_ROUND_TRIP, "", generic[i].diagnostic, ""};
  }
  return generic != NULL;
}

// Without the verifier, a pass that declined fails again. The others show what they wrote.
static void explain_failures(Compiler *compiler, Arena *arena, PackStep step, Strings programs,
                             RunResult *results) {
  Strings failed = no_programs(arena, programs.count);
  for (int i = 0; i < programs.count; i++)
    if ((has_status(results[i], RUN_DECLINED) && !has_surely_declined(results[i])) ||
        has_status(results[i], RUN_NO_ROUND_TRIP))
      failed.at[i] = programs.at[i];
  const RunResult *unverified =
      pack_run(compiler, arena,
               (PackStep){step.pipeline, FLAGS(NO_VERIFIER, GENERIC_FORM), step.marker,
                          step.logs_outputs ? REPARSE_CHUNK_SIZE : 1, step.logs_outputs},
               failed);
  for (int i = 0; i < programs.count; i++) {
    if (!failed.at[i])
      continue;
    RunResult shown = unverified ? unverified[i] : (RunResult){0};
    results[i].output = shown.output;
    if (has_status(results[i], RUN_DECLINED) && shows_invalid_output(shown))
      results[i].status = RUN_INVALID_OUTPUT;
  }
}

static bool may_try_alone(const Compiler *compiler) {
  return compiler->lone_tries <
         FREE_LONE_TRIES + compiler->launcher.launches / LAUNCHES_PER_LONE_TRY;
}

// Reading out of bounds may crash only in a pack, whose memory is fuller. A caller keeps the first
// programs with each site, and would lose the bug if none of them showed it alone.
static void confirm_new_crashes(Compiler *compiler, Arena *arena, PackRecord *record,
                                const Pass *pass, Strings programs, RunResult *results) {
  for (int i = 0; i < programs.count; i++) {
    if (!has_status(results[i], RUN_CRASHED) ||
        strings_contain(record->crash_sites, results[i].crash_site))
      continue;
    for (int tries = 1; tries < LONE_TRIES && may_try_alone(compiler);
         tries++, compiler->lone_tries++) {
      results[i] = tool_run(compiler, arena, pass ? pass->alone : NULL, NULL, programs.at[i]);
      if (results[i].status != RUN_OK)
        break;
    }
    if (results[i].status != RUN_CRASHED || !may_try_alone(compiler))
      results[i] = command_run(compiler, arena, pass, programs.at[i]);
    if (results[i].status == RUN_CRASHED &&
        !strings_contain(record->crash_sites, results[i].crash_site))
      strings_push(&compiler->arena, &record->crash_sites,
                   arena_strdup(&compiler->arena, results[i].crash_site));
  }
}

RunResult *command_run_pack(Compiler *compiler, Arena *arena, const Pass *pass, Strings programs) {
  const char *pipeline = pass ? pass->alone : NULL;
  PackRecord *record = pack_record(compiler, pipeline);
  record->is_common = pass && pass_is_common(pass->name);
  const char *const *flags =
      compiler->wants_output_only ? FLAGS(ASSUME_VERIFIED, GENERIC_FORM) : FLAGS(ASSUME_VERIFIED);
  PackStep step = pack_record_step(record, flags, choose_marker(compiler, pass));
  if (record->runs_singly || !step.marker)
    return NULL;
  RunResult *results = pack_run(compiler, arena, step, programs);
  if (!pack_record_accept(record, compiler, arena, step, programs, results))
    return NULL;
  if (compiler->wants_output_only)
    return results;
  if (compiler->worker.is_screening && !compiler->forms)
    compiler->forms = NEW(&compiler->arena, Forms);
  record->runs_singly = !reparse(compiler, arena, step.marker, pass ? compiler->forms : NULL,
                                 results, programs.count);
  if (record->runs_singly)
    return NULL;
  explain_failures(compiler, arena, step, programs, results);
  confirm_new_crashes(compiler, arena, record, pass, programs, results);
  return results;
}
