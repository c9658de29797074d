// Linked with --wrap=builtin_compiler, it plants the fault that HLOFUZZ_TEST_FAULT names.
#include "dialects/table.h"
#include "faults.h"

#include <stdlib.h>

static OpTable table;
static const Fault *planted;

OpRow *planted_row(const char *name) { return (OpRow *)op_table_find(&table, name); }
const OpRow *real_row(const Op *op) { return op_table_find(op_table(), op->name); }

static bool rewrite_and_fold(Module *module, PassOptions options, Diag *diag) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    op_resolve(op);
    Builder builder = builder_before(module, op);
    if ((!planted->op || op_is(op, planted->op)) && !op_has_opaque_type(op) && !op_is_masked(op))
      planted->rewrite(&builder, op);
  }
  return pass_fold(module, options, diag);
}

static void plant(BuiltinCompiler *compiler, const Fault *fault) {
  planted = fault;
  if (fault->evaluate)
    planted_row(fault->op)->evaluate = fault->evaluate;
  if (fault->batch)
    planted_row(fault->op)->batch = fault->batch;
  if (fault->expand)
    planted_row(fault->op)->expand = fault->expand;
  if (fault->reify)
    planted_row(fault->op)->reify = fault->reify;
  if (fault->rewrite)
    compiler->passes[BUILTIN_FOLD].run = rewrite_and_fold;
  if (fault->plant)
    fault->plant(compiler);
}

static const Fault *find_fault(const char *name) {
  static const Fault *const lists[] = {batching_faults,  expansion_faults,   folding_faults,
                                       rewriting_faults, reification_faults, checking_faults,
                                       vhlo_faults};
  for (int i = 0; i < COUNT_OF(lists); i++)
    for (const Fault *fault = lists[i]; fault->name; fault++)
      if (text_equal(name, fault->name))
        return fault;
  fatal("HLOFUZZ_TEST_FAULT: there is no fault '%s'", name);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
BuiltinCompiler __real_builtin_compiler(void);

BuiltinCompiler __wrap_builtin_compiler(void) {
  static BuiltinCompiler compiler;
  if (compiler.table)
    return compiler;
  compiler = __real_builtin_compiler();
  op_table_fill(&table);
  compiler.table = &table;
  const char *wanted = getenv("HLOFUZZ_TEST_FAULT");
  if (wanted && *wanted)
    plant(&compiler, find_fault(wanted));
  return compiler;
}
// NOLINTEND(bugprone-reserved-identifier)
