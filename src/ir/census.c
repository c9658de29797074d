#include "ir/census.h"

static bool is_counted(const Op *op) {
  return !op_has(op, OP_FUNCTION | OP_SYMBOL_TABLE | OP_TERMINATOR);
}

static int block_op_count(const Block *block) {
  int count = 0;
  FOR_EACH_OP (op, block) {
    count += is_counted(op);
    FOR_EACH_BLOCK (nested, op)
      count += block_op_count(nested);
  }
  return count;
}

int module_op_count(const Module *module) { return block_op_count(&module->body); }

const Language *module_language(const Module *module) {
  const Language *last = module->table->languages[module->table->language_count - 1];
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const OpRow *row = ops.at[i]->row;
    if (row && row->language && row->language != last)
      return row->language;
  }
  return last;
}

bool module_has_row(const Module *module, const OpRow *row) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (ops.at[i]->row == row)
      return true;
  return false;
}

bool module_has_buffers(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_has_buffers(ops.at[i]))
      return true;
  return false;
}

const Op *module_script(const Module *module) {
  FOR_EACH_OP (op, &module->body)
    if (op_has(op, OP_SCRIPT))
      return op;
  return NULL;
}

Strings script_op_names(Arena *arena, const Op *script) {
  const char *const *bookkeeping =
      CASES(".match", ".yield", ".cast", ".readonly", ".apply_patterns");
  Strings words = text_split(arena, op_attr(script, "text")->text, " \t\r\n\"(){}<>,"), names = {0};
  for (int i = 1; i < words.count; i++) {
    bool counts = strncmp(words.at[i], script->name, strcspn(script->name, ".") + 1) == 0 &&
                  !strings_contain(names, words.at[i]);
    for (int j = 0; bookkeeping[j]; j++)
      counts &= !text_ends_with(words.at[i], bookkeeping[j]);
    if (counts)
      strings_push(arena, &names, words.at[i]);
  }
  return names;
}

Strings module_op_names(const Module *module) {
  Ops ops = module_ops(module);
  Strings constants = {0};
  Strings others =
      module_script(module) ? script_op_names(module->arena, module_script(module)) : (Strings){0};
  for (int i = 0; i < ops.count; i++) {
    Strings *names = op_has(ops.at[i], OP_CONSTANT) ? &constants : &others;
    if (is_counted(ops.at[i]) && !op_has(ops.at[i], OP_SCRIPT) &&
        !strings_contain(*names, ops.at[i]->name))
      strings_push(module->arena, names, ops.at[i]->name);
  }
  Strings names = others.count ? others : constants;
  strings_sort(names);
  return names;
}

bool ops_have_scalable_vectors(Ops ops) {
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->results.count; j++)
      if (result_type(ops.at[i], j)->scalable || op_has(ops.at[i], OP_READS_VSCALE))
        return true;
  return false;
}
