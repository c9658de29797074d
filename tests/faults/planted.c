// Faults for the built-in compiler. Linked with --wrap=builtin_compiler, and chosen by
// HLOFUZZ_TEST_FAULT. The oracles keep the real op table, so they are what is under test.
#include "ops/family.h"
#include "ops/table.h"
#include "passes/passes.h"

#include <stdlib.h>

static OpTable table;

static OpRow *row(const char *name) { return (OpRow *)op_table_find(&table, name); }
static const OpRow *real_row(const Op *op) { return op_table_find(op_table(), op->name); }

// Batching

static bool batch_as_plain_clone(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

static void plant_batching(BuiltinCompiler *compiler) {
  (void)compiler;
  row("chlo.constant")->batch = batch_as_plain_clone;
}

// The compiler's own verifier misses it too.
static void plant_batching_unverified(BuiltinCompiler *compiler) {
  plant_batching(compiler);
  row("chlo.constant")->shape = NULL;
}

// Expansion

static void expand_with_double_one(Builder *builder, Op *op) {
  const Op *earlier = op->previous;
  real_row(op)->expand(builder, op);
  for (Op *made = earlier ? earlier->next : builder->block->first; made; made = made->next) {
    if (op_is(made, "stablehlo.constant")) {
      const Type *doubles = type_with_elem(builder->arena, result_type(made, 0), ELEM_F64);
      op_set_attr(builder->module, made, "value",
                  attr_splat(builder->arena, doubles, lane_from_real(ELEM_F64, 1)));
      return;
    }
  }
}

static void expand_tan(Builder *builder, Op *op) {
  bool is_complex = result_type(op, 0)->elem.kind == ELEM_COMPLEX;
  (is_complex ? expand_with_double_one : real_row(op)->expand)(builder, op);
}

static void plant_expansion(BuiltinCompiler *compiler) {
  (void)compiler;
  row("stablehlo.tan")->expand = expand_tan;
}

static void plant_expansion_skipped(BuiltinCompiler *compiler) {
  (void)compiler;
  row("stablehlo.tan")->expand = NULL;
}

// Folding

static void evaluate_assuming_constant(Eval *eval, const Op *op, const Tensor *const *in,
                                       const Tensor **out) {
  if (op_is(op_parent(op), "func.func")) // the op that is being folded
    eval_spend(eval, value_constant(op->operands.at[0])->count);
  real_row(op)->evaluate(eval, op, in, out);
}

static void plant_folding(BuiltinCompiler *compiler) {
  (void)compiler;
  row("vector.transpose")->evaluate = evaluate_assuming_constant;
}

static void plant_folding_value(BuiltinCompiler *compiler) {
  (void)compiler;
  row("vector.transpose")->evaluate = evaluate_reshape;
}

static void evaluate_to_poison(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  (void)in;
  out[0] = eval_filled(eval, result_type(op, 0), (Lane){.state = LANE_POISON});
}

static void plant_folding_poison(BuiltinCompiler *compiler) {
  (void)compiler;
  row("vector.broadcast")->evaluate = evaluate_to_poison;
}

static void evaluate_past_the_end(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  real_row(op)->evaluate(eval, op, in, out);
  out[0]->lanes[out[0]->count].bits = 1;
}

static void plant_folding_overflow(BuiltinCompiler *compiler) {
  (void)compiler;
  row("vector.broadcast")->evaluate = evaluate_past_the_end;
}

static bool fold_forever(Module *module, PassOptions options, Diag *diag) {
  for (volatile bool stuck = function_body(module->body.first)->first->next; stuck;)
    continue;
  return pass_fold(module, options, diag);
}

static void plant_folding_hang(BuiltinCompiler *compiler) {
  compiler->passes[BUILTIN_FOLD].run = fold_forever;
}

// No fault: like real folders, it lets a constant show that a size was wrong all along.
static bool fold_eagerly(Module *module, PassOptions options, Diag *diag) {
  OpRow *iota = row("stablehlo.dynamic_iota"), saved = *iota;
  iota->shape = NULL;
  iota->evaluate = NULL;
  bool folded = pass_fold(module, options, diag);
  *iota = saved;
  return folded;
}

static void plant_eager_folding(BuiltinCompiler *compiler) {
  compiler->passes[BUILTIN_FOLD].run = fold_eagerly;
}

// Reification

static Value *reify_as_first_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

static void plant_reification(BuiltinCompiler *compiler) {
  (void)compiler;
  row("tensor.pad")->reify = reify_as_first_operand;
}

static bool reify_then(Module *module, const Attr *(*edit)(Arena *arena, const Attr *entries)) {
  pass_reify(module, (PassOptions){0}, &(Diag){0});
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_is(ops.at[i], "hlofuzz.reified"))
      op_set_attr(module, ops.at[i], "sizes", edit(module->arena, op_attr(ops.at[i], "sizes")));
  return true;
}

static const Attr *one_entry_more(Arena *arena, const Attr *entries) {
  const Attr *items[] = {entries->items[0], attr_from_dims(arena, (Dims){0})};
  return attr_list(arena, items, COUNT_OF(items));
}

static const Attr *one_size_more(Arena *arena, const Attr *entries) {
  const Attr *sizes = attr_from_dims(arena, dims_concat(attr_dims(entries->items[0]), DIMS(1)));
  return attr_list(arena, &sizes, 1);
}

static const Attr *sizes_off_by_one(Arena *arena, const Attr *entries) {
  const Attr *sizes = attr_from_dims(arena, dims_shifted(attr_dims(entries->items[0]), 1));
  return attr_list(arena, &sizes, 1);
}

#define REIFICATION_FAULT(name, edit)                                                              \
  static bool reify_##name(Module *module, PassOptions options, Diag *diag) {                      \
    (void)options, (void)diag;                                                                     \
    return reify_then(module, edit);                                                               \
  }                                                                                                \
  static void plant_reification_##name(BuiltinCompiler *compiler) {                                \
    compiler->passes[BUILTIN_REIFY].run = reify_##name;                                            \
  }

REIFICATION_FAULT(count, one_entry_more)
REIFICATION_FAULT(rank, one_size_more)
REIFICATION_FAULT(static, sizes_off_by_one)

// Shape checking

// It infers types where it must, but takes declared ones on trust.
static bool shape_on_trust(Check *check, const Op *op) {
  return (result_type(op, 0) && !check->at_run_time) || real_row(op)->shape(check, op);
}

static void plant_shape_checking(BuiltinCompiler *compiler) {
  (void)compiler;
  for (OpRow *each = table.rows; each < table.rows + table.count; each++)
    if (each->traits & OP_ELEMENTWISE && each->dialects == DIALECT_HLO)
      each->shape = shape_on_trust;
}

// Printing

static bool print_without_type(Printer *printer, const Op *op) {
  return print_syntax(printer, op, " {%*}");
}

static void plant_printing(BuiltinCompiler *compiler) {
  (void)compiler;
  row("stablehlo.reshape")->print = print_without_type;
}

static const struct {
  const char *name;
  void (*plant)(BuiltinCompiler *compiler);
} faults[] = {
    {"batching", plant_batching},
    {"batching-unverified", plant_batching_unverified},
    {"expansion", plant_expansion},
    {"expansion-skipped", plant_expansion_skipped},
    {"folding", plant_folding},
    {"folding-value", plant_folding_value},
    {"folding-poison", plant_folding_poison},
    {"folding-overflow", plant_folding_overflow},
    {"folding-hang", plant_folding_hang},
    {"eager-folding", plant_eager_folding},
    {"reification", plant_reification},
    {"reification-count", plant_reification_count},
    {"reification-rank", plant_reification_rank},
    {"reification-static", plant_reification_static},
    {"shape-checking", plant_shape_checking},
    {"printing", plant_printing},
};

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
BuiltinCompiler __real_builtin_compiler(void);

BuiltinCompiler __wrap_builtin_compiler(void) {
  static BuiltinCompiler compiler;
  if (compiler.table)
    return compiler;
  compiler = __real_builtin_compiler();
  table = *compiler.table;
  compiler.table = &table;
  const char *wanted = getenv("HLOFUZZ_TEST_FAULT");
  for (int i = 0; wanted && i < COUNT_OF(faults); i++)
    if (text_equal(wanted, faults[i].name))
      faults[i].plant(&compiler);
  return compiler;
}
// NOLINTEND(bugprone-reserved-identifier)
