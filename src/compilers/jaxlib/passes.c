// Passes for programs of StableHLO and CHLO.
#include "compilers/jaxlib/jaxlib.h"

#define QUANTIZED "stablehlo.uniform_dequantize"

static const KnownPass passes[] = {
    // In most versions of jaxlib it is the only way to the folders.
    {"stablehlo-refine-shapes", ON_MODULE, 70, PASS_NEEDS_SOURCE},
    {"stablehlo-aggressive-folder", ON_FUNCTIONS, 25, PASS_NEEDS_SOURCE},
    {"stablehlo-aggressive-simplification", ON_FUNCTIONS, 30, PASS_NEEDS_SOURCE},
    {"stablehlo-target-independent-optimization", ON_FUNCTIONS, 10, PASS_NEEDS_SOURCE},
    {"stablehlo-compatibility-expander", ON_MODULE, 24, PASS_EXPANDS,
     AROUND_EXPANSIONS "target=1.7.0|target=1.22.0"},
    // Its earlier nesting and name.
    {"stablehlo-compatibility-expander", ON_FUNCTIONS, 24, PASS_EXPANDS,
     AROUND_EXPANSIONS "target=1.7.0|target=1.22.0"},
    {"stablehlo-create-compatibility-expander", ON_FUNCTIONS, 24, PASS_EXPANDS,
     AROUND_EXPANSIONS "target=1.7.0|target=1.22.0"},
    {"chlo-legalize-to-stablehlo", ON_FUNCTIONS, 20},
    // An unsigned divide becomes a signed one.
    {"stablehlo-convert-to-signless", ON_MODULE, 8, PASS_CHANGES_VALUES | PASS_NEEDS_SOURCE},
    {"stablehlo-complex-math-expander", ON_FUNCTIONS, 6},
    {"stablehlo-canonicalize-dynamism", ON_FUNCTIONS, 6, PASS_NEEDS_SOURCE},
    {"stablehlo-legalize-deprecated-ops", ON_FUNCTIONS, 3, PASS_NEEDS_SOURCE,
     "|fail-on-unused=false",
     "stablehlo.broadcast stablehlo.create_token stablehlo.cross-replica-sum stablehlo.dot "
     "stablehlo.unary_einsum"},
    {"stablehlo-legalize-composite-to-call", ON_FUNCTIONS, 1, PASS_NEEDS_SOURCE,
     .needs = "stablehlo.composite"},
    {"stablehlo-legalize-to-linalg", ON_MODULE, 40, PASS_NO_POISON, "||enable-primitive-ops=true"},
    {"stablehlo-wrap-in-composite", ON_MODULE, 1, PASS_NEEDS_SOURCE,
     "op-names=stablehlo.add,stablehlo.dot_general,stablehlo.constant,stablehlo.slice"},
    {"stablehlo-legalize-quant-to-math", ON_FUNCTIONS, 12, PASS_NEEDS_SOURCE, .needs = QUANTIZED},
    {"stablehlo-legalize-quantized-op-to-qdq", ON_FUNCTIONS, 4, PASS_NEEDS_SOURCE,
     .needs = QUANTIZED},
    {"stablehlo-legalize-qdq-to-quantized-op", ON_FUNCTIONS, 0, PASS_NEEDS_SOURCE,
     .needs = QUANTIZED},
    {"stablehlo-legalize-to-vhlo", ON_MODULE, 0, PASS_NO_POISON},
    {"stablehlo-legalize-to-hlo", ON_MODULE, 0},
    {"canonicalize", ON_MODULE, 16, PASS_FOLDS, "|top-down=false"},
    {"cse", ON_MODULE, 2},
    {"sccp", ON_MODULE, 2, PASS_PROPAGATES},
    {"inline", ON_MODULE, 4},

    // MHLO's and Shardy's, which are on the way from JAX to XLA.
    {"chlo-legalize-to-hlo", ON_FUNCTIONS, 6},
    {"mhlo-collapse-elementwise-map", ON_FUNCTIONS, 0, .needs = "stablehlo.map"},
    {"mhlo-flatten-tuple", ON_FUNCTIONS, 0, .needs = TUPLE_OPS},
    {"mhlo-legalize-dot-to-dot-general", ON_FUNCTIONS, 0, .needs = "stablehlo.dot"},
    {"mhlo-legalize-einsum-to-dot-general", ON_FUNCTIONS, 0, .needs = "stablehlo.einsum"},
    {"mhlo-legalize-torch-index-select-to-gather", ON_FUNCTIONS, 0,
     .needs = "stablehlo.torch_index_select"},
    {"mhlo-sink-constants-to-control-flow", ON_FUNCTIONS, 0, .needs = BRANCHES_AND_LOOPS},
    {"mhlo-test-unfuse-batch-norm", ON_FUNCTIONS, 0, .needs = BATCH_NORMS},
    {"xla-prepare-for-export", ON_FUNCTIONS, 0},
    {"sdy-propagation-pipeline", ON_MODULE, 8, PASS_STATIC_SHAPES | PASS_NO_POISON,
     .needs = "sdy.sharding_constraint"},
    {"sdy-insert-explicit-reshards", ON_FUNCTIONS, 0},
    {"sdy-reshard-to-collectives", ON_FUNCTIONS, 0},
    // They give the program of one device.
    {"sdy-convert-global-to-local", ON_MODULE, 0, PASS_CHANGES_VALUES},
    {"sdy-per-instruction-partitioning", ON_MODULE, 0, PASS_CHANGES_VALUES},
    {"sdy-explicit-gather-scatter-batching", ON_FUNCTIONS, 2,
     .needs = "stablehlo.gather stablehlo.scatter"},

};

#define VHLO_ROUND_TRIP(version)                                                                   \
  "stablehlo-legalize-to-vhlo,vhlo-to-version{target=" version "},"                                \
  "vhlo-to-version{target=" NEWEST_VHLO "},vhlo-legalize-to-stablehlo"

#define IN_MHLO(pass) "stablehlo-legalize-to-hlo,func.func(" pass ")"

static const KnownSequence sequences[] = {
    {2, VHLO_ROUND_TRIP("0.9.0")},
    {2, VHLO_ROUND_TRIP("1.0.0")},
    {2, VHLO_ROUND_TRIP("1.4.0")},
    {2, "func.func(chlo-legalize-to-stablehlo)," VHLO_ROUND_TRIP("1.7.0")},
    {3, "stablehlo-compatibility-expander{target=1.0.0}," VHLO_ROUND_TRIP("1.0.0")},
    {1, IN_MHLO("mhlo-collapse-elementwise-map")},
    {1, IN_MHLO("mhlo-flatten-tuple")},
    {1, IN_MHLO("mhlo-legalize-dot-to-dot-general")},
    {1, IN_MHLO("mhlo-legalize-einsum-to-dot-general")},
    {1, IN_MHLO("mhlo-legalize-torch-index-select-to-gather")},
    {1, IN_MHLO("mhlo-sink-constants-to-control-flow")},
    {1, IN_MHLO("mhlo-test-unfuse-batch-norm")},
    {3, IN_MHLO("xla-prepare-for-export")},
    {4, "stablehlo-legalize-to-hlo,hlo-legalize-to-stablehlo"},
    {10, "stablehlo-legalize-to-hlo,canonicalize,hlo-legalize-to-stablehlo"},
    {6, "stablehlo-refine-shapes,func.func(stablehlo-canonicalize-dynamism)"},
    {6, "func.func(chlo-legalize-to-stablehlo),stablehlo-refine-shapes"},
    {3, "func.func(chlo-legalize-to-stablehlo,shape-legalize-to-stablehlo)"},
    {3, "inline,stablehlo-refine-shapes"},
    {4, "func.func(stablehlo-legalize-quantized-op-to-qdq,stablehlo-legalize-qdq-to-quantized-op)"},
    {6, "func.func(stablehlo-legalize-quantized-op-to-qdq,stablehlo-legalize-quant-to-math)"},
    {2, VHLO_ROUND_TRIP("1.24.0")},
    {6, "sdy-propagation-pipeline,func.func(sdy-insert-explicit-reshards{enable-full-version=true},"
        "sdy-reshard-to-collectives)"},

};

const PassList jaxlib_passes = {IN_HLO, passes, COUNT_OF(passes), sequences, COUNT_OF(sequences)};
