// The bodies that `scan` and `fori_loop` leave: they read and write a tensor at the counter.
#include "dialects/stablehlo/idioms.h"

// Mostly the counter, and else a linear function of it or a constant.
static Value *gen_position(Gen *gen, Value *count) {
  if (gen_percent(gen, 60))
    return count;
  Value *constant = gen_splat(gen, count->type, gen_between(gen, 1, 3));
  static const char *const names[] = {"stablehlo.add", "stablehlo.add", "stablehlo.subtract",
                                      "stablehlo.multiply"};
  Value *moved = gen_percent(gen, 20) ? NULL
                                      : gen_apply(gen, CHOOSE(gen->choices, names),
                                                  gen_percent(gen, 70) ? VALUES(count, constant)
                                                                       : VALUES(constant, count));
  return moved ? moved : constant;
}

static Values gen_starts(Gen *gen, int rank, int dim, Value *count) {
  Value *zero = rank > 1 ? gen_splat(gen, count->type, 0) : NULL;
  Values starts = {0};
  for (int i = 0; i < rank; i++)
    values_push(gen->arena, &starts, i == dim ? gen_position(gen, count) : zero);
  return starts;
}

static Value *gen_read(Gen *gen, Value *source, Values starts, Dims sizes) {
  Op *op = build_start(&gen->place.builder, "stablehlo.dynamic_slice", VALUES(source));
  op_add_operands(gen->module, op, starts);
  op_set_dims(gen->module, op, "slice_sizes", sizes);
  return gen_keep(gen, op);
}

static Value *gen_write(Gen *gen, Value *into, Value *update, Values starts) {
  if (!into || !update)
    return NULL;
  Op *op = build_start(&gen->place.builder, "stablehlo.dynamic_update_slice", VALUES(into, update));
  op_add_operands(gen->module, op, starts);
  return gen_keep(gen, op);
}

// Some work on the piece that ends in its shape and type.
static Value *gen_work(Gen *gen, Value *piece) {
  if (!piece)
    return NULL;
  gen_chain(gen, gen_percent(gen, 70) ? THEME_ARITHMETIC : THEME_CONTRACTIONS, piece,
            gen_below(gen, 3));
  return gen_newest(gen, piece->type);
}

// carried = carried + rows[i]
static Value *gen_accumulation(Gen *gen, Value *carried, Value *count) {
  Dims shape = carried->type->shape;
  int dim = gen_percent(gen, 60) ? 0 : gen_below(gen, shape.count + 1);
  Dims sizes = dims_inserted(shape, dim, 1);
  Dims whole = sizes;
  whole.at[dim] = gen_between(gen, 3, 6);
  if (dims_product(whole) > MAX_GEN_LANES || whole.count > MAX_GEN_RANK)
    return NULL;
  Value *rows = gen_leaf(gen, type_with_shape(gen->arena, carried->type, whole));
  Value *row = gen_read(gen, rows, gen_starts(gen, whole.count, dim, count), sizes);
  row = gen_work(gen, gen_reshaped(gen, row, shape));
  return gen_apply(gen, gen_combiner(gen, carried->type->elem),
                   gen_percent(gen, 70) ? VALUES(carried, row) : VALUES(row, carried));
}

// carried[i] = f(source[i]), where the source may be the carried tensor itself
static Value *gen_row_update(Gen *gen, Value *carried, Value *count) {
  Dims shape = carried->type->shape;
  int dim = gen_below(gen, shape.count);
  for (int i = 0; i < shape.count; i++)
    dim = shape.at[i] > shape.at[dim] ? i : dim;
  Dims sizes = shape;
  sizes.at[dim] = gen_percent(gen, 85) ? 1 : 2;
  Values starts = gen_starts(gen, shape.count, dim, count);
  Value *source = gen_percent(gen, 40) ? carried : gen_value(gen, carried->type);
  Value *row = gen_percent(gen, 15)
                   ? gen_leaf(gen, type_with_shape(gen->arena, carried->type, sizes))
                   : gen_read(gen, source, starts, sizes);
  if (gen_percent(gen, 30))
    row = gen_reshaped(gen, row, dims_pick(sizes, dims_complement(sizes.count, DIMS(dim))));
  row = gen_reshaped(gen, gen_work(gen, row), sizes);
  if (gen_percent(gen, 25))
    starts = gen_starts(gen, shape.count, dim, count);
  return gen_write(gen, carried, row, starts);
}

Value *gen_loop_step(Gen *gen, Value *carried, Value *count) {
  Want want = {TYPE_TENSOR, .is_static = true, .nonempty = true};
  if (!type_is_wanted(carried->type, want) || !elem_is_integer(count->type->elem))
    return NULL;
  if (!type_rank(carried->type) || gen_percent(gen, 25))
    return gen_accumulation(gen, carried, count);
  Value *updated = gen_row_update(gen, carried, count);
  return updated && gen_percent(gen, 15) ? gen_row_update(gen, updated, count) : updated;
}
