#include "dialects/memref/ranged_loops.h"

#include "dialects/affine/parallel.h"
#include "dialects/common/mixed.h"
#include "dialects/tensor/generate.h"
#include "text/affine_map.h"

Range gen_range(Gen *gen, int most) {
  Range range = {gen_percent(gen, 75) ? 0 : gen_between(gen, 1, 2),
                 .step = gen_percent(gen, 78) ? 1 : gen_between(gen, 2, 3)};
  int rounds =
      gen_percent(gen, 4) ? 0 : gen_between(gen, 1, range.step > 1 ? (most + 1) / 2 : most);
  range.end = range.start + rounds * range.step - (rounds ? gen_below(gen, range.step) : 0);
  range.follows_outer = gen_percent(gen, 8);
  // Only at the top of a function is every index a valid symbol.
  if (gen->place.depth || !gen_percent(gen, 15))
    return range;
  range.limit = gen_unknown(gen, type_scalar(gen->arena, ELEM_IDX));
  range.limit_is_lower = gen_allows(gen, "arith.remui") && gen_percent(gen, 60);
  if (range.limit_is_lower)
    range.limit = build_op(&gen->place.builder, "arith.remui",
                           VALUES(range.limit, gen_index(gen, range.end + 1)), NULL);
  return range;
}

int64_t range_last(Range range) {
  return range.end > range.start ? range.end - 1 - (range.end - 1 - range.start) % range.step
                                 : range.start;
}

static bool is_affine(const Op *op) { return text_starts_with(op->name, "affine."); }

static void push_counter(Gen *gen, const Op *op, int position, Range range) {
  Counter counter = {op->regions[0]->args.at[position], range.start, range_last(range),
                     is_affine(op), gen->place.counter};
  gen->place.counter = arena_copy(gen->arena, &counter, sizeof counter);
}

static Value *build_end(Gen *gen, Range range) {
  if (range.limit_is_lower)
    return range.limit;
  Value *end = gen_index(gen, range.end), *other = range.limit;
  if (!other && range.follows_outer && gen->place.counter)
    other = gen->place.counter->value;
  return other ? build_op(&gen->place.builder, "arith.minsi", VALUES(end, other), NULL) : end;
}

static void add_affine_bounds(Gen *gen, Op *op, Range range) {
  const Counter *outer = gen->place.counter;
  bool follows = !range.limit && range.follows_outer && outer && outer->is_affine;
  const char *end = range.limit_is_lower ? "s0"
                                         : arena_printf(gen->arena, "%s%" PRId64,
                                                        range.limit ? "s0, "
                                                        : follows   ? "d0 + 1, "
                                                                    : "",
                                                        range.end);
  if (range.limit || follows)
    op_add_operand(gen->module, op, follows ? outer->value : range.limit);
  op_set_attr(
      gen->module, op, "lowerBoundMap",
      affine_map_from_text(gen->arena, 0, 0, arena_printf(gen->arena, "%" PRId64, range.start)));
  op_set_attr(gen->module, op, "upperBoundMap",
              affine_map_from_text(gen->arena, follows, range.limit != NULL, end));
  op_set_attr(gen->module, op, "step", attr_integer(gen->arena, ELEM_IDX, range.step));
}

GenPlace gen_enter_for(Gen *gen, Op *op, Range range, Value *initial) {
  if (is_affine(op)) {
    add_affine_bounds(gen, op, range);
    op_set_segments(gen->module, op, DIMS(0, op->operands.count, initial != NULL));
  } else {
    op_add_operand(gen->module, op, gen_index(gen, range.start));
    op_add_operand(gen->module, op, build_end(gen, range));
    op_add_operand(gen->module, op, gen_index(gen, range.step));
  }
  if (initial) {
    op_add_operand(gen->module, op, initial);
    gen_result(gen, op, initial->type);
  }
  const Type *args[] = {type_scalar(gen->arena, ELEM_IDX), initial ? initial->type : NULL};
  GenPlace outer = gen_enter_region(gen, op, (Types){args, 1 + (initial != NULL)}, false);
  push_counter(gen, op, 0, range);
  return outer;
}

GenPlace gen_enter_parallel(Gen *gen, Op *op, const Range *ranges, int count) {
  Dims bounds[3] = {0};
  Types args = {0};
  for (int i = 0; i < count; i++) {
    dims_push(&bounds[0], ranges[i].start);
    dims_push(&bounds[1], ranges[i].end);
    dims_push(&bounds[2], ranges[i].step);
    types_push(gen->arena, &args, type_scalar(gen->arena, ELEM_IDX));
  }
  if (is_affine(op)) {
    set_constant_bounds(gen->module, op, bounds[0], bounds[1], bounds[2]);
  } else if (op_is(op, "scf.forall")) {
    for (int list = 0; list < 3; list++)
      op_set_dims(gen->module, op, op->row->attrs[list].name, bounds[list]);
    op_set_segments(gen->module, op, DIMS(0, 0, 0, 0));
  } else {
    for (int i = 0; i < 3 * count; i++)
      op_add_operand(gen->module, op,
                     i / count == 1 ? build_end(gen, ranges[i % count])
                                    : gen_index(gen, bounds[i / count].at[i % count]));
    op_set_segments(gen->module, op, DIMS(count, count, count, 0));
  }
  GenPlace outer = gen_enter_region(gen, op, args, false);
  for (int i = 0; i < count; i++)
    push_counter(gen, op, i, ranges[i]);
  return outer;
}

void gen_leave_parallel(Gen *gen, GenPlace outer) {
  Block *body = gen->place.builder.block;
  const char *name = body->parent->row->terminator;
  Op *end = op_new_named(gen->module, name ? name : "scf.reduce");
  if (end->row->regions == 1)
    op_add_region(gen->module, end);
  op_insert(body, NULL, end);
  gen->place = outer;
}
