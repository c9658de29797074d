// `hlofuzz ops`: the op table as Markdown, which is docs/ops.md.
#include "cli/commands.h"
#include "dialects/table.h"

#include <stdlib.h>

static const char *generated_in(Arena *arena, const OpRow *row) {
  const OpTable *table = op_table();
  Strings names = {0};
  for (int i = 0; row->generate && i < table->language_count; i++)
    if (row->languages & table->languages[i]->bit)
      strings_push(arena, &names, table->languages[i]->name);
  if (names.count)
    return strings_join(arena, names, ", ");
  if (row->generate && row->language)
    return arena_printf(arena, "%s campaigns", row->language->name);
  return row->traits & OP_TERMINATOR ? "with its parent" : "";
}

static const char *batched_by(const OpRow *row) {
  if (row->batch || row->traits & OP_ELEMENTWISE)
    return "rule";
  return row->languages & op_table_with(op_table(), OP_BATCHES)->guest_of && row->generate
             ? "slices"
             : "";
}

static const char *yes_if(bool supported) { return supported ? "yes" : ""; }

static int by_name(const void *a, const void *b) {
  return strcmp(((const OpRow *)a)->name, ((const OpRow *)b)->name);
}

int cli_ops(const Options *options) {
  const OpTable *table = op_table();
  OpRow *rows = NEW_ARRAY(options->arena, OpRow, table->count);
  for (int i = 0; i < table->count; i++)
    rows[i] = *table->rows[i];
  qsort(rows, (size_t)table->count, sizeof *rows, by_name);
  printf(
      "# Ops\n\n"
      "`make generated` writes this page from the op table. hlofuzz reads the generic form of\n"
      "these %d ops and verifies them. Batching by *slices* applies the op to each slice in turn,\n"
      "which needs static shapes. *Reify* is for dynamic sizes: static ones need no rule.\n\n"
      "| Op | Custom form | Generated in | Run | Batch | Expand | Reify |\n"
      "|---|---|---|---|---|---|---|\n",
      table->count);
  for (const OpRow *row = rows; row < rows + table->count; row++)
    printf("| `%s` | %s | %s | %s | %s | %s | %s |\n", row->name, yes_if(row->syntax || row->read),
           generated_in(options->arena, row),
           yes_if(row->evaluate || row->traits & (OP_TERMINATOR | OP_FUNCTION | OP_SYMBOL_TABLE)),
           batched_by(row), yes_if(row->expand),
           yes_if(row->reify || row->traits & OP_ELEMENTWISE));
  return EXIT_CLEAN;
}
