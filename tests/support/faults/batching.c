// Faults in the rules for batching.
#include "faults.h"

static bool batch_as_plain_clone(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

// The compiler's own verifier misses it too.
static void trust_chlo_constants(BuiltinCompiler *compiler) {
  (void)compiler;
  planted_row("chlo.constant")->shape = NULL;
}

// It looks at the two ends alone to tell a splat.
static bool batch_as_splat(Builder *builder, Op *op, Dims batch) {
  const Attr *value = op_attr(op, "value");
  if (value->count > 2 && value->lanes[0].bits == value->lanes[value->count - 1].bits)
    op_set_attr(builder->module, op, "value",
                attr_splat(builder->arena, value->type, value->lanes[0]));
  return real_row(op)->batch(builder, op, batch);
}

// Right for the usual batch of one dimension.
static bool batch_iota_by_one(Builder *builder, Op *op, Dims batch) {
  op_set_int(builder->module, op, "iota_dimension",
             op_int(op, "iota_dimension") + (batch.count > 0));
  return true;
}

const Fault batching_faults[] = {
    {"batching", "chlo.constant", .batch = batch_as_plain_clone},
    {"batching-unverified", "chlo.constant", .batch = batch_as_plain_clone,
     .plant = trust_chlo_constants},
    {"batched-reverse-not-shifted", "stablehlo.reverse", .batch = batch_as_plain_clone},
    {"batched-iota-shifted-by-one", "stablehlo.iota", .batch = batch_iota_by_one},
    {"batched-constant-as-splat", "stablehlo.constant", .batch = batch_as_splat},
    {NULL},
};
