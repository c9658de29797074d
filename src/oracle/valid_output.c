// A pass that succeeds leaves a program that the target's verifier accepts, that parses again
// after printing, and whose types agree with those that our shape rules infer.
#include "ir/census.h"
#include "ir/edit.h"
#include "oracle/oracle.h"
#include "text/spellings.h"
#include "verify/verify.h"

static bool has_run_time_sizes(const Op *op) {
  FOR_EACH_BLOCK (block, op)
    if (block->last && op_has_dynamic_type(block->last))
      return true;
  return op_has(op, OP_TAKES_SIZES) || op_has_dynamic_type(op);
}

// StableHLO spec, (C2) of `while` and `if`, and (C3) of `case`: the body and every branch give the
// types of the results, though a run need not enter them.
static bool regions_give_result_shapes(const Op *op, const Trial *trial) {
  bool is_loop = op_is(op, "stablehlo.while");
  if (!is_loop && !op_is(op, "stablehlo.if") && !op_is(op, "stablehlo.case"))
    return true;
  for (int region = is_loop; region < op->region_count; region++) {
    Values given = op->regions[region]->last->operands;
    for (int i = 0; i < given.count; i++) {
      const Tensor *seen = value_map_get(trial->values, given.at[i]);
      const Tensor *result = value_map_get(trial->values, op->results.at[i]);
      const Type *type = seen ? seen->type : given.at[i]->type;
      TRY(type->kind != TYPE_TENSOR ||
          (type_is_static(type) && type_compatible(type, result->type)));
    }
  }
  return true;
}

// Upstream's sizes and offsets may be operands, and folding learns nothing of an argument. An op
// that only reads a tensor, as `tensor.dim` does, has no type in which a mismatch could show.
static bool may_learn_sizes(const Op *op) {
  bool is_fed = false, takes_index = false;
  for (int i = 0; i < op->operands.count; i++) {
    is_fed |= op->operands.at[i]->op != NULL;
    takes_index |= operand_type(op, i)->elem.kind == ELEM_INDEX;
  }
  return is_fed && result_type(op, 0)->kind == TYPE_TENSOR &&
         (op_has_dynamic_type(op) || takes_index);
}

static bool was_seen_to_run(const Op *op, const Trials *trials) {
  for (int i = 0; i < trials->count; i++)
    if (value_map_get(trials->at[i].values, op->results.at[0]) &&
        regions_give_result_shapes(op, &trials->at[i]))
      return true;
  return false;
}

// StableHLO spec, "Shape mismatches": sizes that disagree at run time are undefined behaviour,
// which refinement may expose as a type error, even in code that is never reached. So it is
// upstream, by the Elementwise trait and the descriptions of the tensor and linalg ops. There a
// program that hlofuzz cannot run at all, as most of a user's own are, has no such excuse.
static bool may_have_shape_mismatch(const Step *step) {
  const Module *module = step->subject->module;
  bool is_hlo = module_language(module) == IN_HLO;
  TRY(is_hlo || verify_module(module, &(Diag){0}));
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (ops.at[i]->results.count && (is_hlo ? has_run_time_sizes : may_learn_sizes)(ops.at[i]) &&
        !was_seen_to_run(ops.at[i], trials_get(step->trials)))
      return true;
  return false;
}

static bool report(const Step *step, FindingKind kind, const char *diagnostic, Finding *finding) {
  if (may_have_shape_mismatch(step))
    return false;
  finding->kind = kind;
  finding->summary = diagnostic_headline(step->arena, diagnostic);
  finding->cause = diagnostic_cause(step->arena, step->subject->module->table, diagnostic);
  return true;
}

// Branches cannot stand in an op of one block, nor a cast from the LLVM dialect as an affine index.
// Upstream takes that for a fault of the pipeline, which must lower such ops first: see
// llvm/llvm-project pull requests 65305 and 219860.
static bool came_too_early(const Step *step) {
  TRY(step->traits & PASS_COMES_LAST);
  const char *objection = diagnostic_headline(step->arena, step->run.diagnostic);
  if (text_ends_with(step->pass->name, "-to-llvm"))
    return strstr(objection, "to have 0 or 1 blocks") ||
           (text_starts_with(objection, "'affine.") &&
            (strstr(objection, "dimension") || strstr(objection, "symbol")));
  // An op of scf is the pass's own to lower.
  return strstr(objection, "to have 0 or 1 blocks") && !text_starts_with(objection, "'scf.");
}

bool oracle_output_verifies(const Step *step, Finding *finding) {
  return step->run.status == RUN_INVALID_OUTPUT && !step->subject->breaks &&
         !came_too_early(step) && report(step, FINDING_INVALID_IR, step->run.diagnostic, finding);
}

bool oracle_output_parses_again(const Step *step, Finding *finding) {
  return step->run.status == RUN_NO_ROUND_TRIP && !step->subject->breaks &&
         report(step, FINDING_ROUND_TRIP, step->run.diagnostic, finding);
}

// The target's verifier has accepted the output, so ours needs an authority: a numbered constraint
// of the specification, or the type of a constant's own value. An input with undefined behaviour,
// such as a slice out of bounds, may only have had that made visible.
bool oracle_shapes_agree(const Step *step, Finding *finding) {
  DiagKind kind = step->output_diag.kind;
  if (!step->output || step->subject->breaks || kind == DIAG_NONE || kind == DIAG_UNSUPPORTED)
    return false;
  Diag diag = {0};
  Check broken = first_broken_op(step->output, &diag);
  bool mistyped_constant = broken.op && op_has(broken.op, OP_CONSTANT) &&
                           (diag.kind == DIAG_SHAPE || diag.kind == DIAG_ELEMENT_TYPE);
  // A conversion such as convert-to-signless leaves the specification's types on purpose, and the
  // specification does not bind MHLO.
  bool breaks_spec = broken.constraint && step->values_kept && !has_mhlo_ops(step->run.output);
  return (breaks_spec || mistyped_constant) && trials_get(step->trials)->count > 0 &&
         report(step, FINDING_INVALID_IR, diag.message, finding);
}
