#include "oracle/trials.h"

#include "gen/inputs.h"
#include "gen/numbers.h"
#include "ir/census.h"
#include "ir/function.h"
#include "ir/outputs.h"
#include "oracle/fitting.h"

// Of all arguments. A run with INPUT_FUEL can read only a small part of so many.
enum { MAX_TRIAL_LANES = 1 << 22, FITTING_TRIES_PER_ATTEMPT = 128 };
// A large function gets further inputs until its runs have taken so much.
enum { LARGE_RUNS_FUEL = 8 * 1000 * 1000, OUTPUT_GROWTH = 64 };

// Where no run gives the sizes, a dynamic one counts as 3. No run could fill more than its fuel.
static int64_t declared_lanes(Types types) {
  int64_t lanes = 0;
  for (int i = 0; i < types.count; i++) {
    Dims shape = types.at[i]->shape;
    for (int dim = 0; dim < shape.count; dim++)
      shape.at[dim] = shape.at[dim] == DYNAMIC ? 3 : shape.at[dim];
    if (types.at[i]->kind & TYPE_DATA)
      lanes += dims_product(shape) < INPUT_FUEL ? dims_product(shape) : INPUT_FUEL;
    else if (types.at[i]->kind == TYPE_TUPLE)
      lanes += declared_lanes(types.at[i]->members);
  }
  return lanes;
}

static int64_t tensor_lanes(const Tensor *tensor) {
  int64_t lanes = tensor->count;
  for (int i = 0; tensor->type->kind == TYPE_TUPLE && i < tensor->type->members.count; i++)
    lanes += tensor_lanes(tensor->members[i]);
  return lanes;
}

int64_t trial_lanes(const Trial *trial) {
  int64_t lanes = 0;
  for (int i = 0; i < trial->results.count; i++)
    lanes += tensor_lanes(trial->results.at[i]);
  return lanes;
}

static EvalOptions options_for(const Trials *trials, int64_t fuel, int vscale) {
  const Case *subject = trials->subject;
  return (EvalOptions){fuel,
                       vscale            ? vscale
                       : subject->vscale ? subject->vscale
                                         : 1,
                       trials->relaxed_floats, .declarer = subject->module};
}

// Keeps the run if it ends normally.
static bool run_trial(Trials *trials, Judged *judged, Tensors args, EvalOptions options,
                      Outcome *outcome) {
  const Module *module = trials->subject->module;
  if (!eval_function(module->arena, module, judged->function, args, options, outcome))
    return false;
  if (outcome->lost_sizes)
    return diag_set(&outcome->diag, DIAG_UNDEFINED, (Location){0}, "%s", outcome->misuse);
  int64_t grown = OUTPUT_GROWTH * outcome->spent + LARGE_RUNS_FUEL;
  PUSH(module->arena, trials->at, trials->count,
       (Trial){judged->function, args, outcome->results, outcome->effects, outcome->values, options,
               outcome->undecided, outcome->misuse != NULL,
               !trials->fuel              ? OUTPUT_FUEL
               : grown < 4 * trials->fuel ? grown
                                          : 4 * trials->fuel,
               judged, outcome->has_aliased_arguments, outcome->has_aliased_results});
  return true;
}

static void keep_below(int64_t limit, int attempt, Tensors args) {
  Choices choices = choices_from_seed((uint64_t)attempt);
  for (int i = 0; i < args.count; i++)
    for (int64_t j = 0; j < args.at[i]->count && elem_is_integer(args.at[i]->type->elem); j++)
      if (args.at[i]->type->elem.kind != ELEM_INDEX)
        args.at[i]->lanes[j] = lane_below(&choices, args.at[i]->type->elem, limit);
}

// Returns whether a limit ended a run.
static bool try_inputs(Trials *trials, Judged *judged, bool scalable, int64_t fuel) {
  const Op *function = judged->function;
  Arena *arena = trials->subject->module->arena;
  Inputs given = inputs_for(trials->subject, function);
  int attempts =
      scalable || (function_body(function)->args.count && !given.count) ? trials->attempts : 1;
  int64_t lanes = declared_lanes(function_output_types(arena, function)), spent = 0;
  int64_t most_lanes = fuel > MAX_TRIAL_LANES ? fuel : MAX_TRIAL_LANES;
  // Extreme inputs would leave most lanes of a large function open, so it gets the ordinary ones.
  int stride =
      (fuel > INPUT_FUEL && !scalable) || trials->avoids_extremes ? ORDINARY_INPUT_PERIOD : 1;
  attempts *= trials->avoids_extremes ? ORDINARY_INPUT_PERIOD : 1;
  for (int attempt = 0; attempt < attempts && spent < LARGE_RUNS_FUEL; attempt += stride) {
    EvalOptions options = options_for(trials, fuel, scalable ? 1 << (attempt + 1) % 3 : 0);
    Outcome outcome = {0};
    Tensors args;
    bool has_args =
        arguments_are_within(arena, function, given, attempt, options.vscale, most_lanes,
                             &outcome.diag) &&
        make_arguments(arena, function, given, attempt, options.vscale, &args, &outcome.diag);
    if (has_args && trials->integer_limit && !given.count)
      keep_below(trials->integer_limit, attempt, args);
    bool ran = has_args && run_trial(trials, judged, args, options, &outcome);
    spent += outcome.spent;
    if (ran)
      continue;
    judged->obstacle = arena_printf(arena, "%s%s",
                                    outcome.diag.kind == DIAG_UNDEFINED
                                        ? "it is undefined on every input that was tried, as in "
                                        : "",
                                    outcome.diag.message);
    if (outcome.diag.kind == DIAG_UNSUPPORTED) {
      trials->lanes_not_run += (attempts - attempt) * lanes;
      return !has_args || outcome.is_out_of_fuel;
    }
    trials->lanes_undefined += lanes;
  }
  return false;
}

static void fit_function(Trials *trials, Judged *judged) {
  EvalOptions options = options_for(trials, INPUT_FUEL, 0);
  Tensors args;
  if (fit_arguments(trials->subject->module, judged->function, options,
                    trials->attempts * FITTING_TRIES_PER_ATTEMPT, &args))
    run_trial(trials, judged, args, options, &(Outcome){0});
}

static void try_function(Trials *trials, Judged *judged, bool scalable) {
  int before = trials->count;
  int64_t not_run = trials->lanes_not_run;
  bool met_limit = try_inputs(trials, judged, scalable, INPUT_FUEL);
  if (!trials->fuel || trials->count > before)
    return;
  if (met_limit) {
    trials->lanes_not_run = not_run;
    try_inputs(trials, judged, scalable, trials->fuel);
  } else if (!trials->subject->inputs.count) {
    fit_function(trials, judged);
  }
}

// A private function that something calls is judged through its callers, since a pass may change
// its signature, or rely on what they pass.
static void choose_functions(Trials *trials) {
  const Module *module = trials->subject->module;
  Ops functions = module_functions(module);
  trials->functions = NEW_ARRAY(module->arena, Judged, functions.count);
  for (int i = 0; i < functions.count; i++) {
    const Op *function = functions.at[i];
    bool is_private = !symbol_is_public(function);
    if (!is_private || (trials->takes_dead_code && !function_is_referenced(module, function)))
      trials->functions[trials->function_count++] = (Judged){function, is_private};
  }
}

const Trials *trials_get(Trials *trials) {
  if (!trials->made && !trials->subject->breaks) {
    const Case *subject = trials->subject;
    bool scalable = !subject->vscale && !subject->inputs.count &&
                    ops_have_scalable_vectors(module_ops(subject->module));
    choose_functions(trials);
    for (int i = 0; i < trials->function_count; i++)
      try_function(trials, &trials->functions[i], scalable);
  }
  trials->made = true;
  return trials;
}

const Trials *trials_fit(Trials *trials) {
  trials_get(trials);
  for (int i = 0; !trials->were_fitted && i < trials->function_count; i++)
    fit_function(trials, &trials->functions[i]);
  trials->were_fitted = true;
  return trials;
}

void trial_blame(const Trial *trial, Arena *arena, Finding *finding) {
  finding->at_run_time = true;
  finding->trial = trial;
  finding->inputs = arguments_as_inputs(arena, trial->args);
  finding->vscale = trial->options.vscale > 1 ? trial->options.vscale : 0;
}
