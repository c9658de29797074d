// The passes of Enzyme-JAX. It also has most of jaxlib's.
#include "compilers/enzyme/enzyme.h"
#include "oracle/oracle.h"

// Bits that add groups of patterns: pads into products, finding `enzymexla` ops, and lowering them.
// The groups that move transposes and reshapes, like `enable_auto_batching_passes`, undo patterns
// that are always on, and never finish. ENZYME_JAX_PASSES has them without those.
#define ENZYME_PATTERN_SETS "passses=65535|passses=548863|passses=1049088"

static const KnownPass passes[] = {
    {"enzyme-batch", ON_MODULE, 130, PASS_NEEDS_BATCH | PASS_MANY_JOBS},
    {"enzyme-hlo-opt", ON_MODULE, 280, PASS_MANY_JOBS | PASS_NEEDS_SOURCE,
     "||||top_down=true|max_constant_expansion=1|cse=false|licm_passes=true|"
     "enable_convert_to_convolution=true|" ENZYME_PATTERN_SETS},
    // No pass of MLIR: see adapter.c. It has patterns that `enzyme-hlo-opt` lacks.
    {ENZYME_JAX_PASSES, ON_MODULE, 110, PASS_MANY_JOBS | PASS_NEEDS_SOURCE,
     "|transpose_propagate=down reshape_propagate=down"},
    {"enzyme-hlo-unroll", ON_MODULE, 3, PASS_NEEDS_SOURCE, .needs = "stablehlo.while"},
    {"auto-batching", ON_MODULE, 30, PASS_MANY_JOBS | PASS_NEEDS_SOURCE,
     .needs = "stablehlo.while stablehlo.concatenate stablehlo.slice"},
    {"canonicalize-elementwise-shapes", ON_MODULE, 6, PASS_NEEDS_SOURCE,
     .needs = "stablehlo.reshape"},
    {"lower-complex-operations", ON_MODULE, 3, PASS_NEEDS_SOURCE, "|concat-dimension=last",
     "stablehlo.complex"},
    {"optimize-communication", ON_MODULE, 6, PASS_NEEDS_SOURCE},
    {"arith-raise", ON_MODULE, 6},
    // They differentiate. `enzyme-wrap` is never drawn, as its options must fit one signature.
    {"enzyme-wrap", ON_MODULE, 0, PASS_CHANGES_VALUES},
    {"enzyme", ON_MODULE, 0, PASS_CHANGES_VALUES, .needs = "enzyme.fwddiff enzyme.autodiff"},

};

static const KnownSequence sequences[] = {
    {25, "enzyme-batch,inline,enzyme-hlo-opt"},
    {10, "enzyme-hlo-opt,enzyme-batch"},
    {2, "enzyme,enzyme-batch"},
    {5, "enzyme-batch,arith-raise,canonicalize"},
    {5, "func.func(chlo-legalize-to-stablehlo),enzyme-batch"},
};

static const PassList list = {IN_HLO, passes, COUNT_OF(passes), sequences, COUNT_OF(sequences)};

// These write a transform script under a fixed name, which `enzyme-hlo-remove-transform` takes out.
static const char *has_script_already(const Step *step) {
  bool writes_script = text_equal(step->pass->name, ENZYME_JAX_PASSES) ||
                       text_equal(step->pass->name, "enzyme-hlo-generate-td");
  return writes_script && strstr(step->input, "__transform_main")
             ? "is for programs without a transform script"
             : NULL;
}

// Its pipeline shares most of its patterns with `enzyme-hlo-opt`.
const Hints enzyme_hints = {PASS_LISTS(&list), PLAINER({ENZYME_JAX_PASSES, "enzyme-hlo-opt"}),
                            .objects_to_input = has_script_already};
