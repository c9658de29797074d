// After expansion for a version, a program of pure StableHLO serializes for that version, provided
// that the version has its other ops and types. The compiler itself says what a version has.
#include "compilers/jaxlib/jaxlib.h"
#include "reference/passes.h"
#include "text/printer.h"
#include "text/reader.h"
#include "verify/builder.h"
#include "verify/verify.h"

// It takes two more runs of the compiler, so fuzzing asks for one output in this many.
enum { SAMPLING_PERIOD = 8 };

static RunResult serialize(const Step *step, const char *version, const char *program) {
  Pipeline pipeline;
  const char *text =
      arena_printf(step->arena, "stablehlo-legalize-to-vhlo,vhlo-to-version{target=%s}", version);
  if (!pipeline_parse(step->arena, text, &pipeline, &(Diag){0}))
    bug("%s does not parse", text);
  RunResult run = {RUN_OK, program};
  for (int i = 0; i < pipeline.count && run.status == RUN_OK; i++)
    run = target_run(step->target, step->arena, &pipeline.passes[i], run.output);
  return run;
}

// Poison never serializes, and dynamic complex `tan` rightly yields `chlo.constant_like`. An op
// that is left for the version is another oracle's matter.
static bool is_pure_and_expanded(const Module *module, Version target) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    TRY((text_starts_with(ops.at[i]->name, "stablehlo.") ||
         text_starts_with(ops.at[i]->name, "func.")) &&
        !op_needs_expansion(ops.at[i], target));
  return true;
}

// Every version has this op, for any types.
static Values build_stand_in(Builder *builder, Values results) {
  Op *call = build_start(builder, "stablehlo.custom_call", (Values){0});
  op_set_attr(builder->module, call, "call_target_name", attr_string(builder->arena, "stand_in"));
  for (int i = 0; i < results.count; i++)
    op_add_result(builder->module, call, results.at[i]->type);
  op_insert(builder->block, builder->before, call);
  return call->results;
}

// The ops of its regions move out, since the version must have them too.
static void replace_by_stand_in(Module *module, Op *op) {
  Builder builder = builder_before(module, op);
  FOR_EACH_BLOCK (block, op) {
    Values args = build_stand_in(&builder, block->args);
    for (int i = 0; i < args.count; i++)
      value_replace(block->args.at[i], args.at[i]);
    FOR_EACH_OP (nested, block) {
      op_erase(nested);
      if (!op_has(nested, OP_TERMINATOR))
        op_insert(builder.block, op, nested);
    }
  }
  op_replace(op, build_stand_in(&builder, op->results));
}

// A scatter whose region works in a wider type came in 0.17.0, and no expansion undoes that.
static bool promotes_too_early(const Op *op, Version target) {
  for (int i = 0; op->region_count && i < op->results.count; i++)
    if (!elem_equal(operand_type(op, i)->elem, result_type(op, i)->elem))
      return target < VERSION(0, 17, 0);
  return false;
}

// The pass's input without the ops that it had to expand. NULL if there were none.
static const char *rest_of_input(const Step *step, Version target) {
  Module *module = read_module(step->arena, step->output->table, step->input, 1, &(Diag){0});
  if (!module || !verifies_like(module, step->subject->module))
    return NULL;
  Ops ops = module_ops(module);
  bool replaced = false;
  for (int i = 0; i < ops.count; i++) {
    if (!op_needs_expansion(ops.at[i], target) || promotes_too_early(ops.at[i], target))
      continue;
    replace_by_stand_in(module, ops.at[i]);
    replaced = true;
  }
  module_resolve(module);
  return replaced ? module_text(module, FORM_GENERIC) : NULL;
}

static bool is_sampled(const Step *step) {
  const char *output = step->run.output;
  return step->trials->attempts >= THOROUGH_ATTEMPTS ||
         hash_bytes(output, strlen(output)) % SAMPLING_PERIOD == 0;
}

bool oracle_expansion_serializes(const Step *step, Finding *finding) {
  Version target;
  if (!step_expanded_for(step, &target) || !is_sampled(step) ||
      !is_pure_and_expanded(step->output, target))
    return false;
  const char *version = version_text(step->arena, target), *rest = rest_of_input(step, target);
  if (!rest)
    return false;
  RunResult refusal = serialize(step, version, step->run.output);
  if (refusal.status != RUN_DECLINED || serialize(step, version, rest).status != RUN_OK)
    return false;
  finding->kind = FINDING_INVALID_IR;
  finding->detail = refusal.diagnostic;
  finding->summary = arena_printf(step->arena, "the output does not serialize for version %s: %s",
                                  version, diagnostic_headline(step->arena, refusal.diagnostic));
  finding->gist =
      arena_printf(step->arena, "does not serialize: %s",
                   diagnostic_gist(step->arena, step->output->table, refusal.diagnostic));
  return true;
}
