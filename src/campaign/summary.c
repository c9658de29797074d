#include "campaign/summary.h"

#include "campaign/history.h"
#include "campaign/ranking.h"
#include "support/files.h"
#include "target/hints.h"
#include "triage/known.h"
#include "triage/report.h"

#include <inttypes.h>

const char *summary_headline(Arena *arena, const Stats *stats, int findings) {
  const int64_t *counts = stats->tally.counts;
  return arena_printf(arena,
                      "%s: %d finding%s in %.0f s. %" PRId64 " programs, of which %" PRId64
                      " rejected, %" PRId64 " declined and %" PRId64 " unjudged.",
                      stats->target, findings, findings == 1 ? "" : "s", stats->seconds,
                      counts[COUNT_PROGRAMS], counts[COUNT_REJECTED], counts[COUNT_DECLINED],
                      counts[COUNT_UNJUDGED]);
}

const char *summary_of_learning(Arena *arena, const Stats *stats) {
  const int64_t *counts = stats->tally.counts;
  double programs = (double)(counts[COUNT_PROGRAMS] - counts[COUNT_BROKEN]);
  if (!(stats->learned_ops + stats->learned_passes) || !programs)
    return "";
  return arena_printf(arena,
                      "learned %d ops and %d passes, %.0f%% valid, values of %.0f%% compared",
                      stats->learned_ops, stats->learned_passes,
                      100 - 100 * (double)counts[COUNT_REJECTED] / programs,
                      100 * (double)counts[COUNT_COMPARED] / programs);
}

const char *summary_of_baseline(Arena *arena, const Stats *stats, Groups groups) {
  int fresh = 0;
  for (int i = 0; i < groups.count; i++)
    fresh += !groups.at[i].at->is_in_baseline;
  return stats->baseline
             ? arena_printf(arena,
                            "Against the baseline %s: %d new cause%s, and %d that it has too.",
                            stats->baseline, fresh, fresh == 1 ? "" : "s", groups.count - fresh)
             : "";
}

enum { NAMED_COMMON_PASSES = 20 };

// Most of the framework's passes are for dialects that no program has, and would fill the screen.
static void print_idle_passes(FILE *stream, Arena *arena, const char *heading, Activities passes,
                              bool has_run) {
  Strings own = {0}, common = {0};
  for (const NamedActivity *pass = passes.at; pass < passes.at + passes.count; pass++)
    if (!pass->activity.fired && (pass->activity.runs > 0) == has_run)
      strings_push(arena, pass_is_common(pass->name) ? &common : &own, pass->name);
  int count = own.count + common.count;
  for (int i = 0; common.count <= NAMED_COMMON_PASSES && i < common.count; i++)
    strings_push(arena, &own, common.at[i]);
  strings_sort(own);
  if (own.count < count)
    strings_push(
        arena, &own,
        arena_printf(arena, "%d of MLIR's own, which `hlofuzz report` lists", common.count));
  if (count)
    fprintf(stream, "  %s (%d): %s\n", heading, count, strings_join(arena, own, ", "));
}

static void print_passes(FILE *stream, const Folder *folder, Arena *arena) {
  Activities passes = history_load(folder, arena)->passes;
  print_idle_passes(stream, arena, "Passes that never fired", passes, true);
  print_idle_passes(stream, arena, "Passes that never ran", passes, false);
  for (const NamedActivity *pass = passes.at; pass < passes.at + passes.count; pass++)
    if (pass->set_aside)
      fprintf(stream, "  Not judged in full unless --pipeline names it: %s, as %s\n", pass->name,
              pass->set_aside);
}

static void print_group(FILE *stream, Arena *arena, SavedFindings group) {
  const SavedFinding *found = group.at;
  fprintf(stream, "  %-12s  %.100s%s%s", found->kind, finding_title(found),
          found->source ? ", at " : "", found->source ? found->source : "");
  fprintf(stream, "%s%s: %.100s\n      %.110s\n", found->cause ? ", in " : "",
          found->cause ? found->pass : "", strings_join(arena, found->op_names, ", "),
          found->summary);
  Strings remarks = finding_remarks(arena, found);
  if (remarks.count)
    fprintf(stream, "      %.200s\n", strings_join(arena, remarks, ". "));
  fprintf(stream, "      %s%s\n", found->folder,
          group.count > 1 ? arena_printf(arena, " and %d more", group.count - 1) : "");
}

static void print_groups(FILE *stream, const Folder *folder, Arena *arena, Groups groups) {
  for (int i = 0; i < groups.count && i < SHOWN_GROUPS; i++)
    print_group(stream, arena, groups.at[i]);
  if (groups.count > SHOWN_GROUPS)
    fprintf(stream, "  Those are %d of %d causes. `hlofuzz report %s` writes a page with all.\n",
            SHOWN_GROUPS, groups.count, folder->root);
}

static void print_patterns(FILE *stream, const Folder *folder, Arena *arena) {
  const History *history = history_load(folder, arena);
  Strings idle = patterns_never_applied(arena, history);
  if (history->patterns.count)
    fprintf(stream, "  Patterns that never applied (%d of %d)%s%s\n", idle.count,
            history->patterns.count, idle.count && idle.count <= NAMED_COMMON_PASSES ? ": " : "",
            idle.count <= NAMED_COMMON_PASSES ? strings_join(arena, idle, ", ")
                                              : ": see `hlofuzz report`");
}

void print_summary(FILE *stream, const Folder *folder, Arena *arena) {
  Stats stats = stats_load(folder, arena);
  Groups groups = ranked_groups(arena, folder->findings),
         fixed = ranked_groups(arena, folder->fixed);
  fprintf(stream, "%s\n", summary_headline(arena, &stats, groups.finding_count));
  if (*summary_of_learning(arena, &stats))
    fprintf(stream, "  From the tests: %s\n", summary_of_learning(arena, &stats));
  if (*summary_of_baseline(arena, &stats, groups))
    fprintf(stream, "  %s\n", summary_of_baseline(arena, &stats, groups));
  print_groups(stream, folder, arena, groups);
  for (const SavedFindings *group = fixed.at; group < fixed.at + fixed.count; group++)
    fprintf(stream, "  Fixed since the baseline: %s in %s, %s\n", group->at->kind,
            finding_title(group->at), group->at->folder);
  print_passes(stream, folder, arena);
  print_patterns(stream, folder, arena);
  int pending = folder_list(arena, folder->pending).count;
  int unconfirmed = folder_list(arena, folder->unconfirmed).count;
  if (pending)
    fprintf(stream, "  Cases that await triage, which the next run resumes: %d\n", pending);
  if (unconfirmed)
    fprintf(stream, "  Unconfirmed cases, each with the reason in its first line: %d, in %s\n",
            unconfirmed, folder->unconfirmed);
  int disputed = folder_list(arena, folder->disputed).count;
  if (disputed)
    fprintf(stream, "  Programs on which two interpreters disagree: %d, in %s\n", disputed,
            folder->disputed);
}
