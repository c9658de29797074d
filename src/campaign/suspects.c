#include "campaign/suspects.h"

#include "ir/census.h"
#include "support/files.h"

#include <inttypes.h>
#include <unistd.h>

// More than one, as the first may not repeat, or may reduce to another finding.
enum { SUSPECTS_PER_KEY = 2, MAX_PENDING = 100, MAX_PENDING_FOR_VALUES = 400 };

#define SYMPTOM "seen"

// What was seen is kept in files, so that jobs and restarted engines share it.
void suspect_submit(const Folder *folder, const Case *subject, const Finding *finding) {
  Arena *arena = subject->module->arena;
  const char *cause = finding->cause ? finding->cause : finding->hint ? finding->hint : "";
  const Op *script = finding->cause ? NULL : module_script(subject->module);
  const char *key =
      arena_printf(arena, "%d %s %s", finding->kind, finding->pass,
                   script ? strings_join(arena, script_op_names(arena, script), " ") : cause);
  int most = finding->kind == FINDING_WRONG_VALUE ? MAX_PENDING_FOR_VALUES : MAX_PENDING;
  for (int copy = 0; copy < SUSPECTS_PER_KEY; copy++) {
    const char *stamp = arena_printf(arena, "%s/%016" PRIx64 "-%d", folder->seen,
                                     hash_bytes(key, strlen(key)), copy);
    if (file_exists(stamp))
      continue;
    // A long queue takes only what is sure to be new.
    if ((copy > 0 || !finding->cause) && folder_list(arena, folder->pending).count > most)
      return;
    Buffer text = {.arena = arena};
    print_header_line(&text, SYMPTOM,
                      arena_printf(arena, "%s in %s: %s", finding_kind_name(finding->kind),
                                   finding->pass, finding->summary));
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
