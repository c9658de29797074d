#include "campaign/markdown.h"

#include "campaign/history.h"
#include "campaign/summary.h"
#include "support/files.h"
#include "support/printable.h"
#include "triage/report_text.h"

// GitHub shows no summary of more than a megabyte.
enum {
  MOST_ROWS = 50,
  MOST_PATTERNS = 40,
  SHOWN_REPRODUCERS = 3,
  LONGEST_CELL = 200,
  LONGEST_PROGRAM = 8000
};

// A bar ends a cell even inside a code span.
static const char *cell(Arena *arena, const char *text) {
  text = arena_strndup(arena, text, strnlen(text, LONGEST_CELL));
  return *text
             ? text_replace(arena, code_span(arena, text_without_folders(arena, text)), "|", "\\|")
             : "";
}

static void add_table(Buffer *out, const char *heading, Groups groups, bool of_baseline) {
  Arena *arena = out->arena;
  int rows = 0;
  for (const SavedFindings *group = groups.at; group < groups.at + groups.count; group++) {
    const SavedFinding *found = group->at;
    if (found->is_in_baseline != of_baseline || rows++ >= MOST_ROWS)
      continue;
    if (rows == 1)
      buffer_printf(out,
                    "\n### %s\n\n| Kind | Cause | Pass | Ops | Symptom | Finding | Public report "
                    "|\n|---|---|---|---|---|---|---|\n",
                    heading);
    buffer_printf(out, "| %s | %s %s | %s | %s | %s | %s | %s |\n", found->kind,
                  cell(arena, found->cause ? found->cause : ""),
                  cell(arena, found->source ? found->source : ""), cell(arena, found->pass),
                  cell(arena, strings_join(arena, found->op_names, ", ")),
                  cell(arena, found->summary), cell(arena, basename(found->folder)),
                  found->public_report ? found->public_report : "");
  }
  if (rows > MOST_ROWS)
    buffer_printf(out, "\nThose are %d of %d. `report.html` has all.\n", MOST_ROWS, rows);
}

static void add_reproducer(Buffer *out, const SavedFinding *found) {
  Arena *arena = out->arena;
  const char *text = file_read(arena, arena_printf(arena, "%s/repro.mlir", found->folder), NULL);
  if (!text || strlen(text) > LONGEST_PROGRAM)
    return;
  buffer_printf(out, "\n### %s in %s\n\n", found->kind, code_span(arena, finding_title(found)));
  Strings lines = text_split(arena, text, "\r\n");
  for (const char **line = lines.at; line < lines.at + lines.count; line++)
    if (!text_starts_with(*line, "//") || text_starts_with(*line, "// pipeline:") ||
        text_starts_with(*line, "// input:"))
      buffer_printf(out, "    %s\n", *line);
}

static void add_list(Buffer *out, const char *heading, Strings names) {
  if (!names.count || names.count > MOST_PATTERNS)
    return;
  buffer_printf(out, "\n### %s\n\n", heading);
  for (int i = 0; i < names.count; i++)
    buffer_printf(out, "- %s\n", code_span(out->arena, names.at[i]));
}

void markdown_write(const Folder *folder, Arena *arena) {
  Stats stats = stats_load(folder, arena);
  Groups groups = ranked_groups(arena, folder->findings);
  Buffer out = {.arena = arena};
  buffer_printf(&out, "## hlofuzz\n\n    %s\n",
                summary_headline(arena, &stats, groups.finding_count));
  if (stats.baseline)
    buffer_printf(&out, "    %s\n", summary_of_baseline(arena, &stats, groups));
  const char *const others[][2] = {{"await triage", folder->pending},
                                   {"are unconfirmed", folder->unconfirmed},
                                   {"are disputed", folder->disputed}};
  for (int i = 0; i < COUNT_OF(others); i++)
    if (folder_list(arena, others[i][1]).count)
      buffer_printf(&out, "    Cases that %s: %d\n", others[i][0],
                    folder_list(arena, others[i][1]).count);
  add_table(&out, stats.baseline ? "New" : "Findings", groups, false);
  for (int i = 0; i < groups.count && i < SHOWN_REPRODUCERS && !groups.at[i].at->is_in_baseline;
       i++)
    add_reproducer(&out, groups.at[i].at);
  add_table(&out, "Fixed", ranked_groups(arena, folder->fixed), false);
  add_table(&out, "In the baseline too", groups, true);
  add_list(&out, "Patterns that never applied",
           patterns_never_applied(arena, history_load(folder, arena)));
  file_write(folder->summary, text_printable(arena, buffer_text(&out)));
}
