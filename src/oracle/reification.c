// Reification gives one entry for each shaped result and one size for each dimension. A static
// size is that of the type, and every size is the one seen at run time.
#include "ir/edit.h"
#include "oracle/counterpart.h"
#include "oracle/oracle.h"

#include <inttypes.h>

// What is wrong with one `hlofuzz.reified` op, or NULL. A right size in the wrong form, a value
// for a static dimension or a constant for a dynamic one, is left to the run.
static const char *static_fault(Arena *arena, const Op *record) {
  const Attr *entries = op_attr(record, "sizes");
  int64_t shaped = 0;
  for (int i = 0; i < op_int(record, "results"); i++) {
    const Type *type = operand_type(record, i);
    if (!(type->kind & TYPE_SHAPED) || shaped++ >= entries->count)
      continue;
    Dims sizes = attr_dims(entries->items[shaped - 1]);
    if (!shapes_compatible(sizes, type->shape))
      return arena_printf(arena, "has the wrong %s: %s for a %s",
                          sizes.count == type_rank(type) ? "static size" : "rank",
                          dims_text(arena, sizes), type_text(arena, type));
  }
  if (shaped == entries->count)
    return NULL;
  return arena_printf(arena, "has the wrong count: %" PRId64 " entries for %" PRId64 " results",
                      entries->count, shaped);
}

static bool check_statically(const Step *step, Finding *finding) {
  Ops ops = module_ops(step->output);
  for (int i = 0; i < ops.count; i++) {
    const Op *record = ops.at[i];
    if (!op_has(record, OP_RECORDS_SIZES) || op_has_opaque_type(record))
      continue;
    const char *fault = static_fault(step->arena, record);
    if (!fault)
      continue;
    const Op *reified = record->operands.at[0]->op;
    finding->summary = arena_printf(step->arena, "the reification of %s %s",
                                    reified ? reified->name : "an argument", fault);
    finding->gist = arena_strndup(step->arena, finding->summary, strcspn(finding->summary, ":"));
    return true;
  }
  return false;
}

static bool check_at_run_time(const Step *step, Finding *finding) {
  const Trials *trials = trials_get(step->trials);
  for (int i = 0; i < trials->count; i++) {
    Outcome outcome;
    if (!trial_repeat(&trials->at[i], step->output, &outcome) || outcome.diag.kind != DIAG_FAILED ||
        !op_has(outcome.stopped_at, OP_RECORDS_SIZES))
      continue;
    finding->summary = arena_strdup(step->arena, outcome.diag.message);
    trial_blame(&trials->at[i], step->arena, finding);
    return true;
  }
  return false;
}

bool oracle_reification_is_right(const Step *step, Finding *finding) {
  DiagKind kind = step->output_diag.kind;
  if (!step->output || (kind != DIAG_NONE && kind != DIAG_UNSUPPORTED) ||
      !strstr(step->run.output, op_table_with(step->output->table, OP_RECORDS_SIZES)->name))
    return false;
  if (check_statically(step, finding) || (step->values_kept && check_at_run_time(step, finding)))
    finding->kind = FINDING_WRONG_SHAPE;
  return finding->kind != FINDING_NONE;
}
