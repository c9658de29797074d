// Constants of each dialect, and poison.
#include "dialects/common/family.h"

static bool shape_constant(Check *check, const Op *op) {
  const Attr *value = op_attr(op, "value");
  TRY(check_result_exactly(check, 0, value->type));
  REQUIRE(!value->type->scalable || value->count == 1, DIAG_INVALID_ATTRIBUTE, NULL,
          "value: a scalable vector must be a splat");
  return check_kind(check, op->results.at[0], op->row->kinds, NULL) &&
         check_class(check, op->results.at[0], op->row->classes, NULL);
}

static bool shape_arith_constant(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  return shape_constant(check, op) &&
         (result->type->kind != TYPE_SCALAR || check_class(check, result, CLASS_ARITH, NULL));
}

static bool generate_constant(Gen *gen, Op *op) {
  const Type *type = gen_type(gen, (Want){op->row->kinds, op->row->classes, .is_static = true});
  op_set_attr(gen->module, op, "value", gen_constant_attr(gen, type, gen_percent(gen, 40)));
  return true;
}

static void evaluate_constant(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  (void)in;
  const Attr *value = op_attr(op, "value");
  if (value->kind == ATTR_OPAQUE)
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot read the constant");
  out[0] = eval_attr(eval, value);
}

// A splat is resized. Any other constant keeps its shape and is broadcast.
static bool batch_constant(Builder *builder, Op *op, Dims batch) {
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

static bool generate_poison(Gen *gen, Op *op) {
  gen_result(gen, op, gen_type(gen, (Want){.is_static = true}));
  return gen_has(gen, FEATURE_POISON);
}

static void evaluate_poison(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  if (!(result_type(op, 0)->kind & TYPE_DATA))
    eval_stop(eval, DIAG_UNSUPPORTED, "only scalars, tensors and vectors can be poison");
  out[0] = eval_filled(eval, result_type(op, 0), (Lane){.state = LANE_POISON});
}

// The generic form spells out the default value, which the custom form has no place for.
static bool print_poison(Printer *printer, const Op *op) {
  print_take_attr(printer, op, "value");
  return print_syntax(printer, op, op->row->syntax);
}

#define CONSTANT_ROW                                                                               \
  .traits = OP_CONSTANT | OP_MOVES_DATA, .results = 1, .attrs = ATTRS({"value", SPEC_VALUE}),      \
  .syntax = "{attrs} {$value}{valuetype}", .generate = generate_constant, .weight = 1,             \
  .evaluate = evaluate_constant, .batch = batch_constant

static const OpRow rows[] = {
    {HLO_ROW("stablehlo.constant"), CONSTANT_ROW, .classes = CLASS_HLO, .shape = shape_constant},
    {HLO_ROW("chlo.constant"), CONSTANT_ROW, .classes = CLASS_HLO, .shape = shape_constant},
    {"arith.constant", IN_UPSTREAM, .guest_of = IN_HLO, CONSTANT_ROW, .kinds = TYPE_DATA,
     .classes = CLASS_ANY, .shape = shape_arith_constant},
    {"ub.poison", IN_ANY, .traits = OP_MOVES_DATA | OP_ELEMENTWISE | OP_ANY_TYPES,
     .results = 1, .syntax = "{attrs} : {result}", .print = print_poison,
     .generate = generate_poison, .weight = 1, .evaluate = evaluate_poison},
};

DEFINE_FAMILY(constants);
