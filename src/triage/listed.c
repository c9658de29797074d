#include "triage/listed.h"

#include "ir/census.h"
#include "support/files.h"

typedef struct {
  ListedBug *at;
  int count;
} ListedBugs;

static ListedBugs read_listed_bugs(Arena *arena) {
  const char *folder = helper_path(arena, "hlofuzz-bugs");
  Strings paths = {0};
  if (is_folder(folder))
    files_below(arena, folder, &paths);
  ListedBugs bugs = {0};
  Arena scratch = {0};
  for (int i = 0; i < paths.count; i++, arena_reset(&scratch)) {
    const char *text = file_read(&scratch, paths.at[i], NULL),
               *cause = text ? header_value(arena, text, "cause") : NULL;
    Case subject;
    if (!cause || !load_subject(&scratch, (Chunk){text, 1}, &subject, &(Diag){0}))
      continue;
    const char *source = header_value(arena, text, "source");
    PUSH(arena, bugs.at, bugs.count,
         (ListedBug){
             paths.at[i] + strlen(folder) + 1, header_value(arena, text, "bug"),
             source && text_starts_with(source, "https://") ? source : NULL, cause,
             symptom_kind(arena, text),
             text_split(arena, strings_join(&scratch, module_op_names(subject.module), " "), " ")});
  }
  arena_free(&scratch);
  return bugs;
}

const ListedBug *listed_bug_of(const Reproducer *reproducer) {
  static Arena lasting;
  static ListedBugs bugs = {.count = -1};
  if (bugs.count < 0)
    bugs = read_listed_bugs(&lasting);
  Strings ops = module_op_names(reproducer->subject.module);
  const ListedBug *best = NULL;
  for (const ListedBug *bug = bugs.at; bug < bugs.at + bugs.count; bug++)
    if (both_equal(bug->cause, reproducer->cause.name) &&
        kinds_may_share_cause(bug->kind, reproducer->finding.kind) && ops_include(ops, bug->ops) &&
        (!best || bug->ops.count > best->ops.count))
      best = bug;
  return best;
}
