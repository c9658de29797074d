// CHLO's elementwise ops that do not broadcast.
#include "ops/hlo_elementwise.h"

// constant_like

static bool shape_constant_like(Check *check, const Op *op) {
  const Attr *value = op_attr(op, "value");
  REQUIRE(value->kind == ATTR_SCALAR && elem_in(value->type->elem, CLASS_HLO),
          DIAG_INVALID_ATTRIBUTE, NULL, "value: expected one number of a StableHLO type, got %s",
          attr_text(check->arena, value));
  return check_operand_classes(check, op) &&
         check_result_like(check, operand_type(op, 0), value->type->elem, NULL, NULL);
}

static bool generate_constant_like(Gen *gen, Op *op) {
  const Type *like = gen_operand(gen, op, (Want){0})->type;
  Elem elem = gen_percent(gen, 25) ? gen_elem(gen, CLASS_HLO) : like->elem;
  op_set_attr(gen->module, op, "value",
              gen_constant_attr(gen, type_scalar(gen->arena, elem), true));
  return true;
}

static void evaluate_constant_like(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  (void)in;
  out[0] = eval_filled(eval, result_type(op, 0), attr_lane(op_attr(op, "value"), 0));
}

#define CHLO_UNARY_ROW(op_name, element_classes)                                                   \
  ELEMENTWISE_ROW(op_name, 1, element_classes),                                                    \
      .syntax = CHLO_UNARY_SYNTAX, .shape = shape_same_type, .generate = generate_unary

static const OpRow rows[] = {
    {HLO_ROW("chlo.constant_like"), .traits = OP_ELEMENTWISE | OP_MOVES_DATA, .operands = 1,
     .results = 1, .attrs = ATTRS({"value", SPEC_VALUE}), .classes = CLASS_HLO,
     .shape = shape_constant_like, .generate = generate_constant_like,
     .evaluate = evaluate_constant_like},
    {CHLO_UNARY_ROW("chlo.erf", CLASS_FLOAT), .weight = 15, ELEMENTWISE(.real1 = erf)},
};

DEFINE_FAMILY(chlo_math);
