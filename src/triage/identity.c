// What a reduced case has in common with the same bug in another size or type, and nothing less.
// Only this may call a finding known.
#include "ir/census.h"
#include "ir/function.h"
#include "target/runtime.h"
#include "triage/draft.h"
#include "triage/signature.h"

#include <ctype.h>

static const char *source_of(const Value *value) {
  return !value->op ? "_" : op_has(value->op, OP_CONSTANT) ? "constant" : value->op->name;
}

// Reduction removes each of these unless the fault needs it.
static void describe_types(Buffer *text, const Op *op) {
  bool is_scalable = false, is_dynamic = false, is_empty = false;
  for (int i = 0; i < op->operands.count + op->results.count; i++) {
    const Type *type =
        i < op->operands.count ? operand_type(op, i) : result_type(op, i - op->operands.count);
    is_scalable |= type->scalable != 0;
    is_dynamic |= dims_contain(type->shape, DYNAMIC);
    is_empty |= dims_contain(type->shape, 0);
  }
  buffer_printf(text, "%s%s%s", is_scalable ? " scalable" : "", is_dynamic ? " dynamic" : "",
                is_empty ? " empty" : "");
}

// How many operands an op has often follows from a rank, so each source counts once.
static const char *describe_op(Arena *arena, const Op *op, bool with_sources) {
  Strings sources = op_has(op, OP_SCRIPT) ? script_op_names(arena, op) : (Strings){0};
  for (int i = 0; with_sources && i < op->operands.count; i++)
    if ((op->row && op->row->operands >= 0) ||
        !strings_contain(sources, source_of(op->operands.at[i])))
      strings_push(arena, &sources, source_of(op->operands.at[i]));
  Buffer text = {.arena = arena};
  buffer_printf(&text, "%s(%s)", op->name, strings_join(arena, sources, ","));
  describe_types(&text, op);
  return buffer_text(&text);
}

static const char *describe_program(const Module *module, bool with_sources) {
  Arena *arena = module->arena;
  Ops ops = module_ops(module);
  Strings descriptions = {0};
  bool has_essential_ops = essential_op_count(module) > 0;
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    bool counts = is_essential(op) || op->successor_count || op_has(op, OP_POISON) ||
                  (is_literal(op) && !has_essential_ops);
    const char *description = counts ? describe_op(arena, op, with_sources) : NULL;
    if (description && !strings_contain(descriptions, description))
      strings_push(arena, &descriptions, description);
  }
  strings_sort(descriptions);
  return strings_join(arena, descriptions, "; ");
}

static const char *without_digits(Arena *arena, const char *text) {
  Buffer rest = {.arena = arena};
  for (; *text; text++)
    if (!isdigit((unsigned char)*text))
      buffer_putc(&rest, *text);
  return buffer_text(&rest);
}

static const char *describe_passes(Arena *arena, Pipeline pipeline) {
  Strings passes = {0};
  for (const Pass *pass = pipeline.passes; pass < pipeline.passes + pipeline.count; pass++)
    strings_push(arena, &passes,
                 arena_printf(arena, "%s{%s}", pass->name, without_digits(arena, pass->options)));
  return strings_join(arena, passes, ",");
}

// A bad access ends in one signal or another, or in a huge allocation.
static const char *describe_symptom(Arena *arena, const Finding *finding) {
  if (kinds_may_share_cause(finding->kind, FINDING_CRASH))
    return arena_printf(arena, "stops %s", crash_message(arena, finding));
  const char *gist = finding->gist ? finding->gist : finding->is_new_fault ? finding->hint : "";
  return arena_printf(arena, "%s %s", finding_kind_name(finding->kind), gist);
}

const char *identity_of(const Evidence *evidence) {
  Arena *arena = evidence->module->arena;
  // The function that dies says more than where each operand comes from.
  bool with_sources = evidence->finding->kind != FINDING_CRASH || !evidence->finding->culprit;
  return arena_printf(
      arena, "%s | %s | %s", describe_symptom(arena, evidence->finding),
      describe_passes(arena, target_whole_pipeline(evidence->target, arena, evidence->pipeline)),
      describe_program(evidence->module, with_sources));
}

const Signature *identical_signature(Signatures known, const Signature *signature, bool is_flaky) {
  for (const Signature *each = known.at; each < known.at + known.count; each++) {
    // After memory is corrupted, the place of the crash is chance.
    bool is_elsewhere = !is_flaky && each->kind == FINDING_CRASH &&
                        signature->kind == FINDING_CRASH && each->culprit && signature->culprit &&
                        !text_equal(each->culprit, signature->culprit);
    if (both_equal(each->identity, signature->identity) && !is_elsewhere)
      return each;
  }
  return NULL;
}
