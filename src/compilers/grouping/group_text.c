// The text under which a finding is filed, with what is known to vary in one bug left out.
#include "compilers/grouping/oddities.h"
#include "ir/census.h"
#include "ir/function.h"
#include "target/runtime.h"
#include "triage/draft.h"
#include "triage/signature.h"
#include "verify/check.h"

#include <ctype.h>

static void add_once(Arena *arena, Strings *names, const char *name) {
  if (name && !strings_contain(*names, name))
    strings_push(arena, names, name);
}

static const char *sorted_words(Arena *arena, Strings names) {
  strings_sort(names);
  return strings_join(arena, names, " ");
}

static bool has_constant_last_operand(const Op *op) {
  const Op *source = op->operands.count ? op->operands.at[op->operands.count - 1]->op : NULL;
  return source && op_has(source, OP_CONSTANT);
}

// NULL for an op that tells nothing. A diagnostic comes from what elementwise ops share.
static const char *op_label(const Evidence *evidence, const Op *op) {
  const Module *module = evidence->module;
  if (op_has(op, OP_CONSTANT))
    return op_is(op, plain_constant_name(module)) ? NULL : op->name;
  if (!is_ordinary(op))
    return op->successor_count > 1 ? op->name : NULL;
  // An insertion says that it is in this loop.
  const Op *end =
      op_is(op, "scf.forall") && op->region_count && op->regions[0] ? op->regions[0]->last : NULL;
  if (end && end->region_count && end->regions[0] && end->regions[0]->first)
    return NULL;
  if (is_rank_reducing_slice(op))
    return "tensor.slice(rank-reducing)";
  // Passes make it the static op where they can, and go on from there.
  if (evidence->finding->cause && op_has(op, OP_TAKES_SIZES) && has_constant_last_operand(op))
    return text_replace(module->arena, op->name, ".dynamic_", ".");
  bool is_payload = op_parent(op) && !op_has(op_parent(op), OP_FUNCTION);
  for (int i = 0; i < evidence->substitutes.count; i++)
    if (evidence->substitutes.at[i].row == op->row)
      return is_payload ? NULL : evidence->substitutes.at[i].first->name;
  if (!evidence->finding->cause || !op_has(op, OP_ELEMENTWISE) || is_literal(op))
    return op->name;
  return is_payload ? NULL
                    : arena_printf(module->arena, "%.*s.*", (int)strcspn(op->name, "."), op->name);
}

static const char *ops_text(const Evidence *evidence) {
  Arena *arena = evidence->module->arena;
  Ops ops = module_ops(evidence->module);
  Strings labels = {0};
  for (int i = 0; i < ops.count; i++)
    add_once(arena, &labels, op_label(evidence, ops.at[i]));
  bool is_scalable = any_op(evidence->module, has_scalable_operand);
  bool on_booleans = !evidence->finding->cause && any_op(evidence->module, computes_on_booleans);
  return arena_printf(arena, "%s%s%s", sorted_words(arena, labels),
                      is_scalable ? " (scalable)" : "", on_booleans ? " (booleans)" : "");
}

static const char *letters_of(Arena *arena, const char *text) {
  Buffer letters = {.arena = arena};
  for (; *text; text++)
    if (isalnum((unsigned char)*text))
      buffer_putc(&letters, (char)tolower((unsigned char)*text));
  return buffer_text(&letters);
}

// One method of an op, such as `vector::ExtractOp::fold`, has a part for each op that may feed it.
static const char *feeding_ops(const Module *module, const char *culprit) {
  Arena *arena = module->arena;
  Ops ops = module_ops(module);
  Strings names = {0};
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    if (!strstr(letters_of(arena, culprit),
                arena_printf(arena, "%sop", letters_of(arena, op->name))))
      continue;
    for (int j = 0; j < op->operands.count; j++) {
      const Op *source = op->operands.at[j]->op;
      if (source && is_essential(source) && !op_is(source, op->name))
        add_once(arena, &names, source->name);
    }
  }
  return sorted_words(arena, names);
}

static void batch_values(Arena *arena, Values values, Dims batch) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type->kind & (TYPE_TENSOR | TYPE_SCALAR))
      values.at[i]->type = type_batched(arena, values.at[i]->type, batch);
}

// The callees as a pass leaves them that batches types and constants, and no other attribute.
static Module *with_batched_types(const Module *original) {
  Arena *arena = original->arena;
  Module *module = module_clone(arena, original);
  Ops ops = module_ops(module);
  Dims batch = {0};
  for (int i = 0; i < ops.count && !batch.count; i++) {
    if (op_is(ops.at[i], "enzyme.batch") && function_of(ops.at[i])) {
      batch = op_dims(ops.at[i], "batch_shape");
      op_erase(function_of(ops.at[i]));
    }
  }
  ops = module_ops(module);
  for (int i = ops.count - 1; i >= 0; i--) {
    Op *op = ops.at[i];
    batch_values(arena, op->results, batch);
    FOR_EACH_BLOCK (block, op)
      batch_values(arena, block->args, batch);
    if (op_has(op, OP_CONSTANT))
      op_set_attr(module, op, "value", attr_splat(arena, result_type(op, 0), (Lane){0}));
    if (op_has(op, OP_FUNCTION) && function_body(op))
      function_update_type(module, op);
  }
  return module;
}

// A batching pass has a rule for some ops, and one generic copy for all others. That copy is to
// blame if the verifier says the same of one that we make.
static bool is_generic_copy(const Evidence *evidence) {
  const Module *module = evidence->module;
  RunResult run = target_run(evidence->target, module->arena, NULL,
                             module_text(with_batched_types(module), FORM_GENERIC));
  return run.status == RUN_INPUT_REJECTED &&
         text_equal(diagnostic_cause(module->arena, module->table, run.diagnostic),
                    evidence->finding->cause);
}

static bool has_other_than_tensors(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->results.count; j++)
      if (!(result_type(ops.at[i], j)->kind & TYPE_DATA))
        return true;
  return false;
}

// A conversion that cannot do these fails in its own way for each op.
static const char *what_conversion_lacks(const Evidence *evidence, const Pass *pass) {
  if (!evidence->is_reduced || !pass_has_one_job(pass->name))
    return NULL;
  if (any_op(evidence->module, has_narrow_float))
    return "floats of 8 bits or fewer";
  return any_op(evidence->module, has_unreached_block) ? "a block that nothing branches to" : NULL;
}

// The pass does not declare a dialect. Some builders abort at its ops, and the verifier at the
// rest.
static bool lacks_dialect(const Finding *finding) {
  return finding->cause && (strstr(finding->cause, "created with unregistered dialect") ||
                            strstr(finding->cause, "isn't known in this MLIRContext"));
}

// The generated checks of an op die only on what the pass left dangling, in whichever op uses it.
static bool dies_verifying_output(const Finding *finding, Pipeline pipeline) {
  return finding->culprit && text_ends_with(finding->culprit, "::verifyInvariantsImpl") &&
         pipeline.count && pass_has_one_job(pipeline.passes[pipeline.count - 1].name);
}

static const char *pass_names(Arena *arena, Pipeline pipeline) {
  Strings names = {0};
  for (int i = 0; i < pipeline.count; i++)
    strings_push(arena, &names, pipeline.passes[i].name);
  return names.count ? strings_join(arena, names, ",") : "parse";
}

static Strings signature_parts(const Evidence *evidence) {
  const Finding *finding = evidence->finding;
  Arena *arena = evidence->module->arena;
  Pipeline pipeline = target_whole_pipeline(evidence->target, arena, evidence->pipeline);
  const char *kind = finding_kind_name(finding->kind), *passes = pass_names(arena, pipeline);
  const char *parts[] = {kind, passes, finding->cause, ops_text(evidence)};
  enum { KIND, PLACE, CAUSE, OPS };
  const char *lacked = finding->kind == FINDING_INVALID_IR && pipeline.count
                           ? what_conversion_lacks(evidence, &pipeline.passes[pipeline.count - 1])
                           : NULL;
  if (lacks_dialect(finding)) {
    parts[KIND] = finding_kind_name(FINDING_INVALID_IR);
    parts[CAUSE] = NULL;
    parts[OPS] = "a dialect is not loaded";
  } else if (finding->kind == FINDING_CRASH && evidence->is_reduced &&
             any_op(evidence->module, takes_dynamic_mark)) {
    // The op is left an operand short, and whatever reads it next crashes.
    parts[PLACE] = "a size, offset or stride of -2^63";
    parts[CAUSE] = parts[OPS] = NULL;
  } else if (finding->kind == FINDING_CRASH && dies_verifying_output(finding, pipeline)) {
    parts[PLACE] = arena_printf(arena, "the verifier after %s", passes);
    parts[CAUSE] = parts[OPS] = NULL;
  } else if (finding->culprit && kinds_may_share_cause(finding->kind, FINDING_CRASH)) {
    // Many passes reach the same function. One that has no name of its own may serve many bugs.
    bool is_vague = strstr(finding->culprit, "+0x") || strstr(finding->culprit, "<...>");
    parts[KIND] = finding_kind_name(FINDING_CRASH);
    parts[PLACE] =
        is_vague ? arena_printf(arena, "%s in %s", finding->culprit, passes) : finding->culprit;
    parts[CAUSE] = crash_message(arena, finding);
    parts[OPS] = is_vague ? parts[OPS] : feeding_ops(evidence->module, finding->culprit);
  } else if (finding->kind == FINDING_CRASH) {
    parts[OPS] = is_bare_signal(finding->cause) ? parts[OPS] : NULL;
  } else if (!pipeline.count) {
    parts[OPS] = finding->cause ? NULL : parts[OPS];
  } else if (lacked) {
    parts[CAUSE] = NULL;
    parts[OPS] = lacked;
  } else if (finding->kind == FINDING_INVALID_IR && evidence->is_reduced &&
             any_op(evidence->module, has_empty_tensor)) {
    parts[OPS] = "a tensor with no elements";
  } else if (finding->kind == FINDING_INVALID_IR && evidence->is_reduced &&
             !(pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_NEEDS_BATCH) &&
             any_op(evidence->module, forgets_static_size)) {
    parts[OPS] = "a result is declared less static than it is";
  } else if (finding->kind == FINDING_INVALID_IR && finding->stops_tool &&
             pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_NEEDS_BATCH &&
             !strstr(finding->cause, ".constant ")) {
    // Which constraint a wrong rule breaks first depends on the sizes.
    parts[CAUSE] = NULL;
    if ((evidence->is_reduced || module_op_names(evidence->module).count == 1) &&
        any_op(evidence->module, is_nested_batch))
      parts[OPS] = "a batch in a batched function";
    else if (has_other_than_tensors(evidence->module))
      parts[OPS] = "a value that is no tensor is batched";
    else if (is_generic_copy(evidence))
      parts[OPS] = GENERIC_COPY_LABEL;
  }
  Strings kept = {0};
  for (int i = 0; i < COUNT_OF(parts); i++)
    if (parts[i] && *parts[i])
      strings_push(arena, &kept, parts[i]);
  if (finding->kind == FINDING_HANG && finding->hint)
    strings_push(arena, &kept, arena_printf(arena, "(%s)", finding->hint));
  return kept;
}

const char *group_text(const Evidence *evidence) {
  return strings_join(evidence->module->arena, signature_parts(evidence), " | ");
}
