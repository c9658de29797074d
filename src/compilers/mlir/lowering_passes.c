// Upstream passes that lead to buffers, loops, parallel code and the LLVM dialect. Many act only on
// what another of them leaves. We cannot run their output, but it must verify and parse again.
#include "compilers/mlir/mlir.h"

static const KnownPass passes[] = {
    {"one-shot-bufferize", ON_MODULE, 8, 0,
     "|bufferize-function-boundaries=true|copy-before-write=true|"
     "bufferize-function-boundaries=true function-boundary-type-conversion=identity-layout-map"},
    {"empty-tensor-to-alloc-tensor", ON_MODULE, 1},

    {"buffer-hoisting", ON_FUNCTIONS, 0},
    {"buffer-loop-hoisting", ON_FUNCTIONS, 0},
    {"promote-buffers-to-stack", ON_FUNCTIONS, 0},
    {"buffer-results-to-out-params", ON_MODULE, 0},
    {"drop-equivalent-buffer-results", ON_MODULE, 0},
    {"ownership-based-buffer-deallocation", ON_MODULE, 0},
    {"buffer-deallocation-simplification", ON_MODULE, 0},
    {"bufferization-lower-deallocations", ON_MODULE, 0},
    {"expand-strided-metadata", ON_MODULE, 0},
    {"fold-memref-alias-ops", ON_MODULE, 0},
    {"flatten-memref", ON_MODULE, 0},
    {"optimize-allocation-liveness", ON_FUNCTIONS, 0},
    {"convert-bufferization-to-memref", ON_MODULE, 0},
    {"normalize-memrefs", ON_MODULE, 0},
    {"mem2reg", ON_MODULE, 0},
    {"sroa", ON_MODULE, 0},

    {"convert-linalg-to-loops", ON_MODULE, 0},
    {"convert-linalg-to-affine-loops", ON_MODULE, 0},
    {"convert-linalg-to-parallel-loops", ON_MODULE, 0},
    {"scf-parallel-loop-fusion", ON_MODULE, 0},
    {"scf-parallel-loop-tiling", ON_MODULE, 0},
    {"scf-parallel-for-to-nested-fors", ON_MODULE, 0},
    {"affine-loop-coalescing", ON_FUNCTIONS, 0},
    {"scf-for-loop-specialization", ON_MODULE, 0},
    {"scf-parallel-loop-specialization", ON_MODULE, 0},
    {"scf-forall-to-for", ON_MODULE, 0},
    {"scf-forall-to-parallel", ON_MODULE, 0},
    {"affine-loop-fusion", ON_MODULE, 0},
    {"affine-scalrep", ON_FUNCTIONS, 0},
    {"affine-super-vectorize", ON_FUNCTIONS, 0},
    {"affine-data-copy-generate", ON_FUNCTIONS, 0},
    {"affine-raise-from-memref", ON_FUNCTIONS, 0},

    {"async-parallel-for", ON_MODULE, 0},
    {"async-to-async-runtime", ON_MODULE, 0},
    {"convert-scf-to-openmp", ON_MODULE, 1},
    {"gpu-map-parallel-loops", ON_FUNCTIONS, 0},
    {"convert-parallel-loops-to-gpu", ON_MODULE, 0},
    {"gpu-kernel-outlining", ON_MODULE, 0},

    {"convert-to-llvm", ON_MODULE, 1, PASS_COMES_LAST},
    {"convert-vector-to-llvm", ON_MODULE, 3, PASS_COMES_LAST,
     "|vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d|"
     "vector-contract-lowering=parallelarith"},
    {"finalize-memref-to-llvm", ON_MODULE, 0, PASS_COMES_LAST},
};

#define BUFFERS "one-shot-bufferize{bufferize-function-boundaries=true},"
#define STACK BUFFERS "convert-linalg-to-loops,func.func(promote-buffers-to-stack),"
#define OWNED BUFFERS "ownership-based-buffer-deallocation,"
#define AFFINE BUFFERS "convert-linalg-to-affine-loops,"
#define PARALLEL BUFFERS "convert-linalg-to-parallel-loops,"
#define TILED PARALLEL "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,2},"

// No generated program has a buffer, so a pass that needs one comes after those that make it.
static const KnownSequence sequences[] = {
    {2, BUFFERS "canonicalize"},
    {1, BUFFERS "func.func(buffer-hoisting,buffer-loop-hoisting)"},
    {1, BUFFERS "drop-equivalent-buffer-results,buffer-results-to-out-params"},
    {1, BUFFERS "expand-strided-metadata,finalize-memref-to-llvm"},
    {1, BUFFERS "fold-memref-alias-ops,normalize-memrefs"},
    {1, BUFFERS "scf-forall-to-for"},
    {1, BUFFERS "scf-forall-to-parallel,scf-parallel-for-to-nested-fors"},
    {1, BUFFERS "flatten-memref"},
    {1, STACK "sroa,mem2reg"},
    {1, OWNED "buffer-deallocation-simplification,bufferization-lower-deallocations"},
    {1, OWNED "convert-bufferization-to-memref,func.func(optimize-allocation-liveness)"},
    {1, BUFFERS "func.func(affine-raise-from-memref)"},
    {1, AFFINE "affine-loop-fusion,func.func(affine-scalrep)"},
    {1, AFFINE "func.func(affine-loop-tile{tile-size=2 separate=true},affine-loop-normalize)"},
    {1, AFFINE "func.func(affine-loop-coalescing,affine-parallelize)"},
    {1, AFFINE "func.func(affine-super-vectorize{virtual-vector-size=2})"},
    {1, AFFINE "func.func(affine-data-copy-generate{generate-dma=false})"},
    {1, TILED "scf-parallel-loop-specialization,canonicalize"},
    {1, TILED "scf-parallel-for-to-nested-fors,scf-for-loop-specialization"},
    {1, PARALLEL "scf-parallel-loop-fusion,async-parallel-for,async-to-async-runtime"},
    {1, PARALLEL "func.func(gpu-map-parallel-loops),convert-parallel-loops-to-gpu,"
                 "gpu-kernel-outlining"},
};

const PassList lowering_passes = {IN_UPSTREAM, passes, COUNT_OF(passes), sequences,
                                  COUNT_OF(sequences)};
