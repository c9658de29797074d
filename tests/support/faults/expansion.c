// Faults in the rewrites for older versions.
#include "faults.h"

Op *expand_and_find(Builder *builder, Op *op, const char *name) {
  const Op *earlier = op->previous, *later = op->next;
  real_row(op)->expand(builder, op);
  for (Op *made = earlier ? earlier->next : builder->block->first; made != later; made = made->next)
    if (op_is(made, name))
      return made;
  return NULL;
}

// Only a complex tan needs a constant.
static void expand_with_double_one(Builder *builder, Op *op) {
  Op *one = expand_and_find(builder, op, "stablehlo.constant");
  if (!one)
    return;
  const Type *doubles = type_with_elem(builder->arena, result_type(one, 0), ELEM_F64);
  op_set_attr(builder->module, one, "value",
              attr_splat(builder->arena, doubles, lane_from_real(ELEM_F64, 1)));
}

static void skip_tan(BuiltinCompiler *compiler) {
  (void)compiler;
  planted_row("stablehlo.tan")->expand = NULL;
}

// The denominator becomes 1 + i tan a tanh b.
static void expand_with_wrong_sign(Builder *builder, Op *op) {
  Op *negate = expand_and_find(builder, op, "stablehlo.negate");
  if (negate)
    op_replace(negate, negate->operands);
}

// The iotas go after the indices, though the index map has their dimensions first.
static void expand_with_iotas_last(Builder *builder, Op *op) {
  Op *joined = expand_and_find(builder, op, "stablehlo.concatenate");
  if (!joined || !type_is_static(result_type(joined, 0)))
    return;
  Value **pieces = joined->operands.at, *indices = pieces[joined->operands.count - 1];
  if (!op_is(pieces[0]->op, "stablehlo.iota"))
    return;
  pieces[joined->operands.count - 1] = pieces[0];
  pieces[0] = indices;
}

const Fault expansion_faults[] = {
    {"expansion", "stablehlo.tan", .expand = expand_with_double_one},
    {"expansion-skipped", .plant = skip_tan},
    {"complex-tan-sign", "stablehlo.tan", .expand = expand_with_wrong_sign},
    {"gather-iotas-last", "stablehlo.gather", .expand = expand_with_iotas_last},
    {NULL},
};
