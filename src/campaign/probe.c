#include "campaign/probe.h"

#include "gen/gen.h"
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/finding.h"
#include "text/printer.h"

// An op stays on if any of its samples is accepted, as an older version may lack one form of it.
enum { SAMPLES_PER_ROW = 3, TRIES_PER_SAMPLE = 20 };
enum { TRIAL_PROGRAMS = 40, NAMED_OPS = 30 };

typedef struct {
  const char *program;
  int *weight; // to clear if it is rejected
  const char *objection;
} Probe;

typedef struct {
  Probe *at;
  int count;
} Probes;

// A compiler as new as our op table accepts them all, which one run can show.
static bool accepts_all(Arena *arena, Target *target, Probes probes) {
  Buffer text = {.arena = arena};
  for (int i = 0; i < probes.count; i++)
    buffer_printf(&text, "module {\n%s}\n", probes.at[i].program);
  return !probes.count || target_run(target, arena, NULL, buffer_text(&text)).status == RUN_OK;
}

static void collect_rejected(Arena *arena, Target *target, Probes probes, Probes *rejected) {
  if (accepts_all(arena, target, probes))
    return;
  Strings programs = {0};
  for (int i = 0; i < probes.count; i++)
    strings_push(arena, &programs, probes.at[i].program);
  target_prefetch(target, arena, (Pipeline){0}, programs);
  for (int i = 0; i < probes.count; i++) {
    RunResult result = target_run(target, arena, NULL, programs.at[i]);
    probes.at[i].objection = diagnostic_headline(arena, result.diagnostic);
    if (result.status != RUN_OK)
      PUSH(arena, rejected->at, rejected->count, probes.at[i]);
  }
  target_prefetch(target, arena, (Pipeline){0}, (Strings){0});
}

static const char *elem_sample(Arena *arena, const Palette *palette, Elem elem) {
  Module *module = module_new(arena, palette->table);
  Op *main = function_new(module, "main", false);
  Builder builder = {module, arena, function_body(main)};
  Value *constant = build_constant(
      &builder, palette->language->constant,
      attr_splat(arena, type_tensor(arena, elem, DIMS(2)), lane_from_number(elem, 1)));
  build_return(&builder, VALUES(constant));
  function_update_type(module, main);
  return module_text(module, FORM_CUSTOM);
}

// NULL for an op that is only made together with others.
static const char *row_sample(Arena *arena, const Palette *palette, int row, Choices *choices) {
  Palette alone = *palette;
  alone.row_weights = NEW_ARRAY(arena, int, alone.row_count);
  alone.row_weights[row] = 1;
  alone.size = 1;
  for (int i = 0; i < TRIES_PER_SAMPLE; i++) {
    const Module *module = gen_program(arena, &alone, choices);
    if (module_has_row(module, palette->table->rows[row]))
      return module_text(module, FORM_CUSTOM);
  }
  return NULL;
}

// Each returns what it has turned off.
static Probes probe_elems(Arena *arena, Palette *palette, Target *target) {
  Probes probes = {0}, rejected = {0};
  for (int i = 0; i < palette->elem_count; i++)
    if (palette->elem_weights[i])
      PUSH(arena, probes.at, probes.count,
           (Probe){elem_sample(arena, palette, palette->elems[i]), &palette->elem_weights[i]});
  collect_rejected(arena, target, probes, &rejected);
  for (int i = 0; i < rejected.count; i++)
    *rejected.at[i].weight = 0;
  return rejected;
}

static Probes probe_rows(Arena *arena, Palette *palette, Target *target) {
  Choices choices = choices_from_seed(0);
  Probes doubtful = {0};
  for (int i = 0; i < palette->row_count; i++)
    if (palette->row_weights[i])
      PUSH(arena, doubtful.at, doubtful.count, (Probe){NULL, &palette->row_weights[i]});
  for (int round = 0; round < SAMPLES_PER_ROW; round++) {
    Probes probes = {0};
    for (int i = 0; i < doubtful.count; i++) {
      Probe probe = doubtful.at[i];
      probe.program =
          row_sample(arena, palette, (int)(probe.weight - palette->row_weights), &choices);
      if (probe.program)
        PUSH(arena, probes.at, probes.count, probe);
    }
    doubtful = (Probes){0};
    collect_rejected(arena, target, probes, &doubtful);
  }
  for (int i = 0; i < doubtful.count; i++)
    *doubtful.at[i].weight = 0;
  return doubtful;
}

static bool most_programs_have(Arena *arena, const Palette *palette, const OpRow **rows,
                               int count) {
  Choices choices = choices_from_seed(0);
  int hits = 0;
  for (int i = 0; count && i < TRIAL_PROGRAMS; i++) {
    const Module *module = gen_program(arena, palette, &choices);
    int row = 0;
    while (row < count && !module_has_row(module, rows[row]))
      row++;
    hits += row < count;
  }
  return 2 * hits > TRIAL_PROGRAMS;
}

static const char *narrow_rows(Arena *arena, Palette *palette, Target *target) {
  Palette whole = palette_copy(arena, palette);
  Probes lost = probe_rows(arena, palette, target);
  const OpRow **rows = NEW_ARRAY(arena, const OpRow *, lost.count);
  Strings names = {0};
  for (int i = 0; i < lost.count; i++) {
    rows[i] = palette->table->rows[lost.at[i].weight - palette->row_weights];
    if (i <= NAMED_OPS)
      strings_push(arena, &names, i < NAMED_OPS ? rows[i]->name : "...");
  }
  if (!most_programs_have(arena, &whole, rows, lost.count))
    return NULL;
  return arena_printf(arena,
                      "%s would reject most programs, so these ops are left out (%d): %s. Of the "
                      "first, it says: %s",
                      target_name(target), lost.count, strings_join(arena, names, ", "),
                      lost.at[0].objection);
}

const char *probe_palette(Arena *arena, Palette *palette, Target *target) {
  Arena scratch = {0};
  const char *warning = NULL;
  bool was_usable = palette_is_usable(palette);
  Probes lost = probe_elems(&scratch, palette, target);
  if (palette_is_usable(palette))
    warning = narrow_rows(&scratch, palette, target);
  else if (was_usable)
    warning = arena_printf(&scratch, "%s rejects %s of every type: %s", target_name(target),
                           palette->language->constant, lost.at[0].objection);
  warning = text_keep(arena, warning);
  arena_free(&scratch);
  return warning;
}
