// Ops of the tensor dialect that ask for a shape, or make one from others.
#include "dialects/tensor/element_region.h"
#include "dialects/tensor/generate.h"

#include <math.h>

static bool check_tensor(Check *check, const Value *value) {
  return check_kind(check, value, TYPE_TENSOR, NULL);
}

// dim

static bool shape_dim(Check *check, const Op *op) {
  TRY(check_tensor(check, op->operands.at[0]));
  REQUIRE(type_rank(operand_type(op, 0)) > 0, DIAG_SHAPE, NULL,
          "%s: expected a rank of at least 1, got 0", check_value_text(check, op->operands.at[0]));
  return check_indices(check, values_slice(op->operands, 1, 2)) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static bool generate_dim(Gen *gen, Op *op) {
  // With static shapes alone the op is only a constant.
  if (gen->place.depth == 0)
    gen->place.features |= gen->palette->features & FEATURE_DYNAMIC;
  Value *tensor = gen_tensor(gen, (Want){.min_rank = 1}, 40);
  Dims shape = tensor->type->shape, order = gen_permutation(gen, shape.count);
  int dynamic = dims_find(dims_pick(shape, order), DYNAMIC);
  int64_t dim = order.at[dynamic >= 0 && gen_percent(gen, 85) ? dynamic : 0];
  op_add_operands(
      gen->module, op,
      VALUES(tensor, gen_percent(gen, 3) ? gen_small_index(gen) : gen_index_near(gen, dim)));
  return true;
}

static void evaluate_dim(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int64_t dim = eval_decide(eval, in[1], 0);
  if (dim < 0 || dim >= type_rank(in[0]->type))
    eval_stop(eval, DIAG_UNDEFINED, "the dimension %" PRId64 " is out of bounds", dim);
  eval_result(eval, op, 0, out)->lanes[0] =
      lane_from_int(ELEM_IDX, (uint64_t)in[0]->type->shape.at[dim]);
}

// rank

static bool shape_rank(Check *check, const Op *op) {
  return check_tensor(check, op->operands.at[0]) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static bool generate_rank(Gen *gen, Op *op) { return gen_tensor_operand(gen, op, (Want){0}); }

static void evaluate_rank(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  eval_result(eval, op, 0, out)->lanes[0] =
      lane_from_int(ELEM_IDX, (uint64_t)type_rank(in[0]->type));
}

// empty, splat and generate, whose last operands are the dynamic sizes

static int first_size_operand(const Op *op) { return op_is(op, "tensor.splat"); }

static bool shape_sized(Check *check, const Op *op) {
  int first = first_size_operand(op);
  TRY(result_type(op, 0) && check_tensor(check, op->results.at[0]));
  return check_operand_count(check, first + count_dynamic(result_type(op, 0)->shape), NULL) &&
         check_indices(check, values_slice(op->operands, first, op->operands.count));
}

static bool shape_splat(Check *check, const Op *op) {
  return shape_sized(check, op) &&
         check_equal(check, op->operands.at[0], type_scalar(check->arena, result_type(op, 0)->elem),
                     NULL);
}

static bool shape_generate(Check *check, const Op *op) {
  return shape_sized(check, op) && check_element_region(check, result_type(op, 0));
}

static bool generate_sized(Gen *gen, Op *op) {
  const Type *like = gen_type(gen, (Want){TYPE_TENSOR});
  Elem elem =
      first_size_operand(op) ? gen_operand(gen, op, (Want){TYPE_SCALAR})->type->elem : like->elem;
  Mixed sizes = gen_sizes(gen, type_rank(like));
  op_add_mixed(gen->module, op, NULL, &sizes);
  if (op->row->regions)
    gen_element_region(gen, op, type_rank(like), elem, 25);
  gen_result(gen, op, type_tensor(gen->arena, elem, sizes.numbers));
  return true;
}

// "The contents of the tensor are unspecified."
static void evaluate_empty(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  out[0] = eval_filled(eval, eval_sized_type(eval, op, in), FRESH_LANE);
}

static void evaluate_splat(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  out[0] = eval_filled(eval, eval_sized_type(eval, op, in + 1), in[0]->lanes[0]);
}

static void evaluate_generate(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Tensor *result = eval_new(eval, eval_sized_type(eval, op, in));
  FOR_EACH_INDEX (index, result->type->shape)
    *tensor_at(result, &index) = eval_element_region(eval, op, &index);
  out[0] = result;
}

static Value *reify_sized(Builder *builder, const Op *op, int result, int dim) {
  Mixed sizes = mixed_from_operands(op, first_size_operand(op), result_type(op, result)->shape);
  return mixed_build(builder, &sizes, dim);
}

static bool shape_yield(Check *check, const Op *op) {
  const Op *parent = op_parent(op);
  REQUIRE(op_is(parent, "tensor.generate") || op_is(parent, "tensor.pad"), DIAG_STRUCTURE, NULL,
          "expected to end a tensor.generate or tensor.pad");
  return true;
}

// cast and bitcast

static bool shape_cast(Check *check, const Op *op) {
  return check_result(check, 0, operand_type(op, 0), NULL);
}

static bool generate_cast(Gen *gen, Op *op) {
  Value *operand = gen_tensor_operand(gen, op, (Want){.min_rank = gen_percent(gen, 90)});
  Dims shape = operand->type->shape;
  for (int i = 0; i < shape.count; i++) {
    if (!gen_has(gen, FEATURE_DYNAMIC) || gen_percent(gen, 35))
      continue;
    int64_t size = shape.at[i] == DYNAMIC ? foresee_size(gen, operand, i) : DYNAMIC;
    // A guess is seldom right at run time, but passes must cope with it all the same.
    bool guess = size < 0 && shape.at[i] == DYNAMIC && gen_percent(gen, 10);
    shape.at[i] = guess ? gen_size(gen, false) : size < 0 ? DYNAMIC : size;
  }
  gen_result(gen, op, type_with_shape(gen->arena, operand->type, shape));
  return !dims_equal(shape, operand->type->shape) || gen_percent(gen, 25);
}

static Value *reify_like_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

static bool check_bitcast_elem(Check *check, const Value *value, int width) {
  Elem elem = value->type->elem;
  REQUIRE(elem.kind != ELEM_INDEX && elem.kind != ELEM_COMPLEX && elem.width == width,
          DIAG_ELEMENT_TYPE, NULL, "%s: expected integers or floats of %d bits, got %s",
          check_value_text(check, value), width, TYPE_TEXT(value->type));
  return true;
}

static bool shape_bitcast(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  return to && check_bitcast_elem(check, op->operands.at[0], from->elem.width) &&
         check_bitcast_elem(check, op->results.at[0], from->elem.width) &&
         check_result(check, 0, type_with_elem(check->arena, from, to->elem), NULL);
}

static bool generate_bitcast(Gen *gen, Op *op) {
  const Type *from = gen_tensor_operand(gen, op, (Want){0})->type;
  Elem elem = from->elem;
  for (int i = 0, seen = 0; i < gen->palette->elem_count; i++) {
    Elem other = gen->palette->elems[i];
    if (other.width == elem.width && elem_in(other, op->row->classes) && !gen_below(gen, ++seen))
      elem = other;
  }
  gen_result(gen, op, type_with_elem(gen->arena, from, elem));
  return true;
}

// Neither the bits of a NaN nor those of an inexact value are fixed.
static Lane bitcast_lane(const LaneCall *call) {
  bool is_nan = call->in.kind == ELEM_FLOAT && isnan(lane_real(call->in, call->a));
  return lane_degrade(call->a,
                      is_nan || call->a.state != LANE_EXACT ? LANE_UNSPECIFIED : LANE_EXACT);
}

static void evaluate_bitcast(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  map_lanes(eval, op, in, out, bitcast_lane);
}

// pad

static bool shape_pad(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0), *declared = result_type(op, 0);
  Dims low = op_dims(op, "static_low"), high = op_dims(op, "static_high"), shape = from->shape;
  TRY(check_tensor(check, op->operands.at[0]));
  TRY(check_count(check, "static_low", low, shape.count, NULL));
  TRY(check_count(check, "static_high", high, shape.count, NULL));
  TRY(check_mixed_operands(check, 1) && check_segments(check, mixed_segments(op)));
  for (int i = 0; i < shape.count; i++) {
    shape.at[i] = size_add(shape.at[i], size_add(low.at[i], high.at[i]));
    REQUIRE(shape.at[i] == DYNAMIC || shape.at[i] >= 0, DIAG_SHAPE, NULL,
            "dimension %d: expected a size of at least 0, got %" PRId64, i, shape.at[i]);
    // The result may be more static than inferred, and never less.
    if (declared && i < type_rank(declared))
      shape.at[i] = size_merge(shape.at[i], declared->shape.at[i]);
  }
  return check_element_region(check, from) &&
         check_result_exactly(check, 0, type_with_shape(check->arena, from, shape));
}

static void gen_push_padding(Gen *gen, Mixed *padding) {
  if (gen_percent(gen, gen_dynamic_percent(gen) / 2))
    mixed_push_value(padding, gen_small_index(gen));
  else
    gen_push_number(gen, padding, gen_percent(gen, 50) ? gen_between(gen, 1, 2) : 0,
                    gen_dynamic_percent(gen) / 2);
}

static bool generate_pad(Gen *gen, Op *op) {
  const Type *from = gen_tensor_operand(gen, op, (Want){.min_rank = gen_percent(gen, 95)})->type;
  Mixed low = {0}, high = {0};
  bool high_only = gen_percent(gen, 30);
  for (int i = 0; i < type_rank(from); i++) {
    if (high_only)
      dims_push(&low.numbers, 0);
    else
      gen_push_padding(gen, &low);
    gen_push_padding(gen, &high);
  }
  op_add_mixed(gen->module, op, "static_low", &low);
  op_add_mixed(gen->module, op, "static_high", &high);
  op_set_segments(gen->module, op, mixed_segments(op));
  if (gen_percent(gen, 15))
    op_set_attr(gen->module, op, "nofold", attr_unit(gen->arena));
  gen_element_region(gen, op, type_rank(from), from->elem, 80);
  return true;
}

static void evaluate_pad(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *source = *in++;
  Dims low = eval_mixed(eval, op, "static_low", &in);
  Dims high = eval_mixed(eval, op, "static_high", &in), shape = source->type->shape;
  for (int i = 0; i < shape.count; i++) {
    if (low.at[i] < 0 || high.at[i] < 0)
      eval_stop(eval, DIAG_UNSUPPORTED, "negative padding has no documented meaning");
    shape.at[i] += low.at[i] + high.at[i];
  }
  Tensor *result = eval_new(eval, type_with_shape(eval->arena, source->type, shape));
  FOR_EACH_INDEX (index, shape) {
    Dims inner = index;
    for (int i = 0; i < inner.count; i++)
      inner.at[i] -= low.at[i];
    *tensor_at(result, &index) = index_in_bounds(&source->type->shape, &inner)
                                     ? *tensor_at(source, &inner)
                                     : eval_element_region(eval, op, &index);
  }
  out[0] = result;
}

static Value *build_sum(Builder *builder, Value *a, Value *b) {
  return build_op(builder, "arith.addi", VALUES(a, b), a->type);
}

static Value *reify_pad(Builder *builder, const Op *op, int result, int dim) {
  Mixed low = op_mixed(op, "static_low"), high = op_mixed(op, "static_high");
  Value *size = reify_like_operand(builder, op, result, dim);
  size = build_sum(builder, size, mixed_build(builder, &low, dim));
  return build_sum(builder, size, mixed_build(builder, &high, dim));
}

// concat

static bool shape_concat(Check *check, const Op *op) {
  const Type *first = operand_type(op, 0);
  int64_t dim = op_int(op, "dim"), total = 0;
  Dims shape = first->shape;
  TRY(check_below(check, "dim", DIMS(dim), shape.count, NULL));
  shape.at[dim] = DYNAMIC;
  for (int i = 0; i < op->operands.count; i++) {
    const Value *operand = op->operands.at[i];
    TRY(check_elem(check, operand, first->elem, NULL) && check_shape(check, operand, shape, NULL));
    total = size_add(total, operand->type->shape.at[dim]);
    for (int j = 0; j < shape.count; j++)
      shape.at[j] = j == dim ? DYNAMIC : size_merge(shape.at[j], operand->type->shape.at[j]);
  }
  shape.at[dim] = total;
  return check_result(check, 0, type_with_shape(check->arena, first, shape), NULL);
}

static bool generate_concat(Gen *gen, Op *op) {
  Value *first = gen_tensor_operand(gen, op, (Want){.min_rank = 1});
  int dim = gen_below(gen, type_rank(first->type));
  op_set_int(gen->module, op, "dim", dim);
  for (int more = gen_percent(gen, 90) ? gen_between(gen, 1, 2) : 0; more > 0; more--) {
    if (gen_percent(gen, 25)) {
      op_add_operand(gen->module, op, first);
      continue;
    }
    Mixed sizes = {0};
    for (int i = 0; i < type_rank(first->type); i++) {
      int64_t size = foresee_size(gen, first, i);
      if (i == dim)
        gen_push_size(gen, &sizes);
      else if (size >= 0)
        gen_push_number(gen, &sizes, size, gen_dynamic_percent(gen) / 2);
      else
        mixed_push_value(&sizes, build_size(&gen->place.builder, first, i));
    }
    op_add_operand(gen->module, op, gen_sized_tensor(gen, first->type->elem, &sizes, false));
  }
  if (gen_percent(gen, gen_dynamic_percent(gen) / 2))
    gen_result(
        gen, op,
        type_with_shape(gen->arena, first->type, dims_filled(type_rank(first->type), DYNAMIC)));
  return true;
}

static void evaluate_concat(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  copy_concatenated(eval_result(eval, op, 0, out), in, op->operands.count, (int)op_int(op, "dim"));
}

static Value *reify_concat(Builder *builder, const Op *op, int result, int dim) {
  Value *size = reify_like_operand(builder, op, result, dim);
  for (int i = 1; dim == op_int(op, "dim") && i < op->operands.count; i++)
    size = build_sum(builder, size, build_size(builder, op->operands.at[i], dim));
  return size;
}

#define SIZED_ROW(op_name)                                                                         \
  TENSOR_ROW(op_name), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,                \
                       .generate = generate_sized, .reify = reify_sized
#define CAST_ROW(op_name)                                                                          \
  TENSOR_ROW(op_name), .operands = 1, .kinds = TYPE_TENSOR,                                        \
                       .syntax = " {%}{attrs} : {type0} to {result}", .reify = reify_like_operand

static const OpRow rows[] = {
    {TENSOR_ROW("tensor.dim"), .traits = OP_GIVES_SIZE | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = 2, .syntax = "{attrs} {%}, {%} : {type0}{infer}", .shape = shape_dim,
     .generate = generate_dim, .weight = 70, .evaluate = evaluate_dim},
    {TENSOR_ROW("tensor.rank"), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = 1, .syntax = " {%}{attrs} : {type0}{infer}", .shape = shape_rank,
     .generate = generate_rank, .weight = 2, .evaluate = evaluate_rank},
    {SIZED_ROW("tensor.empty"), .operands = AT_LEAST(0), .syntax = "({%*}){attrs} : {result}",
     .shape = shape_sized, .evaluate = evaluate_empty},
    {SIZED_ROW("tensor.splat"), .operands = AT_LEAST(1),
     .syntax = " {%}{if}[{%*}]{end}{attrs} : {result}", .shape = shape_splat,
     .evaluate = evaluate_splat},
    {SIZED_ROW("tensor.generate"), .operands = AT_LEAST(0), .regions = 1,
     .terminator = "tensor.yield", .syntax = "{if} {%*}{end} {region}{attrs} : {result}",
     .shape = shape_generate, .evaluate = evaluate_generate},
    {"tensor.yield", .traits = OP_TERMINATOR, .operands = 1, .syntax = " {%}{attrs} : {type0}",
     .shape = shape_yield},
    {CAST_ROW("tensor.cast"), .traits = OP_SPECULATABLE | OP_MOVES_DATA, .shape = shape_cast,
     .generate = generate_cast, .weight = 25, .evaluate = evaluate_reshape},
    {CAST_ROW("tensor.bitcast"), .traits = OP_SPECULATABLE | OP_TRACKS_LANES,
     .classes = CLASS_SIGNLESS | CLASS_UINT | CLASS_FLOAT, .shape = shape_bitcast,
     .generate = generate_bitcast, .weight = 5, .evaluate = evaluate_bitcast},
    {TENSOR_ROW("tensor.pad"), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = AT_LEAST(1), .regions = 1,
     .attrs = ATTRS({"static_low", SPEC_MIXED}, {"static_high", SPEC_MIXED},
                    {"nofold", SPEC_UNIT, OPTIONAL}),
     .terminator = "tensor.yield",
     .syntax = " {%}{if} nofold{$nofold}{end} low{$static_low} high{$static_high} {region}{attrs}"
               " : {type0} to {result}",
     .read = read_with_segments, .print = print_without_segments, .shape = shape_pad,
     .generate = generate_pad, .weight = 25, .evaluate = evaluate_pad, .reify = reify_pad},
    {TENSOR_ROW("tensor.concat"), .traits = OP_SPECULATABLE | OP_MOVES_DATA,
     .operands = AT_LEAST(1), .attrs = ATTRS({"dim", SPEC_INT}), .kinds = TYPE_TENSOR,
     .syntax = " dim({$dim}) {%*}{attrs} : {signature}", .shape = shape_concat,
     .generate = generate_concat, .weight = 20, .evaluate = evaluate_concat, .reify = reify_concat},
};

DEFINE_FAMILY(tensor_shape);
