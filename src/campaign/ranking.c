#include "campaign/ranking.h"

#include "support/map.h"
#include "target/hints.h"

#include <stdlib.h>

bool finding_is_of_values(const SavedFinding *found) {
  FindingKind kind = finding_kind_named(found->kind);
  return kind == FINDING_WRONG_VALUE || kind == FINDING_WRONG_SHAPE;
}

bool finding_is_ordinary(const SavedFinding *found) {
  return !found->exotic && !pass_is_test(found->pass);
}

static int by_rank(const void *left, const void *right) {
  int keys[2][9];
  for (int side = 0; side < 2; side++) {
    const SavedFinding *found = side ? right : left;
    memcpy(keys[side],
           (int[]){found->is_in_baseline, found->listed_bug != NULL, !finding_is_of_values(found),
                   !finding_is_ordinary(found), found->is_upstream, found->untested_ops.count > 0,
                   found->is_quiet, found->flaky, found->essential_ops},
           sizeof keys[side]);
  }
  for (int i = 0; i < COUNT_OF(keys[0]); i++)
    if (keys[0][i] != keys[1][i])
      return keys[0][i] - keys[1][i];
  return strcmp(((const SavedFinding *)left)->folder, ((const SavedFinding *)right)->folder);
}

Groups ranked_groups(Arena *arena, const char *findings) {
  SavedFindings all = load_findings(arena, findings);
  if (all.count)
    qsort(all.at, (size_t)all.count, sizeof *all.at, by_rank);
  Groups groups = {NEW_ARRAY(arena, SavedFindings, all.count), .finding_count = all.count};
  Map by_cause = {arena};
  for (const SavedFinding *found = all.at; found < all.at + all.count; found++) {
    const char *key = found->cause ? found->cause : found->folder;
    SavedFindings *group = map_get_text(&by_cause, key, strlen(key));
    if (!group)
      map_set_text(&by_cause, key, strlen(key), group = &groups.at[groups.count++]);
    PUSH(arena, group->at, group->count, *found);
  }
  return groups;
}

const char *finding_title(const SavedFinding *found) {
  return found->cause ? found->cause : found->pass;
}

Strings finding_remarks(Arena *arena, const SavedFinding *found) {
  Strings remarks = {0};
  if (found->is_in_baseline)
    strings_push(arena, &remarks, "The baseline has it too");
  if (found->listed_bug)
    strings_push(arena, &remarks,
                 arena_printf(arena, "Listed as %s%s%s", found->listed_bug,
                              found->public_report ? ", " : "",
                              found->public_report ? found->public_report : ""));
  if (found->exotic)
    strings_push(arena, &remarks, arena_printf(arena, "Needs %s", found->exotic));
  if (found->untested_ops.count)
    strings_push(arena, &remarks,
                 arena_printf(arena, "No test of this pass has %s",
                              strings_join(arena, found->untested_ops, ", ")));
  if (found->is_quiet)
    strings_push(arena, &remarks, "The stock command did not show it");
  return remarks;
}
