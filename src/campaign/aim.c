#include "campaign/aim.h"

#include "campaign/learned_case.h"
#include "campaign/next_case.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "oracle/judge.h"
#include "support/files.h"

#include <inttypes.h>

enum {
  KEPT_CASES = 3,
  DRAWS = 24,
  CANDIDATES = 3,
  SMALLEST_SIZE = 2,
  LARGEST_SIZE = 8,
  MOST_EDITS = 3,
  MOST_VAIN_CASES = 3000
};
enum { ODDS_OF_AIM = 40, ODDS_OF_AIM_AT_USERS = 97, ODDS_OF_KEPT_CASE = 60 };

// A single application seldom shows a fault. Half of the aims are to get a pattern to apply at all,
// and half to have a rare one apply to many more programs.
enum { FIRST_APPLICATIONS = 8, ENOUGH_APPLICATIONS = 512, ODDS_OF_RARE_PATTERN = 50 };

bool pattern_is_wanted(const Plan *plan, const PatternCount *count) {
  return plan->pattern ? pattern_is_named(count->name, plan->pattern)
                       : count->applied < FIRST_APPLICATIONS;
}

static bool is_rare(const Plan *plan, const PatternCount *count) {
  return !plan->pattern && count->applied && count->applied < ENOUGH_APPLICATIONS;
}

static PatternAim *aim_of(const Plan *plan, const PatternCount *count) {
  return &plan->feedback->aims[count - plan->patterns->slots];
}

static const char *kept_path(Arena *arena, const Plan *plan, const PatternCount *count,
                             uint32_t number) {
  return arena_printf(arena, "%s/work/aim-%td-%u", plan->folder, count - plan->patterns->slots,
                      number % KEPT_CASES);
}

void aim_keep(const Plan *plan, const PatternCount *count, const Case *subject) {
  PatternAim *aim = aim_of(plan, count);
  file_write(kept_path(subject->module->arena, plan, count, aim->kept_cases), case_text(subject));
  *aim = (PatternAim){aim->kept_cases + 1};
}

void aim_keep_furthered(const Plan *plan, const Case *subject) {
  const Patterns *patterns = plan->patterns;
  uint32_t end = patterns ? patterns->furthered_count : 0,
           *taken = &plan->feedback->furthered_taken;
  const PatternCount *last = NULL;
  for (uint32_t i = end - *taken > MAX_FURTHERED ? end - MAX_FURTHERED : *taken; subject && i < end;
       i++) {
    const PatternCount *count = &patterns->slots[patterns->furthered[i % MAX_FURTHERED]];
    if (count != last && (pattern_is_wanted(plan, count) || is_rare(plan, count)))
      aim_keep(plan, last = count, subject);
  }
  *taken = end;
}

static int64_t effort_on(const Plan *plan, const PatternCount *count) {
  return aim_of(plan, count)->vain_cases + count->applied;
}

// A pack has one pipeline, which the patterns of other passes are no part of.
static bool is_in_reach(Arena *arena, const Plan *plan, const PatternCount *count, Pipeline given) {
  Pipeline own;
  if (!given.count || plan->pattern)
    return true;
  TRY(pipeline_parse(arena, count->pass, &own, &(Diag){0}) && own.count);
  for (int i = 0; i < given.count; i++)
    if (text_equal(own.passes->name, given.passes[i].name))
      return true;
  return false;
}

// Of a few, the one that has had the least.
static const PatternCount *draw_pattern(Arena *arena, const Plan *plan, Choices *choices) {
  const Patterns *patterns = plan->patterns;
  const PatternCount *best = NULL;
  Pipeline given = {0};
  if (plan->pipeline)
    pipeline_parse(arena, plan->pipeline, &given, &(Diag){0});
  bool wants_rare = !plan->pattern && choose_percent(choices, ODDS_OF_RARE_PATTERN);
  uint32_t used = patterns->used_count, first = used ? (uint32_t)choose_below(choices, used) : 0;
  for (uint32_t i = 0, found = 0; used && i < (plan->pattern ? used : DRAWS) && found < CANDIDATES;
       i++) {
    uint32_t drawn = plan->pattern ? (first + i) % used : (uint32_t)choose_below(choices, used);
    const PatternCount *count = &patterns->slots[patterns->used[drawn]];
    if (!*count->root || !(wants_rare ? is_rare : pattern_is_wanted)(plan, count) ||
        !is_in_reach(arena, plan, count, given))
      continue;
    found++;
    best = best && effort_on(plan, best) <= effort_on(plan, count) ? best : count;
  }
  return best && (plan->pattern || aim_of(plan, best)->vain_cases < MOST_VAIN_CASES) ? best : NULL;
}

static const Track *track_with_row(const Plan *plan, const OpRow *row) {
  const Track *found = NULL;
  for (int i = 0; i < plan->track_count; i++) {
    const Palette *palette = &plan->tracks[i].palette;
    if (palette_has_row(palette, row) && (!found || row->languages == palette->language->bit))
      found = &plan->tracks[i];
  }
  return found;
}

static const char *case_for(Arena *arena, const Plan *plan, Choices *choices,
                            const PatternCount *count) {
  const PatternAim *aim = aim_of(plan, count);
  const OpRow *root = op_table_find(op_table(), count->root);
  const Track *track = track_with_row(plan, root);
  const char *text =
      aim->kept_cases
          ? file_read(arena,
                      kept_path(arena, plan, count,
                                aim->kept_cases - 1 -
                                    (uint32_t)choose_below(choices, aim->kept_cases < KEPT_CASES
                                                                        ? aim->kept_cases
                                                                        : KEPT_CASES)),
                      NULL)
          : NULL;
  bool is_learned = !track && plan->learned && learned_find_op(plan->learned, count->root);
  Case kept;
  if (text && (track || is_learned) && !choose_percent(choices, ODDS_OF_KEPT_CASE))
    text = NULL;
  if (text ? !load_subject(arena, (Chunk){text, 1}, &kept, &(Diag){0}) : !track && !is_learned)
    return NULL;
  const char *pipeline = plan->pipeline ? plan->pipeline : text ? kept.pipeline : count->pass;
  Plan narrow = plan_for_one_pipeline(arena, plan,
                                      text    ? module_language(kept.module)
                                      : track ? track->palette.language
                                              : NULL,
                                      pipeline);
  narrow.is_aimed = true;
  if (is_learned) {
    narrow.learned_ops = text_split(arena, count->root, " ");
    return text ? learned_mutant(arena, &narrow, choices, &kept)
                : fresh_learned_case(arena, &narrow, choices);
  }
  narrow.learned_pipelines.count = track ? 0 : narrow.learned_pipelines.count;
  // Another pass makes the root where no palette has it.
  if (narrow.track_count && palette_has_row(&narrow.tracks->palette, root)) {
    narrow.tracks->palette.focus = root;
    narrow.tracks->palette.size = choose_between(choices, SMALLEST_SIZE, LARGEST_SIZE);
  }
  if (!text)
    return fresh_case(arena, &narrow, choices);
  for (int edits = choose_between(choices, 1, MOST_EDITS); text && edits > 0; edits--)
    text = mutant_case(arena, &narrow, choices, text, NULL);
  return text;
}

const char *aimed_case(Arena *arena, const Plan *plan, Choices *choices) {
  if (!plan->patterns || plan->is_aimed || (plan->is_blind && !plan->pattern) ||
      !choose_percent(choices, plan->pattern ? ODDS_OF_AIM_AT_USERS : ODDS_OF_AIM))
    return NULL;
  const PatternCount *count = draw_pattern(arena, plan, choices);
  if (!count)
    return NULL;
  aim_of(plan, count)->vain_cases++;
  const char *text = NULL;
  for (int tries = 0; !text && tries < CANDIDATES; tries++)
    text = case_for(arena, plan, choices, count);
  return text;
}

const char *why_aim_missed(const Plan *plan, Arena *arena) {
  int64_t tried = 0, applied = 0;
  Strings alike = {0};
  for (uint32_t i = 0; plan->pattern && plan->patterns && i < plan->patterns->used_count; i++) {
    const PatternCount *count = &plan->patterns->slots[plan->patterns->used[i]];
    tried += pattern_is_wanted(plan, count) ? count->tried : 0;
    applied += pattern_is_wanted(plan, count) ? count->applied : 0;
    if (strcasestr(count->name, plan->pattern) && alike.count < CANDIDATES)
      strings_push(arena, &alike, count->name);
  }
  if (!plan->pattern || applied)
    return NULL;
  if (tried)
    return arena_printf(arena, "%s was tried %" PRId64 " times, and never applied", plan->pattern,
                        tried);
  return arena_printf(arena, "no pattern named %s was tried%s%s", plan->pattern,
                      alike.count ? ", but " : ". `hlofuzz report` lists those that were",
                      strings_join(arena, alike, ", "));
}
