#include "dialects/stablehlo/shapes.h"

bool check_moved_result(Check *check, const Type *inferred, const char *elem_constraint,
                        const char *shape_constraint) {
  const Value *result = check->op->results.at[0];
  TRY(!result->type || check_elem(check, result, inferred->elem, elem_constraint));
  return check_result(check, 0, inferred, shape_constraint);
}

bool check_dimension(Check *check, const char *attr, int rank, const char *constraint) {
  return check_below(check, attr, DIMS(op_int(check->op, attr)), rank, constraint);
}

bool check_within_operand(Check *check, const char *name, Dims sizes, const char *constraint) {
  Dims shape = operand_type(check->op, 0)->shape;
  for (int i = 0; i < sizes.count; i++)
    REQUIRE(shape.at[i] == DYNAMIC || sizes.at[i] <= shape.at[i], DIAG_INDEX_OUT_OF_BOUNDS,
            constraint, "%s: expected at most %s, got %s", name, DIMS_TEXT(shape),
            DIMS_TEXT(sizes));
  return true;
}

// Shape refinement may reveal the size behind a `?`, and the program must still be valid then.
Dims gen_least_shape(const Gen *gen, const Value *value) {
  Dims shape = value->type->shape;
  for (int i = 0; i < shape.count; i++)
    if (shape.at[i] == DYNAMIC)
      shape.at[i] = gen_has(gen, FEATURE_EMPTY) ? 0 : 1;
  return shape;
}

// Many rewrites ask that an op acts along one dimension. -1 where it may act along all.
static int gen_only_dim(Gen *gen, int rank) {
  return gen_percent(gen, 45) ? gen_below(gen, rank) : -1;
}

int64_t gen_part_size(Gen *gen, int64_t most) {
  if (most == 0 || (gen_has(gen, FEATURE_EMPTY) && gen_percent(gen, 15)))
    return 0;
  return gen_percent(gen, 40) ? most : gen_between(gen, 1, most);
}

Dims gen_part_shape(Gen *gen, Dims shape) {
  int only = gen_only_dim(gen, shape.count);
  for (int i = 0; i < shape.count; i++)
    if (only < 0 || i == only)
      shape.at[i] = gen_part_size(gen, shape.at[i] - (i == only && shape.at[i] > 1));
  return shape;
}

// StableHLO's verifier reads a constant size as signed, whatever its type.
static bool elem_holds(Elem elem, int64_t number) {
  return number <= signed_max(elem.width) &&
         number >= (elem_is_unsigned(elem) ? 0 : signed_min(elem.width));
}

Elem gen_index_elem(Gen *gen, Dims numbers) {
  Elem elem = gen->palette->elems[gen_below(gen, gen->palette->elem_count)];
  bool suits = elem_in(elem, CLASS_INT);
  for (int i = 0; suits && i < numbers.count; i++)
    suits = elem_holds(elem, numbers.at[i]);
  return suits ? elem : gen_percent(gen, 50) ? ELEM_I(64) : ELEM_I(32);
}

Lane gen_start_lane(Gen *gen, Elem elem, int64_t last) {
  if (gen_has(gen, FEATURE_BOUNDARIES) && gen_percent(gen, 25)) {
    const int64_t edges[] = {-1, last + 1, signed_max(elem.width), signed_min(elem.width)};
    return lane_from_int(elem, (uint64_t)CHOOSE(gen->choices, edges));
  }
  return lane_from_int(elem, (uint64_t)gen_between(gen, 0, last + gen_percent(gen, 10)));
}

bool batch_shift_dimensions(Builder *builder, Op *op, Dims batch) {
  const AttrSpec *spec = &op->row->attrs[0];
  if (spec->kind == SPEC_INT)
    op_set_int(builder->module, op, spec->name, op_int(op, spec->name) + batch.count);
  else
    op_set_dims(builder->module, op, spec->name,
                dims_shifted(op_dims(op, spec->name), batch.count));
  return true;
}

Value *reify_like_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

Value *build_index_op(Builder *builder, const char *name, Value *a, Value *b) {
  return a && b ? build_op(builder, name, VALUES(a, b), a->type) : NULL;
}

// Broadcasts

bool check_broadcast(Check *check, Dims from, Dims to) {
  Dims dimensions = op_dims(check->op, "broadcast_dimensions");
  TRY(check_count(check, "broadcast_dimensions", dimensions, from.count, "C2"));
  TRY(check_below(check, "broadcast_dimensions", dimensions, to.count, "C3"));
  TRY(check_unique(check, "broadcast_dimensions", dimensions, "C4"));
  for (int i = 0; i < dimensions.count; i++) {
    int64_t size = from.at[i], wanted = to.at[dimensions.at[i]];
    REQUIRE(size == 1 || size_compatible(size, wanted), DIAG_SHAPE, "C5",
            "dimension %d of %s: expected 1 or %" PRId64 ", got %" PRId64, i,
            check_value_text(check, check->op->operands.at[0]), wanted, size);
  }
  return true;
}

Dims gen_broadcast(Gen *gen, Op *op, Dims from) {
  Dims shape = {0};
  for (int i = from.count + gen_below(gen, 3); i > 0; i--)
    dims_push(&shape, gen_percent(gen, 20) ? 1 : gen_size(gen, true));
  Dims dimensions = gen_subset(gen, shape.count, from.count, gen_percent(gen, 75));
  for (int i = 0; i < dimensions.count; i++)
    if (from.at[i] != 1)
      shape.at[dimensions.at[i]] = from.at[i];
  op_set_dims(gen->module, op, "broadcast_dimensions", dimensions);
  return shape;
}

// Iotas

const Type *gen_iota(Gen *gen, Op *op) {
  Want want = {TYPE_TENSOR, CLASS_NUMBER, .min_rank = 1, .is_static = true};
  Values pool = gen->place.pool;
  // The type of a recent value lets an elementwise op take both.
  bool match = pool.count && type_is_wanted(pool.at[pool.count - 1]->type, want);
  const Type *type =
      match && gen_percent(gen, 40) ? pool.at[pool.count - 1]->type : gen_type(gen, want);
  op_set_int(gen->module, op, "iota_dimension", gen_below(gen, type_rank(type)));
  return type;
}

void fill_iota(Tensor *tensor, int dim) {
  Elem elem = tensor->type->elem;
  FOR_EACH_INDEX (index, tensor->type->shape) {
    Lane lane = lane_convert(ELEM_I(64), elem, (Lane){(uint64_t)index.at[dim]});
    // `constant(index, type)` says nothing of an index that the type cannot hold.
    bool held = lane_real(elem, lane) == (double)index.at[dim];
    *tensor_at(tensor, &index) = lane_degrade(lane, held ? LANE_EXACT : LANE_UNSPECIFIED);
  }
}

// Slices

Dims sliced_shape(const SliceRanges *ranges) {
  Dims shape = ranges->stride;
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = (ranges->limit.at[i] - ranges->start.at[i] + shape.at[i] - 1) / shape.at[i];
  return shape;
}

bool check_slice(Check *check, const SliceRanges *ranges, Dims *shape) {
  const Type *from = operand_type(check->op, 0);
  Dims bounds = type_bounds(from);
  TRY(check_count(check, "start_indices", ranges->start, type_rank(from), "C2"));
  TRY(check_count(check, "limit_indices", ranges->limit, type_rank(from), "C2"));
  TRY(check_count(check, "strides", ranges->stride, type_rank(from), "C2"));
  TRY(check_within_operand(check, "limit_indices", ranges->limit, "C3"));
  for (int i = 0; i < type_rank(from); i++) {
    REQUIRE(0 <= ranges->start.at[i] && ranges->start.at[i] <= ranges->limit.at[i],
            DIAG_INDEX_OUT_OF_BOUNDS, "C3", "start_indices: expected values from 0 to %s, got %s",
            DIMS_TEXT(ranges->limit), DIMS_TEXT(ranges->start));
    REQUIRE(bounds.at[i] == DYNAMIC || ranges->limit.at[i] <= bounds.at[i],
            DIAG_INDEX_OUT_OF_BOUNDS, "C3", "limit_indices: expected at most the bounds %s, got %s",
            DIMS_TEXT(bounds), DIMS_TEXT(ranges->limit));
  }
  TRY(check_at_least(check, "strides", ranges->stride, 1, "C4"));
  *shape = sliced_shape(ranges);
  return true;
}

// Narrows the ranges to what one operand of a concatenation gave.
static void aim_at_piece(Gen *gen, const Op *concatenate, SliceRanges *ranges) {
  int dim = (int)op_int(concatenate, "dimension");
  int64_t start = 0, limit = 0;
  for (int i = 0, last = gen_below(gen, concatenate->operands.count); i <= last; i++) {
    start = limit;
    limit = size_add(limit, operand_type(concatenate, i)->shape.at[dim]);
  }
  if (limit != DYNAMIC && limit <= ranges->limit.at[dim]) {
    ranges->start.at[dim] = start;
    ranges->limit.at[dim] = limit;
  }
}

// Narrows the ranges to what the operand of a pad gave, in each dimension that kept all of it.
static void aim_inside_padding(const Op *pad, SliceRanges *ranges) {
  Dims low = op_dims(pad, "edge_padding_low"), high = op_dims(pad, "edge_padding_high");
  Dims interior = op_dims(pad, "interior_padding");
  for (int i = 0; i < low.count; i++) {
    if (low.at[i] < 0 || high.at[i] < 0 || low.at[i] + high.at[i] >= ranges->limit.at[i])
      continue;
    ranges->start.at[i] = low.at[i];
    ranges->limit.at[i] -= high.at[i];
    ranges->stride.at[i] = interior.at[i] + 1;
  }
}

static void aim_anywhere(Gen *gen, SliceRanges *ranges) {
  Dims lengths = gen_part_shape(gen, ranges->limit);
  bool strided = gen_percent(gen, 35);
  for (int i = 0; i < lengths.count; i++) {
    ranges->start.at[i] = gen_between(gen, 0, ranges->limit.at[i] - lengths.at[i]);
    ranges->limit.at[i] = ranges->start.at[i] + lengths.at[i];
    ranges->stride.at[i] = strided && gen_percent(gen, 65) ? gen_between(gen, 2, 4) : 1;
  }
}

SliceRanges gen_slice(Gen *gen, const Value *operand) {
  Dims shape = gen_least_shape(gen, operand);
  SliceRanges ranges = {dims_filled(shape.count, 0), shape, dims_filled(shape.count, 1)};
  bool aimed = gen_percent(gen, 40);
  if (aimed && op_is(operand->op, "stablehlo.concatenate"))
    aim_at_piece(gen, operand->op, &ranges);
  else if (aimed && op_is(operand->op, "stablehlo.pad"))
    aim_inside_padding(operand->op, &ranges);
  else
    aim_anywhere(gen, &ranges);
  return ranges;
}

// Padding

Dims padded_shape(Dims shape, const Padding *padding) {
  for (int i = 0; i < shape.count; i++) {
    int64_t gaps = shape.at[i] > 0 ? shape.at[i] - 1 : 0;
    shape.at[i] = size_add(shape.at[i], padding->low.at[i] + padding->high.at[i] +
                                            gaps * padding->interior.at[i]);
  }
  return shape;
}

bool check_padding_value(Check *check) {
  Value *const *operands = check->op->operands.at;
  return check_class(check, operands[0], CLASS_HLO, "I1") &&
         check_rank(check, operands[1], 0, "I2") &&
         check_elem(check, operands[1], operands[0]->type->elem, "C1");
}

bool check_padding(Check *check, const Padding *padding, const Type **type) {
  const Type *from = operand_type(check->op, 0);
  TRY(check_count(check, "edge_padding_low", padding->low, type_rank(from), "C2"));
  TRY(check_count(check, "edge_padding_high", padding->high, type_rank(from), "C2"));
  TRY(check_count(check, "interior_padding", padding->interior, type_rank(from), "C2"));
  TRY(check_at_least(check, "interior_padding", padding->interior, 0, "C3"));
  Dims shape = padded_shape(from->shape, padding);
  Dims bounds = padded_shape(type_bounds(from), padding);
  for (int i = 0; i < shape.count; i++) {
    int64_t most = size_merge(shape.at[i], bounds.at[i]);
    REQUIRE(most == DYNAMIC || most >= 0, DIAG_SHAPE, "C4",
            "dimension %d: expected a padded size of at least 0, got %" PRId64, i, most);
  }
  *type = type_with_bounds(check->arena, type_with_shape(check->arena, from, shape), bounds);
  return true;
}

static int64_t gen_edge(Gen *gen, bool may_be_negative) {
  return gen_percent(gen, 45) ? 0 : gen_between(gen, may_be_negative ? -3 : 0, 3);
}

Padding gen_padding(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 95)});
  const Type *scalar = type_with_shape(gen->arena, operand->type, (Dims){0});
  if (op_is(operand->op, op->name) && gen_percent(gen, 60))
    op_add_operand(gen->module, op, operand->op->operands.at[1]);
  else if (gen_percent(gen, 55))
    op_add_operand(gen->module, op, gen_splat(gen, scalar, gen_percent(gen, 25)));
  else
    gen_operand_of(gen, op, scalar);

  Dims shape = gen_least_shape(gen, operand);
  bool negative = gen_percent(gen, 30), interior = gen_percent(gen, 30);
  Padding padding = {0};
  int only = gen_only_dim(gen, shape.count);
  for (int i = 0; i < shape.count; i++) {
    bool pads = only < 0 || i == only;
    dims_push(&padding.low, pads ? gen_edge(gen, negative) : 0);
    dims_push(&padding.high, pads ? gen_edge(gen, negative) : 0);
    dims_push(&padding.interior, pads && interior ? gen_below(gen, 3) : 0);
  }
  Dims padded = padded_shape(shape, &padding);
  int64_t least = gen_has(gen, FEATURE_EMPTY) ? 0 : 1;
  for (int i = 0; i < shape.count; i++)
    if (padded.at[i] < least)
      padding.high.at[i] += least - padded.at[i];
  return padding;
}

Tensor *eval_padded(Eval *eval, const Tensor *const *in, const Padding *padding, const Type *type) {
  Tensor *result = eval_filled(eval, type, in[1]->lanes[0]);
  eval_spend(eval, in[0]->count);
  copy_window(result, (Window){padding->low, dims_shifted(padding->interior, 1)}, in[0],
              (Window){0}, in[0]->type->shape);
  return result;
}

Value *build_padded_size(Builder *builder, Value *size, Value *edges, Value *interior) {
  Value *last = build_index_op(builder, "arith.subi", size, build_index(builder, 1));
  Value *gaps = build_index_op(builder, "arith.maxsi", last, build_index(builder, 0));
  Value *between = build_index_op(builder, "arith.muli", gaps, interior);
  return build_index_op(builder, "arith.addi", build_index_op(builder, "arith.addi", size, between),
                        edges);
}
