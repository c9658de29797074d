// `hlofuzz.reified` records what reification said about an op. See target/README.md.
#include "dialects/common/family.h"

static bool shape_reified(Check *check, const Op *op) {
  const Attr *entries = op_attr(op, "sizes");
  int64_t results = op_int(op, "results"), expected = results;
  for (int64_t i = 0; i < entries->count; i++) {
    const Attr *sizes = entries->items[i];
    REQUIRE(sizes->kind == ATTR_INTS, DIAG_INVALID_ATTRIBUTE, NULL, "sizes: expected arrays");
    for (int64_t j = 0; j < sizes->count; j++)
      expected += sizes->ints[j] == DYNAMIC;
  }
  REQUIRE(results > 0, DIAG_INVALID_ATTRIBUTE, NULL, "results: expected a positive count");
  return check_operand_count(check, (int)expected, NULL) &&
         check_indices(check, values_slice(op->operands, (int)results, op->operands.count));
}

// Fails the run where a size differs from the run-time one. Count and rank are the oracle's.
static void evaluate_reified(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)out;
  const Attr *entries = op_attr(op, "sizes");
  int64_t results = op_int(op, "results"), entry = 0;
  const Tensor *const *dynamic = in + results;
  for (int64_t i = 0; i < results && entry < entries->count; i++) {
    if (!(in[i]->type->kind & TYPE_SHAPED))
      continue;
    Dims sizes = attr_dims(entries->items[entry++]);
    for (int dim = 0; dim < sizes.count; dim++)
      if (sizes.at[dim] == DYNAMIC)
        sizes.at[dim] = eval_decide(eval, *dynamic++, 0);
    if (!dims_equal(sizes, in[i]->type->shape))
      eval_stop(eval, DIAG_FAILED, "result %" PRId64 " is reified as %s, but is a %s at run time",
                i, dims_text(eval->arena, sizes), type_text(eval->arena, in[i]->type));
  }
}

static const OpRow rows[] = {
    {"hlofuzz.reified", .traits = OP_RECORDS_SIZES | OP_EFFECTS | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = AT_LEAST(1), .attrs = ATTRS({"results", SPEC_INT}, {"sizes", SPEC_LIST}),
     .shape = shape_reified, .evaluate = evaluate_reified},
};

DEFINE_FAMILY(reified);
