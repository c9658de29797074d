#include "dialects/common/flow.h"

#include "dialects/memref/buffers.h"
#include "dialects/tensor/generate.h"
#include "text/affine_map.h"

Op *read_yielding_region(Reader *reader, Op *op, RegionArgs args, const char *yield) {
  Block *block = read_region(reader, op, args);
  if (!block) {
    op->region_count--;
    block = op_add_region(reader->module, op);
  }
  if (!block->last || !op_has(block->last, OP_TERMINATOR))
    op_insert(block, NULL, op_new_named(reader->module, yield));
  return block->last;
}

void read_arrow_results(Reader *reader, Op *op) {
  if (try_literal(reader, "->"))
    read_add_results(reader, op, read_result_types(reader));
}

bool check_passed(Check *check, const char *what, Values values, Types types) {
  REQUIRE(values.count == types.count, DIAG_OPERAND_COUNT, NULL, "expected %d %s, got %d",
          types.count, what, values.count);
  for (int i = 0; i < values.count; i++)
    TRY(check_equal(check, values.at[i], types.at[i], NULL));
  return true;
}

Value *gen_cmpi(Gen *gen, const char *predicate, Value *a, Value *b) {
  Op *op = build_start(&gen->place.builder, "arith.cmpi", VALUES(a, b));
  gen_case(gen, op, "predicate", predicate);
  return build_finish(&gen->place.builder, op, NULL);
}

Value *gen_condition(Gen *gen) {
  const Type *type = type_scalar(gen->arena, ELEM_BOOL);
  Value *condition = gen_percent(gen, 40) ? gen_newest(gen, type) : NULL;
  if (!condition && gen_percent(gen, 40)) {
    Value *a = gen_value(gen, gen_counter_type(gen));
    condition = gen_cmpi(gen, NULL, a, gen_value(gen, a->type));
    values_push(gen->arena, &gen->place.pool, condition);
  }
  condition = condition ? condition : gen_value(gen, type);
  if (!gen_percent(gen, 12))
    return condition;
  Value *all_ones = gen_integer(gen, type, 1);
  return build_op(&gen->place.builder, "arith.xori", VALUES(condition, all_ones), NULL);
}

const Type *gen_counter_type(Gen *gen) {
  Elem elem = gen->elems[gen_below(gen, gen->elem_count)];
  return type_scalar(gen->arena,
                     elem_in(elem, CLASS_SIGNLESS) && elem.width >= 8 ? elem : ELEM_IDX);
}

Value *gen_integer(Gen *gen, const Type *type, int64_t value) {
  return gen_constant(gen, attr_integer(gen->arena, type->elem, value));
}

Dims gen_switch_cases(Gen *gen, Elem elem) {
  Dims cases = {0};
  for (int i = gen_below(gen, 4); i > 0; i--) {
    const Attr *number = gen_constant_attr(gen, type_scalar(gen->arena, elem), true);
    // Upstream's verifier of scf.index_switch reserves the extremes of 64 bits for its hash set,
    // and its parser refuses what its printer writes for a negative i64 case of cf.switch.
    bool refused = attr_int(number) >= INT64_MAX - 1 || attr_int(number) == INT64_MIN ||
                   (elem_equal(elem, ELEM_I(64)) && attr_int(number) < 0);
    if (!refused && !dims_contain(cases, attr_int(number)))
      dims_push(&cases, attr_int(number));
  }
  return cases;
}

Values gen_passed(Gen *gen) {
  static const int counts[] = {1, 1, 2, 1, 2, 3, 1, 0};
  Values values = {0};
  for (int i = CHOOSE(gen->choices, counts); i > 0; i--)
    values_push(gen->arena, &values,
                gen_has(gen, FEATURE_BUFFERS) && gen_percent(gen, 35) ? gen_passed_buffer(gen)
                                                                      : gen_pick(gen, (Want){0}));
  return values;
}

Values gen_passed_as(Gen *gen, Types types) {
  Values values = {0};
  for (int i = 0; i < types.count; i++) {
    Value *newest = gen_percent(gen, 65) ? gen_newest(gen, types.at[i]) : NULL;
    values_push(gen->arena, &values, newest ? newest : gen_value(gen, types.at[i]));
  }
  return values;
}

// Any value, cut down to at most `mask`.
static Value *gen_masked(Gen *gen, const Type *type, int64_t mask) {
  Value *value = gen_value(gen, type);
  return build_op(&gen->place.builder, "arith.andi", VALUES(value, gen_integer(gen, type, mask)),
                  NULL);
}

// Now and then the smaller of the value and a constant, as the end of a tile is.
static Value *gen_capped(Gen *gen, Value *value) {
  if (value->type->elem.kind != ELEM_INDEX || !gen_allows(gen, "affine.min") ||
      !gen_percent(gen, 50))
    return value;
  Op *op = build_start(&gen->place.builder, "affine.min", VALUES(value));
  const char *results = arena_printf(gen->arena, "d0, %d", gen_between(gen, 2, 5));
  op_set_attr(gen->module, op, "map", affine_map_from_text(gen->arena, 1, 0, results));
  return build_finish(&gen->place.builder, op, NULL);
}

// A constant start may lie near an end of the range, or where the two readings of the sign part.
static int64_t gen_loop_start(Gen *gen, int width, bool is_unsigned) {
  enum { ROOM = 16 };
  if (!gen_has(gen, FEATURE_BOUNDARIES) || !gen_percent(gen, 30))
    return gen_percent(gen, 50) ? 0 : gen_between(gen, is_unsigned ? 1 : -3, 3);
  if (is_unsigned)
    return gen_percent(gen, 50) ? signed_max(width) - 1 : -ROOM;
  return gen_percent(gen, 50) ? signed_max(width) - ROOM : signed_min(width) + 1;
}

LoopBounds gen_loop_bounds(Gen *gen, const Type *type, bool is_unsigned) {
  Builder *builder = &gen->place.builder;
  LoopBounds bounds = {
      .step = gen_integer(gen, type, gen_percent(gen, 50) ? 1 : gen_between(gen, 2, 4))};
  if (gen_percent(gen, 12))
    bounds.step =
        build_op(builder, "arith.ori", VALUES(gen_masked(gen, type, 3), bounds.step), NULL);
  int span = gen_between(gen, is_unsigned ? 0 : -1, 6);
  if (gen_percent(gen, 20)) {
    bounds.start = gen_masked(gen, type, 7);
    bounds.end =
        build_op(builder, "arith.addi", VALUES(bounds.start, gen_integer(gen, type, span)), NULL);
  } else if (gen_percent(gen, 25)) {
    bounds.start = gen_integer(gen, type, gen_below(gen, 3));
    bounds.end = gen_capped(gen, gen_masked(gen, type, 7));
  } else {
    int64_t start = gen_loop_start(gen, type->elem.width, is_unsigned);
    bounds.start = gen_integer(gen, type, start);
    bounds.end = gen_integer(gen, type, (int64_t)((uint64_t)start + (uint64_t)span));
  }
  return bounds;
}

Value *gen_next_count(Gen *gen, LoopBounds bounds, Value *count) {
  return build_op(&gen->place.builder, "arith.addi", VALUES(count, bounds.step), NULL);
}

Value *gen_loop_test(Gen *gen, LoopBounds bounds, Value *count) {
  if (gen_percent(gen, 25))
    return gen_cmpi(gen, "sgt", bounds.end, count);
  return gen_cmpi(gen, gen_percent(gen, 20) ? "sle" : "slt", count, bounds.end);
}

Values values_after(Arena *arena, Value *first, Values rest) {
  Values values = {0};
  values_push(arena, &values, first);
  for (int i = 0; i < rest.count; i++)
    values_push(arena, &values, rest.at[i]);
  return values;
}
