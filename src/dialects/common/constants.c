#include "dialects/common/constants.h"

#include "dialects/stablehlo/build.h"

bool shape_constant(Check *check, const Op *op) {
  const Attr *value = op_attr(op, "value");
  TRY(check_result_exactly(check, 0, value->type));
  REQUIRE(!value->type->scalable || value->count == 1, DIAG_INVALID_ATTRIBUTE, NULL,
          "value: a scalable vector must be a splat");
  return check_kind(check, op->results.at[0], op->row->kinds, NULL) &&
         check_class(check, op->results.at[0], op->row->classes, NULL);
}

bool generate_constant(Gen *gen, Op *op) {
  const Type *type = gen_type(gen, (Want){op->row->kinds, op->row->classes, .is_static = true});
  op_set_attr(gen->module, op, "value", gen_constant_attr(gen, type, gen_percent(gen, 40)));
  return true;
}

void evaluate_constant(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  const Attr *value = op_attr(op, constant_attr_name(op));
  if (value->kind == ATTR_OPAQUE)
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot read the constant");
  out[0] = eval_attr(eval, value);
}

bool batch_constant(Builder *builder, Op *op, Dims batch) {
  const Attr *value = op_attr(op, "value");
  const Type *type = result_type(op, 0);
  if (value->count == 1) {
    op_set_attr(builder->module, op, "value", attr_splat(builder->arena, type, value->lanes[0]));
    return true;
  }
  op_replace(op, VALUES(build_broadcast(builder, build_constant(builder, op->name, value),
                                        type->shape, dims_range(batch.count, type_rank(type)))));
  return true;
}
