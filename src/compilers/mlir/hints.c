// What upstream's passes need of their input.
#include "compilers/mlir/mlir.h"
#include "oracle/oracle.h"

// Branches cannot stand in an op of one block, nor a cast from the LLVM dialect as an affine index.
// Upstream takes that for a fault of the pipeline, which must lower such ops first: see
// llvm/llvm-project pull requests 65305 and 219860.
static bool came_too_early(const Step *step) {
  if (!(step->traits & PASS_COMES_LAST))
    return false;
  const char *objection = diagnostic_headline(step->arena, step->run.diagnostic);
  if (text_ends_with(step->pass->name, "-to-llvm"))
    return strstr(objection, "to have 0 or 1 blocks") ||
           (text_starts_with(objection, "'affine.") &&
            (strstr(objection, "dimension") || strstr(objection, "symbol")));
  // An op of scf is the pass's own to lower.
  return strstr(objection, "to have 0 or 1 blocks") && !text_starts_with(objection, "'scf.");
}

static uint64_t stage_of(const char *text) {
  return strstr(text, "llvm.") ? 0 : 1 + !strstr(text, "memref<") + 2 * !strstr(text, "affine.for");
}

// Many passes run the folders.
const Hints mlir_hints = {PASS_LISTS(&value_passes, &lowering_passes, &pattern_passes),
                          PLAINER({"", "canonicalize"}), upstream_pass_names, .stage_of = stage_of,
                          .excuses_invalid_output = came_too_early};
