// Passes for programs of arith, index, math, ub, tensor, vector, scf, cf and linalg on tensors.
#include "compilers/mlir/mlir.h"

static const KnownPass passes[] = {
    // Every folder and most patterns are reached through it, so it has about half of the weight.
    {"canonicalize", ON_MODULE, 170, PASS_FOLDS | PASS_HARMLESS,
     "|||top-down=false|region-simplify=aggressive|region-simplify=disabled|max-iterations=1"},
    {"cse", ON_MODULE, 6, PASS_HARMLESS},
    {"sccp", ON_MODULE, 14, PASS_PROPAGATES},
    {"inline", ON_MODULE, 6, 0, "|default-pipeline=cse"},
    {"symbol-dce", ON_MODULE, 1},
    {"duplicate-function-elimination", ON_MODULE, 1, PASS_ERASES_FUNCTIONS},
    // It may drop arguments and results of private functions, but not of public ones.
    {"remove-dead-values", ON_MODULE, 6, PASS_PROPAGATES},
    {"control-flow-sink", ON_MODULE, 1},
    // It acts on graph regions only, and no generated program has one out of order.
    {"topological-sort", ON_MODULE, 0},
    {"loop-invariant-code-motion", ON_MODULE, 3},
    {"loop-invariant-subset-hoisting", ON_MODULE, 1},

    {"int-range-optimizations", ON_MODULE, 14, PASS_PROPAGATES},
    {"arith-int-range-narrowing", ON_MODULE, 8, PASS_PROPAGATES,
     "int-bitwidths-supported=8,16,32|int-bitwidths-supported=32|int-bitwidths-supported=1,8"},
    {"arith-unsigned-when-equivalent", ON_MODULE, 6, PASS_PROPAGATES},
    {"arith-expand", ON_MODULE, 6, 0,
     "|include-bf16=true include-f4e2m1=true include-f8e8m0=true|include-bf16=true"},
    {"arith-emulate-unsupported-floats", ON_MODULE, 2, 0,
     "source-types=bf16 target-type=f32|source-types=f16,bf16 target-type=f32"},
    {"arith-emulate-wide-int", ON_MODULE, 3, 0, "widest-int-supported=32|widest-int-supported=16"},
    {"math-expand-ops", ON_MODULE, 1},
    {"math-extend-to-supported-types", ON_MODULE, 1},
    {"math-sincos-fusion", ON_MODULE, 1},
    {"math-uplift-to-fma", ON_MODULE, 1},
    {"convert-math-to-funcs", ON_MODULE, 1, 0, "convert-ctlz=true"},
    {"convert-complex-to-standard", ON_MODULE, 3, 0, "||complex-range=basic",
     "complex.abs complex.angle complex.atan2 complex.cos complex.div complex.exp complex.expm1 "
     "complex.log complex.log1p "
     "complex.mul complex.pow complex.powi complex.rsqrt complex.sign complex.sin complex.sqrt "
     "complex.tan complex.tanh"},

    {"resolve-shaped-type-result-dims", ON_MODULE, 8},
    {"resolve-ranked-shaped-type-result-dims", ON_MODULE, 8},
    {"reify-result-shapes", ON_MODULE, 6},
    {"fold-tensor-subset-ops", ON_MODULE, 6},
    {"convert-tensor-to-linalg", ON_MODULE, 2},
    {"convert-elementwise-to-linalg", ON_MODULE, 3},
    {"eliminate-empty-tensors", ON_MODULE, 1},

    {"lower-affine", ON_MODULE, 3},
    {"affine-expand-index-ops", ON_MODULE, 1},
    {"affine-expand-index-ops-as-affine", ON_MODULE, 1},
    {"affine-simplify-min-max", ON_FUNCTIONS, 1},
    {"affine-simplify-structures", ON_FUNCTIONS, 1},

    {"linalg-fold-unit-extent-dims", ON_MODULE, 2, 0, "|use-rank-reducing-slices=true"},
    {"linalg-fuse-elementwise-ops", ON_MODULE, 2},
    {"linalg-generalize-named-ops", ON_MODULE, 1},
    {"linalg-specialize-generic-ops", ON_MODULE, 1},
    {"linalg-inline-scalar-operands", ON_MODULE, 1},
    {"linalg-fold-into-elementwise", ON_MODULE, 1},
    {"linalg-morph-ops", ON_MODULE, 1, 0, "named-to-category=true|generic-to-named=true"},
    {"linalg-block-pack-matmul", ON_MODULE, 1, 0, "block-factors=2,2,2"},
    {"simplify-depthwise-conv", ON_MODULE, 1},
    {"linalg-detensorize", ON_FUNCTIONS, 1, 0, "|aggressive-mode=true"},

    {"convert-scf-to-cf", ON_MODULE, 2, PASS_COMES_LAST},
    {"lift-cf-to-scf", ON_MODULE, 1},
    {"scf-for-loop-canonicalization", ON_MODULE, 1},
    {"scf-for-loop-peeling", ON_MODULE, 1, 0, "|peel-front=true"},
    {"scf-for-loop-range-folding", ON_MODULE, 1},
    {"scf-for-to-while", ON_MODULE, 1},

    {"lower-vector-mask", ON_FUNCTIONS, 1},
    {"lower-vector-multi-reduction", ON_FUNCTIONS, 2, 0,
     "lowering-strategy=inner-parallel|lowering-strategy=inner-reduction"},
    {"lower-vector-to-from-elements-to-shuffle-tree", ON_FUNCTIONS, 2},
    {"convert-vector-to-scf", ON_MODULE, 6, 0,
     "|full-unroll=true|lower-tensors=true|full-unroll=true lower-tensors=true",
     "vector.transfer_read vector.transfer_write"},
    {"transform-interpreter", ON_MODULE, 90, 0, NULL, "transform.named_sequence"},

    {"strip-debuginfo", ON_MODULE, 1, PASS_HARMLESS},
};

// The first pass makes what the later ones act on.
static const KnownSequence sequences[] = {
    {3, "resolve-shaped-type-result-dims,canonicalize"},
    {2, "reify-result-shapes,canonicalize"},
    {2, "inline{default-pipeline=cse},sccp,canonicalize"},
    {2, "arith-expand,int-range-optimizations"},
    {2, "convert-scf-to-cf,canonicalize{region-simplify=aggressive}"},
    {1, "convert-scf-to-cf,sccp"},
    {1, "convert-scf-to-cf,remove-dead-values"},
    {1, "convert-scf-to-cf,lift-cf-to-scf,canonicalize"},
    {1, "scf-for-to-while,canonicalize"},
    {2, "convert-elementwise-to-linalg,linalg-fuse-elementwise-ops,canonicalize"},
    {2, "convert-elementwise-to-linalg,linalg-fold-unit-extent-dims,canonicalize"},
    {1, "convert-elementwise-to-linalg,linalg-specialize-generic-ops"},
    {1, "convert-elementwise-to-linalg,reify"},
    {1, "convert-tensor-to-linalg,canonicalize"},
    {2, "linalg-generalize-named-ops,linalg-specialize-generic-ops"},
    {1, "linalg-generalize-named-ops,linalg-fold-unit-extent-dims"},
    {1, "linalg-generalize-named-ops,linalg-fuse-elementwise-ops"},
};

const PassList value_passes = {IN_UPSTREAM, passes, COUNT_OF(passes), sequences,
                               COUNT_OF(sequences)};
