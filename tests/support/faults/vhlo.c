// Stand-ins for the three passes of VHLO, which the built-in compiler lacks, and faults beside
// them. `vhlo` alone is no fault.
#include "faults.h"

static bool keep_program(Module *module, PassOptions options, Diag *diag) {
  (void)module, (void)options, (void)diag;
  return true;
}

static bool convert_to_version(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    bool too_new = op->row->since && op->row->since(op) > options.target;
    // The two-bit integers came in 1.2.0.
    for (int j = 0; j < op->results.count; j++)
      too_new |= result_type(op, j)->elem.width == 2 && options.target < VERSION(1, 2, 0);
    if (too_new)
      return diag_set(diag, DIAG_FAILED, op->location, "failed to legalize '%s'", op->name);
  }
  return true;
}

// As the real pass does with a default.
static bool drop_unstable(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (!op_int(ops.at[i], "is_stable"))
      op_set_attr(module, ops.at[i], "is_stable", NULL);
  return keep_program(module, options, diag);
}

static void plant_vhlo(BuiltinCompiler *compiler) {
  BuiltinPass *passes = compiler->passes;
  passes[BUILTIN_BATCH] = (BuiltinPass){"stablehlo-legalize-to-vhlo", "", keep_program};
  passes[BUILTIN_FOLD] = (BuiltinPass){"vhlo-to-version", "", convert_to_version, true};
  passes[BUILTIN_REIFY] = (BuiltinPass){"vhlo-legalize-to-stablehlo", "", drop_unstable};
}

static bool drop_stability(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    op_set_attr(module, ops.at[i], "is_stable", NULL);
  return keep_program(module, options, diag);
}

// The values stay the same, so no run can show it.
static bool swap_addends(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Values addends = ops.at[i]->operands;
    if (!op_is(ops.at[i], "stablehlo.add"))
      continue;
    ops.at[i]->operands = (Values){0};
    op_add_operands(module, ops.at[i], VALUES(addends.at[1], addends.at[0]));
  }
  return keep_program(module, options, diag);
}

// Likewise.
static bool drop_bounds(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    if (!op_is(ops.at[i], "stablehlo.set_dimension_size"))
      continue;
    Value *result = ops.at[i]->results.at[0];
    result->type = type_with_shape(module->arena, result->type, result->type->shape);
  }
  return keep_program(module, options, diag);
}

#define VHLO_FAULT(pass)                                                                           \
  static void plant_##pass(BuiltinCompiler *compiler) {                                            \
    plant_vhlo(compiler);                                                                          \
    compiler->passes[BUILTIN_BATCH].run = pass;                                                    \
  }

VHLO_FAULT(drop_stability)
VHLO_FAULT(swap_addends)
VHLO_FAULT(drop_bounds)

// It counts a short batch in the narrowest type, which older versions lack.
static void expand_with_narrow_iota(Builder *builder, Op *op) {
  Op *iota = expand_and_find(builder, op, "stablehlo.iota");
  if (!iota || dims_product(result_type(iota, 0)->shape) > 4)
    return;
  const Type *type = result_type(iota, 0);
  Builder before = builder_before(builder->module, iota);
  Op *narrow = build_start(&before, "stablehlo.iota", (Values){0});
  narrow->attrs = iota->attrs;
  Value *counts = build_finish(&before, narrow, type_with_elem(builder->arena, type, ELEM_UI(2)));
  op_replace(iota, VALUES(build_op(&before, "stablehlo.convert", VALUES(counts), type)));
}

const Fault vhlo_faults[] = {
    {"vhlo", .plant = plant_vhlo},
    {"vhlo-attribute", .plant = plant_drop_stability},
    {"vhlo-operands", .plant = plant_swap_addends},
    {"vhlo-type", .plant = plant_drop_bounds},
    {"expansion-too-new", "stablehlo.gather", .expand = expand_with_narrow_iota,
     .plant = plant_vhlo},
    {NULL},
};
