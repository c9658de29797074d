#include "dialects/stablehlo/block_scaling.h"

#include "dialects/common/accuracy.h"

#include <stdlib.h>

static const char *const sides[] = {"lhs", "rhs"};

static const char *config_of(Arena *arena, const Op *op) {
  const Attr *config = op_attr(op, "block_scaling_config");
  return config ? attr_text(arena, config) : "";
}

// 0 for a factor without scales.
static long scale_operand(Arena *arena, const Op *op, int side) {
  const char *own = strstr(config_of(arena, op), sides[side]),
             *key = own ? strstr(own, "scale_idx =") : NULL;
  return key ? strtol(key + strlen("scale_idx ="), NULL, 10) : 0;
}

bool check_block_scaling(Check *check, const Op *op) {
  const char *config = config_of(check->arena, op);
  REQUIRE(!op_attr(op, "sparsity_config") && !strstr(config, "zero_idx") &&
              !strstr(config, "strides") && !strstr(config, "steps"),
          DIAG_UNSUPPORTED, NULL, "hlofuzz knows plain scales only");
  int used = 2;
  for (int side = 0; side < 2; side++) {
    long index = scale_operand(check->arena, op, side);
    if (!index)
      continue;
    used++;
    TRY(check_below(check, "scale_idx", DIMS(index - 2), op->operands.count - 2, NULL));
    const Value *scales = op->operands.at[index];
    Dims shape = operand_type(op, side)->shape;
    REQUIRE(type_is_static(scales->type) && type_is_static(operand_type(op, side)) &&
                scales->type->elem.kind == ELEM_FLOAT &&
                operand_type(op, side)->elem.kind == ELEM_FLOAT &&
                (!result_type(op, 0) || result_type(op, 0)->elem.kind == ELEM_FLOAT),
            DIAG_UNSUPPORTED, NULL, "hlofuzz knows scales of static floats only");
    TRY(check_rank(check, scales, shape.count, NULL));
    for (int i = 0; i < shape.count; i++)
      REQUIRE(scales->type->shape.at[i] && shape.at[i] % scales->type->shape.at[i] == 0, DIAG_SHAPE,
              NULL, "expected the scales to divide %s", DIMS_TEXT(shape));
  }
  REQUIRE(used >= op->operands.count, DIAG_UNSUPPORTED, NULL,
          "an operand is neither a factor nor its scales");
  return true;
}

void gen_block_scaling(Gen *gen, Op *op) {
  int side = gen_below(gen, 2);
  const Type *type = operand_type(op, side);
  Dims shape = type->shape;
  if (type->elem.kind != ELEM_FLOAT || !type_is_static(type) || dims_contain(shape, 0))
    return;
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = gen_factors(gen, shape.at[i], 2).at[0];
  gen_operand_of(gen, op, type_with_shape(gen->arena, type, shape));
  const char *text = arena_printf(
      gen->arena, "#stablehlo.block_scaling_config<%s = <scale_idx = 2>>", sides[side]);
  op_set_attr(gen->module, op, "block_scaling_config",
              attr_new(gen->arena, (Attr){ATTR_OPAQUE, .text = text}));
}

const Tensor *block_scaled(Eval *eval, const Op *op, const Tensor *const *in, int side) {
  Elem elem = result_type(op, 0)->elem;
  long position = scale_operand(eval->arena, op, side);
  Tensor *result = eval_new(eval, type_with_elem(eval->arena, in[side]->type, elem));
  FOR_EACH_INDEX (index, result->type->shape) {
    Lane lane = lane_convert(in[side]->type->elem, elem, *tensor_at(in[side], &index));
    if (position) {
      Dims block = index;
      for (int i = 0; i < block.count; i++)
        block.at[i] /= result->type->shape.at[i] / in[position]->type->shape.at[i];
      Lane scale = lane_convert(in[position]->type->elem, elem, *tensor_at(in[position], &block));
      lane = bound_real((RealFunction){NULL, real_multiply, CURVE_PRODUCT, ACCURACY_REWRITTEN},
                        elem, lane, scale, elem,
                        lane_from_real(elem, lane_real(elem, lane) * lane_real(elem, scale)));
    }
    *tensor_at(result, &index) = lane;
  }
  return result;
}
