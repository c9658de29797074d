// IREE's own passes. It also has many of StableHLO's and upstream's.
#include "compilers/jaxlib/jaxlib.h"

static const KnownPass on_hlo[] = {
    {"iree-stablehlo-canonicalize", ON_FUNCTIONS, 60},
    {"iree-stablehlo-to-stablehlo-preprocessing", ON_MODULE, 40},
    {"iree-stablehlo-preprocessing-lower-complex", ON_FUNCTIONS, 8},
    {"iree-stablehlo-preprocessing-dot-general-to-dot", ON_FUNCTIONS, 6,
     .needs = "stablehlo.dot_general"},
    {"iree-stablehlo-preprocessing-einsum-to-dot-general", ON_FUNCTIONS, 3,
     .needs = "stablehlo.einsum"},
    {"iree-stablehlo-preprocessing-gather-to-torch-index-select", ON_FUNCTIONS, 4,
     .needs = "stablehlo.gather"},
    {"iree-stablehlo-preprocessing-unfuse-batch-norm", ON_FUNCTIONS, 3, .needs = BATCH_NORMS},
    {"iree-stablehlo-preprocessing-flatten-cfg-tuples", ON_MODULE, 2, .needs = TUPLE_OPS},
    {"iree-stablehlo-legalize-control-flow", ON_FUNCTIONS, 6, .needs = BRANCHES_AND_LOOPS},
    {"iree-stablehlo-legalize-shape-computations", ON_FUNCTIONS, 6},
    // The whole way from StableHLO to linalg.
    {"iree-stablehlo-input-transformation-pipeline", ON_MODULE, 40, PASS_NO_POISON},
};

static const KnownPass on_upstream[] = {
    {"iree-util-optimize-int-arithmetic", ON_MODULE, 60},
    {"iree-flow-canonicalize", ON_MODULE, 20},
    {"iree-util-apply-patterns", ON_MODULE, 20},
    {"iree-util-ipo", ON_MODULE, 8},
    {"iree-loop-invariant-code-motion", ON_MODULE, 4},
    {"iree-global-opt-decompose-concat", ON_MODULE, 8},
    {"iree-global-opt-erase-unused-linalg-operands", ON_MODULE, 4},
    {"iree-global-opt-simplify-pack-unpack", ON_MODULE, 6},
    {"iree-global-opt-detach-elementwise-from-named-ops", ON_MODULE, 6},
    {"iree-global-opt-raise-special-ops", ON_MODULE, 12},
    {"iree-global-opt-remove-zero-extent-tensors", ON_FUNCTIONS, 6},
    {"iree-global-opt-propagate-linalg-transpose", ON_FUNCTIONS, 12},
    {"iree-dispatch-creation-fusion-preprocessing", ON_MODULE, 6},
    {"iree-dispatch-creation-elementwise-op-fusion", ON_MODULE, 8},
    {"iree-dispatch-creation-bubble-up-expand-shapes", ON_MODULE, 12},
    {"iree-dispatch-creation-sink-reshapes", ON_MODULE, 6},
    {"iree-dispatch-creation-tensor-pad-to-tensor-insert-slice", ON_MODULE, 6},
    {"iree-dispatch-creation-fold-unit-extent-dims", ON_MODULE, 8},
    {"iree-dispatch-creation-transpose-generic-ops", ON_FUNCTIONS, 4},
    {"iree-global-opt-convert-conv-to-im2col", ON_FUNCTIONS, 6},
    {"iree-global-opt-convert-strided-contraction-to-contraction", ON_FUNCTIONS, 4},
    {"iree-preprocessing-convert-1x1-filter-conv2d-to-matmul", ON_FUNCTIONS, 4},
    {"iree-preprocessing-convert-conv-to-channels-last", ON_FUNCTIONS, 6},
    {"iree-preprocessing-convert-strided-insert-slice-to-generic", ON_FUNCTIONS, 4},
    {"iree-codegen-generic-vectorization", ON_FUNCTIONS, 16},
    {"iree-codegen-vectorize-tensor-pad", ON_FUNCTIONS, 4},
    {"iree-codegen-optimize-tensor-insert-extract-slices", ON_FUNCTIONS, 8},
    {"iree-codegen-optimize-vector-transfer", ON_FUNCTIONS, 6},
    {"iree-codegen-drop-vector-unit-dims", ON_FUNCTIONS, 6},
    {"iree-codegen-canonicalize-scf-for", ON_FUNCTIONS, 4},
    {"iree-codegen-remove-single-iteration-loop", ON_FUNCTIONS, 6},
    {"iree-codegen-normalize-loop-bounds", ON_FUNCTIONS, 4},
    {"iree-codegen-propagate-constant-offsets", ON_FUNCTIONS, 6},
    {"iree-codegen-decompose-affine-ops", ON_FUNCTIONS, 4},
};

static const PassList lists[] = {{IN_HLO, on_hlo, COUNT_OF(on_hlo)},
                                 {IN_UPSTREAM, on_upstream, COUNT_OF(on_upstream)}};

#define PART(whole, part)                                                                          \
  { whole, "func.func(iree-stablehlo-preprocessing-" part ")" }
#define PARTS(whole)                                                                               \
  PART(whole, "einsum-to-dot-general"), PART(whole, "dot-general-to-dot"),                         \
      PART(whole, "gather-to-torch-index-select"), PART(whole, "unfuse-batch-norm"),               \
      PART(whole, "lower-complex")

// Its larger passes take in its smaller ones.
const Hints iree_hints = {
    PASS_LISTS(&lists[0], &lists[1]),
    PLAINER({"iree-stablehlo-", "func.func(iree-stablehlo-canonicalize)"},
            PARTS("iree-stablehlo-to-stablehlo"), PARTS("iree-stablehlo-input"),
            {"iree-stablehlo-input", "iree-stablehlo-to-stablehlo-preprocessing"})};
