// Faults in folding ops whose operands are constants.
#include "faults.h"

static void evaluate_assuming_constant(Eval *eval, const Op *op, const Tensor *const *in,
                                       const Tensor **out) {
  if (op_is(op_parent(op), "func.func")) // the op that is being folded
    eval_spend(eval, value_constant(op->operands.at[0])->count);
  real_row(op)->evaluate(eval, op, in, out);
}

static void evaluate_to_poison(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  (void)in;
  out[0] = eval_filled(eval, result_type(op, 0), (Lane){.state = LANE_POISON});
}

static void evaluate_past_the_end(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  real_row(op)->evaluate(eval, op, in, out);
  out[0]->lanes[out[0]->count].bits = 1;
}

static bool fold_forever(Module *module, PassOptions options, Diag *diag) {
  for (volatile bool stuck = function_body(module->body.first)->first->next; stuck;)
    continue;
  return pass_fold(module, options, diag);
}

static void plant_folding_hang(BuiltinCompiler *compiler) {
  compiler->passes[BUILTIN_FOLD].run = fold_forever;
}

// No fault: like real folders, it lets a constant show that a size was wrong all along.
static bool fold_eagerly(Module *module, PassOptions options, Diag *diag) {
  OpRow *iota = planted_row("stablehlo.dynamic_iota"), saved = *iota;
  iota->shape = NULL;
  iota->evaluate = NULL;
  bool folded = pass_fold(module, options, diag);
  *iota = saved;
  return folded;
}

static void plant_eager_folding(BuiltinCompiler *compiler) {
  compiler->passes[BUILTIN_FOLD].run = fold_eagerly;
}

// Right wherever the permutation is its own inverse, as for every matrix.
static void evaluate_inverse_transpose(Eval *eval, const Op *op, const Tensor *const *in,
                                       const Tensor **out) {
  copy_broadcast(eval_result(eval, op, 0, out), in[0], op_dims(op, "permutation"));
}

static void evaluate_slice_without_strides(Eval *eval, const Op *op, const Tensor *const *in,
                                           const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  copy_window(result, (Window){0}, in[0], (Window){op_dims(op, "start_indices")},
              result->type->shape);
}

// Right for the first dimension only.
static void evaluate_concatenate_flat(Eval *eval, const Op *op, const Tensor *const *in,
                                      const Tensor **out) {
  Lane *next = eval_result(eval, op, 0, out)->lanes;
  for (int i = 0; i < op->operands.count; next += in[i++]->count)
    memcpy(next, in[i]->lanes, (size_t)in[i]->count * sizeof(Lane));
}

static void evaluate_signed_maximum(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  Elem elem = in[0]->type->elem;
  if (elem.kind != ELEM_UNSIGNED) {
    real_row(op)->evaluate(eval, op, in, out);
    return;
  }
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++) {
    Lane a = in[0]->lanes[i], b = in[1]->lanes[i];
    result->lanes[i] = sign_extend(a.bits, elem.width) > sign_extend(b.bits, elem.width) ? a : b;
  }
}

// A folder that was copied from its neighbour, and never finished.
static void evaluate_as_divsi(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Op twin = *op;
  twin.row = planted_row("arith.divsi");
  twin.row->evaluate(eval, &twin, in, out);
}

const Fault folding_faults[] = {
    {"folding", "vector.transpose", .evaluate = evaluate_assuming_constant},
    {"folding-value", "vector.transpose", .evaluate = evaluate_reshape},
    {"folding-poison", "vector.broadcast", .evaluate = evaluate_to_poison},
    {"folding-overflow", "vector.broadcast", .evaluate = evaluate_past_the_end},
    {"folding-hang", .plant = plant_folding_hang},
    {"eager-folding", .plant = plant_eager_folding},
    {"inverse-permutation", "stablehlo.transpose", .evaluate = evaluate_inverse_transpose},
    {"slice-ignores-strides", "stablehlo.slice", .evaluate = evaluate_slice_without_strides},
    {"concatenate-ignores-dimension", "stablehlo.concatenate",
     .evaluate = evaluate_concatenate_flat},
    {"signed-maximum", "stablehlo.maximum", .evaluate = evaluate_signed_maximum},
    {"floor-division-truncates", "arith.floordivsi", .evaluate = evaluate_as_divsi},
    {NULL},
};
