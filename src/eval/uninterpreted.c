// Calls of a function that has no body.
#include "eval/eval.h"
#include "ir/function.h"
#include "support/hash.h"
#include "support/strings.h"

#include <math.h>

enum { LARGEST_RESULT = 100 };

// False unless every lane is exact.
static bool mix_argument(const Tensor *argument, uint64_t *hash) {
  const Type *type = argument->type;
  for (int i = 0; i < type_rank(type); i++)
    *hash = hash_mix(*hash, (uint64_t)type->shape.at[i]);
  for (const Lane *lane = argument->lanes; lane < argument->lanes + argument->count; lane++) {
    // An exact NaN may have any bits.
    bool is_nan =
        !elem_is_integer(type->elem) &&
        (isnan(lane_real(type->elem, *lane)) || isnan(lane_real(type->elem, (Lane){lane->imag})));
    *hash = is_nan ? hash_mix(*hash, 1) : hash_mix(hash_mix(*hash, lane->bits), lane->imag);
  }
  return type->kind != TYPE_TUPLE && tensor_worst_state(argument) == LANE_EXACT;
}

// Any other attribute may declare it free of side effects.
static bool is_plain_declaration(const Op *function) {
  for (int i = 0; i < function->attrs.count; i++)
    if (!row_attr_spec(function->row, function->attrs.at[i].name))
      return false;
  return true;
}

Tensors eval_uninterpreted(Eval *eval, const Op *function, Tensors args) {
  const char *name = function_name(function);
  uint64_t hash = hash_bytes(name, strlen(name));
  bool is_exact = true;
  for (int i = 0; i < args.count; i++) {
    if (args.at[i]->type->kind & (TYPE_OPAQUE | TYPE_MEMREF))
      eval_stop(eval, DIAG_UNSUPPORTED, "@%s has no body, and takes more than numbers", name);
    is_exact &= mix_argument(args.at[i], &hash);
  }
  if (is_plain_declaration(function))
    PUSH(eval->arena, eval->outcome->effects.at, eval->outcome->effects.count,
         (Effect){name, args});
  Types types = function_type(function)->results;
  Tensors results = {NEW_ARRAY(eval->arena, const Tensor *, types.count), types.count};
  for (int i = 0; i < types.count; i++) {
    if (!(types.at[i]->kind & (TYPE_DATA | TYPE_TOKEN)))
      eval_stop(eval, DIAG_UNSUPPORTED, "@%s has no body, and returns more than numbers", name);
    Tensor *result = eval_new(eval, types.at[i]);
    for (Lane *lane = result->lanes; lane < result->lanes + result->count; lane++) {
      hash = hash_mix(hash, 0);
      Elem elem = result->type->elem;
      *lane = elem_is_integer(elem) ? lane_from_int(elem, hash % LARGEST_RESULT)
                                    : lane_from_number(elem, (double)(hash % 4 + 1));
      lane->state = is_exact ? LANE_EXACT : LANE_UNSPECIFIED;
    }
    results.at[i] = result;
  }
  return results;
}
