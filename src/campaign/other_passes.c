#include "campaign/other_passes.h"

#include "campaign/thrift.h"
#include "ir/census.h"
#include "target/hints.h"

#include <math.h>

// With fewer, a campaign on MLIR makes fewer runs and finds no more bugs.
enum { DRAWS = 128, MOST_PASSES = 12 };
// A pass with this affinity is always taken. Patterns rewrite few of the ops that they look at.
static const double FULL_AFFINITY = 0.2;

static bool holds(Pipeline pipeline, const Pass *pass) {
  for (int i = 0; i < pipeline.count; i++)
    if (text_equal(pipeline.passes[i].alone, pass->alone))
      return true;
  return false;
}

// Less for a pass that is slow, or has given little that is new.
static int percent_to_take(Feedback *feedback, const Pass *pass, Motifs motifs) {
  double affinity = affinity_of(&feedback->affinities, pass_variant_key(pass), motifs);
  if (affinity <= 0)
    return 0;
  double speed = fmin(1, thrift_speed(&feedback->rewrites, pass));
  return (int)(100 * fmin(1, affinity / FULL_AFFINITY) * speed * speed *
               fmin(1, payoffs_pipeline_boost(&feedback->payoffs, pass->alone)));
}

Pipeline other_passes_for(const Plan *plan, const Entry *judged, uint64_t seed) {
  Pipeline chosen = {0};

  const Module *program = judged->subject.module;
  const Track *track = plan_track(plan, module_language(program));
  // A program that is made to be executed may be of any size.
  if (plan->is_blind || plan->pipeline || plan->pattern || !plan->feedback->is_mutating || !track ||
      !track->lone_passes.count || !judged->last || !judged->pipeline.count ||
      judged->subject.breaks || entry_fuel(judged))
    return chosen;
  Choices choices = choices_from_seed(seed);
  for (int i = 0; i < DRAWS && chosen.count < MOST_PASSES; i++) {
    const Pass *pass = &track->lone_passes.passes[choose_below(&choices, track->lone_passes.count)];
    if (choose_percent(&choices, percent_to_take(plan->feedback, pass, judged->motifs)) &&
        !holds(chosen, pass) && !holds((Pipeline){judged->pipeline.passes, 1}, pass) &&
        !(pass_traits(pass) & (PASS_EXECUTES | PASS_STATIC_SHAPES)) &&
        !thrift_skips(plan, (Pipeline){(Pass *)pass, 1}, hash_mix(seed, (uint64_t)i)))
      PUSH(program->arena, chosen.passes, chosen.count, *pass);
  }
  return chosen;
}
