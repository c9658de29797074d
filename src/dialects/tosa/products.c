// Matrix products and Fourier transforms.
#include "dialects/tosa/sums.h"

#include <complex.h>
#include <math.h>

static bool shape_matmul(Check *check, const Op *op) {
  TRY(check_specified(check, op->operands.at[0]) &&
      check_rank(check, op->operands.at[0], 3, NULL) && check_single_elements(check, op, 2));
  Dims a = operand_type(op, 0)->shape, b = operand_type(op, 1)->shape;
  TRY(check_shape(check, op->operands.at[1], DIMS(a.at[0], a.at[2], DYNAMIC), NULL) &&
      check_result_shape(check, 0, DIMS(size_merge(a.at[0], b.at[0]), a.at[1], b.at[2])));
  unsigned classes =
      elem_is_integer(operand_type(op, 0)->elem) ? CLASS_SINT | CLASS_ODD_INT : CLASS_FLOAT;
  return check_class(check, op->operands.at[1], classes, NULL) &&
         check_class(check, op->results.at[0], classes, NULL);
}

static bool generate_matmul(Gen *gen, Op *op) {
  const Type *a = gen_tosa_operand(gen, op, (Want){.min_rank = 3, .max_rank = 3})->type;
  Elem elem = a->elem;
  gen_operand_of(
      gen, op,
      type_with_shape(gen->arena, a, DIMS(a->shape.at[0], a->shape.at[2], gen_size(gen, false))));
  gen_zero_point(gen, op, elem);
  gen_zero_point(gen, op, elem);
  bool is_half = elem.width == 8 || (elem.format == FORMAT_F16 && gen_percent(gen, 50));
  return gen_result_of(gen, op,
                       elem_is_integer(elem) ? ELEM_I(elem.width == 8 ? 32 : 48)
                       : is_half             ? elem_float(FORMAT_F16)
                       : elem.width == 64    ? elem
                                             : ELEM_F32);
}

static void evaluate_matmul(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Term a = {in[0]->type->elem, .zero = zero_point(eval, op, in, 2, "a_zp")};
  Term b = {in[1]->type->elem, .zero = zero_point(eval, op, in, 3, "b_zp")};
  Tensor *result = eval_result(eval, op, 0, out);
  FOR_EACH_INDEX (index, result->type->shape) {
    Sum sum = {eval, result->type->elem};
    for (int64_t i = 0; i < in[0]->type->shape.at[2]; i++) {
      a.lane = *tensor_at(in[0], &DIMS(index.at[0], index.at[1], i));
      b.lane = *tensor_at(in[1], &DIMS(index.at[0], i, index.at[2]));
      sum_take_product(&sum, a, b);
    }
    *tensor_at(result, &index) = sum_total(&sum);
  }
}

static bool shape_fourier(Check *check, const Op *op) {
  const Type *type = operand_type(op, 0);
  TRY(check_specified(check, op->operands.at[0]) && check_rank(check, op->operands.at[0], 3, NULL));
  Dims shape = type->shape;
  for (int i = 1; i < 3; i++)
    REQUIRE(shape.at[i] == DYNAMIC || !(shape.at[i] & (shape.at[i] - 1)), DIAG_SHAPE, NULL,
            "expected powers of two, got %s", DIMS_TEXT(shape));
  if (op->operands.count == 1 && shape.at[2] != DYNAMIC)
    shape.at[2] = shape.at[2] / 2 + 1;
  const Type *result = type_with_shape(check->arena, type, shape);
  return check_compatible(check, op->operands.at[op->operands.count - 1], type, NULL) &&
         check_result(check, 0, result, NULL) && check_result(check, 1, result, NULL);
}

static bool generate_fourier(Gen *gen, Op *op) {
  const Type *type =
      type_tensor(gen->arena, ELEM_F32,
                  DIMS(gen_between(gen, 1, 2), 1 << gen_below(gen, 3), 1 << gen_below(gen, 4)));
  while (op->operands.count < op->row->operands)
    gen_operand_of(gen, op, type);
  if (op->operands.count == 2)
    gen_flag(gen, op, "inverse", gen_percent(gen, 50));
  return true;
}

// Each result is a dot product with weights that are rounded, and whose angles are.
static void evaluate_fourier(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  enum { ROUNDINGS_OF_ANGLE = 64 };
  Elem elem = in[0]->type->elem;
  int64_t height = in[0]->type->shape.at[1], width = in[0]->type->shape.at[2];
  Tensor *parts[] = {eval_result(eval, op, 0, out), eval_result(eval, op, 1, out)};
  bool is_wild = may_be_wild(in[0]) || may_be_wild(in[op->operands.count - 1]);
  FOR_EACH_INDEX (index, parts[0]->type->shape) {
    double complex sum = 0;
    double size = 0, error = 0;
    eval_spend(eval, height * width);
    for (int64_t i = 0; i < height * width && !is_wild; i++) {
      int64_t at = index.at[0] * height * width + i, row = i / width * index.at[1],
              column = i % width * index.at[2];
      Lane real = in[0]->lanes[at],
           imaginary = op->operands.count == 2 ? in[1]->lanes[at] : (Lane){0};
      double turns =
          (double)(row % height) / (double)height + (double)(column % width) / (double)width;
      double complex value = lane_real(elem, real) + I * lane_real(elem, imaginary);
      sum += value * cexp((op_int(op, "inverse") ? 2 : -2) * M_PI * I * turns);
      size += 2 * cabs(value);
      error += lane_error(real) + lane_error(imaginary) + 2 * float_smallest_normal(elem.format);
    }
    error += size * (double)(height * width + ROUNDINGS_OF_ANGLE) * unit_roundoff(elem.format);
    for (int i = 0; i < 2; i++) {
      double value = i ? cimag(sum) : creal(sum);
      Lane lane = lane_from_real(elem, value);
      *tensor_at(parts[i], &index) = is_wild || size > float_largest(elem.format)
                                         ? lane_degrade(lane, LANE_UNSPECIFIED)
                                         : lane_near(elem, lane, value, error);
    }
  }
}

#define FOURIER_ROW(op_name, operand_count)                                                        \
  TOSA_ROW(op_name, operand_count, 2), TOSA_OP(ON_FLOAT),                                          \
      .traits = OP_TRACKS_LANES, .kinds = TYPE_TENSOR, .shape = shape_fourier,                     \
      .generate = generate_fourier, .evaluate = evaluate_fourier, .weight = 3

static const OpRow rows[] = {
    {TOSA_ROW("matmul", AT_LEAST(2), 1), TOSA_OP(ON_SAMPLES), .traits = OP_TRACKS_LANES,
     .kinds = TYPE_TENSOR, .shape = shape_matmul, .generate = generate_matmul,
     .evaluate = evaluate_matmul, .weight = 12},
    {FOURIER_ROW("fft2d", 2), .attrs = ATTRS({"inverse", SPEC_BOOL})},
    {FOURIER_ROW("rfft2d", 1)},
};
DEFINE_FAMILY(tosa_products);
