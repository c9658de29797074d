// What upstream's passes need of their input.
#include "compilers/mlir/mlir.h"
#include "dialects/memref/atomic.h"
#include "ir/edit.h"
#include "ir/value_map.h"
#include "oracle/oracle.h"

#include <stdlib.h>

// Branches cannot stand in an op of one block, nor a cast from the LLVM dialect as an affine index.
// Upstream takes that for a fault of the pipeline, which must lower such ops first: see
// llvm/llvm-project pull requests 65305 and 219860.
static bool came_too_early(const Step *step) {
  // Upstream's whole pipelines for a device hold such conversions.
  bool may_hold_any =
      step->pass && pass_is_common(step->pass->name) && !known_pass(step->pass->name);
  if (!step->pass || (!(step->traits & PASS_COMES_LAST) && !may_hold_any))
    return false;
  const char *objection = diagnostic_headline(step->arena, step->run.diagnostic);
  if (may_hold_any || text_ends_with(step->pass->name, "-to-llvm"))
    return strstr(objection, "to have 0 or 1 blocks") ||
           (text_starts_with(objection, "'affine.") &&
            (strstr(objection, "dimension") || strstr(objection, "symbol")));
  // An op of scf is the pass's own to lower.
  return strstr(objection, "to have 0 or 1 blocks") && !text_starts_with(objection, "'scf.");
}

static uint64_t stage_of(const char *text) {
  return strstr(text, "llvm.") ? 0 : 1 + !strstr(text, "memref<") + 2 * !strstr(text, "affine.for");
}

static bool takes_wide_index(const Op *op, const Trial *trial) {
  for (int i = 0; i < op->operands.count; i++) {
    const Tensor *index = type_is_scalar(operand_type(op, i), CLASS_INDEX)
                              ? value_map_get(trial->values, op->operands.at[i])
                              : NULL;
    if (index && (int64_t)index->lanes[0].bits != (int32_t)index->lanes[0].bits)
      return true;
  }
  return false;
}

// `force-32bit-vector-indices`, which is on by default, "allows compiler to assume vector indices
// fit in 32-bit". It narrows the bounds of masks, and a transfer gets a mask.
static const char *breaks_narrow_indices(const Step *step) {
  if (!text_equal(step->pass->name, "convert-vector-to-llvm"))
    return NULL;
  const char *forces = pass_option(step->arena, step->pass, "force-32bit-vector-indices");
  if (forces && (text_equal(forces, "false") || text_equal(forces, "0")))
    return NULL;
  const Trials *trials = trials_get(step->trials);
  Ops ops = module_ops(step->subject->module);
  for (Op **op = ops.at; op < ops.at + ops.count; op++)
    if (text_starts_with((*op)->name, "vector.transfer_") || op_is(*op, "vector.create_mask"))
      for (int i = 0; i < trials->count; i++)
        if (takes_wide_index(*op, &trials->at[i]))
          return "assumes that vector indices fit in 32 bits, and one does not";
  return NULL;
}

// BuiltinTypes.td: an index has the size of "the natural machine word of the target". So where an
// integer type is too wide for the target, an index cannot hold its values either.
static const char *casts_index_too_wide(const Step *step) {
  if (!text_ends_with(step->pass->name, "-emulate-wide-int"))
    return NULL;
  const char *option = pass_option(step->arena, step->pass, "widest-int-supported");
  long widest = option ? strtol(option, NULL, 10) : 32;
  Ops ops = module_ops(step->subject->module);
  for (Op **op = ops.at; op < ops.at + ops.count; op++) {
    if (!(*op)->row || !text_starts_with((*op)->name, "arith.index_cast"))
      continue;
    Elem from = operand_type(*op, 0)->elem;
    if ((elem_in(from, CLASS_INDEX) ? result_type(*op, 0)->elem : from).width > widest)
      return "is for a target whose index is narrower than an integer that it is cast to or from";
  }
  return NULL;
}

static const char *excuses_values(const Step *step) {
  const char *why = breaks_narrow_indices(step);
  return why ? why : casts_index_too_wide(step);
}

// The affine dialect's dependence analysis takes two memrefs to be distinct. For arguments that is
// left to its users.
// And by the "Function boundary ABI" of deallocation, a function must not return its argument's
// buffer, so those passes copy it.
static const char *objects_to_input(const Step *step) {
  bool assumes_distinct = step->traits & PASS_ASSUMES_NO_ALIASES;
  bool copies_results = step->traits & PASS_DEALLOCATES ||
                        text_equal(step->pass->name, "buffer-results-to-out-params");
  const Trials *trials = assumes_distinct || copies_results ? trials_get(step->trials) : NULL;
  for (int i = 0; trials && i < trials->count; i++) {
    if (assumes_distinct && trials->at[i].has_aliased_arguments)
      return "assumes that arguments do not alias, and a call passes one buffer twice";
    if (copies_results && trials->at[i].has_aliased_results)
      return "copies the buffers that functions return, and a call gives back one that it shares";
  }
  return NULL;
}

static void mend_output(const Step *step, Module *output) {
  if (strstr(step->run.output, "\"memref.atomic_rmw\"") ||
      (strstr(step->run.output, "reductions = [") &&
       strstr(step->run.output, "\"affine.parallel\"")))
    renumber_update_kinds(output, target_print_sample(step->target, update_kind_sample));
}

// Programs with scalable vectors are lowered, but cannot be run.
static void narrow(Arena *arena, Palette *palette, Pipeline pipeline) {
  (void)arena;
  if (pipeline.count && pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_EXECUTES)
    palette->features &= ~FEATURE_SCALABLE;
}

// Many passes run the folders.
const Hints mlir_hints = {
    PASS_LISTS(&value_passes, &buffer_passes, &lowering_passes, &pattern_passes, &tosa_passes),
    PLAINER({"", "canonicalize"}),
    upstream_pass_names,
    "::matchAndRewrite ::matchAndRewriteImpl ::fold ::canonicalize",
    .narrow = narrow,
    .stage_of = stage_of,
    .objects_to_input = objects_to_input,
    .excuses_values = excuses_values,
    .mend_output = mend_output,
    .excuses_invalid_output = came_too_early};
