// Replaces each `enzyme.batch` by a call to a copy of the callee that works on whole batches.
#include "dialects/languages.h"
#include "dialects/stablehlo/build.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "reference/passes.h"
#include "verify/builder.h"
#include "verify/check.h"

enum { MAX_UNROLLED_SLICES = 256 };
// Nested or recursive batches multiply, so the pass declines past these.
enum { MAX_BATCHED_FUNCTIONS = 1000, MAX_GROWTH = 32, MIN_VALUE_BUDGET = 20000 };

static bool decline(Diag *diag, const Op *op, const char *reason) {
  return diag_set(diag, DIAG_FAILED, op->location, "cannot batch %s: %s", op->name, reason);
}

static bool add_batch_dimensions(Module *module, Values values, Dims batch) {
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    TRY(type->kind & (TYPE_TENSOR | TYPE_SCALAR) && type_rank(type) + batch.count < MAX_RANK);
    values.at[i]->type = type_batched(module->arena, type, batch);
  }
  return true;
}

static Dims slice_shape(const Value *value, Dims batch) {
  return dims_slice(value->type->shape, batch.count, type_rank(value->type));
}

static Value *build_slice(Builder *builder, Value *whole, Dims batch, int64_t number) {
  Dims shape = slice_shape(whole, batch);
  Value *rows = build_reshape(builder, whole, dims_concat(DIMS(dims_product(batch)), shape));
  Op *slice = build_start(builder, "stablehlo.slice", VALUES(rows));
  op_set_dims(builder->module, slice, "start_indices",
              dims_concat(DIMS(number), dims_filled(shape.count, 0)));
  op_set_dims(builder->module, slice, "limit_indices", dims_concat(DIMS(number + 1), shape));
  op_set_dims(builder->module, slice, "strides", dims_filled(shape.count + 1, 1));
  return build_reshape(builder, build_finish(builder, slice, NULL), shape);
}

static bool can_be_sliced(Values values) {
  for (int i = 0; i < values.count; i++)
    TRY(type_is_static(values.at[i]->type) && elem_in(values.at[i]->type->elem, CLASS_HLO));
  return true;
}

// What serves any op: a copy of it for each slice, with the results joined again.
static bool unroll(Builder *builder, Op *op, Dims batch, Diag *diag) {
  Module *module = builder->module;
  int64_t count = dims_product(batch);
  if (!op->row || !(op->row->languages & IN_HLO) || !can_be_sliced(op->operands) ||
      !can_be_sliced(op->results) || count < 1 || count > MAX_UNROLLED_SLICES)
    return decline(diag, op, "it has no rule, and cannot be applied slice by slice");
  Values *rows = NEW_ARRAY(module->arena, Values, op->results.count), joined = {0};
  Cloner cloner = cloner_new(module, module);
  for (int64_t number = 0; number < count; number++) {
    Op *copy = clone_op(&cloner, op);
    for (int i = 0; i < op->operands.count; i++)
      copy->operands.at[i] = build_slice(builder, op->operands.at[i], batch, number);
    op_insert(builder->block, op, copy);
    for (int i = 0; i < op->results.count; i++) {
      Value *result = copy->results.at[i];
      result->type = type_with_shape(module->arena, result->type, slice_shape(result, batch));
      values_push(module->arena, &rows[i],
                  build_reshape(builder, result, dims_concat(DIMS(1), result->type->shape)));
    }
  }
  for (int i = 0; i < op->results.count; i++) {
    Op *concatenate = build_start(builder, "stablehlo.concatenate", rows[i]);
    op_set_int(module, concatenate, "dimension", 0);
    Value *flat = build_finish(builder, concatenate, NULL);
    values_push(module->arena, &joined, build_reshape(builder, flat, result_type(op, i)->shape));
  }
  op_replace(op, joined);
  return true;
}

static bool maps_lane_to_lane(const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    TRY(op->results.count && type_rank(operand_type(op, i)) == type_rank(result_type(op, 0)));
  return op_has(op, OP_ELEMENTWISE);
}

static bool batch_op(Module *module, Op *op, Dims batch, Diag *diag) {
  op_resolve(op);
  if (op_captures(module, op))
    return decline(diag, op, "its regions use values from outside");
  if (!add_batch_dimensions(module, op->results, batch))
    return decline(diag, op, "a result is no tensor or scalar, or its rank is too high");
  Builder builder = builder_before(module, op);
  if (op->row && op->row->batch ? op->row->batch(&builder, op, batch) : maps_lane_to_lane(op))
    return true;
  return op_is(op, "func.return") || unroll(&builder, op, batch, diag);
}

static Op *batch_function(Module *module, const Op *callee, Dims batch, Diag *diag) {
  Cloner cloner = cloner_new(module, module);
  Op *copy = clone_op(&cloner, callee);
  Block *body = function_body(copy);
  if (!body || body->next || !add_batch_dimensions(module, body->args, batch)) {
    decline(diag, callee, "it needs a body of one block, and tensor or scalar arguments");
    return NULL;
  }
  const char *name = arena_printf(module->arena, "batched_%s", function_name(callee));
  op_set_attr(module, copy, "sym_name",
              attr_string(module->arena, function_unused_name(module, name)));
  op_set_attr(module, copy, "sym_visibility", attr_string(module->arena, "private"));
  op_insert(&module->body, NULL, copy);
  FOR_EACH_OP (op, body)
    if (!batch_op(module, op, batch, diag))
      return NULL;
  function_update_type(module, copy);
  return copy;
}

bool pass_batch(Module *module, PassOptions options, Diag *diag) {
  (void)options;
  int max_values = MAX_GROWTH * module->value_count + MIN_VALUE_BUDGET, made = 0;
  // Copies are appended, so this loop also reaches the batches that they hold.
  for (Op *function = module->body.first; function; function = function->next) {
    FOR_EACH_BLOCK (block, function) {
      Ops ops = block_ops(module->arena, block);
      for (int i = 0; i < ops.count; i++) {
        Op *op = ops.at[i];
        if (!op_is(op, "enzyme.batch") || op_has_opaque_type(op))
          continue;
        if (++made > MAX_BATCHED_FUNCTIONS || module->value_count > max_values)
          return decline(diag, op, "its callee is recursive, or the batches are too many");
        const Op *callee = symbol_seen_from(module, op, op_attr(op, "fn")->text);
        const Op *batched = batch_function(module, callee, op_dims(op, "batch_shape"), diag);
        TRY(batched);
        op->row = op_table_find(module->table, "func.call");
        op->name = op->row->name;
        op->attrs = (AttrDict){0};
        op_set_attr(module, op, "callee", attr_symbol(module->arena, function_name(batched)));
      }
    }
  }
  return true;
}
