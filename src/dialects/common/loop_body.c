#include "dialects/common/loop_body.h"

#include "dialects/tensor/access.h"
#include "dialects/tensor/generate.h"
#include "text/affine_map.h"

static Value *pooled_op(Gen *gen, const char *name, Values operands) {
  Value *result = build_op(&gen->place.builder, name, operands, NULL);
  values_push(gen->arena, &gen->place.pool, result);
  return result;
}

// An element of a constant, which an analysis knows for as long as it knows the counter.
static void gen_table_lookup(Gen *gen, Value *count) {
  Builder *builder = &gen->place.builder;
  bool in_vector = gen->kind != TYPE_TENSOR;
  const char *name = in_vector ? "vector.extract" : "tensor.extract";
  if (!gen_allows(gen, name))
    return;
  int64_t size = gen_between(gen, 2, 4);
  const Type *type = type_new(gen->arena, in_vector ? TYPE_VECTOR : TYPE_TENSOR,
                              gen_elem(gen, CLASS_ARITH), DIMS(size));
  Value *table = gen_constant(gen, gen_constant_attr(gen, type, false));
  if (count->type->elem.kind != ELEM_INDEX)
    count = build_op(builder, "arith.index_cast", VALUES(count), type_scalar(gen->arena, ELEM_IDX));
  Value *position = build_op(builder, "arith.remui", VALUES(count, gen_index(gen, size)), NULL);
  Op *op = build_start(builder, name, VALUES(table, position));
  if (in_vector)
    op_set_dims(gen->module, op, "static_position", DIMS(DYNAMIC));
  values_push(gen->arena, &gen->place.pool, build_finish(builder, op, NULL));
}

// Scales or shifts the counter, or compares it with a bound of its loop.
static void gen_counter_arithmetic(Gen *gen, Value *count, LoopBounds bounds) {
  if (bounds.end && gen_percent(gen, 30)) {
    Value *bound = gen_percent(gen, 50) ? bounds.end : bounds.start;
    values_push(gen->arena, &gen->place.pool, gen_cmpi(gen, NULL, count, bound));
    return;
  }
  Value *other = bounds.step && gen_percent(gen, 60) ? bounds.step : gen_value(gen, count->type);
  pooled_op(gen, gen_percent(gen, 50) ? "arith.addi" : "arith.muli", VALUES(count, other));
}

// The size of a tile: the step, or what is left of the range.
static void gen_tile_size(Gen *gen, Value *count, LoopBounds bounds) {
  if (!bounds.end || count->type->elem.kind != ELEM_INDEX || !gen_allows(gen, "affine.min"))
    return;
  Op *op = build_start(&gen->place.builder, "affine.min", VALUES(count, bounds.end, bounds.step));
  op_set_attr(gen->module, op, "map", affine_map_from_text(gen->arena, 3, 0, "d2, d1 - d0"));
  values_push(gen->arena, &gen->place.pool, build_finish(&gen->place.builder, op, NULL));
}

// Reads a part of a tensor or a vector, perhaps changes it, and writes it back.
static void gen_update(Gen *gen) {
  static const char *const pairs[][2] = {{"tensor.extract_slice", "tensor.insert_slice"},
                                         {"vector.transfer_read", "vector.transfer_write"},
                                         {"tensor.extract", "tensor.insert"},
                                         {"vector.extract", "vector.insert"}};
  const char *const *pair = pairs[gen->kind == TYPE_TENSOR ? gen_below(gen, 3) : 3];
  if (!gen_named(gen, pair[0]))
    return;
  gen_ops(gen, gen_below(gen, 2), OP_ELEMENTWISE);
  gen_named(gen, pair[1]);
}

// Likewise for a carried tensor and a slice that is the same in each round, which can be hoisted.
static Value *gen_slice_update(Gen *gen, Value *whole, const Slice *slice) {
  Builder *builder = &gen->place.builder;
  Op *read = build_start(builder, "tensor.extract_slice", VALUES(whole));
  op_add_slice(gen->module, read, slice);
  const Type *type = type_with_shape(gen->arena, whole->type, slice->sizes.numbers);
  values_push(gen->arena, &gen->place.pool, build_finish(builder, read, type));
  gen_ops(gen, gen_between(gen, 1, 2), OP_ELEMENTWISE);
  Op *write = build_start(builder, "tensor.insert_slice", VALUES(gen_newest(gen, type), whole));
  op_add_slice(gen->module, write, slice);
  return build_finish(builder, write, NULL);
}

static Value *unused_result(const Gen *gen) {
  const Op *last = gen->place.builder.block->last;
  bool fits = last && last->results.count && !op_has(last, OP_CONSTANT) &&
              result_type(last, 0)->kind & TYPE_DATA && type_is_static(result_type(last, 0));
  return fits ? last->results.at[0] : NULL;
}

Value *gen_loop_work(Gen *gen, Value *count, LoopBounds bounds) {
  enum { ANY_OPS, LOOKUP, ARITHMETIC, TILE_SIZE, UPDATE };
  const int weights[] = {[ANY_OPS] = 40,
                         [LOOKUP] = 20,
                         [ARITHMETIC] = 20,
                         [TILE_SIZE] = 10,
                         [UPDATE] = gen->kind == TYPE_SCALAR ? 0 : 25};
  int work = choose_weighted(gen->choices, weights, COUNT_OF(weights));
  if (work == LOOKUP)
    gen_table_lookup(gen, count);
  else if (work == ARITHMETIC)
    gen_counter_arithmetic(gen, count, bounds);
  else if (work == TILE_SIZE)
    gen_tile_size(gen, count, bounds);
  else if (work == UPDATE)
    gen_update(gen);
  gen_ops(gen, work == ANY_OPS ? gen_below(gen, 4) : gen_percent(gen, 30), 0);
  return unused_result(gen);
}

static bool values_contain(Values values, const Value *value) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i] == value)
      return true;
  return false;
}

void gen_counted_body(Gen *gen, Op *op, const Type *counter, LoopBounds bounds) {
  Values carried = gen_passed(gen);
  // A counter of the program's own is an ordinary carried value to a pass.
  bool has_own_counter = gen_percent(gen, 20);
  if (has_own_counter)
    carried = values_after(gen->arena, gen_integer(gen, counter, gen_below(gen, 2)), carried);
  Types types = values_types(gen->arena, carried), args = {0};
  types_push(gen->arena, &args, counter);
  for (int i = 0; i < types.count; i++)
    types_push(gen->arena, &args, types.at[i]);
  int last = carried.count - 1;
  bool updates = last >= 0 && types.at[last]->kind == TYPE_TENSOR &&
                 gen_allows(gen, "tensor.insert_slice") && gen_percent(gen, 25);
  Slice slice = updates ? gen_slice_within(gen, carried.at[last]) : (Slice){0};
  GenPlace outer = gen_enter_region(gen, op, args, false);
  Block *body = op->regions[0];
  Value *updated = updates ? gen_slice_update(gen, body->args.at[last + 1], &slice) : NULL;
  // Tiling and coalescing want a loop that holds nothing but another.
  bool nests = !updates && gen_percent(gen, 15) && gen_op(gen, op->row);
  Value *count = body->args.at[has_own_counter];
  Value *unused = nests || updates ? NULL : gen_loop_work(gen, count, bounds);
  Values yielded = gen_passed_as(gen, types);
  if (updates)
    yielded.at[last] = updated;
  if (has_own_counter)
    yielded.at[0] = pooled_op(gen, "arith.addi", VALUES(count, gen_integer(gen, counter, 1)));
  if (unused && !values_contain(yielded, unused)) {
    Value *earlier = block_add_arg(gen->module, body, unused->type);
    // A sum keeps a trace of every round.
    if (elem_in(unused->type->elem, CLASS_ARITH_INT) && gen_percent(gen, 60))
      unused = pooled_op(gen, "arith.addi", VALUES(earlier, unused));
    values_push(gen->arena, &yielded, unused);
  }
  gen_leave_region(gen, outer, yielded);
  for (int i = 0; i < yielded.count; i++) {
    const Type *type = yielded.at[i]->type;
    op_add_operand(gen->module, op, i < carried.count ? carried.at[i] : gen_value(gen, type));
    gen_result(gen, op, type);
  }
}
