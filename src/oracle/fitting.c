// It climbs: one number changes at a time, and a run that gets at least as far is kept.
#include "oracle/fitting.h"

#include "gen/inputs.h"
#include "gen/numbers.h"
#include "ir/function.h"
#include "ir/memref.h"
#include <stdlib.h>

enum { MAX_SHAPE_LANES = 8, MAX_NUMBER = 4096, MAX_LANES = 1 << 16, COMPLETE = 1 << 30 };
// On average. A loop that never ends would take all the fuel on each try.
enum { STEPS_PER_TRY = 2000 };

// A dynamic size of an argument, or a lane of one that may hold sizes or indices.
typedef struct {
  int argument, position;
  bool is_size;
} Knob;

typedef struct {
  const Module *module;
  const Op *function;
  Tensors start;
  Knob *knobs;
  int knob_count;
  int64_t *numbers; // that the program mentions
  int number_count;
  Choices choices;
  int64_t spent;
} Search;

static void add_number(Search *search, int64_t number) {
  if (number >= 0 && number <= MAX_NUMBER)
    PUSH(search->module->arena, search->numbers, search->number_count, number);
}

static void collect_numbers(Search *search) {
  Ops ops = module_ops(search->module);
  for (int i = 0; i < ops.count; i++) {
    const Attr *value =
        op_has(ops.at[i], OP_CONSTANT) ? op_attr(ops.at[i], constant_attr_name(ops.at[i])) : NULL;
    if (value && attr_is_int(value))
      add_number(search, attr_int(value));
    for (int side = 0; side < 2; side++) {
      Values values = side ? ops.at[i]->results : ops.at[i]->operands;
      for (int j = 0; j < values.count; j++)
        for (int dim = 0; dim < type_rank(values.at[j]->type); dim++)
          add_number(search, values.at[j]->type->shape.at[dim]);
    }
  }
}

static void collect_knobs(Search *search) {
  Types types = types_contents(search->module->arena, function_type(search->function)->members);
  for (int i = 0; i < types.count; i++) {
    const Type *type = types.at[i];
    if (!(type->kind & TYPE_DATA))
      continue;
    bool is_dynamic = dims_contain(type->shape, DYNAMIC);
    int64_t lanes = search->start.at[i]->count;
    int count = is_dynamic                                                ? type_rank(type)
                : elem_is_integer(type->elem) && lanes <= MAX_SHAPE_LANES ? (int)lanes
                                                                          : 0;
    for (int j = 0; j < count; j++)
      if (!is_dynamic || type->shape.at[j] == DYNAMIC)
        PUSH(search->module->arena, search->knobs, search->knob_count, (Knob){i, j, is_dynamic});
  }
}

static int64_t draw_plain(Search *search, const int64_t *setting) {
  Choices *choices = &search->choices;
  int source = choose_below(choices, 3);
  return source == 0 && search->number_count
             ? search->numbers[choose_below(choices, search->number_count)]
         : source == 1 ? setting[choose_below(choices, search->knob_count)]
                       : choose_below(choices, 5);
}

static int64_t draw_number(Search *search, const int64_t *setting) {
  int64_t a = draw_plain(search, setting), b = draw_plain(search, setting);
  const int64_t numbers[] = {a, a, a, a * b, a * b, b ? a / b : a, a + b, llabs(a - b)};
  int64_t number = CHOOSE(&search->choices, numbers);
  return number <= MAX_NUMBER ? number : 1;
}

// False if a tensor would be too large, or past its bound.
static bool build_arguments(const Search *search, Arena *arena, const int64_t *setting,
                            Tensors *args) {
  Types types = types_contents(search->module->arena, function_type(search->function)->members);
  *args = (Tensors){NEW_ARRAY(arena, const Tensor *, types.count), types.count};
  for (int i = 0; i < types.count; i++) {
    args->at[i] = search->start.at[i];
    if (!(types.at[i]->kind & TYPE_DATA))
      continue;
    Dims shape = args->at[i]->type->shape;
    for (int j = 0; j < search->knob_count; j++)
      if (search->knobs[j].argument == i && search->knobs[j].is_size)
        shape.at[search->knobs[j].position] = setting[j];
    const Type *type = type_with_shape(arena, args->at[i]->type, shape);
    if (dims_product(shape) > MAX_LANES ||
        (types.at[i]->bounds && !type_compatible(types.at[i], type)))
      return false;
    Choices choices = choices_from_seed((uint64_t)i);
    Tensor *tensor = ordinary_tensor(arena, &choices, type);
    for (int j = 0; j < search->knob_count; j++)
      if (search->knobs[j].argument == i && !search->knobs[j].is_size)
        tensor->lanes[search->knobs[j].position] = lane_from_int(type->elem, (uint64_t)setting[j]);
    args->at[i] = tensor;
  }
  return true;
}

// How many ops gave a value, above COMPLETE if the run ended well.
static int score_of(Search *search, Arena *arena, Ops ops, const int64_t *setting,
                    EvalOptions options) {
  Tensors args;
  Outcome outcome;
  if (!build_arguments(search, arena, setting, &args))
    return -1;
  int score = eval_function(arena, search->module, search->function, args, options, &outcome) &&
                      !outcome.misuse
                  ? COMPLETE
                  : 0;
  search->spent += outcome.spent;
  for (int i = 0; i < ops.count; i++)
    score += !ops.at[i]->results.count || value_map_get(outcome.values, ops.at[i]->results.at[0]);
  return score;
}

bool fit_arguments(const Module *module, const Op *function, EvalOptions options, int tries,
                   Tensors *args) {
  Arena *arena = module->arena, scratch = {0};
  Search search = {module, function, .choices = choices_from_seed(0)};
  if (!arguments_are_within(arena, function, (Inputs){0}, 0, options.vscale, MAX_LANES,
                            &(Diag){0}) ||
      !make_arguments(arena, function, (Inputs){0}, 0, options.vscale, &search.start, &(Diag){0}))
    return false;
  collect_knobs(&search);
  collect_numbers(&search);
  options.stops_at_misuse = true;
  Ops ops = module_ops(module);
  size_t size = sizeof(int64_t) * (size_t)search.knob_count;
  int64_t *best = arena_alloc(arena, size), *setting = arena_alloc(arena, size);
  int best_score = -1;
  for (int i = 0; search.knob_count && i < tries && best_score < COMPLETE + ops.count &&
                  search.spent <= (int64_t)tries * STEPS_PER_TRY;
       i++, arena_reset(&scratch)) {
    memcpy(setting, best, size);
    for (int j = 0; i == 0 && j < search.knob_count; j++)
      setting[j] = 1;
    for (bool more = i > 0; more; more = choose_percent(&search.choices, 40))
      setting[choose_below(&search.choices, search.knob_count)] = draw_number(&search, setting);
    int score = score_of(&search, &scratch, ops, setting, options);
    if (score >= best_score) {
      best_score = score;
      memcpy(best, setting, size);
    }
  }
  arena_free(&scratch);
  return best_score >= COMPLETE && build_arguments(&search, arena, best, args);
}
