// StableHLO ops that take or give sizes as values.
#include "dialects/stablehlo/extents.h"

static Dims no_sources(int count) { return dims_filled(count, -1); }

static void add_extents(Gen *gen, Op *op, Dims extents, Value *tensor, Dims sources) {
  op_add_operand(gen->module, op, gen_extents(gen, extents, tensor, sources));
}

// For ops whose last operand is the result's shape. `*shape` gets all that is known of it.
static bool check_output_shape(Check *check, const char *kind_constraint,
                               const char *count_constraint, Dims *shape) {
  const Op *op = check->op;
  const Type *result = result_type(op, 0);
  int last = op->operands.count - 1;
  TRY(check_extents(check, last, type_rank(result), kind_constraint, count_constraint));
  if (!constant_extents(op->operands.at[last], shape)) {
    *shape = result->shape;
    return true;
  }
  TRY(check_at_least(check, "the output shape", *shape, 0, NULL));
  return check_result(check, 0, type_with_shape(check->arena, result, *shape), NULL);
}

static Tensor *eval_output(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims shape = eval_extents(eval, in[op->operands.count - 1]);
  Tensor *result = eval_new(eval, type_with_shape(eval->arena, result_type(op, 0), shape));
  out[0] = result;
  return result;
}

static Value *reify_output_shape(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_extent(builder, op->operands.at[op->operands.count - 1], dim);
}

// dynamic_reshape

static bool shape_dynamic_reshape(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims shape;
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, op->results.at[0], from->elem, "C1"));
  TRY(check_output_shape(check, "I2", "C4", &shape));
  REQUIRE(size_compatible(dims_product(from->shape), dims_product(shape)), DIAG_SHAPE, "C2",
          "expected a shape with the %" PRId64 " elements of the operand, got %s",
          dims_product(from->shape), DIMS_TEXT(shape));
  return true;
}

static bool generate_dynamic_reshape(Gen *gen, Op *op) {
  Value *operand = gen_operand(gen, op, (Want){0});
  // Each dynamic size is kept whole, and the static ones are factored anew.
  Dims from = operand->type->shape, sources = {0};
  int64_t count = 1;
  for (int i = 0; i < from.count; i++) {
    if (from.at[i] == DYNAMIC)
      dims_push(&sources, i);
    else
      count *= from.at[i];
  }
  Dims factors = gen_factors(gen, count, gen_between(gen, count != 1, 3));
  Dims order = gen_permutation(gen, sources.count + factors.count);
  Dims shape = dims_pick(dims_concat(dims_filled(sources.count, DYNAMIC), factors), order);
  add_extents(gen, op, shape, operand,
              dims_pick(dims_concat(sources, no_sources(factors.count)), order));
  return gen_hidden_result(gen, op, operand->type->elem, shape);
}

static void evaluate_dynamic_reshape(Eval *eval, const Op *op, const Tensor *const *in,
                                     const Tensor **out) {
  Tensor *result = eval_output(eval, op, in, out);
  if (result->count != in[0]->count)
    eval_stop(eval, DIAG_UNDEFINED, "the operand and the result differ in size");
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = in[0]->lanes[i];
}

// dynamic_broadcast_in_dim

static const char EXPANDING[] = "known_expanding_dimensions";
static const char NONEXPANDING[] = "known_nonexpanding_dimensions";

static bool shape_dynamic_broadcast(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims shape, expanding = op_dims(op, EXPANDING), nonexpanding = op_dims(op, NONEXPANDING);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, op->results.at[0], from->elem, "C1"));
  TRY(check_output_shape(check, "I2", "C7", &shape));
  TRY(check_broadcast(check, from->shape,
                      type_is_static(from) ? shape : result_type(op, 0)->shape));
  TRY(check_unique(check, "the known dimensions", dims_concat(expanding, nonexpanding), "C8"));
  TRY(check_below(check, EXPANDING, expanding, type_rank(from), "C9"));
  return check_below(check, NONEXPANDING, nonexpanding, type_rank(from), "C10");
}

static bool generate_dynamic_broadcast(Gen *gen, Op *op) {
  Value *operand = gen_operand(gen, op, (Want){.max_rank = 3});
  Dims from = operand->type->shape, shape = gen_broadcast(gen, op, from);
  Dims dimensions = op_dims(op, "broadcast_dimensions"), sources = no_sources(shape.count);
  Dims expanding = {0}, nonexpanding = {0};
  for (int i = 0; i < from.count; i++) {
    sources.at[dimensions.at[i]] = i;
    if (gen_percent(gen, 75))
      dims_push(from.at[i] == shape.at[dimensions.at[i]] ? &nonexpanding : &expanding, i);
  }
  if (gen_percent(gen, 30))
    op_set_dims(gen->module, op, EXPANDING, expanding);
  if (gen_percent(gen, 30))
    op_set_dims(gen->module, op, NONEXPANDING, nonexpanding);
  add_extents(gen, op, shape, operand, sources);
  return gen_hidden_result(gen, op, operand->type->elem, shape);
}

static void evaluate_dynamic_broadcast(Eval *eval, const Op *op, const Tensor *const *in,
                                       const Tensor **out) {
  Tensor *result = eval_output(eval, op, in, out);
  Dims dimensions = op_dims(op, "broadcast_dimensions");
  for (int i = 0; i < dimensions.count; i++) {
    int64_t from = in[0]->type->shape.at[i], to = result->type->shape.at[dimensions.at[i]];
    bool may_expand = from == 1 && !dims_contain(op_dims(op, NONEXPANDING), i);
    bool may_stay = from == 1 || !dims_contain(op_dims(op, EXPANDING), i);
    if (!(from == to ? may_stay : may_expand))
      eval_stop(eval, DIAG_UNDEFINED, "dimension %d may not go from %" PRId64 " to %" PRId64, i,
                from, to);
  }
  copy_broadcast(result, in[0], dimensions);
}

// dynamic_iota

static bool shape_dynamic_iota(Check *check, const Op *op) {
  Dims shape;
  return check_class(check, op->results.at[0], CLASS_NUMBER, NULL) &&
         check_output_shape(check, "I1", "C2", &shape) &&
         check_dimension(check, "iota_dimension", shape.count, "C1");
}

static bool generate_dynamic_iota(Gen *gen, Op *op) {
  const Type *type = gen_iota(gen, op);
  Value *like = NULL;
  if (gen_percent(gen, 40)) {
    like = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .min_rank = type_rank(type)});
    type = type_with_shape(gen->arena, type, like->type->shape);
  }
  add_extents(gen, op, type->shape, like, dims_range(0, type_rank(type)));
  return gen_hidden_result(gen, op, type->elem, type->shape);
}

static void evaluate_dynamic_iota(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  fill_iota(eval_output(eval, op, in, out), (int)op_int(op, "iota_dimension"));
}

// dynamic_pad and real_dynamic_slice, whose last three operands are extents of one type

static bool check_three_extents(Check *check, const char *const *kind_constraints,
                                const char *count_constraint) {
  const Op *op = check->op;
  int first = op->operands.count - 3;
  for (int i = 0; i < 3; i++) {
    TRY(check_extents(check, first + i, type_rank(operand_type(op, 0)),
                      kind_constraints ? kind_constraints[i] : NULL, count_constraint));
    TRY(check_equal(check, op->operands.at[first + i], operand_type(op, first), NULL));
  }
  return true;
}

static void add_three_extents(Gen *gen, Op *op, Dims a, Dims b, Dims c) {
  const Dims lists[] = {a, b, c};
  Value *operand = op->operands.at[0];
  bool computed = a.count && gen_percent(gen, 25);
  Elem elem = computed ? ELEM_I(32) : gen_index_elem(gen, dims_concat(a, dims_concat(b, c)));
  for (int i = 0; i < 3; i++)
    op_add_operand(gen->module, op,
                   computed && gen_percent(gen, 60)
                       ? build_extents(&gen->place.builder, lists[i], operand, no_sources(a.count))
                       : gen_constant_dims(gen, elem, lists[i]));
}

// Stops the run with the message of a rule that failed on run-time values.
static void eval_require(Eval *eval, const Check *check, bool passed) {
  if (!passed)
    eval_stop(eval, DIAG_UNDEFINED, "at run time, %s", check->diag->message);
}

static bool shape_dynamic_pad(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0), *padded;
  Value *const *operands = op->operands.at;
  Padding padding;
  TRY(check_padding_value(check));
  TRY(check_three_extents(check, CASES("I3", "I4", "I5"), "C2"));
  TRY(check_elem(check, op->results.at[0], from->elem, "C1"));
  TRY(check_rank(check, op->results.at[0], type_rank(from), "C4"));
  if (!constant_extents(operands[4], &padding.interior))
    return true;
  TRY(check_at_least(check, "interior_padding", padding.interior, 0, "C3"));
  if (!type_is_static(from) || !type_is_static(result_type(op, 0)) ||
      !constant_extents(operands[2], &padding.low) || !constant_extents(operands[3], &padding.high))
    return true;
  return check_padding(check, &padding, &padded) && check_result(check, 0, padded, "C4");
}

static bool generate_dynamic_pad(Gen *gen, Op *op) {
  Padding padding = gen_padding(gen, op);
  const Type *from = operand_type(op, 0);
  add_three_extents(gen, op, padding.low, padding.high, padding.interior);
  return gen_hidden_result(gen, op, from->elem, padded_shape(from->shape, &padding));
}

static void evaluate_dynamic_pad(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  Padding padding = {eval_extents(eval, in[2]), eval_extents(eval, in[3]),
                     eval_extents(eval, in[4])};
  Check check = {eval->module, eval->arena, op, .diag = &(Diag){0}};
  const Type *type = NULL;
  eval_require(eval, &check, check_padding(&check, &padding, &type));
  out[0] = eval_padded(eval, in, &padding, type);
}

static Value *reify_dynamic_pad(Builder *builder, const Op *op, int result, int dim) {
  Value *size = reify_like_operand(builder, op, result, dim);
  Value *low = build_extent(builder, op->operands.at[2], dim);
  Value *high = build_extent(builder, op->operands.at[3], dim);
  Value *interior = build_extent(builder, op->operands.at[4], dim);
  return build_padded_size(builder, size, build_index_op(builder, "arith.addi", low, high),
                           interior);
}

static bool shape_real_dynamic_slice(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  return check_class(check, op->operands.at[0], CLASS_HLO, NULL) &&
         check_three_extents(check, NULL, NULL) &&
         check_elem(check, op->results.at[0], from->elem, NULL) &&
         check_rank(check, op->results.at[0], type_rank(from), NULL);
}

// `start + size` as the limit is the form that becomes a dynamic_slice.
static void restate_limit(Gen *gen, Op *op, const SliceRanges *ranges) {
  Value *start = op->operands.at[1];
  Dims lengths = ranges->limit;
  for (int i = 0; i < lengths.count; i++)
    lengths.at[i] -= ranges->start.at[i];
  op_erase(op->operands.at[2]->op);
  Value *sizes = gen_constant_dims(gen, start->type->elem, lengths);
  op->operands.at[2] =
      build_op(&gen->place.builder, "stablehlo.add", VALUES(start, sizes), start->type);
}

static bool generate_real_dynamic_slice(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.min_rank = 1});
  SliceRanges ranges = gen_slice(gen, operand);
  add_three_extents(gen, op, ranges.start, ranges.limit, ranges.stride);
  if (value_constant(op->operands.at[2]) && gen_percent(gen, 40))
    restate_limit(gen, op, &ranges);
  return gen_hidden_result(gen, op, operand->type->elem, sliced_shape(&ranges));
}

static void evaluate_real_dynamic_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                        const Tensor **out) {
  SliceRanges ranges = {eval_extents(eval, in[1]), eval_extents(eval, in[2]),
                        eval_extents(eval, in[3])};
  Check check = {eval->module, eval->arena, op, .diag = &(Diag){0}};
  Dims shape = {0};
  eval_require(eval, &check, check_slice(&check, &ranges, &shape));
  Tensor *result = eval_new(eval, type_with_shape(eval->arena, in[0]->type, shape));
  copy_window(result, (Window){0}, in[0], (Window){ranges.start, ranges.stride}, shape);
  out[0] = result;
}

static Value *reify_real_dynamic_slice(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Value *start = build_extent(builder, op->operands.at[1], dim);
  Value *limit = build_extent(builder, op->operands.at[2], dim);
  Value *stride = build_extent(builder, op->operands.at[3], dim);
  return build_index_op(builder, "arith.ceildivsi",
                        build_index_op(builder, "arith.subi", limit, start), stride);
}

// get_dimension_size and set_dimension_size

static bool shape_get_dimension_size(Check *check, const Op *op) {
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_dimension(check, "dimension", type_rank(operand_type(op, 0)), "C1"));
  return check_result(check, 0, type_tensor(check->arena, ELEM_I(32), (Dims){0}), NULL);
}

static bool generate_get_dimension_size(Gen *gen, Op *op) {
  const Type *from = gen_operand(gen, op, (Want){.min_rank = 1})->type;
  op_set_int(gen->module, op, "dimension", gen_below(gen, type_rank(from)));
  return true;
}

static void evaluate_get_dimension_size(Eval *eval, const Op *op, const Tensor *const *in,
                                        const Tensor **out) {
  eval_result(eval, op, 0, out)->lanes[0] =
      lane_from_int(ELEM_I(32), (uint64_t)in[0]->type->shape.at[op_int(op, "dimension")]);
}

// The most that the dimension can hold, or DYNAMIC.
static int64_t capacity(const Type *type, int dim) {
  return size_merge(type->shape.at[dim], type_bounds(type).at[dim]);
}

static bool shape_set_dimension_size(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, NULL));
  TRY(check_equal(check, op->operands.at[1], type_tensor(check->arena, ELEM_I(32), (Dims){0}),
                  NULL));
  TRY(check_dimension(check, "dimension", type_rank(from), NULL));
  int dim = (int)op_int(op, "dimension");
  Dims shape = from->shape, bounds = type_bounds(from), size;
  bounds.at[dim] = capacity(from, dim);
  bool full = constant_extents(op->operands.at[1], &size) && size.at[0] == bounds.at[dim];
  shape.at[dim] = full ? bounds.at[dim] : DYNAMIC;
  const Type *type = type_with_shape(check->arena, from, shape);
  return check_result(check, 0, type_with_bounds(check->arena, type, bounds), NULL);
}

static bool generate_set_dimension_size(Gen *gen, Op *op) {
  Value *operand = gen_operand(gen, op, (Want){.min_rank = 1});
  int dim = gen_below(gen, type_rank(operand->type));
  int64_t most = gen_least_shape(gen, operand).at[dim];
  bool bounded = gen_has(gen, FEATURE_BOUNDS) && gen_has(gen, FEATURE_DYNAMIC);
  // Only the full size of a static dimension leaves the result without a bound.
  TRY(bounded || operand->type->shape.at[dim] != DYNAMIC);
  const Type *scalar = type_tensor(gen->arena, ELEM_I(32), (Dims){0});
  op_add_operand(gen->module, op,
                 bounded && gen_percent(gen, 25)
                     ? build_dimension_size(&gen->place.builder, operand, dim)
                     : gen_splat(gen, scalar, (double)(bounded ? gen_part_size(gen, most) : most)));
  op_set_int(gen->module, op, "dimension", dim);
  return true;
}

static void evaluate_set_dimension_size(Eval *eval, const Op *op, const Tensor *const *in,
                                        const Tensor **out) {
  int dim = (int)op_int(op, "dimension");
  Dims shape = in[0]->type->shape;
  int64_t most = size_merge(capacity(operand_type(op, 0), dim), shape.at[dim]);
  shape.at[dim] = eval_decide(eval, in[1], 0);
  if (shape.at[dim] > most)
    eval_stop(eval, DIAG_UNDEFINED, "the size is past the bound of %" PRId64, most);
  // A dimension that grows within its bound shows whatever the buffer held.
  Tensor *result = eval_filled(eval, type_with_shape(eval->arena, in[0]->type, shape),
                               (Lane){.state = LANE_UNSPECIFIED});
  copy_window(result, (Window){0}, in[0], (Window){0}, shape);
  out[0] = result;
}

static Value *reify_set_dimension_size(Builder *builder, const Op *op, int result, int dim) {
  return dim == op_int(op, "dimension") ? build_extent(builder, op->operands.at[1], 0)
                                        : reify_like_operand(builder, op, result, dim);
}

#define PLAIN_SYNTAX " {%*}{attrs} : {signature}"

#define SIZED_ROW(op_name, operand_count)                                                          \
  HLO_ROW(op_name), .traits = OP_MOVES_DATA | OP_TAKES_SIZES, .operands = (operand_count),         \
                    .results = 1, .classes = CLASS_HLO

static const OpRow rows[] = {
    {SIZED_ROW("stablehlo.dynamic_reshape", 2), .syntax = PLAIN_SYNTAX,
     .shape = shape_dynamic_reshape, .generate = generate_dynamic_reshape,
     .evaluate = evaluate_dynamic_reshape, .reify = reify_output_shape},
    {SIZED_ROW("stablehlo.dynamic_broadcast_in_dim", 2),
     .attrs = ATTRS({"broadcast_dimensions", SPEC_DIMS}, {EXPANDING, SPEC_DIMS, OPTIONAL},
                    {NONEXPANDING, SPEC_DIMS, OPTIONAL}),
     .syntax = " {%*}, dims = {$broadcast_dimensions}{attrs} : {signature}",
     .shape = shape_dynamic_broadcast, .generate = generate_dynamic_broadcast, .weight = 14,
     .evaluate = evaluate_dynamic_broadcast, .reify = reify_output_shape},
    {SIZED_ROW("stablehlo.dynamic_iota", 1), .attrs = ATTRS({"iota_dimension", SPEC_INT}),
     .syntax = " {%}, dim = {$iota_dimension}{attrs} : {signature}", .shape = shape_dynamic_iota,
     .generate = generate_dynamic_iota, .weight = 7, .evaluate = evaluate_dynamic_iota,
     .reify = reify_output_shape},
    {SIZED_ROW("stablehlo.dynamic_pad", 5), .syntax = PLAIN_SYNTAX, .shape = shape_dynamic_pad,
     .generate = generate_dynamic_pad, .weight = 7, .evaluate = evaluate_dynamic_pad,
     .reify = reify_dynamic_pad},
    {SIZED_ROW("stablehlo.real_dynamic_slice", 4), .syntax = PLAIN_SYNTAX,
     .shape = shape_real_dynamic_slice, .generate = generate_real_dynamic_slice, .weight = 7,
     .evaluate = evaluate_real_dynamic_slice, .reify = reify_real_dynamic_slice},
    {MOVE_ROW("stablehlo.get_dimension_size", 1), .attrs = ATTRS({"dimension", SPEC_INT}),
     .syntax = " {%}, dim = {$dimension}{attrs} : {signature}", .shape = shape_get_dimension_size,
     .generate = generate_get_dimension_size, .weight = 7, .evaluate = evaluate_get_dimension_size},
    {HLO_ROW("stablehlo.set_dimension_size"), .traits = OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = 2, .results = 1, .classes = CLASS_HLO, .attrs = ATTRS({"dimension", SPEC_INT}),
     .syntax = " {%*}, dim = {$dimension}{attrs} : {signature}", .shape = shape_set_dimension_size,
     .generate = generate_set_dimension_size, .weight = 5, .evaluate = evaluate_set_dimension_size,
     .reify = reify_set_dimension_size},
};

DEFINE_FAMILY(hlo_dynamic);
