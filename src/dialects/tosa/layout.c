// Ops that move data.
#include "dialects/common/constants.h"
#include "dialects/tosa/tosa.h"

static Dims input_shape(const Op *op) { return operand_type(op, 0)->shape; }

static bool check_moved(Check *check, const Op *op, Dims shape) {
  return check_kind(check, op->operands.at[0], TYPE_TENSOR, NULL) &&
         check_result(check, 0, type_with_shape(check->arena, operand_type(op, 0), shape), NULL);
}

static bool shape_const(Check *check, const Op *op) {
  const Attr *values = op_attr(op, constant_attr_name(op));
  REQUIRE(values, DIAG_MISSING_ATTRIBUTE, NULL, "expected the attribute 'values'");
  return check_result_exactly(check, 0, values->type);
}

static bool generate_const(Gen *gen, Op *op) {
  const Type *type =
      type_with_elem(gen->arena, gen_type(gen, (Want){TYPE_TENSOR, .is_static = true}),
                     gen_tosa_elem(gen, ON_DATA));
  op_set_attr(gen->module, op, "values", gen_constant_attr(gen, type, gen_percent(gen, 40)));
  return true;
}

static bool shape_identity(Check *check, const Op *op) {
  return check_moved(check, op, input_shape(op));
}
static bool generate_identity(Gen *gen, Op *op) { return gen_tosa_operand(gen, op, (Want){0}); }

// One size may be -1, and is then what is left.
static bool shape_reshape(Check *check, const Op *op) {
  Dims shape =
      shape_operand(op, "new_shape", 1, result_type(op, 0) ? type_rank(result_type(op, 0)) : 0);
  int open = dims_find(shape, -1);
  int64_t total = dims_product(input_shape(op));
  if (open >= 0)
    shape.at[open] = 1;
  if (dims_contain(shape, DYNAMIC))
    return check_moved(check, op, dims_filled(shape.count, DYNAMIC));
  TRY(check_at_least(check, "shape", shape, 1, NULL));
  if (open >= 0)
    shape.at[open] = total == DYNAMIC ? DYNAMIC : total / dims_product(shape);
  REQUIRE(size_compatible(total, dims_product(shape)), DIAG_SHAPE, NULL, "cannot reshape %s to %s",
          DIMS_TEXT(input_shape(op)), DIMS_TEXT(shape));
  return check_moved(check, op, shape);
}

static bool generate_reshape(Gen *gen, Op *op) {
  Value *input = gen_tosa_operand(gen, op, (Want){0});
  const Type *earlier = gen_earlier_type(input);
  int64_t fixed = 1;
  for (int i = 0; i < type_rank(input->type); i++)
    fixed *= size_merge(input->type->shape.at[i], 1);
  Dims shape =
      earlier && dims_product(earlier->shape) == fixed && gen_percent(gen, 30)
          ? earlier->shape
          : gen_factors(gen, fixed, gen_between(gen, fixed > 1 || !type_is_static(input->type), 4));
  if (shape.count && (!type_is_static(input->type) || gen_percent(gen, 15)))
    shape.at[gen_below(gen, shape.count)] = -1;
  gen_shape_operand(gen, op, shape);
  return true;
}

static bool shape_transpose(Check *check, const Op *op) {
  Dims shape = input_shape(op), order = shape_operand(op, "perms", 1, 1);
  REQUIRE(!dims_contain(order, DYNAMIC), DIAG_UNSUPPORTED, NULL, "its permutation is no constant");
  return check_permutation(check, "perms", order, shape.count, NULL) &&
         check_moved(check, op, dims_pick(shape, order));
}

static bool generate_transpose(Gen *gen, Op *op) {
  Value *input = gen_tosa_operand(gen, op, (Want){.min_rank = gen_between(gen, 1, 3)});
  const Op *origin = input->op;
  while (origin && origin->operands.count && !op_is(origin, op->name))
    origin = origin->operands.at[0]->op;
  Dims order = op_is(origin, op->name) && gen_percent(gen, 60)
                   ? dims_inverse(shape_operand(origin, "perms", 1, 0))
                   : gen_permutation(gen, type_rank(input->type));
  op_set_attr(gen->module, op, "perms",
              attr_array(gen->arena, ELEM_I(32), arena_copy(gen->arena, order.at, sizeof order.at),
                         order.count));
  return true;
}

static void evaluate_tosa_transpose(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  copy_transposed(eval_result(eval, op, 0, out), in[0], eval_shape_operand(eval, op, "perms", 1));
}

static bool shape_reverse(Check *check, const Op *op) {
  return check_axis(check, op, &(int){0}) && shape_identity(check, op);
}

static bool generate_along_axis(Gen *gen, Op *op) {
  gen_axis(gen, op,
           gen_below(gen, type_rank(gen_tosa_operand(gen, op, (Want){.min_rank = 1})->type)));
  return true;
}

static void evaluate_reverse(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Dims shape = in[0]->type->shape;
  Window backwards = {dims_filled(shape.count, 0), dims_filled(shape.count, 1)};
  int64_t axis = op_int(op, "axis");
  backwards.start.at[axis] = shape.at[axis] - 1;
  backwards.stride.at[axis] = -1;
  copy_window(eval_result(eval, op, 0, out), (Window){0}, in[0], backwards, shape);
}

static bool shape_concat(Check *check, const Op *op) {
  int axis;
  TRY(check_axis(check, op, &axis));
  Dims shape = input_shape(op);
  int64_t total = 0;
  for (int i = 0; i < op->operands.count; i++) {
    shape.at[axis] = DYNAMIC;
    TRY(check_shape(check, op->operands.at[i], shape, NULL) &&
        check_elem(check, op->operands.at[i], operand_type(op, 0)->elem, NULL));
    for (int j = 0; j < shape.count; j++)
      shape.at[j] = size_merge(shape.at[j], operand_type(op, i)->shape.at[j]);
    total = size_add(total, shape.at[axis]);
  }
  shape.at[axis] = total;
  return check_moved(check, op, shape);
}

static bool generate_concat(Gen *gen, Op *op) {
  generate_along_axis(gen, op);
  Dims shape = input_shape(op);
  for (int more = gen_percent(gen, 10) ? 0 : gen_between(gen, 1, 2); more > 0 && shape.count;
       more--) {
    if (gen_percent(gen, 50))
      shape.at[op_int(op, "axis")] = gen_between(gen, 1, 3);
    gen_operand_of(gen, op, type_with_shape(gen->arena, operand_type(op, 0), shape));
  }
  return true;
}

static void evaluate_concat(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  copy_concatenated(eval_result(eval, op, 0, out), in, op->operands.count, (int)op_int(op, "axis"));
}

// A size of -1 reaches to the end.
static bool shape_slice(Check *check, const Op *op) {
  Dims shape = input_shape(op), start = shape_operand(op, "start", 1, shape.count),
       size = shape_operand(op, "size", 2, shape.count);
  TRY(check_count(check, "start", start, shape.count, NULL) &&
      check_count(check, "size", size, shape.count, NULL));
  for (int i = 0; i < shape.count; i++) {
    int64_t rest = start.at[i] == DYNAMIC ? DYNAMIC : size_add(shape.at[i], -start.at[i]);
    size.at[i] = size.at[i] == -1 ? rest : size.at[i];
    REQUIRE(
        (start.at[i] == DYNAMIC || start.at[i] >= 0) &&
            (size.at[i] == DYNAMIC || (size.at[i] > 0 && (rest == DYNAMIC || size.at[i] <= rest))),
        DIAG_SHAPE, NULL, "the slice leaves dimension %d of %s", i, DIMS_TEXT(shape));
  }
  return check_moved(check, op, size);
}

static bool generate_slice(Gen *gen, Op *op) {
  Dims shape = gen_tosa_operand(gen, op, (Want){.min_rank = 1})->type->shape, start = shape,
       size = shape;
  for (int i = 0; i < shape.count; i++) {
    bool is_whole = shape.at[i] == DYNAMIC || gen_percent(gen, 40);
    start.at[i] = is_whole ? 0 : gen_below(gen, shape.at[i]);
    size.at[i] = is_whole ? size_merge(shape.at[i], gen_percent(gen, 50) ? -1 : 1)
                          : gen_between(gen, 1, shape.at[i] - start.at[i]);
  }
  gen_shape_operand(gen, op, start);
  gen_shape_operand(gen, op, size);
  return true;
}

static void evaluate_slice(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  eval_shape_operand(eval, op, "size", 2);
  copy_window(result, (Window){0}, in[0], (Window){eval_shape_operand(eval, op, "start", 1)},
              result->type->shape);
}

static bool shape_tile(Check *check, const Op *op) {
  Dims shape = input_shape(op), times = shape_operand(op, "multiples", 1, shape.count);
  TRY(check_count(check, "multiples", times, shape.count, NULL));
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = times.at[i] < 1 ? DYNAMIC : dims_product(DIMS(shape.at[i], times.at[i]));
  return check_moved(check, op, shape);
}

static bool generate_tile(Gen *gen, Op *op) {
  Dims times = gen_tosa_operand(gen, op, (Want){.min_rank = 1})->type->shape;
  for (int i = 0; i < times.count; i++)
    times.at[i] = gen_percent(gen, 50) ? 1 : gen_between(gen, 2, 3);
  gen_shape_operand(gen, op, times);
  return true;
}

static void evaluate_tile(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  if (!in[0]->count)
    eval_stop(eval, DIAG_UNDEFINED, "a tensor is empty");
  copy_broadcast(eval_result(eval, op, 0, out), in[0], dims_range(0, type_rank(in[0]->type)));
}

static bool shape_pad(Check *check, const Op *op) {
  Dims shape = input_shape(op), padding = shape_operand(op, "padding", 1, 2 * shape.count);
  TRY(check_count(check, "padding", padding, 2 * shape.count, NULL) &&
      check_single_elements(check, op, 2));
  TRY(op->operands.count < 3 ||
      check_elem(check, op->operands.at[2], operand_type(op, 0)->elem, NULL));
  for (int i = 0; i < padding.count; i++)
    shape.at[i / 2] = padding.at[i] < 0 ? DYNAMIC : size_add(shape.at[i / 2], padding.at[i]);
  return check_moved(check, op, shape);
}

// An image is often padded in height and width only, which a convolution can take over.
static bool generate_pad(Gen *gen, Op *op) {
  bool is_image = gen_percent(gen, 35);
  const Type *type =
      (is_image ? gen_image(gen, op, 2) : gen_tosa_operand(gen, op, (Want){.min_rank = 1}))->type;
  Dims padding = dims_filled(2 * type_rank(type), 0);
  for (int i = is_image ? 2 : 0; i < padding.count - (is_image ? 2 : 0); i++)
    padding.at[i] = gen_percent(gen, 50) ? 0 : gen_between(gen, 1, 2);
  // MLIR's verifier refuses a padding that is computed.
  gen_constant_extents(gen, op, padding);
  const Type *single = type_with_shape(gen->arena, type, DIMS(1));
  double least = elem_is_integer(type->elem) ? (double)signed_min(type->elem.width)
                                             : -float_largest(type->elem.format);
  op_add_operand(gen->module, op,
                 gen_percent(gen, 60) ? gen_splat(gen, single, gen_percent(gen, 70) ? 0 : least)
                                      : gen_value(gen, single));
  return true;
}

static void evaluate_pad(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims padding = eval_shape_operand(eval, op, "padding", 1), start = {0};
  for (int i = 0; i < padding.count; i += 2)
    dims_push(&start, padding.at[i]);
  Lane filler =
      op->operands.count > 2
          ? in[2]->lanes[0]
          : lane_from_number(in[0]->type->elem, (double)zero_point(eval, op, in, 2, "input_zp"));
  Tensor *result = eval_filled(eval, result_type(op, 0), filler);
  copy_window(result, (Window){start}, in[0], (Window){0}, in[0]->type->shape);
  out[0] = result;
}

// Values are [N, K, C], indices [N, W], and what is gathered or scattered [N, W, C].
static bool shape_indexed(Check *check, const Op *op) {
  TRY(check_rank(check, op->operands.at[0], 3, NULL) &&
      check_shape(check, op->operands.at[1], DIMS(input_shape(op).at[0], DYNAMIC), NULL) &&
      check_class(check, op->operands.at[1], CLASS_SINT, NULL));
  Dims indices = operand_type(op, 1)->shape;
  Dims picked =
      DIMS(size_merge(indices.at[0], input_shape(op).at[0]), indices.at[1], input_shape(op).at[2]);
  if (op->operands.count == 2)
    return check_moved(check, op, picked);
  return check_compatible(check, op->operands.at[2],
                          type_with_shape(check->arena, operand_type(op, 0), picked), NULL) &&
         shape_identity(check, op);
}

static bool generate_indexed(Gen *gen, Op *op) {
  const Type *type =
      gen_tosa_operand(gen, op, (Want){.min_rank = 3, .max_rank = 3, .is_static = true})->type;
  bool scatters = op->row->operands == 3;
  int64_t choices = type->shape.at[1],
          width = gen_between(gen, 1, scatters && choices < 4 ? choices : 4);
  Tensor *indices =
      tensor_new(gen->arena, type_tensor(gen->arena, ELEM_I(32), DIMS(type->shape.at[0], width)));
  for (int64_t i = 0, first = gen_below(gen, choices); i < indices->count; i++)
    indices->lanes[i].bits =
        (uint64_t)(scatters ? (first + indices->count - i) % choices : gen_below(gen, choices));
  op_add_operand(gen->module, op, gen_constant(gen, attr_from_tensor(gen->arena, indices)));
  if (scatters)
    gen_operand_of(
        gen, op,
        type_with_shape(gen->arena, type, DIMS(type->shape.at[0], width, type->shape.at[2])));
  return true;
}

static void evaluate_indexed(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  bool scatters = op->operands.count == 3;
  Tensor *result = scatters ? eval_copy(eval, in[0]) : eval_new(eval, result_type(op, 0));
  bool *is_written = NEW_ARRAY(eval->arena, bool, in[0]->count);
  FOR_EACH_INDEX (index, (scatters ? in[2] : result)->type->shape) {
    Dims place = index;
    place.at[1] = eval_decide(eval, in[1], index.at[0] * in[1]->type->shape.at[1] + index.at[1]);
    if (!index_in_bounds(&in[0]->type->shape, &place))
      eval_stop(eval, DIAG_UNDEFINED, "an index is out of bounds");
    int64_t offset = index_offset(&in[0]->type->shape, &place);
    if (scatters && is_written[offset])
      eval_stop(eval, DIAG_UNDEFINED, "an index is repeated");
    is_written[offset] = true;
    if (scatters)
      result->lanes[offset] = *tensor_at(in[2], &index);
    else
      *tensor_at(result, &index) = in[0]->lanes[offset];
  }
  out[0] = result;
}

#define ROW(op_name, operand_count, rule, generator, evaluator, row_weight)                        \
  {                                                                                                \
    TOSA_ROW(op_name, operand_count, 1), TOSA_OP(ON_DATA),                                         \
        .traits = OP_MOVES_DATA | OP_TAKES_SIZES, .shape = (rule), .generate = (generator),        \
        .evaluate = (evaluator), .weight = (row_weight)                                            \
  }
#define INDEXED_ROW(op_name, operand_count)                                                        \
  {                                                                                                \
    TOSA_ROW(op_name, operand_count, 1), TOSA_OP(ON_DATA & ~ON_BOOL),                              \
        .traits = OP_MOVES_DATA, .kinds = TYPE_TENSOR, .shape = shape_indexed,                     \
        .generate = generate_indexed, .evaluate = evaluate_indexed, .weight = 5                    \
  }

static const OpRow rows[] = {
    {TOSA_ROW("const", 0, 1), .traits = OP_CONSTANT | OP_MOVES_DATA, .kinds = TYPE_TENSOR,
     .attrs = ATTRS({"values", SPEC_VALUE, OPTIONAL}, {"value", SPEC_VALUE, OPTIONAL}),
     .shape = shape_const, .generate = generate_const, .weight = 2, .evaluate = evaluate_constant},
    ROW("identity", 1, shape_identity, generate_identity, evaluate_reshape, 2),
    ROW("reshape", AT_LEAST(1), shape_reshape, generate_reshape, evaluate_reshape, 18),
    ROW("transpose", AT_LEAST(1), shape_transpose, generate_transpose, evaluate_tosa_transpose, 22),
    ROW("reverse", 1, shape_reverse, generate_along_axis, evaluate_reverse, 8),
    ROW("concat", AT_LEAST(1), shape_concat, generate_concat, evaluate_concat, 14),
    ROW("slice", AT_LEAST(1), shape_slice, generate_slice, evaluate_slice, 16),
    ROW("tile", AT_LEAST(1), shape_tile, generate_tile, evaluate_tile, 8),
    ROW("pad", AT_LEAST(2), shape_pad, generate_pad, evaluate_pad, 14),
    INDEXED_ROW("gather", 2),
    INDEXED_ROW("scatter", 3),
};
DEFINE_FAMILY(tosa_layout);
