#include "dialects/stablehlo/sliding.h"

#include <math.h>

Dims op_dims_or_ones(const Op *op, const char *name, int count) {
  Dims dims = op_dims(op, name);
  return dims.count ? dims : dims_filled(count, 1);
}

bool check_factors(Check *check, const char *name, int count, const char *count_constraint,
                   const char *positive_constraint) {
  Dims factors = op_dims_or_ones(check->op, name, count);
  return check_count(check, name, factors, count, count_constraint) &&
         check_at_least(check, name, factors, 1, positive_constraint);
}

bool padding_is_bounded(const Attr *padding) {
  for (int64_t i = 0; i < padding->count; i++)
    TRY(fabs(lane_real(padding->type->elem, padding->lanes[i])) <= MAX_EXTENT);
  return true;
}

bool check_window_padding(Check *check, const Attr *padding, int count, const char *constraint) {
  if (!padding || (padding->kind == ATTR_DENSE && dims_equal(padding->type->shape, DIMS(0, 2)) &&
                   elem_equal(padding->type->elem, ELEM_I(64))))
    return true;
  const Type *type = type_tensor(check->arena, ELEM_I(64), DIMS(count, 2));
  REQUIRE(type_equal(padding->type, type), DIAG_INVALID_ATTRIBUTE, constraint,
          "padding: expected %s, got %s", TYPE_TEXT(type), TYPE_TEXT(padding->type));
  REQUIRE(padding_is_bounded(padding), DIAG_UNSUPPORTED, NULL,
          "padding: %s is past the limit of %d", attr_text(check->arena, padding), MAX_EXTENT);
  return true;
}

void sliding_set_padding(Sliding *sliding, const Attr *padding) {
  sliding->low = sliding->high = dims_filled(sliding->size.count, 0);
  for (int i = 0; padding && dims_product(padding->type->shape) && i < sliding->size.count; i++) {
    sliding->low.at[i] = lane_int(padding->type->elem, attr_lane(padding, 2 * i));
    sliding->high.at[i] = lane_int(padding->type->elem, attr_lane(padding, 2 * i + 1));
  }
}

const Attr *padding_attr(Arena *arena, Elem elem, Dims low, Dims high) {
  Tensor *pairs = tensor_new(arena, type_tensor(arena, elem, DIMS(low.count, 2)));
  for (int i = 0; i < low.count; i++) {
    pairs->lanes[2 * i] = lane_from_int(elem, (uint64_t)low.at[i]);
    pairs->lanes[2 * i + 1] = lane_from_int(elem, (uint64_t)high.at[i]);
  }
  return attr_from_tensor(arena, pairs);
}

static int64_t dilated(int64_t size, int64_t dilation) {
  return size ? (size - 1) * dilation + 1 : 0;
}

static int64_t padded_size(const Sliding *sliding, int dim, int64_t base) {
  return sliding->low.at[dim] + dilated(base, sliding->base_dilation.at[dim]) +
         sliding->high.at[dim];
}

Dims sliding_counts(const Sliding *sliding, Dims base) {
  Dims counts = dims_filled(base.count, DYNAMIC);
  for (int i = 0; i < base.count; i++) {
    if (base.at[i] == DYNAMIC || sliding->size.at[i] == DYNAMIC || sliding->low.at[i] == DYNAMIC)
      continue;
    int64_t padded = padded_size(sliding, i, base.at[i]);
    int64_t window = dilated(sliding->size.at[i], sliding->window_dilation.at[i]);
    counts.at[i] = !padded || window > padded ? 0 : (padded - window) / sliding->stride.at[i] + 1;
  }
  return counts;
}

static Value *build_index_op(Builder *builder, const char *name, Value *a, int64_t b) {
  return build_op(builder, name, VALUES(a, build_index(builder, b)), a->type);
}

static Value *build_dilated(Builder *builder, Value *size, int64_t dilation) {
  if (dilation == 1)
    return size;
  Value *spread = build_index_op(builder, "arith.muli", size, dilation);
  return build_index_op(builder, "arith.maxsi",
                        build_index_op(builder, "arith.subi", spread, dilation - 1), 0);
}

Value *build_window_count(Builder *builder, const Sliding *sliding, int dim, Value *base,
                          Value *window) {
  int64_t stride = sliding->stride.at[dim];
  Value *padded = build_index_op(builder, "arith.addi",
                                 build_dilated(builder, base, sliding->base_dilation.at[dim]),
                                 sliding->low.at[dim] + sliding->high.at[dim]);
  Value *span = build_dilated(builder, window, sliding->window_dilation.at[dim]);
  Value *slack = build_op(builder, "arith.subi", VALUES(padded, span), base->type);
  Value *count = build_index_op(builder, "arith.divsi",
                                build_index_op(builder, "arith.addi", slack, stride), stride);
  // Even an empty window does not fit an empty base.
  Value *most = build_index_op(builder, "arith.muli", padded, 2);
  return build_index_op(builder, "arith.maxsi",
                        build_op(builder, "arith.minsi", VALUES(count, most), base->type), 0);
}

bool sliding_locate(const Sliding *sliding, const Dims *base, const Dims *window,
                    const Dims *offset, Dims *index) {
  index->count = base->count;
  for (int i = 0; i < base->count; i++) {
    int64_t position = window->at[i] * sliding->stride.at[i] +
                       offset->at[i] * sliding->window_dilation.at[i] - sliding->low.at[i];
    index->at[i] = position / sliding->base_dilation.at[i];
    if (position < 0 || position % sliding->base_dilation.at[i] || index->at[i] >= base->at[i])
      return false;
  }
  return true;
}

static Dims gen_steps(Gen *gen, int count, bool wanted) {
  Dims steps = dims_filled(count, 1);
  for (int i = 0; wanted && i < count; i++)
    steps.at[i] = gen_percent(gen, 50) ? 1 : gen_between(gen, 2, 3);
  return steps;
}

static void gen_window_dimension(Gen *gen, Sliding *sliding, int dim, int64_t base, bool padded) {
  if (padded && gen_percent(gen, 25)) { // a running total
    sliding->size.at[dim] = base ? base : 1;
    (gen_percent(gen, 70) ? &sliding->low : &sliding->high)->at[dim] = sliding->size.at[dim] - 1;
    return;
  }
  if (padded && gen_percent(gen, 70)) {
    sliding->low.at[dim] = gen_between(gen, base > 1 && gen_percent(gen, 20) ? -1 : 0, 2);
    sliding->high.at[dim] = gen_between(gen, base > 1 && gen_percent(gen, 20) ? -1 : 0, 2);
  }
  int64_t room = padded_size(sliding, dim, base);
  int64_t most = room > 0 ? (room - 1) / sliding->window_dilation.at[dim] + 1 : 1;
  if (gen_has(gen, FEATURE_EMPTY) && gen_percent(gen, 10))
    sliding->size.at[dim] = most + 1;
  else if (most <= 6 && gen_percent(gen, 25))
    sliding->size.at[dim] = most;
  else
    sliding->size.at[dim] = gen_between(gen, 1, most < 3 ? most : 3);
}

Sliding gen_sliding(Gen *gen, Dims base, bool may_dilate) {
  Sliding sliding = {.size = dims_filled(base.count, 1)};
  sliding.stride = gen_steps(gen, base.count, gen_percent(gen, 35));
  sliding.base_dilation = gen_steps(gen, base.count, may_dilate && gen_percent(gen, 20));
  sliding.window_dilation = gen_steps(gen, base.count, may_dilate && gen_percent(gen, 20));
  sliding_set_padding(&sliding, NULL);
  bool padded = gen_percent(gen, 50);
  for (int i = 0; i < base.count; i++)
    if (base.count == 1 || gen_percent(gen, 70))
      gen_window_dimension(gen, &sliding, i, base.at[i] == DYNAMIC ? 2 : base.at[i], padded);
  return sliding;
}

void gen_factors_attr(Gen *gen, Op *op, const char *name, Dims factors) {
  if (dims_product(factors) != 1 || gen_percent(gen, 50))
    op_set_dims(gen->module, op, name, factors);
}

void gen_padding_attr(Gen *gen, Op *op, const Sliding *sliding) {
  bool none = dims_below(sliding->low, 1) && dims_below(sliding->high, 1);
  if (!none || gen_percent(gen, 50))
    op_set_attr(gen->module, op, "padding",
                padding_attr(gen->arena, ELEM_I(64), sliding->low, sliding->high));
}
