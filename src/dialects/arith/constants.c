// `arith.constant`, which StableHLO programs may hold too.
#include "dialects/common/constants.h"

static bool shape_arith_constant(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  return shape_constant(check, op) &&
         (result->type->kind != TYPE_SCALAR || check_class(check, result, CLASS_ARITH, NULL));
}

static const OpRow rows[] = {
    {"arith.constant", IN_UPSTREAM, .guest_of = IN_HLO, CONSTANT_ROW, .kinds = TYPE_DATA,
     .classes = CLASS_ANY, .shape = shape_arith_constant},
};

DEFINE_FAMILY(arith_constant);
