#include "campaign/refusals.h"

#include "dialects/table.h"
#include "ir/edit.h"
#include "support/buffer.h"
#include "support/hash.h"

#include <math.h>

enum {
  COUNTED_PROGRAMS = 300,
  FEWEST_TO_WARN = 20,
  NAMED_OPS = 8,
  // Below this share of rejections, looking at forms would cost more than it saves.
  WORTHWHILE_PERCENT = 2,
  REJECTIONS_TO_AVOID = 4,
  ACCEPTED = UINT8_MAX,
  RETRY_ODDS = 32,
  MANY_OPERANDS = 4,
};

typedef struct {
  uint32_t *slots;
  int count;
} Forms;

static void add_form(Arena *arena, Forms *forms, uint64_t owner, uint64_t trait) {
  PUSH(arena, forms->slots, forms->count, (uint32_t)(hash_mix(owner, trait) % FORM_SLOTS));
}

static uint64_t text_key(const char *text) { return hash_bytes(text, strlen(text)); }

static uint64_t type_key(const Type *type) {
  return hash_mix(hash_mix(type->kind, type->elem.kind), !type_rank(type) + 2 * !type->scalable);
}

static void add_forms(Arena *arena, Forms *forms, const Op *op) {
  uint64_t name = text_key(op->name);
  add_form(arena, forms, name,
           op->operands.count < MANY_OPERANDS ? op->operands.count : MANY_OPERANDS);
  for (const NamedAttr *attr = op->attrs.at; attr < op->attrs.at + op->attrs.count; attr++) {
    add_form(arena, forms, name, text_key(attr->name));
    if (attr->value->kind == ATTR_ENUM)
      add_form(arena, forms, name, text_key(attr->value->text));
  }
  const Type *from = op->operands.count ? operand_type(op, 0) : NULL;
  const Type *to = op->results.count ? result_type(op, 0) : NULL;
  if (from)
    add_form(arena, forms, name, type_key(from));
  if (to)
    add_form(arena, forms, name + 1, type_key(to));
  if (from && to)
    add_form(arena, forms, name + 2, type_rank(from) == type_rank(to));
  for (int i = 0; i < op->operands.count; i++)
    if (operand_type(op, i)->scalable)
      add_form(arena, forms, operand_type(op, i)->scalable, type_rank(operand_type(op, i)));
}

static Forms forms_of(const Module *module) {
  Forms forms = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    add_forms(module->arena, &forms, ops.at[i]);
  return forms;
}

static void learn_forms(Refusals *refusals, const Module *module, bool was_rejected) {
  Forms forms = forms_of(module);
  // From what each was before, so that a form counts once in a program.
  uint8_t *before = NEW_ARRAY(module->arena, uint8_t, forms.count);
  for (int i = 0; i < forms.count; i++)
    before[i] = refusals->forms[forms.slots[i]];
  for (int i = 0; i < forms.count; i++)
    refusals->forms[forms.slots[i]] =
        was_rejected ? before[i] + (before[i] < REJECTIONS_TO_AVOID) : ACCEPTED;
}

static void count_program(Census *census, const Module *module, const char *remark) {
  bool is_counted[ROW_SLOTS] = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    int row = ops.at[i]->row ? row_slot(ops.at[i]->row) : -1;
    if (row >= 0 && !is_counted[row])
      census->with_row[row] += is_counted[row] = true;
  }
  if (!census->programs++ && remark)
    snprintf(census->example, sizeof census->example, "%s", remark);
}

bool refusals_are_counted(const Refusals *refusals) {
  return refusals->all.programs >= COUNTED_PROGRAMS;
}

static bool are_common(const Refusals *refusals) {
  return 100 * refusals->rejected.programs >= WORTHWHILE_PERCENT * refusals->all.programs;
}

void refusals_learn(Refusals *refusals, const Module *module, const Judge *judge) {
  const int64_t *counts = judge->tally.counts;
  bool is_counting = !refusals_are_counted(refusals);
  if (!counts[COUNT_PROGRAMS] || counts[COUNT_BROKEN] || !(is_counting || are_common(refusals)))
    return;
  // A crash may have come before the target could object.
  if (!counts[COUNT_FAULTS])
    learn_forms(refusals, module, counts[COUNT_REJECTED]);
  if (!is_counting)
    return;
  if (counts[COUNT_REJECTED])
    count_program(&refusals->rejected, module, judge->remark);
  if (counts[COUNT_DECLINED] || counts[COUNT_UNJUDGED])
    count_program(&refusals->unfinished, module, judge->remark);
  count_program(&refusals->all, module, NULL);
}

bool refusals_foresee(const Refusals *refusals, const Module *module, uint64_t luck) {
  if (!refusals_are_counted(refusals) || !are_common(refusals) || luck % RETRY_ODDS == 0)
    return false;
  Forms forms = forms_of(module);
  for (int i = 0; i < forms.count; i++)
    if (refusals->forms[forms.slots[i]] == REJECTIONS_TO_AVOID)
      return true;
  return false;
}

// By how many standard deviations the programs with the op were lost more often than all.
static double suspicion(const Census *all, const Census *lost, int row) {
  double share = (double)lost->programs / all->programs, seen = all->with_row[row];
  return seen && share < 1 ? (lost->with_row[row] - share * seen) / sqrt(seen * share * (1 - share))
                           : 0;
}

static const char *suspected_ops(Arena *arena, const Census *all, const Census *lost) {
  static const double LEAST_SUSPICION = 2;
  const OpTable *table = op_table();
  bool is_named[ROW_SLOTS] = {0};
  Strings names = {0};
  while (names.count < NAMED_OPS) {
    int worst = -1;
    for (int i = 0; i < table->count && i < ROW_SLOTS; i++)
      if (!is_named[i] &&
          suspicion(all, lost, i) > (worst < 0 ? LEAST_SUSPICION : suspicion(all, lost, worst)))
        worst = i;
    if (worst < 0)
      break;
    is_named[worst] = true;
    strings_push(arena, &names,
                 arena_printf(arena, "%s (%u of %u)", table->rows[worst]->name,
                              lost->with_row[worst], all->with_row[worst]));
  }
  return names.count
             ? arena_printf(arena, "above all those with %s", strings_join(arena, names, ", "))
             : "whatever their ops";
}

const char *refusals_warning(Arena *arena, const Refusals *refusals, bool has_own_pipeline) {
  const Census *all = &refusals->all, *rejected = &refusals->rejected;
  bool rejects = 4 * rejected->programs > all->programs;
  const Census *lost = rejects ? rejected : &refusals->unfinished;
  if (all->programs < FEWEST_TO_WARN ||
      !(rejects || (has_own_pipeline && 2 * lost->programs > all->programs)))
    return NULL;
  return arena_printf(arena,
                      "%u of the first %u programs were %s, %s. For one, %s\n"
                      "%s--ops and --types narrow what is generated.",
                      lost->programs, all->programs, rejects ? "rejected" : "declined or unjudged",
                      suspected_ops(arena, all, lost), lost->example,
                      rejects ? "What it always rejects is avoided from now on. " : "");
}
