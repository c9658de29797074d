#include "campaign/page.h"

#include "campaign/history.h"
#include "campaign/ranking.h"
#include "campaign/summary.h"
#include "support/files.h"
#include "triage/report.h"

#include <inttypes.h>
#include <math.h>
#include <stddef.h>

static const char head[] =
    "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
    "<meta name=viewport content='width=device-width'>\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none';style-src "
    "'unsafe-inline'\">\n<title>hlofuzz</title>\n<style>"
    ":root{color-scheme:light dark}"
    "body{font:15px/1.45 system-ui,sans-serif;max-width:80em;margin:2em auto;padding:0 1em}"
    "nav a{margin-right:1.2em}h2{margin-top:1.8em}h3{font-size:1em;margin:.8em 0 .3em}"
    ".columns{display:grid;grid-template-columns:repeat(auto-fit,minmax(20em,1fr));gap:0 1.5em}"
    ".columns>*{min-width:0}pre{background:#8881;padding:.8em;margin:0;overflow:auto;max-height:"
    "26em}"
    "pre,code{font-size:12.5px}details{border-top:1px solid #8884;padding:.45em 0}"
    "summary{cursor:pointer;white-space:nowrap;overflow:hidden;text-overflow:ellipsis}summary>*{"
    "margin-right:.6em}"
    "mark{display:inline-block;width:6.5em;text-align:center;border-radius:.3em;background:#d553;"
    "color:inherit}table{border-collapse:collapse;width:100%}td,th{text-align:right;padding:.1em "
    ".5em}"
    "td:first-child,th:first-child{text-align:left}tr:nth-child(even){background:#8881}"
    "svg text{font-size:12px;fill:currentColor}svg path{fill:none;stroke:#8888}"
    "svg polyline{fill:none;stroke:#2a7fd4;stroke-width:2}"
    "details "
    "details{margin-left:1.5em}summary>i{opacity:.7;font-style:normal}label{margin-right:1.2em}"
    "mark.values{background:#e336}td:first-child{overflow-wrap:anywhere}li{overflow-wrap:anywhere}"
    // The filters need no script.
    "body:has(#new:checked) details:not(.new),body:has(#values:checked) details:not(.values),"
    "body:has(#ordinary:checked) details:not(.ordinary),body:has(#own:checked) details:not(.own)"
    "{display:none}</style>\n";

static void element(Buffer *page, const char *tag, const char *text) {
  buffer_printf(page, "<%s>", tag);
  for (; text && *text; text++) {
    if (*text == '<' || *text == '&')
      buffer_puts(page, *text == '<' ? "&lt;" : "&amp;");
    else
      buffer_putc(page, *text);
  }
  buffer_printf(page, "</%s>\n", tag);
}

static void file_pane(Buffer *page, const char *heading, const char *folder, const char *name) {
  const char *text = file_read(page->arena, arena_printf(page->arena, "%s/%s", folder, name), NULL);
  if (!text || !*text)
    return;
  buffer_puts(page, "<div>");
  element(page, "h3", heading);
  element(page, "pre", text);
  buffer_puts(page, "</div>");
}

// A group has the classes of all its findings.
static void open_entry(Buffer *page, SavedFindings findings) {
  buffer_puts(page, "<details class='");
  for (const SavedFinding *found = findings.at; found < findings.at + findings.count; found++)
    buffer_printf(page, "%s%s%s%s", found->is_in_baseline || found->listed_bug ? "" : "new ",
                  finding_is_of_values(found) ? "values " : "",
                  finding_is_ordinary(found) ? "ordinary " : "", found->is_upstream ? "" : "own ");
  buffer_printf(page, "'><summary><mark%s>%s</mark>",
                finding_is_of_values(findings.at) ? " class=values" : "",
                finding_kind_name(finding_kind_named(findings.at->kind)));
}

static void finding_entry(Buffer *page, SavedFinding *found, bool is_alone) {
  Arena *arena = page->arena;
  open_entry(page, (SavedFindings){found, 1});
  element(page, is_alone ? "b" : "span", is_alone ? finding_title(found) : found->pass);
  element(page, "code", strings_join(arena, found->op_names, ", "));
  element(page, "i",
          arena_printf(arena, "%s%s", found->listed_bug ? "(listed) " : "", found->summary));
  buffer_puts(page, "</summary>");
  element(page, "code", found->folder);
  Strings remarks = finding_remarks(arena, found);
  element(page, "p",
          arena_printf(arena, "In %s%s%s. %s", found->pass, found->source ? ", at " : "",
                       found->source ? found->source : "", strings_join(arena, remarks, ". ")));
  buffer_puts(page, "<div class=columns>");
  bool has_rewrite = file_exists(arena_printf(arena, "%s/before.mlir", found->folder));
  file_pane(page, has_rewrite ? "Before the rewrite" : "Before", found->folder,
            has_rewrite ? "before.mlir" : "repro.mlir");
  file_pane(page, "After", found->folder, has_rewrite ? "after.mlir" : "output.mlir");
  buffer_puts(page, "</div>");
  file_pane(page, "Report", found->folder, "report.md");
  buffer_puts(page, "</details>\n");
}

static void group_entries(Buffer *page, Groups groups) {
  for (SavedFindings *group = groups.at; group < groups.at + groups.count; group++) {
    if (group->count > 1) {
      open_entry(page, *group);
      element(page, "b", finding_title(group->at));
      element(page, "code", strings_join(page->arena, group->at->op_names, ", "));
      buffer_printf(page, "<i>%s%d variants</i></summary>",
                    group->at->listed_bug ? "(listed) " : "", group->count);
    }
    for (int i = 0; i < group->count; i++)
      finding_entry(page, &group->at[i], group->count == 1);
    buffer_puts(page, group->count > 1 ? "</details>\n" : "");
  }
}

static void findings_section(Buffer *page, Groups groups, Groups fixed) {
  buffer_puts(page, "<h2 id=Findings>Findings</h2>");
  if (groups.count)
    buffer_printf(page,
                  "<p>%d in %d group%s, one for each cause. Show only: <label><input type=checkbox "
                  "id=new> new</label>"
                  "<label><input type=checkbox id=values> wrong values</label><label><input "
                  "type=checkbox id=ordinary> ordinary programs</label>"
                  "<label><input type=checkbox id=own> not upstream's</label></p>",
                  groups.finding_count, groups.count, groups.count == 1 ? "" : "s");
  else
    buffer_puts(page, "<p>None.</p>");
  group_entries(page, groups);
  buffer_puts(page, fixed.count ? "<h2>Fixed since the baseline</h2>" : "");
  group_entries(page, fixed);
}

static int64_t count_at(const Moment *moment, size_t field) {
  return *(const int64_t *)((const char *)moment + field);
}

static void chart(Buffer *page, const History *history, const char *title, size_t field) {
  enum { LEFT = 60, TOP = 10, WIDTH = 300, HEIGHT = 140 };
  double seconds = 0;
  int64_t most = 0;
  for (const Moment *at = history->moments; at < history->moments + history->moment_count; at++) {
    seconds = fmax(seconds, at->seconds);
    most = count_at(at, field) > most ? count_at(at, field) : most;
  }
  if (!most)
    return;
  buffer_printf(page,
                "<div><h3>%s</h3><svg viewBox='0 0 370 175' role=img aria-label='%s over time'>"
                "<path d='M%d %dv%dh%d'/><g text-anchor=end><text x=%d y=%d>%" PRId64 "</text>"
                "<text x=%d y=%d>0</text><text x=%d y=%d>%.0f s</text></g><polyline points='%d,%d",
                title, title, LEFT, TOP, HEIGHT, WIDTH, LEFT - 6, TOP + 6, most, LEFT - 6,
                TOP + HEIGHT + 4, LEFT + WIDTH, TOP + HEIGHT + 18, seconds, LEFT, TOP + HEIGHT);
  for (const Moment *at = history->moments; at < history->moments + history->moment_count; at++)
    buffer_printf(page, " %.1f,%.1f", LEFT + WIDTH * at->seconds / seconds,
                  TOP + HEIGHT * (1 - (double)count_at(at, field) / (double)most));
  buffer_puts(page, "'/></svg></div>\n");
}

static void name_list(Buffer *page, const char *heading, Strings names) {
  if (!names.count)
    return;
  element(page, "h3", arena_printf(page->arena, "%s: %d", heading, names.count));
  strings_sort(names);
  element(page, "p", strings_join(page->arena, names, " \u00b7 "));
}

// `words` are the section, its column of runs, its column of changes, and the two lists.
static void activity_section(Buffer *page, Activities activities, const char *const words[5]) {
  Strings idle = {0}, unused = {0};
  Buffer rows = {.arena = page->arena};
  for (const NamedActivity *at = activities.at; at < activities.at + activities.count; at++) {
    if (!at->activity.fired) {
      strings_push(page->arena, at->activity.runs ? &idle : &unused, at->name);
      continue;
    }
    buffer_puts(&rows, "<tr>");
    element(&rows, "td", at->name);
    buffer_printf(&rows, "<td>%" PRId64 "<td>%" PRId64 "\n", at->activity.runs, at->activity.fired);
  }
  buffer_printf(page, "<div><h2 id=%s>%s</h2>", words[0], words[0]);
  name_list(page, words[3], idle);
  name_list(page, words[4], unused);
  buffer_printf(page, "<table><tr><th>Name<th>%s<th>%s\n%s</table></div>\n", words[1], words[2],
                buffer_text(&rows));
}

static void learning_section(Buffer *page, const Stats *stats, Activities dialects) {
  const char *learning = summary_of_learning(page->arena, stats);
  if (!*learning)
    return;
  buffer_puts(page, "<h2>From the tests</h2>");
  element(page, "p", learning);
  buffer_puts(page, "<table><tr><th>Dialect<th>Programs<th>Values compared\n");
  for (const NamedActivity *at = dialects.at; at < dialects.at + dialects.count; at++) {
    buffer_puts(page, "<tr>");
    element(page, "td", at->name);
    buffer_printf(page, "<td>%" PRId64 "<td>%" PRId64 "\n", at->activity.runs, at->activity.fired);
  }
  buffer_puts(page, "</table>\n");
}

// A run counts its blocks from zero again, and a kill loses the last moments. The charts show the
// most that any run has reached, and end at the totals.
static void end_at_totals(History *history, const Stats *stats, int findings) {
  if (!history->moment_count)
    return;
  history_add(history, (Moment){stats->seconds, stats->tally.counts[COUNT_PROGRAMS], stats->blocks,
                                stats->rewrites, findings});
  for (Moment *at = history->moments; at < history->moments + history->moment_count; at++) {
    at->findings = at->findings < findings ? at->findings : findings;
    at->blocks = at > history->moments && at[-1].blocks > at->blocks ? at[-1].blocks : at->blocks;
    at->rewrites =
        at > history->moments && at[-1].rewrites > at->rewrites ? at[-1].rewrites : at->rewrites;
  }
}

const char *page_write(const Folder *folder, Arena *arena) {
  Stats stats = stats_load(folder, arena);
  Groups groups = ranked_groups(arena, folder->findings);
  History *history = history_load(folder, arena);
  end_at_totals(history, &stats, groups.finding_count);
  Buffer page = {.arena = arena};
  buffer_puts(&page, head);
  element(&page, "h1", arena_printf(arena, "hlofuzz on %s", stats.target));
  element(&page, "p", summary_headline(arena, &stats, groups.finding_count));
  element(&page, "p", summary_of_baseline(arena, &stats, groups));
  if (history->moment_count) {
    buffer_puts(&page, "<nav><a href=#Findings>Findings</a><a href=#Patterns>Patterns</a><a "
                       "href=#Passes>Passes</a>"
                       "<a href=#Ops>Ops</a></nav><h2>Coverage</h2><div class=columns>");
    chart(&page, history, "Blocks of the compiler", offsetof(Moment, blocks));
    chart(&page, history, "Distinct rewrites", offsetof(Moment, rewrites));
    chart(&page, history, "Findings", offsetof(Moment, findings));
    buffer_puts(&page, "</div>");
  }
  learning_section(&page, &stats, history->dialects);
  findings_section(&page, groups, ranked_groups(arena, folder->fixed));
  if (history->patterns.count)
    activity_section(
        &page, history->patterns,
        (const char *const[]){"Patterns", "Tried", "Applied", "Never applied", "Never tried"});
  if (history->moment_count) {
    buffer_puts(&page, "<div class=columns>");
    activity_section(&page, history->passes,
                     (const char *const[]){"Passes", "Runs", "Changed the program", "Never fired",
                                           "Never ran to the end"});
    activity_section(&page, history->ops,
                     (const char *const[]){"Ops", "Met a pass", "Rewritten", "Never rewritten",
                                           "Never met a pass"});
    buffer_puts(&page, "</div>\n");
  }
  const char *path = arena_printf(arena, "%s/report.html", folder->root);
  file_write(path, buffer_text(&page));
  return path;
}
