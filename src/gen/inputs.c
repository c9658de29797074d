#include "gen/inputs.h"

#include "gen/numbers.h"
#include "gen/odds.h"
#include "ir/function.h"
#include "ir/memref.h"
#include "support/hash.h"
#include "verify/check.h"

#include <inttypes.h>

// Of one argument, and of all.
enum { MAX_INPUT_LANES = 1 << 22, MAX_ARGUMENT_LANES = 1 << 28 };

static const Type *run_time_type(Arena *arena, const Type *type, int64_t dynamic_size, int vscale) {
  Dims shape = type->shape, bounds = type_bounds(type);
  for (int i = 0; i < shape.count; i++) {
    if (shape.at[i] == DYNAMIC)
      shape.at[i] =
          bounds.at[i] != DYNAMIC && bounds.at[i] < dynamic_size ? bounds.at[i] : dynamic_size;
    if (type->scalable >> i & 1)
      shape.at[i] *= vscale;
  }
  return type_is_static(type) ? type : type_with_shape(arena, type, shape);
}

static const Type *generated_type(Arena *arena, const Type *type, int attempt, int vscale) {
  static const int dynamic_sizes[] = {3, 2, 1, 4};
  return run_time_type(arena, type, dynamic_sizes[attempt % COUNT_OF(dynamic_sizes)], vscale);
}

// Adds to `*lanes`. False for a type that has no values here.
static bool count_lanes(Arena *arena, const Type *type, int attempt, int vscale, int64_t *lanes,
                        Location at, Diag *diag) {
  if (type->kind & (TYPE_TOKEN | TYPE_TUPLE)) {
    for (int i = 0; i < type->members.count; i++)
      TRY(count_lanes(arena, type->members.at[i], attempt, vscale, lanes, at, diag));
    return true;
  }
  // It can be handed on, and an op that looks at it stops the run.
  if (type->kind == TYPE_OPAQUE)
    return true;
  if (!(type->kind & TYPE_DATA))
    return diag_set(diag, DIAG_UNSUPPORTED, at, "cannot make an input of type %s",
                    type_text(arena, type));
  int64_t count = dims_product(generated_type(arena, type, attempt, vscale)->shape);
  if (count > MAX_INPUT_LANES)
    return diag_set(diag, DIAG_UNSUPPORTED, at,
                    "cannot make an input of type %s, which is past the limit of %d elements",
                    type_text(arena, type), MAX_INPUT_LANES);
  *lanes += count;
  return true;
}

// Two of the sets that have no boundaries otherwise. A stored case without inputs may fail on one
// of the others only, so those must stay as they are.
static bool is_for_uniform_inputs(int attempt) { return attempt == 10 || attempt == 14; }

static const Tensor *random_argument(Arena *arena, Choices *choices, const Type *type, int attempt,
                                     int vscale) {
  if (type->kind & (TYPE_TOKEN | TYPE_TUPLE | TYPE_OPAQUE)) {
    Tensor *tuple = tensor_new(arena, type);
    for (int i = 0; i < type->members.count; i++)
      tuple->members[i] = random_argument(arena, choices, type->members.at[i], attempt, vscale);
    return tuple;
  }
  type = generated_type(arena, type, attempt, vscale);
  static const int boundary_percents[ORDINARY_INPUT_PERIOD] = {0, 25, 0, 50};
  Tensor *tensor =
      attempt % ORDINARY_INPUT_PERIOD
          ? random_tensor(arena, choices, type, boundary_percents[attempt % ORDINARY_INPUT_PERIOD])
          : ordinary_tensor(arena, choices, type);
  if (is_for_uniform_inputs(attempt) && tensor->count > 1 &&
      choose_percent(choices, ODDS_OF_ONE_BOUNDARY)) {
    Lane boundary = random_lane(choices, type->elem, 100);
    for (int64_t i = 0; i < tensor->count; i++)
      tensor->lanes[i] = boundary;
  }
  // An index is most often a size or a position.
  if (type_is_scalar(type, CLASS_INDEX) &&
      (attempt % 2 == 0 || choose_percent(choices, ODDS_OF_SMALL_INDEX)))
    tensor->lanes[0] = (Lane){(uint64_t)choose_below(choices, 5)};
  return tensor;
}

static const Tensor *given_argument(Arena *arena, const Attr *input) {
  Tensor *tensor = tensor_new(arena, input->type);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = attr_lane(input, i);
  return tensor;
}

static bool given_inputs_fit(Arena *arena, const Op *function, Inputs given, int vscale,
                             Diag *diag) {
  Types types = types_contents(arena, function_type(function)->members);
  if (given.count != types.count)
    return diag_set(diag, DIAG_OPERAND_COUNT, function->location,
                    "@%s has %d arguments, but the header has %d inputs", function_name(function),
                    types.count, given.count);
  for (int i = 0; i < types.count; i++) {
    const Type *type = types.at[i], *actual = given.at[i]->type;
    if (type->kind == TYPE_OPAQUE)
      continue;
    const MemrefForm *form = memref_form(function_type(function)->members.at[i]);
    if (form->is_unranked && !form->vector)
      type = type_tensor(arena, type->elem, actual->shape);
    if (!type_compatible(type->scalable ? run_time_type(arena, type, 0, vscale) : type, actual) ||
        dims_product(actual->shape) > MAX_INPUT_LANES)
      return diag_set(diag, DIAG_SHAPE, function->location,
                      "input %d: expected a %s of at most %d elements, got %s", i,
                      type_text(arena, type), MAX_INPUT_LANES, type_text(arena, actual));
  }
  return true;
}

bool arguments_are_within(Arena *arena, const Op *function, Inputs given, int attempt, int vscale,
                          int64_t limit, Diag *diag) {
  TRY(!given.count || given_inputs_fit(arena, function, given, vscale, diag));
  Types types = types_contents(arena, function_type(function)->members);
  int64_t lanes = 0;
  for (int i = 0; i < types.count; i++)
    TRY(count_lanes(arena, given.count ? given.at[i]->type : types.at[i], attempt, vscale, &lanes,
                    function->location, diag));
  return lanes <= limit ||
         diag_set(diag, DIAG_UNSUPPORTED, function->location,
                  "the inputs have %" PRId64 " elements, which is past the limit of %" PRId64,
                  lanes, limit);
}

static uint16_t hash_of_sizes(const Op *function) {
  const Type *type = function_type(function);
  uint64_t hash = 0;
  for (int side = 0; side < 2; side++) {
    Types types = side ? type->results : type->members;
    for (int i = 0; i < types.count; i++)
      hash = hash_mix(hash, hash_bytes(types.at[i]->shape.at,
                                       sizeof(int64_t) * (size_t)type_rank(types.at[i])));
  }
  return (uint16_t)hash;
}

bool make_arguments(Arena *arena, const Op *function, Inputs given, int attempt, int vscale,
                    Tensors *args, Diag *diag) {
  TRY(arguments_are_within(arena, function, given, attempt, vscale, MAX_ARGUMENT_LANES, diag));
  Types types = types_contents(arena, function_type(function)->members);
  *args = (Tensors){NEW_ARRAY(arena, const Tensor *, types.count), types.count};
  for (int i = 0; i < types.count; i++) {
    // With the signature in the seed, a campaign's two attempts still cover many values.
    const int key[] = {attempt, i, types.count, types.at[i]->elem.width,
                       type_rank(types.at[i]) +
                           (is_for_uniform_inputs(attempt) ? (int)hash_of_sizes(function) : 0)};
    Choices choices = choices_from_seed(hash_bytes(key, sizeof key));
    args->at[i] = given.count && types.at[i]->kind != TYPE_OPAQUE
                      ? given_argument(arena, given.at[i])
                      : random_argument(arena, &choices, types.at[i], attempt, vscale);
  }
  return true;
}

Inputs inputs_for(const Case *subject, const Op *function) {
  bool fit =
      subject->inputs.count && given_inputs_fit(subject->module->arena, function, subject->inputs,
                                                subject->vscale ? subject->vscale : 1, &(Diag){0});
  return fit ? subject->inputs : (Inputs){0};
}

bool check_inputs(const Case *subject, Diag *diag) {
  Ops entries = module_entries(subject->module);
  for (int i = 0; i < entries.count && subject->inputs.count; i++)
    TRY(given_inputs_fit(subject->module->arena, entries.at[i], subject->inputs,
                         subject->vscale ? subject->vscale : 1, diag));
  return true;
}

Inputs arguments_as_inputs(Arena *arena, Tensors args) {
  Inputs inputs = {0};
  for (int i = 0; i < args.count; i++) {
    if (!(args.at[i]->type->kind & TYPE_DATA))
      return (Inputs){0};
    PUSH(arena, inputs.at, inputs.count, attr_from_tensor(arena, args.at[i]));
  }
  return inputs;
}
