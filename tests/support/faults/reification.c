// Faults in the sizes that ops report.
#include "faults.h"

static Value *reify_as_first_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

static bool reify_then(Module *module, const Attr *(*edit)(Arena *arena, const Attr *entries)) {
  pass_reify(module, (PassOptions){0}, &(Diag){0});
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_is(ops.at[i], "hlofuzz.reified"))
      op_set_attr(module, ops.at[i], "sizes", edit(module->arena, op_attr(ops.at[i], "sizes")));
  return true;
}

static const Attr *one_entry_more(Arena *arena, const Attr *entries) {
  const Attr *items[] = {entries->items[0], attr_from_dims(arena, (Dims){0})};
  return attr_list(arena, items, COUNT_OF(items));
}

static const Attr *one_size_more(Arena *arena, const Attr *entries) {
  const Attr *sizes = attr_from_dims(arena, dims_concat(attr_dims(entries->items[0]), DIMS(1)));
  return attr_list(arena, &sizes, 1);
}

static const Attr *sizes_off_by_one(Arena *arena, const Attr *entries) {
  const Attr *sizes = attr_from_dims(arena, dims_shifted(attr_dims(entries->items[0]), 1));
  return attr_list(arena, &sizes, 1);
}

#define REIFICATION_FAULT(name, edit)                                                              \
  static bool reify_##name(Module *module, PassOptions options, Diag *diag) {                      \
    (void)options, (void)diag;                                                                     \
    return reify_then(module, edit);                                                               \
  }                                                                                                \
  static void plant_reification_##name(BuiltinCompiler *compiler) {                                \
    compiler->passes[BUILTIN_REIFY].run = reify_##name;                                            \
  }

REIFICATION_FAULT(count, one_entry_more)
REIFICATION_FAULT(rank, one_size_more)
REIFICATION_FAULT(static, sizes_off_by_one)

const Fault reification_faults[] = {
    {"reification", "tensor.pad", .reify = reify_as_first_operand},
    {"reification-count", .plant = plant_reification_count},
    {"reification-rank", .plant = plant_reification_rank},
    {"reification-static", .plant = plant_reification_static},
    {"concat-size-of-first", "tensor.concat", .reify = reify_as_first_operand},
    {NULL},
};
