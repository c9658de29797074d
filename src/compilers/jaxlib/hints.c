// What StableHLO's passes need of their options and their input, and what more they promise.
#include "compilers/jaxlib/jaxlib.h"
#include "dialects/mhlo/mhlo.h"
#include "target/pass_trial.h"

// A compiler names its newest version when it refuses a newer one.
static void fill_in_newest_vhlo(Target *target, Arena *arena, Pass *pass) {
  static const char marker[] = "current version ";
  const char *hole = strstr(pass->alone, NEWEST_VHLO);
  const char *said =
      hole ? strstr(target_run(target, arena, pass, empty_program(arena)).diagnostic, marker)
           : NULL;
  if (!said)
    return;
  said += strlen(marker);
  const char *text =
      arena_printf(arena, "%.*s%.*s%s", (int)(hole - pass->alone), pass->alone,
                   (int)strspn(said, "0123456789."), said, hole + strlen(NEWEST_VHLO));
  Pipeline filled;
  if (pipeline_parse(arena, text, &filled, &(Diag){0}))
    *pass = filled.passes[0];
}

// StableHLO reads a version only when the pass starts, and may abort on a bad one. That there is
// one at all it checks with an assertion, which a release build leaves out.
static const char *bad_version(Arena *arena, const Pass *pass, RunResult on_empty) {
  if ((on_empty.status == RUN_DECLINED || on_empty.status == RUN_CRASHED) &&
      strcasestr(on_empty.diagnostic, "target version"))
    return on_empty.diagnostic;
  const char *version = pass_option(arena, pass, "target");
  if (!(pass_traits(pass) & PASS_EXPANDS) || (version && version_parse(version, &(Version){0})))
    return NULL;
  return arena_printf(arena, "%s needs a version, as in %s{target=1.0.0}", pass->name, pass->name);
}

static void keep_serializable(Arena *arena, Palette *palette, Pipeline pipeline) {
  bool needs_it = false, with_chlo = false;
  for (int i = 0; i < pipeline.count; i++) {
    needs_it |= pass_traits(&pipeline.passes[i]) & PASS_NO_POISON;
    with_chlo |= text_starts_with(pipeline.passes[i].name, "chlo-legalize");
  }
  // Most of Shardy's passes expect what its own pipeline has prepared.
  bool shards = pipeline.count && text_equal(pipeline.passes->name, "sdy-propagation-pipeline");
  const OpRow *sharding = op_table_find(palette->table, "sdy.sharding_constraint");
  Palette unsharded = palette_copy(arena, palette);
  unsharded.row_weights[sharding->position] *= shards ? 300 : 0;
  if (palette_is_usable(&unsharded))
    *palette = unsharded;
  if (!needs_it)
    return;
  Palette narrow = palette_copy(arena, palette);
  for (int i = 0; i < palette->row_count; i++) {
    const char *name = palette->table->rows[i]->name;
    narrow.row_weights[i] *= text_starts_with(name, "stablehlo.") ||
                             text_starts_with(name, "func.") || text_starts_with(name, "sdy.") ||
                             (with_chlo && text_starts_with(name, "chlo."));
  }
  if (palette_is_usable(&narrow))
    *palette = narrow;
  palette->features &= ~FEATURE_POISON;
}

// `stablehlo-refine-shapes`, for one, "walks through a StableHLO program", and takes every
// unrealized cast for one of its own. `enzyme-hlo-opt` is to "optimize stablehlo".
static const char *lowered_past_pass(const Step *step) {
  bool is_past = step->earlier && step->traits & PASS_NEEDS_SOURCE &&
                 (has_mhlo_ops(step->input) || strstr(step->input, "linalg.") ||
                  strstr(step->input, "unrealized_conversion_cast"));
  return is_past ? "is for StableHLO, and an earlier pass has lowered that" : NULL;
}

// A portable artifact is VHLO.
static const char *unpacking(const char *text) {
  return strstr(text, "\"vhlo.") ? "vhlo-to-version{target=" NEWEST_VHLO
                                   "},vhlo-legalize-to-stablehlo"
                                 : NULL;
}

static bool breaks_a_promise(const Step *step, Finding *finding) {
  return oracle_expansion_is_complete(step, finding) ||
         oracle_expansion_serializes(step, finding) || oracle_vhlo_changes_nothing(step, finding);
}

#define FOLDERS_OF_MHLO "stablehlo-legalize-to-hlo,canonicalize"

const Hints jaxlib_hints = {PASS_LISTS(&jaxlib_passes),
                            PLAINER({"stablehlo-legalize-to-hlo,func.func(", FOLDERS_OF_MHLO},
                                    {"stablehlo-legalize-to-hlo,inline", FOLDERS_OF_MHLO},
                                    {"chlo-legalize-to-hlo),", FOLDERS_OF_MHLO}),
                            .complete = fill_in_newest_vhlo,
                            .misuse = bad_version,
                            .narrow = keep_serializable,
                            .unpacking = unpacking,
                            .objects_to_input = lowered_past_pass,
                            .oracle = breaks_a_promise};
