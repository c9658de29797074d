// Rewrites each op that the target version lacks, and the ops that its rewrite brings.
#include "reference/passes.h"
#include "verify/builder.h"

bool op_needs_expansion(const Op *op, Version target) {
  return op->row && op->row->expand && !op_has_opaque_type(op) && op->row->since(op) > target;
}

bool pass_expand(Module *module, PassOptions options, Diag *diag) {
  for (bool changed = true; changed;) {
    changed = false;
    Ops ops = module_ops(module);
    for (int i = 0; i < ops.count; i++) {
      Op *op = ops.at[i];
      op_resolve(op);
      if (!op_needs_expansion(op, options.target))
        continue;
      Builder builder = builder_before(module, op);
      op->row->expand(&builder, op);
      if (op->block && op_needs_expansion(op, options.target))
        return diag_set(diag, DIAG_FAILED, op->location, "cannot expand this %s", op->name);
      changed = true;
    }
  }
  return true;
}
