#include "dialects/tensor/element_region.h"

#include "dialects/tensor/generate.h"

static Types index_types(Arena *arena, int count) {
  Types types = {0};
  for (int i = 0; i < count; i++)
    types_push(arena, &types, type_scalar(arena, ELEM_IDX));
  return types;
}

bool check_element_region(Check *check, const Type *tensor) {
  const Type *element = type_scalar(check->arena, tensor->elem);
  return check_region(check, 0, index_types(check->arena, type_rank(tensor)), (Types){&element, 1},
                      NULL);
}

// An element that differs from place to place where the type allows it.
static Value *gen_element_from(Gen *gen, Value *index, const Type *type) {
  Builder *builder = &gen->place.builder;
  if (elem_in(type->elem, CLASS_INDEX))
    return index;
  if (!gen_allows(gen, "arith.index_cast") || !elem_in(type->elem, CLASS_ARITH))
    return gen_value(gen, type);
  if (elem_is_integer(type->elem))
    return build_op(builder, "arith.index_cast", VALUES(index), type);
  Value *integer =
      build_op(builder, "arith.index_cast", VALUES(index), type_scalar(gen->arena, ELEM_I(32)));
  return build_op(builder, "arith.sitofp", VALUES(integer), type);
}

void gen_element_region(Gen *gen, Op *op, int rank, Elem elem, int uniform_percent) {
  const Type *type = type_scalar(gen->arena, elem);
  bool uniform = rank == 0 || gen_percent(gen, uniform_percent);
  Value *element = uniform && gen_percent(gen, 80) ? gen_value(gen, type) : NULL;
  GenPlace outer = gen_enter_region(gen, op, index_types(gen->arena, rank), false);
  if (!element)
    element = uniform ? gen_leaf(gen, type)
                      : gen_element_from(gen, op->regions[0]->args.at[gen_below(gen, rank)], type);
  gen_leave_region(gen, outer, VALUES(element));
}

Lane eval_element_region(Eval *eval, const Op *op, const Dims *index) {
  Lane args[DIMS_CAPACITY], element;
  for (int i = 0; i < index->count; i++)
    args[i] = lane_from_int(ELEM_IDX, (uint64_t)index->at[i]);
  eval_region_on_lanes(eval, op, 0, args, &element);
  return element;
}
