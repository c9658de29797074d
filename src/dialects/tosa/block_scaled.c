// Narrow floats that share one scale in each block of the last dimension, from the draft of 1.1.
#include "dialects/tosa/sums.h"

#include <math.h>

enum { BLOCK = 32 };

static bool check_blocks(Check *check, const Value *data, Dims *scales) {
  *scales = data->type->shape;
  TRY(check_class(check, data, CLASS_FLOAT, NULL));
  int64_t *last = &scales->at[scales->count ? scales->count - 1 : 0];
  REQUIRE(scales->count && (*last == DYNAMIC || *last % BLOCK == 0), DIAG_SHAPE, NULL,
          "expected whole blocks of %d", BLOCK);
  *last /= *last == DYNAMIC ? 1 : BLOCK;
  return true;
}

static bool check_scaled(Check *check, const Op *op, int first) {
  Dims scales;
  return check_blocks(check, op->operands.at[first], &scales) &&
         check_shape(check, op->operands.at[first + 1], scales, NULL) &&
         check_class(check, op->operands.at[first + 1], CLASS_FLOAT, NULL);
}

static bool shape_cast_from(Check *check, const Op *op) {
  return check_scaled(check, op, 0) && check_result_shape(check, 0, operand_type(op, 0)->shape) &&
         check_class(check, op->results.at[0], CLASS_FLOAT, NULL);
}

static bool shape_cast_to(Check *check, const Op *op) {
  Dims scales;
  return check_blocks(check, op->operands.at[0], &scales) &&
         check_result_shape(check, 0, operand_type(op, 0)->shape) &&
         check_result_shape(check, 1, scales) &&
         check_class(check, op->results.at[0], CLASS_FLOAT, NULL) &&
         check_class(check, op->results.at[1], CLASS_FLOAT, NULL);
}

static bool shape_matmul_t(Check *check, const Op *op) {
  TRY(check_rank(check, op->operands.at[0], 3, NULL) && check_scaled(check, op, 0) &&
      check_scaled(check, op, 2));
  Dims a = operand_type(op, 0)->shape, b = operand_type(op, 2)->shape;
  return check_shape(check, op->operands.at[2], DIMS(b.at[0] == 1 ? 1 : a.at[0], DYNAMIC, a.at[2]),
                     NULL) &&
         check_result_shape(check, 0, DIMS(a.at[0], a.at[1], b.at[1])) &&
         check_elem(check, op->results.at[0], ELEM_F32, NULL);
}

static void gen_scaled(Gen *gen, Op *op, Elem elem) {
  Dims scales = DIMS(1, op->row->results == 1 ? gen_between(gen, 1, 2) : 1, 1), shape = scales;
  shape.at[2] *= BLOCK;
  gen_operand_of(gen, op, type_tensor(gen->arena, elem, shape));
  gen_enum(gen, op, "block_size", "BLOCK_SIZE_32");
  if (op->row->operands > 1)
    op_add_operand(gen->module, op,
                   gen_splat(gen, type_tensor(gen->arena, elem_float(FORMAT_F8E8M0FNU), scales),
                             ldexp(1, gen_between(gen, -3, 3))));
}

static bool generate_from_scaled(Gen *gen, Op *op) {
  for (Elem elem = gen_tosa_elem(gen, ON_FP8); op->operands.count < op->row->operands;)
    gen_scaled(gen, op, elem);
  return gen_result_of(gen, op, ELEM_F32);
}

static bool generate_cast_to(Gen *gen, Op *op) {
  gen_scaled(gen, op, ELEM_F32);
  return gen_result_of(gen, op, gen_tosa_elem(gen, ON_FP8)) &&
         gen_result_of(gen, op, elem_float(FORMAT_F8E8M0FNU));
}

// In f32.
static Lane unscaled(const Tensor *const *in, int64_t at) {
  Lane data = lane_convert(in[0]->type->elem, ELEM_F32, in[0]->lanes[at]),
       scale = maybe_flushed(ELEM_F32,
                             lane_convert(in[1]->type->elem, ELEM_F32, in[1]->lanes[at / BLOCK]));
  Lane product = lane_from_real(ELEM_F32, lane_real(ELEM_F32, data) * lane_real(ELEM_F32, scale));
  return bound_real((RealFunction){NULL, real_multiply, CURVE_PRODUCT, ACCURACY_ROUNDED}, ELEM_F32,
                    data, scale, ELEM_F32, product);
}

static void evaluate_cast_from(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = float_result(result->type->elem,
                                    lane_convert(ELEM_F32, result->type->elem, unscaled(in, i)));
}

// Drafts differ by a factor of two in the scale that they choose, so only the sizes are certain.
static void evaluate_cast_to(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *data = eval_result(eval, op, 0, out), *scales = eval_result(eval, op, 1, out);
  for (int64_t block = 0; block < scales->count; block++) {
    double values[BLOCK], largest = 0x1p-100;
    for (int i = 0; i < BLOCK; i++) {
      values[i] = lane_real(in[0]->type->elem, in[0]->lanes[block * BLOCK + i]);
      largest = fmax(largest, fabs(values[i]));
    }
    double scale = exp2(ceil(log2(largest / float_largest(data->type->elem.format))));
    scales->lanes[block] =
        lane_degrade(lane_from_real(scales->type->elem, scale), LANE_UNSPECIFIED);
    for (int i = 0; i < BLOCK; i++)
      data->lanes[block * BLOCK + i] =
          lane_degrade(lane_from_real(data->type->elem, values[i] / scale), LANE_UNSPECIFIED);
  }
}

static void evaluate_matmul_t(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Dims a = in[0]->type->shape, b = in[2]->type->shape;
  Tensor *result = eval_result(eval, op, 0, out);
  FOR_EACH_INDEX (index, result->type->shape) {
    Sum sum = {eval, ELEM_F32};
    int64_t row = index_offset(&a, &DIMS(index.at[0], index.at[1], 0)),
            column = index_offset(&b, &DIMS(index.at[0] % b.at[0], index.at[2], 0));
    for (int64_t i = 0; i < a.at[2]; i++)
      sum_take_product(&sum, (Term){ELEM_F32, unscaled(in, row + i)},
                       (Term){ELEM_F32, unscaled(in + 2, column + i)});
    *tensor_at(result, &index) = sum_total(&sum);
  }
}

#define ROW(op_name, operand_count, result_count, generator)                                       \
  {                                                                                                \
    TOSA_ROW(#op_name "_block_scaled", operand_count, result_count),                               \
        .traits = OP_TRACKS_LANES, .kinds = TYPE_TENSOR,                                           \
        .attrs = ATTRS(TOSA_ENUM("block_size", "block_size", "BLOCK_SIZE_32")),                    \
        .shape = shape_##op_name, .generate = (generator), .evaluate = evaluate_##op_name,         \
        .weight = 1                                                                                \
  }

static const OpRow rows[] = {
    ROW(cast_from, 2, 1, generate_from_scaled),
    ROW(cast_to, 1, 2, generate_cast_to),
    ROW(matmul_t, 4, 1, generate_from_scaled),
};
DEFINE_FAMILY(tosa_block_scaled);
