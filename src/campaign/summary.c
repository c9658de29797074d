#include "campaign/summary.h"

#include "campaign/history.h"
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

void print_summary(FILE *stream, const Folder *folder, Arena *arena) {
  Stats stats = stats_load(folder, arena);
  SavedFindings findings = load_findings(arena, folder->findings);
  fprintf(stream, "%s\n", summary_headline(arena, &stats, findings.count));
  if (*summary_of_learning(arena, &stats))
    fprintf(stream, "  From the tests: %s\n", summary_of_learning(arena, &stats));
  if (findings.count)
    fprintf(stream, "  %-12s  %-32s  %3s  %s\n", "KIND", "PASS", "OPS", "PATH");
  for (const SavedFinding *found = findings.at; findings.count--; found++) {
    int similar = cases_of_finding(arena, found->folder).count - 1;
    fprintf(stream, "  %-12s  %-32s  %3d  %s%s\n      %.110s\n", found->kind, found->pass,
            found->ops, found->folder,
            similar ? arena_printf(arena, " and %d similar", similar) : "", found->summary);
    if (found->untested_ops.count)
      fprintf(stream, "      No test of this pass has %.100s\n",
              strings_join(arena, found->untested_ops, ", "));
  }
  print_passes(stream, folder, arena);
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
