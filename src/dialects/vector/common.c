#include "dialects/vector/common.h"
#include "eval/memory.h"

const Type *vector_pick(Arena *arena, const Type *type, Dims dims) {
  unsigned scalable = 0;
  for (int i = 0; i < dims.count; i++)
    scalable |= (unsigned)dim_is_scalable(type, dims.at[i]) << i;
  return type_vector(arena, type->elem, dims_pick(type->shape, dims), scalable);
}

const Type *vector_pick_or_scalar(Arena *arena, const Type *type, Dims dims) {
  return dims.count ? vector_pick(arena, type, dims) : type_scalar(arena, type->elem);
}

const Type *vector_join(Arena *arena, const Type *leading, const Type *trailing) {
  return type_vector(arena, trailing->elem, dims_concat(leading->shape, trailing->shape),
                     leading->scalable | trailing->scalable << type_rank(leading));
}

const Type *vector_resized(Arena *arena, const Type *type, int dim, int64_t size) {
  Dims shape = type->shape;
  shape.at[dim] = size;
  return type_vector(arena, type->elem, shape, type->scalable);
}

bool check_vector(Check *check, const Value *value, int min_rank) {
  TRY(check_kind(check, value, TYPE_VECTOR, NULL));
  REQUIRE(type_rank(value->type) >= min_rank, DIAG_SHAPE, NULL,
          "%s: expected a rank of at least %d, got %s", check_value_text(check, value), min_rank,
          TYPE_TEXT(value->type));
  return true;
}

bool check_fixed_length(Check *check, const Value *value) {
  return check_vector(check, value, 0) && check_static(check, value, NULL);
}

bool check_result_is_destination(Check *check, int operand) {
  return check_result_exactly(check, 0, operand_type(check->op, operand));
}

Value *gen_vector_operand(Gen *gen, Op *op, Want want) {
  // Most of the dialect's rewrites look through one of these.
  static const char *const producers[] = {"vector.broadcast",  "vector.broadcast",
                                          "vector.shape_cast", "vector.transpose",
                                          "vector.insert",     "vector.extract_strided_slice"};
  if (gen_percent(gen, 20))
    gen_named(gen, CHOOSE(gen->choices, producers));
  want.kinds = TYPE_VECTOR;
  want.classes = want.classes ? want.classes : CLASS_ARITH;
  return gen_operand(gen, op, want);
}

const Type *gen_vector_type(Gen *gen, Elem elem, int rank) {
  Dims shape = {0};
  while (shape.count < rank)
    dims_push(&shape, gen_size(gen, false));
  bool scalable = gen_has(gen, FEATURE_SCALABLE) && gen_percent(gen, 60);
  return type_vector(gen->arena, elem, shape, scalable ? (unsigned)gen_below(gen, 1 << rank) : 0);
}

static bool can_build(const Gen *gen, const char *name) {
  return palette_has_row(gen->palette, op_table_find(gen->palette->table, name));
}

Value *gen_index_below(Gen *gen, int64_t end) {
  // A loop is there to index with its counter.
  Value *any = gen_percent(gen, 70) ? gen_counter(gen) : NULL;
  if (!can_build(gen, "arith.remui") || (!any && gen_percent(gen, 75)))
    return gen_index(gen, gen_below(gen, end));
  any = any ? any : gen_value(gen, type_scalar(gen->arena, ELEM_IDX));
  Value *divisor = gen_index(gen, end);
  return build_op(&gen->place.builder, "arith.remui", VALUES(any, divisor), any->type);
}

Value *gen_mask_size(Gen *gen, const Type *type, int dim) {
  Builder *builder = &gen->place.builder;
  const Type *index = type_scalar(gen->arena, ELEM_IDX);
  int64_t size = type_rank(type) ? type->shape.at[dim] : 1;
  if (gen_percent(gen, 20))
    return gen_value(gen, index);
  Value *constant = gen_index(gen, gen_percent(gen, 40) ? size : gen_between(gen, -1, size + 1));
  if (!dim_is_scalable(type, dim) || !can_build(gen, "vector.vscale") ||
      !can_build(gen, "arith.muli") || gen_percent(gen, 40))
    return constant;
  Value *scale = build_op(builder, "vector.vscale", (Values){0}, index);
  return build_op(builder, "arith.muli", VALUES(scale, constant), index);
}

Dims gen_constant_mask_sizes(Gen *gen, const Type *type) {
  Dims sizes = type_rank(type) ? type->shape : DIMS(1);
  if (gen_percent(gen, 12))
    return dims_filled(sizes.count, 0);
  for (int i = 0; i < sizes.count; i++)
    if (!dim_is_scalable(type, i) && gen_percent(gen, 65))
      sizes.at[i] = gen_between(gen, 1, sizes.at[i]);
  return sizes;
}

Value *gen_mask(Gen *gen, const Type *type) {
  Builder *builder = &gen->place.builder;
  const Type *mask = type_with_elem(gen->arena, type, ELEM_BOOL);
  if (can_build(gen, "vector.constant_mask") && gen_percent(gen, 30))
    return build_op_with_dims(builder, "vector.constant_mask", (Values){0}, "mask_dim_sizes",
                              gen_constant_mask_sizes(gen, mask), mask);
  if (!can_build(gen, "vector.create_mask") || gen_percent(gen, 55))
    return gen_value(gen, mask);
  Values sizes = {0};
  do
    values_push(gen->arena, &sizes, gen_mask_size(gen, mask, sizes.count));
  while (sizes.count < type_rank(mask));
  return build_op(builder, "vector.create_mask", sizes, mask);
}

const Tensor *eval_enclosing_mask(Eval *eval, const Op *op) {
  const Op *parent = op_parent(op);
  if (!op_is(parent, "vector.mask"))
    return NULL;
  const Tensor *mask = eval_value(eval, parent->operands.at[0]);
  if (!mask)
    eval_stop(eval, DIAG_UNSUPPORTED, "a masked op cannot run apart from its mask");
  return mask;
}

bool eval_lane_enabled(Eval *eval, const Tensor *mask, int64_t lane) {
  return !mask || eval_decide(eval, mask, lane);
}

bool print_indexed(Printer *printer, const Op *op, const char *rest) {
  print_syntax(printer, op, " {%}[");
  int first = printer->progress.operands;
  printer->progress.operands += type_rank(operand_type(op, first - 1));
  print_values(printer, values_slice(op->operands, first, printer->progress.operands));
  return print_syntax(printer, op, rest);
}

Value *gen_start_index(Gen *gen, int64_t end) {
  return end <= 1 || gen_percent(gen, 35) ? gen_index(gen, 0) : gen_index_below(gen, end);
}

Dims eval_start_indices(Eval *eval, const Tensor *const *in, int count) {
  const int64_t limit = INT64_MAX / 4;
  Dims indices = {0};
  for (int i = 0; i < count; i++) {
    int64_t index = eval_decide(eval, in[i], 0);
    dims_push(&indices, index > limit ? limit : index < -limit ? -limit : index);
  }
  return indices;
}

bool check_indexed(Check *check, const Value *base) {
  TRY(check_kind(check, base, TYPE_TENSOR | TYPE_MEMREF, NULL));
  REQUIRE(!memref_form(base->type)->vector && !memref_form(base->type)->is_unranked,
          DIAG_UNSUPPORTED, NULL, "hlofuzz knows this op on ranked memrefs of scalars only");
  return true;
}

Lane eval_read(Eval *eval, const Tensor *base, const Dims *index) {
  return base->type->kind == TYPE_MEMREF ? eval_load(eval, base, index, REACH_ONWARD)
                                         : *tensor_at(base, index);
}

void eval_write(Eval *eval, const Tensor *base, const Dims *index, Lane lane) {
  if (base->type->kind == TYPE_MEMREF)
    eval_store(eval, base, index, REACH_ONWARD, lane);
  else
    *tensor_at(base, index) = lane;
}

bool check_written_result(Check *check, int operand) {
  int count = operand_type(check->op, operand)->kind == TYPE_TENSOR;
  REQUIRE(check->op->results.count == count, DIAG_OPERAND_COUNT, NULL,
          "expected %d results, got %d", count, check->op->results.count);
  return !count || check_result_is_destination(check, operand);
}
