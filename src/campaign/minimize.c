#include "campaign/minimize.h"

#include "campaign/entry.h"
#include "cover/blocks.h"
#include "support/files.h"

#include <stdlib.h>

typedef struct {
  const char *path;
  Entry entry;
} Member;

// By pipeline, so that a command gets whole packs, and then the largest first, as it covers most.
static int compare_members(const void *left, const void *right) {
  const Member *a = left, *b = right;
  int order = strcmp(a->entry.subject.pipeline, b->entry.subject.pipeline);
  order = order ? order : b->entry.motifs.count - a->entry.motifs.count;
  return order ? order : strcmp(a->path, b->path);
}

// A seed without a pipeline, or one that we cannot read, stays: nothing says what it covers.
static Member *read_members(const Plan *plan, Strings paths, Arena *arena, int *count) {
  Member *members = NEW_ARRAY(arena, Member, paths.count);
  for (int i = 0; i < paths.count; i++) {
    const char *text = file_read(arena, paths.at[i], NULL);
    Case header;
    members[*count].path = paths.at[i];
    *count += text && case_read_header(arena, (Chunk){text, 1}, &header, &(Diag){0}) &&
              (header.pipeline || plan->pipeline) &&
              entry_read(&members[*count].entry, arena, plan, text);
  }
  qsort(members, (size_t)*count, sizeof *members, compare_members);
  return members;
}

// Returns how many members, from the first, went into the pack.
static int prefetch(Target *target, Arena *arena, const Member *members, int count) {
  Strings texts = {0};
  while (texts.count < count && texts.count < target_pack_size(target) &&
         text_equal(members[texts.count].entry.subject.pipeline, members->entry.subject.pipeline)) {
    const char *text = module_text(members[texts.count].entry.subject.module, FORM_CUSTOM);
    strings_push(arena, &texts, text);
  }
  target_prefetch(target, arena, members->entry.pipeline, texts);
  return texts.count;
}

static bool has_fired(const Rewrites *rewrites) {
  for (int i = 0; i < MAX_PASSES; i++)
    if (rewrites->passes[i].activity.fired)
      return true;
  return false;
}

Minimized minimize_corpus(const Folder *folder, Target *target, const char *pipeline,
                          Arena *arena) {
  Plan plan = {.pipeline = pipeline, .feedback = feedback_map(folder)};
  Strings paths = folder_list(arena, folder->corpus);
  Strings redundant = {0};
  int count = 0, unjudged = 0;
  Member *members = read_members(&plan, paths, arena, &count);
  Arena scratch = {0};
  for (int i = 0, packed = 0; i < count; i++) {
    if (i == packed)
      packed += prefetch(target, arena, members + i, count - i);
    // Read again, as judging allocates far more than is worth keeping.
    arena_reset(&scratch);
    Entry entry;
    entry_read(&entry, &scratch, &plan, members[i].entry.text);
    entry_judge(&entry, target, plan.feedback);
    // What the target did not run may cover anything.
    bool ran = entry.last || entry.finding.kind != FINDING_NONE;
    unjudged += !ran;

    if (entry.last && !entry.is_novel)
      strings_push(arena, &redundant, members[i].path);
  }
  const char *refusal =
      2 * unjudged > count ? arena_printf(arena, "%s rejects or declines %d of the %d cases",
                                          target_name(target), unjudged, count)
      : count && !has_fired(&plan.feedback->rewrites) ? "no pass changes any of the cases"
                                                      : NULL;
  for (int i = 0; !refusal && i < redundant.count; i++) {
    folder_make(folder->redundant);
    if (rename(redundant.at[i], arena_printf(&scratch, "%s%s", folder->redundant,
                                             strrchr(redundant.at[i], '/'))) != 0)
      fatal_system("cannot move %s", redundant.at[i]);
  }
  arena_free(&scratch);
  int moved = refusal ? 0 : redundant.count;
  return (Minimized){paths.count - moved, moved, refusal, blocks_reached(folder->blocks),
                     plan.feedback->rewrites.distinct};
}
