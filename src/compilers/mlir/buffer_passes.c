// Upstream passes that make buffers, or work on them and on the loops around them.
#include "compilers/mlir/mlir.h"
#include "dialects/languages.h"

#define ON_BUFFERS PASS_NEEDS_BUFFERS
#define ON_NESTS (PASS_NEEDS_BUFFERS | PASS_ASSUMES_NO_ALIASES)
#define NESTS "affine.for"
#define ACCESSES                                                                                   \
  "memref.load memref.store vector.load vector.store vector.maskedload vector.transfer_read "      \
  "vector.transfer_write"
#define STRUCTURED "linalg.generic linalg.generic linalg.reduce linalg.matmul linalg.copy"
#define OWNERS "scf.if scf.for scf.while func.call arith.select cf.cond_br memref.alloc"

static const KnownPass passes[] = {
    {"one-shot-bufferize", ON_MODULE, 24, 0,
     "|bufferize-function-boundaries=true|copy-before-write=true|bufferize-function-boundaries="
     "true allow-return-allocs-from-loops=true|"
     "bufferize-function-boundaries=true analysis-heuristic=top-down|"
     "bufferize-function-boundaries=true function-boundary-type-conversion=identity-layout-map"},
    {"empty-tensor-to-alloc-tensor", ON_MODULE, 1},
    {"buffer-hoisting", ON_FUNCTIONS, 2, ON_BUFFERS, NULL, "scf.if scf.for affine.for"},
    {"buffer-loop-hoisting", ON_FUNCTIONS, 2, ON_BUFFERS, NULL,
     "scf.for scf.while affine.for scf.parallel"},
    {"promote-buffers-to-stack", ON_FUNCTIONS, 2, ON_BUFFERS, NULL, OWNERS},
    {"buffer-results-to-out-params", ON_MODULE, 3, ON_BUFFERS,
     "|modify-public-functions=true|modify-public-functions=true "
     "hoist-static-allocs=true|hoist-static-allocs=true hoist-dynamic-allocs=true",
     "func.call memref.alloc"},
    {"drop-equivalent-buffer-results", ON_MODULE, 1, ON_BUFFERS, NULL, "func.call"},
    {"ownership-based-buffer-deallocation", ON_MODULE, 4, ON_BUFFERS | PASS_DEALLOCATES,
     "||private-function-dynamic-ownership=true", OWNERS},
    {"buffer-deallocation-pipeline", ON_MODULE, 3, ON_BUFFERS | PASS_DEALLOCATES, NULL, OWNERS},
    {"buffer-deallocation-simplification", ON_MODULE, 1, ON_BUFFERS | PASS_KEEPS_DEALLOCATION, NULL,
     "bufferization.dealloc"},
    {"bufferization-lower-deallocations", ON_MODULE, 1, ON_BUFFERS | PASS_KEEPS_DEALLOCATION, NULL,
     "bufferization.dealloc"},
    {"convert-bufferization-to-memref", ON_MODULE, 1, ON_BUFFERS | PASS_KEEPS_DEALLOCATION, NULL,
     "bufferization.clone bufferization.dealloc"},
    {"optimize-allocation-liveness", ON_FUNCTIONS, 1, ON_BUFFERS | PASS_KEEPS_DEALLOCATION, NULL,
     "memref.dealloc"},
    {"expand-realloc", ON_MODULE, 1, ON_BUFFERS, NULL, "memref.realloc"},
    {"memref-expand", ON_MODULE, 1, ON_BUFFERS, NULL, "memref.reshape memref.atomic_rmw"},
    {"expand-strided-metadata", ON_MODULE, 4, ON_BUFFERS, NULL,
     "memref.subview memref.collapse_shape memref.expand_shape memref.extract_strided_metadata"},
    {"fold-memref-alias-ops", ON_MODULE, 6, ON_BUFFERS, NULL, ACCESSES},
    {"affine-fold-memref-alias-ops", ON_MODULE, 2, ON_BUFFERS, NULL, NESTS},
    {"flatten-memref", ON_MODULE, 4, ON_BUFFERS, NULL, ACCESSES},
    {"bubble-down-memory-space-casts", ON_MODULE, 1, ON_BUFFERS, NULL, "memref.memory_space_cast"},
    {"memref-emulate-wide-int", ON_MODULE, 1, ON_BUFFERS,
     "widest-int-supported=32|widest-int-supported=16", "memref.load memref.store"},
    {"normalize-memrefs", ON_MODULE, 3, ON_BUFFERS, NULL, NESTS " memref.load func.call"},
    {"mem2reg", ON_MODULE, 2, ON_BUFFERS, NULL, "memref.load"},
    {"sroa", ON_MODULE, 2, ON_BUFFERS, NULL, "memref.load"},
    {"generate-runtime-verification", ON_MODULE, 3, ON_BUFFERS},
    {"convert-linalg-to-loops", ON_MODULE, 1, ON_BUFFERS, NULL, STRUCTURED},
    {"convert-linalg-to-affine-loops", ON_MODULE, 1, ON_BUFFERS, NULL, STRUCTURED},
    {"convert-linalg-to-parallel-loops", ON_MODULE, 1, ON_BUFFERS, NULL, STRUCTURED},
    {"scf-parallel-loop-fusion", ON_MODULE, 3, ON_BUFFERS, NULL, "scf.parallel"},
    {"scf-parallel-loop-tiling", ON_MODULE, 2, ON_BUFFERS,
     "parallel-loop-tile-sizes=2,2|parallel-loop-tile-sizes=3,2 no-min-max-bounds=true",
     "scf.parallel"},
    {"scf-parallel-for-to-nested-fors", ON_MODULE, 1, ON_BUFFERS, NULL, "scf.parallel"},
    {"scf-for-loop-specialization", ON_MODULE, 0},
    {"scf-parallel-loop-specialization", ON_MODULE, 0},
    {"scf-forall-to-for", ON_MODULE, 1, ON_BUFFERS, NULL, "scf.forall"},
    {"scf-forall-to-parallel", ON_MODULE, 1, ON_BUFFERS, NULL, "scf.forall"},
    {"affine-loop-fusion", ON_MODULE, 12, ON_NESTS,
     "||mode=producer|mode=sibling|maximal=true|compute-tolerance=100", NESTS},
    {"affine-scalrep", ON_FUNCTIONS, 6, ON_NESTS, NULL,
     NESTS " affine.store affine.load affine.parallel"},
    {"affine-loop-invariant-code-motion", ON_FUNCTIONS, 4, ON_NESTS, NULL, NESTS},
    {"affine-parallelize", ON_FUNCTIONS, 4, ON_NESTS, "|parallel-reductions=true",
     NESTS " " NESTS " affine.parallel"},
    {"affine-super-vectorize", ON_FUNCTIONS, 5, ON_NESTS,
     "virtual-vector-size=2|virtual-vector-size=4|virtual-vector-size=2,2|virtual-vector-size=4 "
     "vectorize-reductions=true",
     NESTS},
    {"affine-data-copy-generate", ON_FUNCTIONS, 4, ON_NESTS,
     "generate-dma=false|generate-dma=false fast-mem-space=0 skip-non-unit-stride-loops=true",
     NESTS},
    {"affine-loop-tile", ON_FUNCTIONS, 5, ON_NESTS,
     "tile-size=2|tile-size=3|tile-size=2 separate=true", NESTS},
    {"affine-loop-unroll-jam", ON_FUNCTIONS, 3, ON_NESTS, "unroll-jam-factor=2|unroll-jam-factor=3",
     NESTS},
    {"affine-loop-unroll", ON_FUNCTIONS, 3, 0,
     "unroll-factor=2|unroll-factor=3 cleanup-unroll=true|unroll-factor=-1", NESTS},
    {"affine-loop-normalize", ON_FUNCTIONS, 3, 0, "|promote-single-iter=true",
     NESTS " affine.parallel"},
    {"affine-loop-coalescing", ON_FUNCTIONS, 2, ON_BUFFERS, NULL, NESTS " scf.for"},
    {"affine-raise-from-memref", ON_FUNCTIONS, 1, ON_BUFFERS, NULL, "memref.load memref.store"},
};

#define BUFFERS "one-shot-bufferize{bufferize-function-boundaries=true},"
#define STACK BUFFERS "convert-linalg-to-loops,func.func(promote-buffers-to-stack),"
#define OWNED "ownership-based-buffer-deallocation,"
#define AFFINE BUFFERS "convert-linalg-to-affine-loops,"
#define PARALLEL BUFFERS "convert-linalg-to-parallel-loops,"
#define TILED "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,2},"

// Bufferization leaves forms that no generator makes.
static const KnownSequence sequences[] = {
    {3, BUFFERS "canonicalize"},
    {3, "eliminate-empty-tensors," BUFFERS "cse"},
    {1, BUFFERS "func.func(buffer-hoisting,buffer-loop-hoisting)"},
    {1, BUFFERS "drop-equivalent-buffer-results,buffer-results-to-out-params"},
    {1, BUFFERS "expand-strided-metadata,canonicalize"},
    {1, BUFFERS "fold-memref-alias-ops,normalize-memrefs"},
    {1, BUFFERS "scf-forall-to-parallel,scf-parallel-for-to-nested-fors"},
    {1, BUFFERS "flatten-memref"},
    {1, STACK "sroa,mem2reg"},
    {1, "sroa,convert-scf-to-cf,mem2reg"},
    {2, BUFFERS OWNED
     "canonicalize,buffer-deallocation-simplification,bufferization-lower-deallocations"},
    {2, OWNED "buffer-deallocation-simplification,canonicalize,bufferization-lower-deallocations"},
    {1, OWNED "convert-bufferization-to-memref,func.func(optimize-allocation-liveness)"},
    {1, AFFINE "affine-loop-fusion,func.func(affine-scalrep)"},
    {1, AFFINE "func.func(affine-loop-tile{tile-size=2 separate=true},affine-loop-normalize)"},
    {1, AFFINE "func.func(affine-loop-coalescing,affine-parallelize)"},
    {1, AFFINE "func.func(affine-super-vectorize{virtual-vector-size=2})"},
    {1, PARALLEL "scf-parallel-loop-fusion"},
    {1, TILED "scf-parallel-loop-specialization,canonicalize"},
    {1, TILED "scf-parallel-for-to-nested-fors,scf-for-loop-specialization"},
};

const PassList buffer_passes = {IN_UPSTREAM, passes, COUNT_OF(passes), sequences,
                                COUNT_OF(sequences)};
