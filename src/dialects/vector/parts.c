#include "dialects/vector/parts.h"

// extract and insert

static bool check_position(Check *check, const Type *whole, int first_index) {
  const Op *op = check->op;
  Dims position = op_dims(op, "static_position");
  REQUIRE(position.count <= type_rank(whole), DIAG_INVALID_ATTRIBUTE, NULL,
          "static_position: expected at most %d entries, got %s", type_rank(whole),
          DIMS_TEXT(position));
  int operand_count = first_index;
  for (int i = 0; i < position.count; i++) {
    int64_t at = position.at[i];
    operand_count += at == DYNAMIC;
    REQUIRE(at == DYNAMIC || (at >= POISON_INDEX && at < whole->shape.at[i]),
            DIAG_INDEX_OUT_OF_BOUNDS, NULL,
            "static_position: expected -1 or a value in [0, %" PRId64 "), got %" PRId64,
            whole->shape.at[i], at);
  }
  return check_operand_count(check, operand_count, NULL) &&
         check_indices(check, values_slice(op->operands, first_index, operand_count));
}

static const Type *part_type(Arena *arena, const Type *whole, int depth) {
  return vector_pick_or_scalar(arena, whole, dims_range(depth, type_rank(whole)));
}

static bool is_extract_or_insert(const Op *op) {
  return op_is(op, "vector.extract") || op_is(op, "vector.insert");
}

static Value *gen_dynamic_position(Gen *gen, int64_t size) {
  if (gen_percent(gen, 8))
    return gen_value(gen, type_scalar(gen->arena, ELEM_IDX));
  if (gen_has(gen, FEATURE_POISON) && gen_percent(gen, 15))
    return gen_index(gen, POISON_INDEX);
  if (gen_has(gen, FEATURE_BOUNDARIES) && gen_percent(gen, 10))
    return gen_index(gen, gen_percent(gen, 70) ? size : -2);
  return gen_index_below(gen, size);
}

// Often follows the position of `relative`, an earlier op or NULL, so that the two overlap.
static void gen_position(Gen *gen, Op *op, const Type *whole, int depth, const Op *relative) {
  bool follows = is_extract_or_insert(relative) && gen_percent(gen, 50);
  Dims model = follows ? op_dims(relative, "static_position") : (Dims){0}, position = {0};
  int next_index = op_is(relative, "vector.insert") ? 2 : 1;
  int dynamic_percent = gen_percent(gen, gen_counter(gen) ? 70 : 35) ? 60 : 0;
  for (int i = 0; i < depth; i++) {
    int64_t size = whole->shape.at[i];
    if (i < model.count && model.at[i] < size) {
      dims_push(&position, model.at[i]);
      if (model.at[i] == DYNAMIC)
        op_add_operand(gen->module, op, relative->operands.at[next_index++]);
    } else if (gen_percent(gen, dynamic_percent)) {
      dims_push(&position, DYNAMIC);
      op_add_operand(gen->module, op, gen_dynamic_position(gen, size));
    } else {
      bool poison = gen_has(gen, FEATURE_POISON) && gen_percent(gen, 8);
      dims_push(&position, poison ? POISON_INDEX : gen_below(gen, size));
    }
  }
  op_set_dims(gen->module, op, "static_position", position);
}

static int gen_depth(Gen *gen, const Type *whole) {
  int rank = type_rank(whole);
  return rank == 0 || gen_percent(gen, 6) ? 0 : gen_between(gen, 1, rank);
}

// The first lane of the part, or -1 where the result is poison. These ops are speculatable, so
// "the result is undefined if any index is out-of-bounds" means poison, not undefined behaviour.
static int64_t eval_part_start(Eval *eval, const Op *op, const Tensor *whole,
                               const Tensor *const *indices) {
  Dims position = op_dims(op, "static_position");
  for (int i = 0; i < position.count; i++) {
    if (position.at[i] != DYNAMIC)
      continue;
    const Tensor *index = *indices++;
    bool poison = index->lanes[0].state == LANE_POISON;
    position.at[i] = poison ? POISON_INDEX : eval_decide(eval, index, 0);
  }
  const Dims *shape = &whole->type->shape;
  position = dims_concat(position, dims_filled(shape->count - position.count, 0));
  return index_in_bounds(shape, &position) ? index_offset(shape, &position) : -1;
}

bool shape_vector_extract(Check *check, const Op *op) {
  const Type *whole = operand_type(op, 0), *declared = result_type(op, 0);
  TRY(check_vector(check, op->operands.at[0], 0) && check_position(check, whole, 1));
  const Type *part = part_type(check->arena, whole, op_dims(op, "static_position").count);
  // A vector of one element may stand for the scalar.
  if (part->kind == TYPE_SCALAR && declared && declared->kind == TYPE_VECTOR)
    part = type_vector(check->arena, whole->elem, DIMS(1), 0);
  return check_result_exactly(check, 0, part);
}

bool generate_vector_extract(Gen *gen, Op *op) {
  const Value *whole = gen_vector_operand(gen, op, (Want){.min_rank = gen_percent(gen, 85)});
  gen_position(gen, op, whole->type, gen_depth(gen, whole->type), whole->op);
  return true;
}

void evaluate_vector_extract(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *part = eval_result(eval, op, 0, out);
  int64_t start = eval_part_start(eval, op, in[0], in + 1);
  for (int64_t i = 0; i < part->count; i++)
    part->lanes[i] = start < 0 ? POISON_LANE : in[0]->lanes[start + i];
}

bool shape_vector_insert(Check *check, const Op *op) {
  const Type *whole = operand_type(op, 1);
  TRY(check_vector(check, op->operands.at[1], 0) && check_position(check, whole, 2));
  Dims kept = dims_range(op_dims(op, "static_position").count, type_rank(whole));
  // Older versions of MLIR take a 0-d vector for the scalar.
  const Type *part = operand_type(op, 0)->kind == TYPE_VECTOR
                         ? vector_pick(check->arena, whole, kept)
                         : vector_pick_or_scalar(check->arena, whole, kept);
  return check_equal(check, op->operands.at[0], part, NULL) &&
         check_result_is_destination(check, 1);
}

// Ends a chain of inserts that sets every element, some of them perhaps twice or never.
static bool generate_insert_chain(Gen *gen, Op *op, Value *whole) {
  const Type *type = whole->type, *scalar = type_scalar(gen->arena, type->elem);
  Dims position = index_first(&type->shape);
  for (int64_t left = dims_product(type->shape); left > 1; left--) {
    Value *element = gen_value(gen, scalar);
    whole = build_op_with_dims(&gen->place.builder, op->name, VALUES(element, whole),
                               "static_position", position, type);
    if (gen_percent(gen, 90))
      index_next(&type->shape, &position);
  }
  gen_operand_of(gen, op, scalar);
  op_add_operand(gen->module, op, whole);
  op_set_dims(gen->module, op, "static_position", position);
  return true;
}

// Either operand may be the recent value, and the other is made to fit it.
static Value *gen_part(Gen *gen, int min_rank) {
  unsigned kinds = min_rank ? TYPE_VECTOR : TYPE_VECTOR | TYPE_SCALAR;
  return gen_pick(gen, (Want){kinds, CLASS_ARITH, min_rank, .max_rank = 3});
}

bool generate_vector_insert(Gen *gen, Op *op) {
  Value *part, *whole;
  if (gen_percent(gen, 40)) {
    part = gen_part(gen, 0);
    TRY(part->type->kind == TYPE_SCALAR || type_rank(part->type) > 0);
    const Type *leading = gen_vector_type(gen, part->type->elem, gen_between(gen, 1, 2));
    bool undo = op_is(part->op, "vector.extract") && gen_percent(gen, 60);
    const Type *type =
        undo ? operand_type(part->op, 0) : vector_join(gen->arena, leading, part->type);
    whole = gen_value(gen, type);
  } else {
    whole = gen_pick(gen, (Want){TYPE_VECTOR, CLASS_ARITH, .min_rank = gen_percent(gen, 85)});
    if (dims_product(whole->type->shape) <= 6 && gen_percent(gen, 12))
      return generate_insert_chain(gen, op, whole);
    part = gen_value(gen, part_type(gen->arena, whole->type, gen_depth(gen, whole->type)));
  }
  op_add_operands(gen->module, op, VALUES(part, whole));
  gen_position(gen, op, whole->type, type_rank(whole->type) - type_rank(part->type),
               is_extract_or_insert(part->op) ? part->op : whole->op);
  return true;
}

void evaluate_vector_insert(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int64_t start = eval_part_start(eval, op, in[1], in + 2);
  Tensor *whole = start < 0 ? eval_filled(eval, in[1]->type, POISON_LANE) : eval_copy(eval, in[1]);
  if (start >= 0)
    memcpy(whole->lanes + start, in[0]->lanes, (size_t)in[0]->count * sizeof(Lane));
  out[0] = whole;
}

// extract_strided_slice and insert_strided_slice

static bool check_unit_strides(Check *check, int count) {
  Dims strides = op_dims(check->op, "strides");
  REQUIRE(dims_equal(strides, dims_filled(count, 1)), DIAG_INVALID_ATTRIBUTE, NULL,
          "strides: expected %s, got %s", DIMS_TEXT(dims_filled(count, 1)), DIMS_TEXT(strides));
  return true;
}

static bool check_span(Check *check, const Type *whole, int dim, int64_t offset, int64_t size) {
  REQUIRE(offset >= 0 && size >= 1 && offset + size <= whole->shape.at[dim],
          DIAG_INDEX_OUT_OF_BOUNDS, NULL,
          "dimension %d: expected a slice within %s, got offset %" PRId64 " and size %" PRId64, dim,
          TYPE_TEXT(whole), offset, size);
  return true;
}

bool shape_vector_extract_slice(Check *check, const Op *op) {
  const Type *whole = operand_type(op, 0);
  Dims offsets = op_dims(op, "offsets"), sizes = op_dims(op, "sizes"), shape = whole->shape;
  TRY(check_vector(check, op->operands.at[0], offsets.count ? offsets.count : 1));
  TRY(check_count(check, "sizes", sizes, offsets.count, NULL));
  TRY(check_unit_strides(check, offsets.count));
  for (int i = 0; i < sizes.count; i++) {
    TRY(check_span(check, whole, i, offsets.at[i], sizes.at[i]));
    REQUIRE(!dim_is_scalable(whole, i) || sizes.at[i] == shape.at[i], DIAG_SHAPE, NULL,
            "sizes: expected all of the scalable dimension %d, got %s", i, DIMS_TEXT(sizes));
    shape.at[i] = sizes.at[i];
  }
  return check_result_exactly(check, 0,
                              type_vector(check->arena, whole->elem, shape, whole->scalable));
}

static void set_int_list(Gen *gen, Op *op, const char *name, Dims dims) {
  op_set_attr(gen->module, op, name, attr_int_list(gen->arena, dims));
}

static Dims gen_slice_sizes(Gen *gen, const Type *whole) {
  Dims sizes = whole->shape;
  for (int i = 0; i < sizes.count; i++)
    if (!dim_is_scalable(whole, i) && gen_percent(gen, 70))
      sizes.at[i] = gen_between(gen, 1, sizes.at[i]);
  return sizes;
}

// Half the time, each offset stays as near to that of `relative`, an op or NULL, as it can.
static Dims gen_offsets(Gen *gen, const Type *whole, Dims sizes, const Op *relative) {
  Dims model = relative && gen_percent(gen, 50) ? op_dims(relative, "offsets") : (Dims){0};
  Dims offsets = {0};
  for (int i = 0; i < sizes.count; i++) {
    int64_t last = whole->shape.at[i] - sizes.at[i];
    bool follows = i < model.count && model.at[i] <= last;
    dims_push(&offsets, follows ? model.at[i] : gen_between(gen, 0, last));
  }
  return offsets;
}

bool generate_vector_extract_slice(Gen *gen, Op *op) {
  const Value *whole = gen_vector_operand(gen, op, (Want){.min_rank = 1});
  int rank = type_rank(whole->type);
  int count = gen_percent(gen, 60) ? rank : gen_between(gen, gen_percent(gen, 95), rank);
  Dims sizes = dims_slice(gen_slice_sizes(gen, whole->type), 0, count);
  set_int_list(gen, op, "offsets", gen_offsets(gen, whole->type, sizes, whole->op));
  set_int_list(gen, op, "sizes", sizes);
  set_int_list(gen, op, "strides", dims_filled(count, 1));
  return true;
}

void evaluate_vector_extract_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  Tensor *part = eval_result(eval, op, 0, out);
  Dims offsets = op_dims(op, "offsets");
  offsets = dims_concat(offsets, dims_filled(type_rank(part->type) - offsets.count, 0));
  copy_window(part, (Window){0}, in[0], (Window){offsets}, part->type->shape);
}

static Dims with_leading_ones(Dims shape, int rank) {
  return dims_concat(dims_filled(rank - shape.count, 1), shape);
}

bool shape_vector_insert_slice(Check *check, const Op *op) {
  const Type *part = operand_type(op, 0), *whole = operand_type(op, 1);
  Dims offsets = op_dims(op, "offsets");
  TRY(check_vector(check, op->operands.at[0], 1));
  TRY(check_vector(check, op->operands.at[1], type_rank(part)));
  TRY(check_elem(check, op->operands.at[0], whole->elem, NULL));
  TRY(check_count(check, "offsets", offsets, type_rank(whole), NULL));
  TRY(check_unit_strides(check, type_rank(part)));
  Dims sizes = with_leading_ones(part->shape, offsets.count);
  for (int i = 0; i < sizes.count; i++)
    TRY(check_span(check, whole, i, offsets.at[i], sizes.at[i]));
  for (int i = 0, dim = sizes.count - type_rank(part); dim < sizes.count; i++, dim++)
    REQUIRE(dim_matches(part, i, whole, dim) ||
                !(dim_is_scalable(part, i) || dim_is_scalable(whole, dim)),
            DIAG_SHAPE, NULL, "expected %s to have the scalable dimensions of %s", TYPE_TEXT(part),
            TYPE_TEXT(whole));
  return check_result_is_destination(check, 1);
}

static const Type *gen_larger_type(Gen *gen, const Value *part) {
  if (op_is(part->op, "vector.extract_strided_slice") && gen_percent(gen, 60))
    return operand_type(part->op, 0);
  const Type *type = part->type;
  for (int i = 0; i < type_rank(type); i++)
    if (!dim_is_scalable(type, i))
      type = vector_resized(gen->arena, type, i, type->shape.at[i] + gen_below(gen, 3));
  return vector_join(gen->arena, gen_vector_type(gen, type->elem, gen_below(gen, 2)), type);
}

bool generate_vector_insert_slice(Gen *gen, Op *op) {
  Value *part, *whole;
  if (gen_percent(gen, 40)) {
    part = gen_part(gen, 1);
    whole = gen_value(gen, gen_larger_type(gen, part));
  } else {
    whole = gen_part(gen, 1);
    const Type *type = whole->type;
    type = type_vector(gen->arena, type->elem, gen_slice_sizes(gen, type), type->scalable);
    int dropped = gen_percent(gen, 40) ? gen_below(gen, type_rank(type)) : 0;
    part = gen_value(gen, part_type(gen->arena, type, dropped));
  }
  op_add_operands(gen->module, op, VALUES(part, whole));
  Dims sizes = with_leading_ones(part->type->shape, type_rank(whole->type));
  const Op *relative = op_is(whole->op, op->name) ? whole->op : part->op;
  set_int_list(gen, op, "offsets", gen_offsets(gen, whole->type, sizes, relative));
  set_int_list(gen, op, "strides", dims_filled(type_rank(part->type), 1));
  return true;
}

void evaluate_vector_insert_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Tensor *whole = eval_copy(eval, in[1]), part = *in[0];
  Dims sizes = with_leading_ones(part.type->shape, type_rank(whole->type));
  part.type = type_with_shape(eval->arena, part.type, sizes);
  copy_window(whole, (Window){op_dims(op, "offsets")}, &part, (Window){0}, sizes);
  out[0] = whole;
}

// scalable.extract and scalable.insert

static bool check_subvector(Check *check, const Value *part, const Value *whole) {
  TRY(check_rank(check, part, 1, NULL) && check_rank(check, whole, 1, NULL));
  TRY(check_elem(check, part, whole->type->elem, NULL));
  REQUIRE(whole->type->scalable, DIAG_SHAPE, NULL, "%s: expected a scalable vector, got %s",
          check_value_text(check, whole), TYPE_TEXT(whole->type));
  int64_t position = op_int(check->op, "pos"), size = part->type->shape.at[0];
  REQUIRE(size > 0 && position % size == 0, DIAG_INVALID_ATTRIBUTE, NULL,
          "pos: expected a multiple of %" PRId64 ", got %" PRId64, size, position);
  return true;
}

static Value *gen_scalable_vector(Gen *gen) {
  Value *value = gen_pick(gen, (Want){TYPE_VECTOR, CLASS_ARITH, .min_rank = 1, .max_rank = 1});
  const Type *type = value->type;
  return type->scalable ? value
                        : gen_leaf(gen, type_vector(gen->arena, type->elem, type->shape, 1));
}

// Sets the position of a part that fits at every scale, and returns the part's type.
static const Type *gen_subvector(Gen *gen, Op *op, const Type *whole) {
  int64_t size = gen_between(gen, 1, whole->shape.at[0]);
  op_set_int(gen->module, op, "pos", size * gen_below(gen, whole->shape.at[0] / size));
  return type_vector(gen->arena, whole->elem, DIMS(size), gen_percent(gen, 50));
}

static int64_t eval_subvector_start(Eval *eval, const Op *op, const Type *part, int64_t available) {
  int64_t scale = part->scalable ? eval->options.vscale : 1, start = op_int(op, "pos") * scale;
  if (start < 0 || start + part->shape.at[0] * scale > available)
    eval_stop(eval, DIAG_UNDEFINED, "the subvector does not fit at this scale");
  return start;
}

bool shape_scalable_extract(Check *check, const Op *op) {
  return result_type(op, 0) && check_subvector(check, op->results.at[0], op->operands.at[0]);
}

bool generate_scalable_extract(Gen *gen, Op *op) {
  TRY(gen_has(gen, FEATURE_SCALABLE));
  op_add_operand(gen->module, op, gen_scalable_vector(gen));
  gen_result(gen, op, gen_subvector(gen, op, operand_type(op, 0)));
  return true;
}

void evaluate_scalable_extract(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  Tensor *part = eval_result(eval, op, 0, out);
  int64_t start = eval_subvector_start(eval, op, result_type(op, 0), in[0]->count);
  memcpy(part->lanes, in[0]->lanes + start, (size_t)part->count * sizeof(Lane));
}

bool shape_scalable_insert(Check *check, const Op *op) {
  return check_subvector(check, op->operands.at[0], op->operands.at[1]) &&
         check_result_is_destination(check, 1);
}

bool generate_scalable_insert(Gen *gen, Op *op) {
  TRY(gen_has(gen, FEATURE_SCALABLE));
  Value *whole = gen_scalable_vector(gen);
  gen_operand_of(gen, op, gen_subvector(gen, op, whole->type));
  op_add_operand(gen->module, op, whole);
  return true;
}

void evaluate_scalable_insert(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Tensor *whole = eval_copy(eval, in[1]);
  int64_t start = eval_subvector_start(eval, op, operand_type(op, 0), whole->count);
  memcpy(whole->lanes + start, in[0]->lanes, (size_t)in[0]->count * sizeof(Lane));
  out[0] = whole;
}
