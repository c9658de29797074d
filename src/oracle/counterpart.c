#include "oracle/counterpart.h"

#include "ir/function.h"
#include "ir/memref.h"
#include "ir/outputs.h"
#include "oracle/refinement.h"
#include "verify/check.h"

typedef enum { UNRELATED, SAME_CONTENTS, IN_HALVES, AS_STORED } Relation;

static Relation relation_of(Arena *arena, const Type *before, const Type *after) {
  const Type *old = type_contents(arena, before), *new = type_contents(arena, after);
  // Without its map, a memref has its elements in another order.
  if (!memref_form(before)->map != !memref_form(after)->map)
    return UNRELATED;
  if (type_compatible(old, new))
    return SAME_CONTENTS;
  if (old->elem.interned && !new->elem.interned && elem_is_integer(new->elem) &&
      old->elem.width == new->elem.width &&shapes_compatible(old->shape, new->shape))
    return AS_STORED;
  bool has_vectors = after->kind == TYPE_VECTOR || memref_form(after)->vector;
  return has_vectors && old->kind & TYPE_DATA && old->elem.kind == ELEM_SIGNLESS &&
                 old->elem.width % 2 == 0 && elem_equal(new->elem, ELEM_I(old->elem.width / 2)) &&
                 dims_equal(new->shape, dims_concat(old->shape, DIMS(2))) &&
                 (before->kind == TYPE_MEMREF) == (after->kind == TYPE_MEMREF) &&
                 old->scalable == new->scalable
             ? IN_HALVES
             : UNRELATED;
}

// The low half comes first.
static const Tensor *halved(Arena *arena, const Tensor *whole, const Type *declared) {
  Elem half = declared->elem;
  Tensor *halves =
      tensor_new(arena, type_new(arena, declared->kind == TYPE_MEMREF ? TYPE_TENSOR : TYPE_VECTOR,
                                 half, dims_concat(whole->type->shape, DIMS(2))));
  for (int64_t i = 0; i < halves->count; i++)
    halves->lanes[i] =
        lane_degrade(lane_from_int(half, whole->lanes[i / 2].bits >> i % 2 * half.width),
                     whole->lanes[i / 2].state);
  return halves;
}

static const Tensor *joined(Arena *arena, const Tensor *halves, const Type *declared) {
  Dims shape = dims_slice(halves->type->shape, 0, type_rank(halves->type) - 1);
  Tensor *whole = tensor_new(arena, type_with_shape(arena, type_contents(arena, declared), shape));
  for (int64_t i = 0; i < whole->count; i++) {
    Lane low = halves->lanes[2 * i], high = halves->lanes[2 * i + 1];
    whole->lanes[i] = (Lane){low.bits | high.bits << halves->type->elem.width,
                             .state = state_join(low.state, high.state)};
  }
  return whole;
}

static const Tensor *with_elem(Arena *arena, const Tensor *tensor, Elem elem) {
  Tensor *copy = arena_copy(arena, tensor, sizeof *tensor);
  copy->type = type_with_elem(arena, tensor->type, elem);
  return copy;
}

static const Tensor *filled(Arena *arena, const Type *type, Lane lane) {
  Tensor *tensor = tensor_new(arena, type);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = lane;
  return tensor;
}

static bool may_move_to_argument(const Type *result) {
  return result->kind & (TYPE_TENSOR | TYPE_MEMREF);
}

// A new argument stands for the next result that fits it.
static const Tensor *room_for_result(const Counterpart *counterpart, const Type *type, int *next) {
  Types results = function_type(counterpart->trial->function)->results;
  for (; type->kind == TYPE_MEMREF && *next < results.count; ++*next)
    if (may_move_to_argument(results.at[*next]) &&
        relation_of(counterpart->arena, results.at[*next], type) == SAME_CONTENTS &&
        type_compatible(type_contents(counterpart->arena, type),
                        counterpart->trial->results.at[*next]->type))
      return filled(counterpart->arena, counterpart->trial->results.at[(*next)++]->type,
                    FRESH_LANE);
  return NULL;
}

static bool adapt_arguments(Counterpart *counterpart) {
  const Trial *trial = counterpart->trial;
  Arena *arena = counterpart->arena;
  Types before = function_type(trial->function)->members,
        after = function_type(counterpart->function)->members;
  TRY(after.count >= before.count);
  counterpart->args = (Tensors){NEW_ARRAY(arena, const Tensor *, after.count), after.count};
  for (int i = 0, next_result = 0; i < after.count; i++) {
    if (i >= before.count) {
      counterpart->args.at[i] = room_for_result(counterpart, after.at[i], &next_result);
      TRY(counterpart->args.at[i]);
      continue;
    }
    Relation relation = relation_of(arena, before.at[i], after.at[i]);
    TRY(relation && (before.at[i]->kind != TYPE_MEMREF || after.at[i]->kind == TYPE_MEMREF));
    // An argument's attributes may promise more than its type, and our inputs keep no such promise.
    TRY(!op_attr(trial->function, "arg_attrs") ||
        type_equal(type_contents(arena, before.at[i]), type_contents(arena, after.at[i])));
    counterpart->args.at[i] = relation == IN_HALVES ? halved(arena, trial->args.at[i], after.at[i])
                              : relation == AS_STORED
                                  ? with_elem(arena, trial->args.at[i], after.at[i]->elem)
                                  : trial->args.at[i];
  }
  return true;
}

// Nothing says which results a pass has left to arguments, so any way that fits is taken.
typedef struct {
  const Counterpart *counterpart;
  Types results; // of the input
  Outputs own;
  int returned;          // how many of `own` are results
  const Tensors *values; // of `own`, or NULL to go by types alone
  int *sources;          // among `own`, for each result
  bool *is_hopeless;     // by the next result and the next returned value
} Matching;

static const Tensor *as_declared(Arena *arena, const Tensor *value, const Type *before,
                                 const Type *after) {
  Relation relation = relation_of(arena, before, after);
  return relation == IN_HALVES   ? joined(arena, value, before)
         : relation == AS_STORED ? with_elem(arena, value, before->elem)
                                 : value;
}

static bool stands_for(const Matching *matching, int result, int source) {
  Arena *arena = matching->counterpart->arena;
  const Type *before = matching->results.at[result], *after = matching->own.at[source].type;
  return relation_of(arena, before, after) &&
         (!matching->values ||
          !tensors_differ((Comparison){arena}, matching->counterpart->trial->results.at[result],
                          as_declared(arena, matching->values->at[source], before, after), "",
                          &(Finding){0}));
}

// Where each result that is gone has a new argument, none was left to an old one.
static bool may_hold_result(const Matching *matching, Output output) {
  int before = matching->counterpart->trial->args.count,
      added = matching->counterpart->args.count - before;
  return output.kind == OUTPUT_ARGUMENT &&
         (output.position >= before || added < matching->results.count - matching->returned);
}

static bool match_from(Matching *matching, int result, int next) {
  int left = matching->results.count - result;
  bool *is_hopeless = &matching->is_hopeless[result * (matching->returned + 1) + next];
  if (!left || *is_hopeless || left < matching->returned - next)
    return !left && next == matching->returned;
  matching->sources[result] = next;
  if (next < matching->returned && stands_for(matching, result, next) &&
      match_from(matching, result + 1, next + 1))
    return true;
  for (int i = matching->own.count - 1;
       i >= matching->returned && may_move_to_argument(matching->results.at[result]); i--) {
    matching->sources[result] = i;
    if (may_hold_result(matching, matching->own.at[i]) && stands_for(matching, result, i) &&
        match_from(matching, result + 1, next))
      return true;
  }
  *is_hopeless = true;
  return false;
}

// NULL if no way fits.
static const int *match_results(const Counterpart *counterpart, Outputs own,
                                const Tensors *values) {
  Types results = function_type(counterpart->trial->function)->results,
        after = function_type(counterpart->function)->results;
  int *sources = NEW_ARRAY(counterpart->arena, int, results.count);
  if (results.count == after.count) {
    for (int i = 0; i < results.count; i++) {
      sources[i] = i;
      if (!relation_of(counterpart->arena, results.at[i], after.at[i]))
        return NULL;
    }
    return sources;
  }
  enum { MAX_MATCHED = 256 };
  if (results.count > MAX_MATCHED || after.count > results.count)
    return NULL;
  Matching matching = {
      counterpart,
      results,
      own,
      after.count,
      values,
      sources,
      NEW_ARRAY(counterpart->arena, bool, (results.count + 1) * (after.count + 1))};
  return match_from(&matching, 0, 0) ? sources : NULL;
}

Counterpart trial_counterpart(const Trial *trial, const Module *output) {
  Counterpart counterpart = {trial, symbol_counterpart(output, trial->function),
                             .arena = output->arena};
  bool fits =
      op_has(counterpart.function, OP_FUNCTION) && function_body(counterpart.function) &&
      adapt_arguments(&counterpart) &&
      match_results(&counterpart, function_outputs(output->arena, counterpart.function), NULL);
  return fits ? counterpart : (Counterpart){0};
}

// -1 for a global that the output no longer shares.
static int same_memory(Outputs own, Output wanted) {
  for (int i = 0; i < own.count; i++)
    if (own.at[i].kind == wanted.kind &&
        (wanted.global ? text_equal(function_name(own.at[i].global), function_name(wanted.global))
                       : own.at[i].position == wanted.position))
      return i;
  return -1;
}

Tensors counterpart_outputs(const Counterpart *counterpart, Tensors own) {
  Arena *arena = counterpart->arena;
  Outputs wanted = function_outputs(arena, counterpart->trial->function),
          given = function_outputs(arena, counterpart->function);
  const int *sources = match_results(counterpart, given, &own);
  sources = sources ? sources : match_results(counterpart, given, NULL);
  Tensors outputs = {NEW_ARRAY(arena, const Tensor *, wanted.count), wanted.count};
  for (int i = 0; i < wanted.count; i++) {
    int source = wanted.at[i].kind == OUTPUT_RESULT ? sources[i] : same_memory(given, wanted.at[i]);
    outputs.at[i] =
        source >= 0 && relation_of(arena, wanted.at[i].type, given.at[source].type)
            ? as_declared(arena, own.at[source], wanted.at[i].type, given.at[source].type)
            : filled(arena, counterpart->trial->results.at[i]->type,
                     (Lane){.state = LANE_UNSPECIFIED});
  }
  return outputs;
}

bool counterpart_run(const Counterpart *counterpart, const Module *module, bool is_output,
                     Outcome *outcome) {
  EvalOptions options = counterpart->trial->options;
  options.fuel = counterpart->trial->output_fuel;
  options.is_output = is_output;
  TRY(eval_function(counterpart->arena, module, counterpart->function, counterpart->args, options,
                    outcome));
  outcome->results = counterpart_outputs(counterpart, outcome->results);
  return true;
}

bool trial_repeat(const Trial *trial, const Module *output, Outcome *outcome) {
  Counterpart counterpart = trial_counterpart(trial, output);
  *outcome = (Outcome){0};
  TRY(!trial->undecided && counterpart.function);
  counterpart_run(&counterpart, output, true, outcome);
  return !outcome->undecided && outcome->diag.kind != DIAG_UNSUPPORTED;
}
