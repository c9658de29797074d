// Ops of the tensor dialect that keep the elements in order and change the shape.
#include "dialects/tensor/reshape.h"
#include "dialects/tensor/generate.h"

// expand_shape and collapse_shape

Dims group_of(const Op *op, int i) { return attr_dims(op_attr(op, "reassociation")->items[i]); }

Dims collapsed_shape(const Op *op, Dims expanded) {
  Dims shape = {0};
  for (int i = 0; i < op_attr(op, "reassociation")->count; i++)
    dims_push(&shape, dims_product(dims_pick(expanded, group_of(op, i))));
  return shape;
}

bool check_reassociation(Check *check, const Op *op, Dims expanded) {
  const Attr *groups = op_attr(op, "reassociation");
  Dims all = {0};
  for (int i = 0; i < groups->count; i++) {
    const Attr *group = groups->items[i];
    REQUIRE(group->kind == ATTR_LIST && group->count && attr_is_int_sequence(group),
            DIAG_INVALID_ATTRIBUTE, NULL, "reassociation: expected lists of dimensions, got %s",
            attr_text(check->arena, group));
    all = dims_concat(all, group_of(op, i));
  }
  if (!groups->count) {
    REQUIRE(shapes_compatible(expanded, dims_filled(expanded.count, 1)), tolerated_mismatch(check),
            NULL, "expected sizes of 1 opposite rank 0, got %s", DIMS_TEXT(expanded));
    return true;
  }
  REQUIRE(dims_equal(all, dims_range(0, expanded.count)), DIAG_INVALID_ATTRIBUTE, NULL,
          "reassociation: expected each of %d dimensions in order, got %s", expanded.count,
          attr_text(check->arena, groups));
  return true;
}

void set_reassociation(Gen *gen, Op *op, Dims lengths) {
  const Attr **groups = NEW_ARRAY(gen->arena, const Attr *, lengths.count);
  for (int64_t i = 0, start = 0; i < lengths.count; start += lengths.at[i++])
    groups[i] = attr_int_list(gen->arena, dims_range(start, start + lengths.at[i]));
  op_set_attr(gen->module, op, "reassociation", attr_list(gen->arena, groups, lengths.count));
}

// Takes over the groups of the inverse op that made the operand, now and then.
static const Op *gen_undo(Gen *gen, Op *op, const char *inverse) {
  const Op *earlier = op->operands.at[0]->op;
  if (!op_is(earlier, inverse) || !gen_percent(gen, 40))
    return NULL;
  op_set_attr(gen->module, op, "reassociation", op_attr(earlier, "reassociation"));
  return earlier;
}

static bool shape_collapse(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  return check_reassociation(check, op, from->shape) &&
         check_result_exactly(
             check, 0, type_with_shape(check->arena, from, collapsed_shape(op, from->shape)));
}

static bool generate_collapse(Gen *gen, Op *op) {
  Want want = {.min_rank = gen_percent(gen, 85) ? 2 : 0};
  Dims shape = gen_tensor_operand(gen, op, want)->type->shape, lengths = {0};
  if (gen_undo(gen, op, "tensor.expand_shape"))
    return true;
  bool to_rank_0 = dims_product(shape) == 1 && gen_percent(gen, 50);
  for (int i = 0; i < shape.count && !to_rank_0; i++) {
    if (i == 0 || gen_percent(gen, 35))
      dims_push(&lengths, 0);
    lengths.at[lengths.count - 1]++;
  }
  set_reassociation(gen, op, lengths);
  return true;
}

static Value *reify_collapse(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Dims group = group_of(op, dim);
  Value *size = build_size(builder, op->operands.at[0], (int)group.at[0]);
  for (int i = 1; i < group.count; i++) {
    Value *factor = build_size(builder, op->operands.at[0], (int)group.at[i]);
    size = build_op(builder, "arith.muli", VALUES(size, factor), size->type);
  }
  return size;
}

static bool shape_expand(Check *check, const Op *op) {
  const Value *source = op->operands.at[0];
  TRY(check_kind(check, source, TYPE_TENSOR, NULL) && check_mixed_operands(check, 1));
  Dims sizes = op_dims(op, "static_output_shape");
  const Type *declared = result_type(op, 0);
  TRY(!declared || check_count(check, "static_output_shape", sizes, type_rank(declared), NULL));
  bool fits = !declared || shapes_compatible(sizes, declared->shape);
  for (int i = 0; i < sizes.count; i++)
    fits &= sizes.at[i] == DYNAMIC || sizes.at[i] >= 0;
  REQUIRE(fits, tolerated_mismatch(check), NULL,
          "static_output_shape: expected the result's sizes, got %s", DIMS_TEXT(sizes));
  TRY(check_result(check, 0, type_with_shape(check->arena, source->type, sizes), NULL));
  Dims shape = result_type(op, 0)->shape;
  return check_reassociation(check, op, shape) &&
         check_equal(check, source,
                     type_with_shape(check->arena, source->type, collapsed_shape(op, shape)), NULL);
}

// Appends `count` sizes whose product is that of the dimension, dynamic just if that is.
static void gen_push_factors(Gen *gen, Mixed *sizes, Value *source, int dim, int count) {
  int64_t size = foresee_size(gen, source, dim);
  bool dynamic = source->type->shape.at[dim] == DYNAMIC;
  Dims factors = gen_factors(gen, size < 0 ? 1 : size, count);
  int carrier = dynamic ? gen_below(gen, count) : -1;
  for (int i = 0; i < count; i++) {
    if (i == carrier && size < 0)
      mixed_push_value(sizes, build_size(&gen->place.builder, source, dim));
    else
      gen_push_number(gen, sizes, factors.at[i], i == carrier ? 100 : dynamic ? 35 : 0);
  }
}

static bool generate_expand(Gen *gen, Op *op) {
  Value *source = gen_tensor_operand(gen, op, (Want){.max_rank = 3});
  const Op *earlier = gen_undo(gen, op, "tensor.collapse_shape");
  Mixed sizes = {0};
  if (earlier) {
    sizes = mixed_shape_of(&gen->place.builder, earlier->operands.at[0]);
  } else {
    Dims lengths = {0};
    for (int i = 0; i < type_rank(source->type); i++) {
      dims_push(&lengths, gen_percent(gen, 60) ? 2 + gen_percent(gen, 20) : 1);
      gen_push_factors(gen, &sizes, source, i, (int)lengths.at[i]);
    }
    if (!lengths.count)
      sizes = mixed_from_dims(dims_filled(gen_below(gen, 3), 1));
    set_reassociation(gen, op, lengths);
  }
  op_add_mixed(gen->module, op, "static_output_shape", &sizes);
  return true;
}

static Tensor *eval_reshaped(Eval *eval, const Tensor *source, Dims shape) {
  Tensor *result = eval_new(eval, type_with_shape(eval->arena, source->type, shape));
  if (result->count != source->count)
    eval_stop(eval, DIAG_UNDEFINED, "a %s cannot have the shape %s",
              type_text(eval->arena, source->type), dims_text(eval->arena, shape));
  memcpy(result->lanes, source->lanes, (size_t)result->count * sizeof(Lane));
  return result;
}

static void evaluate_expand(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *source = *in++;
  Dims shape = eval_mixed(eval, op, "static_output_shape", &in);
  out[0] = eval_reshaped(eval, source, shape);
  if (!dims_equal(collapsed_shape(op, shape), source->type->shape))
    eval_stop(eval, DIAG_UNDEFINED, "the groups of %s do not multiply to the sizes of a %s",
              dims_text(eval->arena, shape), type_text(eval->arena, source->type));
}

static Value *reify_expand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Mixed sizes = op_mixed(op, "static_output_shape");
  return mixed_build(builder, &sizes, dim);
}

// reshape

static bool shape_reshape(Check *check, const Op *op) {
  const Value *result = op->results.at[0], *shape = op->operands.at[1];
  TRY(result->type && check_elem(check, result, operand_type(op, 0)->elem, NULL));
  TRY(check_class(check, shape, CLASS_ARITH_INT, NULL) && check_static(check, shape, NULL));
  TRY(check_shape(check, shape, DIMS(type_rank(result->type)), NULL));
  int64_t expected = dims_product(operand_type(op, 0)->shape);
  int64_t actual = dims_product(result->type->shape);
  REQUIRE(size_compatible(expected, actual), DIAG_SHAPE, NULL,
          "%s: expected %" PRId64 " elements, got %" PRId64, check_value_text(check, result),
          expected, actual);
  return true;
}

// The operand's own sizes, in their order or another.
static Value *gen_shuffled_shape(Gen *gen, Value *source, Dims *shape) {
  int rank = type_rank(source->type);
  Dims order = gen_percent(gen, 50) ? gen_permutation(gen, rank) : dims_range(0, rank);
  Values sizes = {0};
  for (int i = 0; i < rank; i++)
    values_push(gen->arena, &sizes, build_size(&gen->place.builder, source, (int)order.at[i]));
  *shape = dims_pick(source->type->shape, order);
  return build_op(&gen->place.builder, "tensor.from_elements", sizes,
                  type_tensor(gen->arena, ELEM_IDX, DIMS(rank)));
}

static bool generate_reshape(Gen *gen, Op *op) {
  Value *source = gen_tensor_operand(gen, op, (Want){0}), *sizes;
  int64_t count = dims_product(source->type->shape);
  Dims shape;
  if (count == DYNAMIC || (type_rank(source->type) && gen_percent(gen, 25))) {
    sizes = gen_shuffled_shape(gen, source, &shape);
  } else {
    shape = gen_factors(gen, count, gen_between(gen, count != 1, 3));
    sizes = gen_constant_dims(gen, gen_percent(gen, 40) ? ELEM_I(32) : ELEM_IDX, shape);
  }
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = gen_percent(gen, gen_dynamic_percent(gen)) ? DYNAMIC : shape.at[i];
  op_add_operand(gen->module, op, sizes);
  gen_result(gen, op, type_with_shape(gen->arena, source->type, shape));
  return true;
}

static void evaluate_reshape_to(Eval *eval, const Op *op, const Tensor *const *in,
                                const Tensor **out) {
  (void)op;
  out[0] = eval_reshaped(eval, in[0], eval_decide_dims(eval, in[1]));
}

static Value *reify_reshape(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Value *size = build_op(builder, "tensor.extract",
                         VALUES(op->operands.at[1], build_index(builder, dim)), NULL);
  if (type_is_scalar(size->type, CLASS_INDEX))
    return size;
  return build_op(builder, "arith.index_cast", VALUES(size), type_scalar(builder->arena, ELEM_IDX));
}

static const OpRow rows[] = {
    {TENSOR_ROW("tensor.collapse_shape"), .traits = OP_SPECULATABLE | OP_MOVES_DATA, .operands = 1,
     .attrs = ATTRS({"reassociation", SPEC_LIST}), .kinds = TYPE_TENSOR,
     .syntax = " {%} {$reassociation}{attrs} : {type0} into {result}", .shape = shape_collapse,
     .generate = generate_collapse, .weight = 25, .evaluate = evaluate_reshape,
     .reify = reify_collapse},
    {TENSOR_ROW("tensor.expand_shape"), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = AT_LEAST(1),
     .attrs = ATTRS({"reassociation", SPEC_LIST}, {"static_output_shape", SPEC_MIXED}),
     .syntax = " {%} {$reassociation} output_shape {$static_output_shape}{attrs}"
               " : {type0} into {result}",
     .shape = shape_expand, .generate = generate_expand, .weight = 25, .evaluate = evaluate_expand,
     .reify = reify_expand},
    {TENSOR_ROW("tensor.reshape"), .traits = OP_SPECULATABLE | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = 2, .kinds = TYPE_TENSOR, .syntax = " {%}({%}){attrs} : {signature}",
     .shape = shape_reshape, .generate = generate_reshape, .weight = 8,
     .evaluate = evaluate_reshape_to, .reify = reify_reshape},
};

DEFINE_FAMILY(tensor_reshape);
