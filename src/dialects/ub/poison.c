// `ub.poison`
#include "dialects/common/family.h"

static bool generate_poison(Gen *gen, Op *op) {
  gen_result(gen, op, gen_type(gen, (Want){.is_static = true}));
  return gen_has(gen, FEATURE_POISON);
}

static void evaluate_poison(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  if (!(result_type(op, 0)->kind & (TYPE_DATA | TYPE_MEMREF)))
    eval_stop(eval, DIAG_UNSUPPORTED, "only numbers and memrefs can be poison");
  out[0] = eval_filled(eval, result_type(op, 0), (Lane){.state = LANE_POISON});
}

// The generic form spells out the default value, which the custom form has no place for.
static bool print_poison(Printer *printer, const Op *op) {
  print_take_attr(printer, op, "value");
  return print_syntax(printer, op, op->row->syntax);
}

static const OpRow rows[] = {
    {"ub.poison", IN_HLO | IN_UPSTREAM, .family = "constants",
     .traits = OP_POISON | OP_MOVES_DATA | OP_ELEMENTWISE | OP_ANY_TYPES, .results = 1,
     .syntax = "{attrs} : {result}", .print = print_poison, .generate = generate_poison,
     .weight = 1, .evaluate = evaluate_poison},
};

DEFINE_FAMILY(poison);
