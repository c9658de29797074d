// After expansion for a version, no op is left that the version lacks.
#include "compilers/jaxlib/jaxlib.h"
#include "dialects/mhlo/mhlo.h"
#include "ir/edit.h"
#include "reference/passes.h"
#include "verify/check.h"

// StableHLO's expander does not offer to remove batching dimensions unless all sizes are static.
static bool may_be_left(const Op *op) {
  if (op_is(op, "stablehlo.gather") || op_is(op, "stablehlo.scatter"))
    return !type_is_static(operand_type(op, op->operands.count / 2)); // the indices
  return op_is(op, "stablehlo.dynamic_gather");
}

bool step_expanded_for(const Step *step, Version *target) {
  if (!(step->traits & PASS_EXPANDS) || !step->output || step->output_diag.kind != DIAG_NONE)
    return false;
  // We read MHLO as StableHLO, but the expander is documented for StableHLO's own ops alone.
  TRY(!has_mhlo_ops(step->run.output));
  const char *option = pass_option(step->arena, step->pass, "target");
  return option && version_parse(option, target);
}

bool oracle_expansion_is_complete(const Step *step, Finding *finding) {
  Version target;
  if (!step_expanded_for(step, &target))
    return false;
  Ops ops = module_ops(step->output);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    if (!op_needs_expansion(op, target) || may_be_left(op))
      continue;
    finding->kind = FINDING_INVALID_IR;
    finding->gist = arena_printf(step->arena, "%s is left", op->name);
    finding->summary = arena_printf(step->arena, "%s is left for version %s, but needs %s",
                                    op->name, version_text(step->arena, target),
                                    version_text(step->arena, op->row->since(op)));
    return true;
  }
  return false;
}
