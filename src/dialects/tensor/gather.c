// tensor.gather and tensor.scatter, which move whole slices to or from a list of coordinates.
#include "dialects/tensor/generate.h"

// The operand that the coordinates point into. They follow it.
static int whole_operand(const Op *op) { return op->operands.count - 2; }

static Dims indexed_dims(const Op *op) { return op_dims(op, op->row->attrs[0].name); }

// A dimension for each of the list of coordinates, and then those of one slice.
static Dims slices_shape(Dims whole, Dims coordinates, Dims indexed, bool rank_reduced) {
  Dims shape = dims_slice(coordinates, 0, coordinates.count - 1);
  for (int i = 0; i < whole.count; i++)
    if (!rank_reduced || !dims_contain(indexed, i))
      dims_push(&shape, dims_contain(indexed, i) ? 1 : whole.at[i]);
  return shape;
}

static bool check_slices(Check *check, const Op *op, const Value *slices) {
  const Type *whole = operand_type(op, whole_operand(op));
  const Value *coordinates = op->operands.at[whole_operand(op) + 1];
  const char *name = op->row->attrs[0].name;
  Dims indexed = indexed_dims(op), list = coordinates->type->shape;
  TRY(slices->type && check_class(check, coordinates, CLASS_ARITH_INT, NULL));
  TRY(check_below(check, name, indexed, type_rank(whole), NULL));
  REQUIRE(indexed.count && dims_sorted(indexed) && dims_unique(indexed), DIAG_INVALID_ATTRIBUTE,
          NULL, "%s: expected some increasing values, got %s", name, DIMS_TEXT(indexed));
  REQUIRE(list.count && list.at[list.count - 1] == indexed.count, DIAG_SHAPE, NULL,
          "%s: expected a last size of %d, got %s", check_value_text(check, coordinates),
          indexed.count, TYPE_TEXT(coordinates->type));
  bool rank_reduced = type_rank(slices->type) < list.count - 1 + type_rank(whole);
  const Type *type =
      type_with_shape(check->arena, whole, slices_shape(whole->shape, list, indexed, rank_reduced));
  return whole_operand(op) == 0 ? check_result_exactly(check, 0, type)
                                : check_equal(check, slices, type, NULL);
}

static bool shape_gather(Check *check, const Op *op) {
  return check_slices(check, op, op->results.at[0]);
}

static bool shape_scatter(Check *check, const Op *op) {
  return check_slices(check, op, op->operands.at[0]) &&
         check_result_exactly(check, 0, operand_type(op, 1));
}

// Sets the attributes, and returns constant coordinates and the shape of their slices.
static Value *gen_coordinates(Gen *gen, Op *op, const Type *whole, bool unique, Dims *slices) {
  Dims indexed = gen_subset(gen, type_rank(whole), gen_between(gen, 1, 2), true);
  Dims ends = dims_pick(whole->shape, indexed);
  int64_t places = dims_product(ends), count = gen_between(gen, 1, places < 3 ? places : 3);
  Dims list = count == 1 && gen_percent(gen, 50) ? DIMS(ends.count) : DIMS(count, ends.count);
  Tensor *coordinates = tensor_new(
      gen->arena, type_tensor(gen->arena, gen_percent(gen, 30) ? ELEM_I(32) : ELEM_IDX, list));
  for (int64_t i = 0, start = gen_below(gen, places); i < count; i++) {
    int64_t place = unique ? start + i : gen_below(gen, places);
    for (int j = 0; j < ends.count; place /= ends.at[j++])
      coordinates->lanes[i * ends.count + j].bits = (uint64_t)(place % ends.at[j]);
  }
  op_set_dims(gen->module, op, op->row->attrs[0].name, indexed);
  op_set_attr(gen->module, op, "unique", unique ? attr_unit(gen->arena) : NULL);
  *slices = slices_shape(whole->shape, list, indexed, gen_percent(gen, 50));
  return gen_constant(gen, attr_from_tensor(gen->arena, coordinates));
}

static const Want indexable = {.min_rank = 1, .is_static = true, .nonempty = true};

static bool generate_gather(Gen *gen, Op *op) {
  const Type *whole = gen_tensor_operand(gen, op, indexable)->type;
  Dims slices;
  op_add_operand(gen->module, op, gen_coordinates(gen, op, whole, gen_percent(gen, 30), &slices));
  gen_result(gen, op, type_with_shape(gen->arena, whole, slices));
  return true;
}

static bool generate_scatter(Gen *gen, Op *op) {
  Value *whole = gen_tensor(gen, indexable, 20);
  Dims slices;
  Value *coordinates = gen_coordinates(gen, op, whole->type, true, &slices);
  gen_operand_of(gen, op, type_with_shape(gen->arena, whole->type, slices));
  op_add_operands(gen->module, op, VALUES(whole, coordinates));
  return true;
}

// Coordinates that are out of range, or that repeat under `unique`, are undefined behaviour.
static void move_slices(Eval *eval, const Op *op, const Tensor *whole, const Tensor *slices,
                        const Tensor *coordinates) {
  Dims indexed = indexed_dims(op), slice = whole->type->shape, ends = dims_pick(slice, indexed);
  for (int i = 0; i < indexed.count; i++)
    slice.at[indexed.at[i]] = 1;
  Tensor *seen = eval_new(eval, type_tensor(eval->arena, ELEM_BOOL, ends));
  Lane *next = slices->lanes;
  for (int64_t lane = 0; lane < coordinates->count;) {
    Dims place = {0};
    while (place.count < indexed.count)
      dims_push(&place, eval_decide(eval, coordinates, lane++));
    if (!index_in_bounds(&ends, &place) ||
        (tensor_at(seen, &place)->bits++ && op_attr(op, "unique")))
      eval_stop(eval, DIAG_UNDEFINED, "the coordinates %s are out of range or not unique",
                dims_text(eval->arena, place));
    FOR_EACH_INDEX (index, slice) {
      Dims at = index;
      for (int i = 0; i < indexed.count; i++)
        at.at[indexed.at[i]] = place.at[i];
      if (whole_operand(op) == 0)
        *next++ = *tensor_at(whole, &at);
      else
        *tensor_at(whole, &at) = *next++;
    }
  }
}

static void evaluate_gather(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  move_slices(eval, op, in[0], eval_result(eval, op, 0, out), in[1]);
}

static void evaluate_scatter(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  out[0] = eval_copy(eval, in[1]);
  move_slices(eval, op, out[0], in[0], in[2]);
}

static Value *reify_gather(Builder *builder, const Op *op, int result, int dim) {
  int listed = type_rank(operand_type(op, 1)) - 1, rank = type_rank(operand_type(op, 0));
  if (dim < listed)
    return build_size(builder, op->operands.at[1], dim);
  bool rank_reduced = type_rank(result_type(op, result)) < listed + rank;
  Dims kept = dims_complement(rank, rank_reduced ? indexed_dims(op) : (Dims){0});
  return build_size(builder, op->operands.at[0], (int)kept.at[dim - listed]);
}

#define SLICES_ROW(op_name)                                                                        \
  TENSOR_ROW(op_name), .traits = OP_SPECULATABLE | OP_MOVES_DATA, .kinds = TYPE_TENSOR, .weight = 3
#define SLICES_SYNTAX(dims)                                                                        \
  "[{%}] " dims "({$" dims "}){if} unique{$unique}{end}{attrs} : {signature}"

static const OpRow rows[] = {
    {SLICES_ROW("tensor.gather"), .operands = 2,
     .attrs = ATTRS({"gather_dims", SPEC_DIMS}, {"unique", SPEC_UNIT, OPTIONAL}),
     .syntax = " {%}" SLICES_SYNTAX("gather_dims"), .shape = shape_gather,
     .generate = generate_gather, .evaluate = evaluate_gather, .reify = reify_gather},
    {SLICES_ROW("tensor.scatter"), .operands = 3,
     .attrs = ATTRS({"scatter_dims", SPEC_DIMS}, {"unique", SPEC_UNIT}),
     .syntax = " {%} into {%}" SLICES_SYNTAX("scatter_dims"), .shape = shape_scatter,
     .generate = generate_scatter, .evaluate = evaluate_scatter, .reify = reify_like_destination},
};

DEFINE_FAMILY(tensor_gather);
