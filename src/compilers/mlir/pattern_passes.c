// Upstream's libraries hold rewrites that compilers built on MLIR call directly, and that mlir-opt
// reaches only through a `test-` pass. These are the ones that keep the values of any program.
// `test-vector-break-down-bitcast` is left out: its own filter crashes on a 0-D vector.
#include "compilers/mlir/mlir.h"

static const KnownPass passes[] = {
    {"test-vector-to-vector-lowering", ON_FUNCTIONS, 6},
    {"test-vector-unrolling-patterns", ON_FUNCTIONS, 4},
    {"test-vector-transfer-unrolling-patterns", ON_FUNCTIONS, 2},
    {"test-vector-transferop-opt", ON_FUNCTIONS, 2, PASS_NEEDS_BUFFERS | PASS_ASSUMES_NO_ALIASES,
     NULL, "vector.transfer_write vector.transfer_read"},
    {"test-vector-transfer-flatten-patterns", ON_FUNCTIONS, 2, PASS_NEEDS_BUFFERS, NULL,
     "vector.transfer_write vector.transfer_read"},
    {"test-vector-linearize", ON_MODULE, 4},
    {"test-vector-sink-patterns", ON_FUNCTIONS, 4},
    {"test-vector-reduction-to-contract-patterns", ON_FUNCTIONS, 3},
    {"test-vector-contraction-prepare-for-mmt-lowering", ON_FUNCTIONS, 1},
    {"test-vector-break-down-reduction-patterns", ON_FUNCTIONS, 1},
    {"test-vector-extract-strided-slice-lowering", ON_FUNCTIONS, 1},
    {"test-vector-gather-lowering", ON_FUNCTIONS, 1},
    {"test-vector-scan-lowering", ON_FUNCTIONS, 1},
    {"test-vector-shuffle-lowering", ON_FUNCTIONS, 1},
    {"test-scalar-vector-transfer-lowering", ON_FUNCTIONS, 2, 0, "allow-multiple-uses=true"},
    {"test-eliminate-vector-masks", ON_FUNCTIONS, 1, 0, "vscale-min=1 vscale-max=16"},

    {"test-tensor-transform-patterns", ON_FUNCTIONS, 10, 0,
     "test-drop-redundant-insert-slice-rank-expansion=true|test-expand-shape-bubbling=true|"
     "test-fold-consecutive-insert-extract-slice=true|test-fold-constant-extract-slice=true|"
     "test-fold-extract-from-collapse-shape=true|test-reassociative-reshape-folding=true|"
     "test-rewrite-extract-slice-from-collapse-shape=true"},
    {"test-linalg-transform-patterns", ON_FUNCTIONS, 12, 0,
     "test-bubble-up-extract-slice-op-pattern=true|test-decompose-linalg-pack=true|"
     "test-decompose-pad-tensor=true|test-decompose-tensor-unpack=true|"
     "test-erase-unnecessary-inputs=true|test-erase-unused-operands-and-results=true|"
     "test-fold-into-pack-and-unpack=true|test-simplify-pack-unpack-patterns=true|"
     "test-swap-extract-slice-with-fill-pattern=true|test-swap-subtensor-padtensor=true"},
    {"test-linalg-elementwise-fusion-patterns", ON_FUNCTIONS, 4, 0,
     "fuse-with-reshape-by-expansion=true|fuse-with-reshape-by-collapsing=true"},
    {"test-linalg-decompose-ops", ON_FUNCTIONS, 1},
    {"test-linalg-pad-fusion", ON_FUNCTIONS, 1},
    {"test-linalg-rank-reduce-contraction-ops", ON_FUNCTIONS, 1},

    {"test-loop-unrolling", ON_FUNCTIONS, 3, 0, "unroll-factor=2|unroll-factor=3"},
    {"test-scf-uplift-while-to-for", ON_FUNCTIONS, 2},
    {"test-wrap-scf-while-loop-in-zero-trip-check", ON_FUNCTIONS, 1},
    {"test-math-algebraic-simplification", ON_FUNCTIONS, 1},
};

const PassList pattern_passes = {IN_UPSTREAM, passes, COUNT_OF(passes)};
