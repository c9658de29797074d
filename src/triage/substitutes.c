// Finds the elementwise ops of a wrong value that others can stand for, as when one helper folds
// them all.
#include "ir/census.h"
#include "triage/reduction.h"
#include "verify/verify.h"

// One other op that goes wrong too may have a bug of its own.
enum { NEIGHBOURS = 6, NEIGHBOURS_THAT_SHOW = 2 };

typedef enum { SUBSTITUTE_UNFIT, SUBSTITUTE_QUIET, SUBSTITUTE_SHOWS } Trying;

static Trying try_substitute(Reduction *reduction, const OpRow *row, int distance) {
  const OpTable *table = reduction->draft.subject.module->table;
  int position = row->position + distance;
  if (position < 0 || position >= table->count ||
      table->rows[position]->first_relative != row->first_relative)
    return SUBSTITUTE_UNFIT;
  Draft draft = scratch_draft(reduction);
  Ops ops = module_ops(draft.subject.module);
  for (int i = 0; i < ops.count; i++) {
    if (ops.at[i]->row == row) {
      ops.at[i]->row = table->rows[position];
      ops.at[i]->name = table->rows[position]->name;
    }
  }
  if (!verifies_like(draft.subject.module, reduction->draft.subject.module))
    return SUBSTITUTE_UNFIT;
  draft_forget_inputs(&draft);
  return still_shows(reduction, &draft, reduction->pipeline, &(Finding){0}) ? SUBSTITUTE_SHOWS
                                                                            : SUBSTITUTE_QUIET;
}

// Its neighbours in the op table are its nearest kin.
static bool is_interchangeable(Reduction *reduction, const OpRow *row) {
  int tried = 0, shown = 0;
  for (int step = 2; step < reduction->draft.subject.module->table->count && tried < NEIGHBOURS;
       step++) {
    Trying result = try_substitute(reduction, row, step % 2 ? -step / 2 : step / 2);
    tried += result != SUBSTITUTE_UNFIT;
    shown += result == SUBSTITUTE_SHOWS;
  }
  return shown >= NEIGHBOURS_THAT_SHOW;
}

static const OpRow *first_that_shows(Reduction *reduction, const OpRow *row) {
  for (int distance = -row->position; distance < 0; distance++)
    if (try_substitute(reduction, row, distance) == SUBSTITUTE_SHOWS)
      return reduction->draft.subject.module->table->rows[row->position + distance];
  return row;
}

Substitutes find_substitutes(Reduction *reduction) {
  const Module *module = reduction->draft.subject.module;
  Strings names = module_op_names(module);
  Substitutes found = {0};
  for (int i = 0; i < names.count && reduction->finding.at_run_time; i++) {
    const OpRow *row = op_table_find(module->table, names.at[i]);
    if (row && row->traits & OP_ELEMENTWISE && is_interchangeable(reduction, row))
      PUSH(reduction->arena, found.at, found.count,
           (Substitute){row, first_that_shows(reduction, row)});
  }
  return found;
}
