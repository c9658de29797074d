// Upstream's passes on TOSA.
#include "compilers/mlir/lower_and_run.h"
#include "compilers/mlir/mlir.h"
#include "dialects/languages.h"

#define NAMED                                                                                      \
  "tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.matmul tosa.avg_pool2d tosa.max_pool2d "     \
  "tosa.transpose"
#define NARROWING "|aggressive-rewrite=true|convert-function-boundaries=true"

static const KnownPass passes[] = {
    {"canonicalize", ON_MODULE, 30},
    {"cse", ON_MODULE, 1},
    {"inline", ON_MODULE, 1},
    {"sccp", ON_MODULE, 2},
    {"tosa-infer-shapes", ON_FUNCTIONS, 6},
    {"tosa-layerwise-constant-fold", ON_FUNCTIONS, 8, 0, "|aggressive-reduce-constant=true"},
    {"tosa-make-broadcastable", ON_FUNCTIONS, 1},
    {"tosa-optional-decompositions", ON_FUNCTIONS, 6, 0, NULL,
     "tosa.depthwise_conv2d tosa.transpose_conv2d"},
    {"tosa-reduce-transposes", ON_FUNCTIONS, 6, 0, NULL, "tosa.transpose"},
    {"tosa-narrow-i64-to-i32", ON_FUNCTIONS, 1, PASS_CHANGES_VALUES, NARROWING},
    {"tosa-narrow-f64-to-f32", ON_FUNCTIONS, 1, PASS_CHANGES_VALUES, NARROWING},
    {"tosa-to-arith", ON_MODULE, 2, 0,
     "include-apply-rescale=true|include-apply-rescale=true use-32-bit=true", "tosa.apply_scale"},
    {"tosa-to-linalg", ON_FUNCTIONS, 14},
    {"tosa-to-linalg-named", ON_FUNCTIONS, 8, 0, "|prefer-conv2d-kernel-layout-hwcf=true", NAMED},
    {"tosa-to-scf", ON_MODULE, 2, 0, NULL, "tosa.cond_if tosa.while_loop tosa.scatter"},
    {"tosa-to-tensor", ON_MODULE, 5, 0, NULL, "tosa.reshape tosa.slice tosa.pad tosa.concat"},
};

#define LOWERING                                                                                   \
  "tosa-to-scf,func.func(tosa-optional-decompositions,tosa-to-linalg-named,tosa-to-linalg),"       \
  "tosa-to-tensor,tosa-to-arith{include-apply-rescale=true}"

static const KnownSequence sequences[] = {
    {8, LOWERING},
    {2, "canonicalize," LOWERING ",linalg-fuse-elementwise-ops,canonicalize"},
    {1, LOWERING "," LOWER_AND_RUN},
    {2, "func.func(tosa-to-linalg),tosa-to-arith{include-apply-rescale=true use-32-bit=true}"},
    {2, "func.func(tosa-infer-shapes),canonicalize"},
};

const PassList tosa_passes = {IN_TOSA, passes, COUNT_OF(passes), sequences, COUNT_OF(sequences)};
