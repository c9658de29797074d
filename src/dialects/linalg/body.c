#include "dialects/linalg/body.h"

#include "dialects/linalg/payload.h"
#include "dialects/tensor/generate.h"

static const char *gen_combiner_name(Gen *gen, Elem elem, bool order_free) {
  // Those from ORDER_FREE on depend on the order of their operands.
  enum { ORDER_FREE = 5 };
  static const char *const names[][2] = {
      {"arith.addi", "arith.addf"},      {"arith.addi", "arith.addf"},
      {"arith.muli", "arith.mulf"},      {"arith.maxsi", "arith.maximumf"},
      {"arith.minui", "arith.minimumf"}, {"arith.subi", "arith.subf"},
      {"arith.xori", "arith.divf"}};
  return names[gen_below(gen, order_free ? ORDER_FREE : COUNT_OF(names))][elem.kind == ELEM_FLOAT];
}

static Value *gen_combined(Gen *gen, Value *a, Value *b, bool order_free) {
  return build_op(&gen->place.builder, gen_combiner_name(gen, a->type->elem, order_free),
                  gen_percent(gen, 30) ? VALUES(b, a) : VALUES(a, b), a->type);
}

static Value *gen_converted(Gen *gen, Value *value, const Type *type) {
  Builder *builder = &gen->place.builder;
  if (value->type->elem.kind == ELEM_INDEX && type->elem.kind == ELEM_FLOAT)
    value = build_scalar_cast(builder, value, ELEM_I(32), false);
  Value *converted = build_scalar_cast(builder, value, type->elem, gen_percent(gen, 30));
  return converted ? converted : gen_value(gen, type);
}

// Most of the values in scope, combined into one of this type.
static Value *gen_expression(Gen *gen, Values terms, const Type *type) {
  Value *sum = NULL;
  for (int i = 0; i < terms.count; i++) {
    if (gen_percent(gen, 12))
      continue;
    Value *term = gen_converted(gen, terms.at[i], type);
    sum = sum ? gen_combined(gen, sum, term, false) : term;
  }
  return sum ? sum : gen_value(gen, type);
}

static Value *build_loop_index(Builder *builder, int loop) {
  Op *op = build_start(builder, "linalg.index", (Values){0});
  op_set_int(builder->module, op, "dim", loop);
  return build_finish(builder, op, type_scalar(builder->arena, ELEM_IDX));
}

// A tensor that any loop of the op may index, or NULL.
static Value *gen_table(Gen *gen, const Op *op, Elem elem) {
  int64_t longest = 1;
  for (int i = 0; i < op->operands.count; i++)
    for (int j = 0; j < type_rank(operand_type(op, i)); j++)
      longest =
          operand_type(op, i)->shape.at[j] > longest ? operand_type(op, i)->shape.at[j] : longest;
  Dims shape = {0};
  for (int rank = gen_between(gen, 1, 2); shape.count < rank;)
    dims_push(&shape, longest + gen_below(gen, 3));
  return gen_allows(gen, "tensor.extract") && !op_has_dynamic_type(op) &&
                 dims_product(shape) <= MAX_GEN_LANES
             ? gen_value(gen, type_tensor(gen->arena, elem, shape))
             : NULL;
}

// As front ends write a gather, a flip or a slice.
static Value *gen_lookup(Gen *gen, Value *table, int loop_count) {
  Builder *builder = &gen->place.builder;
  Values operands = {0};
  values_push(gen->arena, &operands, table);
  for (int i = 0; i < type_rank(table->type); i++) {
    int64_t size = table->type->shape.at[i];
    Value *index = gen_percent(gen, 80) ? build_loop_index(builder, gen_below(gen, loop_count))
                                        : gen_index(gen, gen_below(gen, size));
    if (gen_percent(gen, 20))
      index = build_op(builder, "arith.subi", VALUES(gen_index(gen, size - 1), index), index->type);
    values_push(gen->arena, &operands, index);
  }
  return build_op(builder, "tensor.extract", operands, type_scalar(gen->arena, table->type->elem));
}

// The elements of the inputs, and now and then a loop index, a captured value, an element of a
// captured tensor or another op.
static Values gen_terms(Gen *gen, int loop_count, Value *captured) {
  Values *pool = &gen->place.pool;
  if (loop_count && gen_percent(gen, 25))
    values_push(gen->arena, pool,
                build_loop_index(&gen->place.builder, gen_below(gen, loop_count)));
  if (captured)
    values_push(gen->arena, pool,
                captured->type->kind == TYPE_TENSOR ? gen_lookup(gen, captured, loop_count)
                                                    : captured);
  unsigned kind = gen->kind;
  gen->kind = TYPE_SCALAR;
  gen_ops(gen, gen_percent(gen, 40), OP_ELEMENTWISE);
  gen->kind = kind;
  Values terms = {0};
  for (int i = 0; i < pool->count; i++)
    if (type_is_scalar(pool->at[i]->type, CLASS_ARITH))
      values_push(gen->arena, &terms, pool->at[i]);
  return terms;
}

void gen_linalg_body(Gen *gen, Op *op, int loop_count, bool accumulates) {
  Types types = element_types(gen->arena, op->operands);
  Value *captured = gen_percent(gen, 20) ? gen_value(gen, types.at[types.count - 1]) : NULL;
  if (!captured && loop_count && gen_percent(gen, 20))
    captured = gen_table(gen, op, types.at[types.count - 1]->elem);
  GenPlace outer = gen_enter_region(gen, op, types, true);
  // Keeps the destinations' elements, which are often unspecified, out of the expression.
  gen->place.pool.count = input_count(op);
  Values terms = gen_terms(gen, loop_count, captured), yielded = {0};
  for (int i = input_count(op); i < types.count; i++) {
    Value *value = gen_expression(gen, terms, types.at[i]);
    if (accumulates)
      value = gen_combined(gen, op->regions[0]->args.at[i], value, gen_percent(gen, 95));
    values_push(gen->arena, &yielded, value);
  }
  gen_leave_region(gen, outer, yielded);
}
