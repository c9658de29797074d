#include "campaign/suspects.h"

#include "ir/census.h"
#include "support/files.h"
#include "triage/switched_off.h"

#include <inttypes.h>
#include <unistd.h>

// More than one, as the first may not repeat, or may reduce to another finding.
enum { SUSPECTS_PER_KEY = 2, MAX_PENDING = 100, MAX_PENDING_FOR_VALUES = 400 };

#define SYMPTOM "seen"

static const char *const standings[] = {
    [BASELINE_FAILS_TOO] = "fails too", [BASELINE_FAILS_ALONE] = "fails alone"};

Standing suspect_standing(Arena *arena, const char *text) {
  const char *said = text ? header_value(arena, text, "baseline") : NULL;
  for (Standing standing = BASELINE_FAILS_TOO; said && standing <= BASELINE_FAILS_ALONE; standing++)
    if (text_equal(said, standings[standing]))
      return standing;
  return BASELINE_PASSES;
}

int suspects_that_count(const Folder *folder, Arena *arena, bool has_baseline) {
  Strings paths = folder_list(arena, folder->pending);
  int count = 0;
  for (int i = 0; i < paths.count; i++) {
    const char *text = has_baseline ? file_read(arena, paths.at[i], NULL) : "";
    count += text && suspect_standing(arena, text) == BASELINE_PASSES;
  }
  return count;
}

// What was seen is kept in files, so that jobs and restarted engines share it.
void suspect_submit(const Folder *folder, const Case *subject, const Finding *finding,
                    Standing standing) {
  Arena *arena = subject->module->arena;
  const char *gist = finding->gist ? finding->gist : finding->hint ? finding->hint : "";
  const Op *script = finding->gist ? NULL : module_script(subject->module);
  const char *key = arena_printf(
      arena, "%d %d %d %s %s", standing,
      subject->pipeline && strstr(subject->pipeline, SWITCH_OFF_OPTION), finding->kind,
      finding->pass, script ? strings_join(arena, script_op_names(arena, script), " ") : gist);
  int most = finding->kind == FINDING_WRONG_VALUE ? MAX_PENDING_FOR_VALUES : MAX_PENDING;
  for (int copy = 0; copy < SUSPECTS_PER_KEY; copy++) {
    const char *stamp = arena_printf(arena, "%s/%016" PRIx64 "-%d", folder->seen,
                                     hash_bytes(key, strlen(key)), copy);
    if (file_exists(stamp))
      continue;
    // A long queue takes only what is sure to be new.
    if (standing != BASELINE_PASSES && (copy > 0 || !finding->gist) &&
        folder_list(arena, folder->pending).count > most)
      return;
    Buffer text = {.arena = arena};
    print_header_line(&text, SYMPTOM,
                      arena_printf(arena, "%s in %s: %s", finding_kind_name(finding->kind),
                                   finding->pass, finding->summary));
    print_header_line(&text, "baseline", standings[standing]);
    buffer_puts(&text, case_text(subject));
    file_write(stamp,
               strrchr(folder_add_case(arena, folder->pending, buffer_text(&text)), '/') + 1);
    return;
  }
}

const char *suspect_symptom(Arena *arena, const char *text) {
  static const char start[] = "// " SYMPTOM ": ";
  return text_starts_with(text, start)
             ? text_trim(arena, text + strlen(start), strcspn(text, "\n") - strlen(start))
             : NULL;
}

void suspect_release(const Folder *folder, Arena *arena, const char *name) {
  Strings stamps = folder_list(arena, folder->seen);
  for (int i = 0; i < stamps.count; i++) {
    const char *holder = file_read(arena, stamps.at[i], NULL);
    if (holder && text_equal(holder, name))
      unlink(stamps.at[i]);
  }
}
