// A structured op on buffers is generated as one on tensors, whose operands are then replaced.
#include "dialects/linalg/loops.h"
#include "dialects/memref/buffers.h"
#include "dialects/tensor/generate.h"
#include "ir/edit.h"

// Its tensors are made in a block that is then forgotten.
static bool gen_outline(Gen *gen, Op *op) {
  GenPlace real = gen->place;
  gen->place = (GenPlace){{gen->module, gen->arena, NEW(gen->arena, Block)},
                          .features = real.features & FEATURE_BOUNDARIES,
                          .depth = real.depth};
  bool is_made = op->row->generate(gen, op);
  gen->place = real;
  return is_made && !gen->stuck && !op_captures(gen->module, op);
}

// The input that the destination can be too, as each iteration has one element of it. Or -1.
static int input_for_in_place(Gen *gen, const Op *op, int destination) {
  const AffineMap *maps = op_maps(gen->arena, op);
  Dims map = affine_map_dims(&maps[destination]);
  for (int i = 0; i < input_count(op) && dims_are_permutation(map, maps[0].dim_count); i++)
    if (type_equal(operand_type(op, i), operand_type(op, destination)) &&
        dims_equal(map, affine_map_dims(&maps[i])))
      return i;
  return -1;
}

static Value *gen_loosened(Gen *gen, const Op *op, Value *buffer) {
  if (op_structured(op)->exact_shapes || !gen_allows(gen, "memref.cast") ||
      !gen_percent(gen, gen_dynamic_percent(gen)))
    return buffer;
  const Type *loose =
      type_with_shape(gen->arena, buffer->type, dims_filled(type_rank(buffer->type), DYNAMIC));
  return build_op(&gen->place.builder, "memref.cast", VALUES(buffer), loose);
}

bool generate_loops_on_buffers(Gen *gen, Op *op) {
  TRY(gen_outline(gen, op) && op_maps(gen->arena, op));
  int inputs = input_count(op),
      in_place = gen_percent(gen, 25) ? input_for_in_place(gen, op, inputs) : -1;
  Values destinations = {0};
  for (int i = op->operands.count - 1; i >= 0; i--) {
    const Type *type = operand_type(op, i);
    Value **operand = &op->operands.at[i];
    if (type->kind != TYPE_TENSOR || i == in_place) {
      *operand = i == in_place ? op->operands.at[inputs] : gen_value(gen, type);
      continue;
    }
    TRY(type_is_static(type) && type_rank(type) <= MAX_GEN_RANK);
    Value *buffer =
        gen_buffer(gen, (BufferWant){&type->elem, .shape = &type->shape, .apart_from = destinations,
                                     .is_only_read = i < inputs});
    if (i >= inputs)
      values_push(gen->arena, &destinations, buffer);
    *operand = gen_loosened(gen, op, buffer);
  }
  op->results = (Values){0};
  return true;
}
