// `enzyme.batch @f(%x) {batch_shape = array<i64: 8>}` maps `f` over new leading dimensions.
#include "dialects/common/family.h"

static bool check_batchable(Check *check, Types types) {
  for (int i = 0; i < types.count; i++)
    REQUIRE(types.at[i]->kind & (TYPE_TENSOR | TYPE_SCALAR), DIAG_ELEMENT_TYPE, NULL,
            "fn: expected tensors or scalars, got %s", TYPE_TEXT(types.at[i]));
  return true;
}

static bool shape_batch(Check *check, const Op *op) {
  const Op *callee = check_callee(check, "fn");
  TRY(callee);
  const Type *type = function_type(callee);
  Dims batch = op_dims(op, "batch_shape");
  TRY(check_at_least(check, "batch_shape", batch, 0, NULL));
  TRY(check_batchable(check, type->members) && check_batchable(check, type->results));
  TRY(check_operand_count(check, type->members.count, NULL));
  for (int i = 0; i < type->members.count; i++)
    TRY(check_equal(check, op->operands.at[i],
                    type_batched(check->arena, type->members.at[i], batch), NULL));
  REQUIRE(op->results.count == type->results.count, DIAG_OPERAND_COUNT, NULL,
          "expected %d results, got %d", type->results.count, op->results.count);
  for (int i = 0; i < type->results.count; i++)
    TRY(check_result_exactly(check, i, type_batched(check->arena, type->results.at[i], batch)));
  return true;
}

static bool generate_batch(Gen *gen, Op *op) {
  const Op *callee = gen_callee(gen, FEATURES_DYNAMIC);
  const Type *type = function_type(callee);
  Dims batch = DIMS(gen_size(gen, false));
  if (gen_percent(gen, 20))
    dims_push(&batch, gen_between(gen, 1, 2));
  op_set_attr(gen->module, op, "fn", attr_symbol(gen->arena, function_name(callee)));
  op_set_dims(gen->module, op, "batch_shape", batch);
  for (int i = 0; i < type->members.count; i++)
    gen_operand_of(gen, op, type_batched(gen->arena, type->members.at[i], batch));
  gen_inferred_results(gen, op, type->results.count);
  return true;
}

static const Tensor *slice_of(Eval *eval, const Tensor *whole, const Type *param, int64_t number) {
  Dims shape = whole->type->shape;
  shape = dims_slice(shape, shape.count - type_rank(param), shape.count);
  Tensor *slice = eval_new(eval, type_with_shape(eval->arena, param, shape));
  memcpy(slice->lanes, whole->lanes + number * slice->count, (size_t)slice->count * sizeof(Lane));
  return slice;
}

static void evaluate_batch(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const char *callee = op_attr(op, "fn")->text;
  Types params = function_type(symbol_seen_from(eval->module, op, callee))->members;
  Dims batch = op_dims(op, "batch_shape");
  Tensors args = {NEW_ARRAY(eval->arena, const Tensor *, params.count), params.count};
  for (int64_t number = 0; number < dims_product(batch); number++) {
    eval_spend(eval, 1);
    for (int i = 0; i < args.count; i++)
      args.at[i] = slice_of(eval, in[i], params.at[i], number);
    Tensors slices = eval_call(eval, callee, args);
    for (int i = 0; i < slices.count; i++) {
      const Tensor *slice = slices.at[i];
      const Type *type = type_batched(eval->arena, slice->type, batch);
      if (!out[i])
        out[i] = eval_new(eval, type);
      if (!type_equal(type, out[i]->type))
        eval_stop(eval, DIAG_UNDEFINED, "the slices of result %d differ in shape", i);
      memcpy(out[i]->lanes + number * slice->count, slice->lanes,
             (size_t)slice->count * sizeof(Lane));
    }
  }
  for (int i = 0; i < op->results.count; i++)
    if (!out[i])
      eval_result(eval, op, i, out);
}

static bool batch_batch(Builder *builder, Op *op, Dims batch) {
  op_set_dims(builder->module, op, "batch_shape", dims_concat(batch, op_dims(op, "batch_shape")));
  return true;
}

// Enzyme-JAX 0.0.16 writes `batch_shape` apart from the other attributes, and no custom form suits
// both it and older releases.
static bool print_batch(Printer *printer, const Op *op) {
  (void)printer, (void)op;
  return false;
}

static const OpRow rows[] = {
    {"enzyme.batch", .guest_of = IN_HLO,
     .traits = OP_BATCHES | OP_EFFECTS | OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .attrs = ATTRS({"fn", SPEC_SYMBOL}, {"batch_shape", SPEC_DIMS}),
     .kinds = TYPE_TENSOR,
     .syntax = " {$fn}({%*}){if} <batch_shape = {$batch_shape}>{end}{attrs} : {signature}",
     .print = print_batch, .shape = shape_batch, .generate = generate_batch,
     .evaluate = evaluate_batch, .batch = batch_batch},
};

DEFINE_FAMILY(enzyme);
