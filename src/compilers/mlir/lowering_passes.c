// Upstream passes that lead to parallel code and to the LLVM dialect. The interpreter cannot run
// their output. That of a conversion to LLVM is executed instead.
#include "compilers/mlir/lower_and_run.h"
#include "compilers/mlir/mlir.h"
#include "dialects/languages.h"

static const KnownPass passes[] = {
    {"async-parallel-for", ON_MODULE, 0},
    {"async-to-async-runtime", ON_MODULE, 0},
    {"convert-scf-to-openmp", ON_MODULE, 1},
    {"gpu-map-parallel-loops", ON_FUNCTIONS, 0},
    {"convert-parallel-loops-to-gpu", ON_MODULE, 0},
    {"gpu-kernel-outlining", ON_MODULE, 0},
    {"convert-to-llvm", ON_MODULE, 1, PASS_COMES_LAST},
    {"convert-vector-to-llvm", ON_MODULE, 2, PASS_COMES_LAST,
     "|vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d|"
     "vector-contract-lowering=parallelarith"},
    {"finalize-memref-to-llvm", ON_MODULE, 1, PASS_COMES_LAST | PASS_NEEDS_BUFFERS},
    {LOWER_AND_RUN, ON_MODULE, 2, PASS_EXECUTES},
};

#define BUFFERS "one-shot-bufferize{bufferize-function-boundaries=true},"

// Whatever a path leaves, LOWER_AND_RUN lowers the rest.
static const KnownSequence sequences[] = {
    {1,
     BUFFERS "convert-linalg-to-affine-loops,convert-vector-to-scf,flatten-memref," LOWER_AND_RUN},
    {1, BUFFERS "convert-linalg-to-parallel-loops,buffer-deallocation-pipeline," LOWER_AND_RUN},
    {1, BUFFERS "convert-linalg-to-parallel-loops,async-parallel-for,async-to-async-runtime"},
    {1, BUFFERS "convert-linalg-to-parallel-loops,func.func(gpu-map-parallel-loops),convert-"
                "parallel-loops-to-gpu,gpu-kernel-outlining"},
};

const PassList lowering_passes = {IN_UPSTREAM, passes, COUNT_OF(passes), sequences,
                                  COUNT_OF(sequences)};
