#include "dialects/tosa/tosa.h"

static WeightedElems tosa_elems(Arena *arena) {
  const WeightedElem elems[] = {{ELEM_F32, 36},
                                {elem_float(FORMAT_F16), 10},
                                {elem_float(FORMAT_BF16), 8},
                                {ELEM_I(32), 30},
                                {ELEM_I(8), 26},
                                {ELEM_I(16), 10},
                                {ELEM_BOOL, 6},
                                {ELEM_I(64), 3},
                                {ELEM_F64, 2},
                                {ELEM_I(48), 1},
                                {elem_float(FORMAT_F8E4M3FN), 1},
                                {elem_float(FORMAT_F8E5M2), 1},
                                {elem_float(FORMAT_F8E8M0FNU), 1}};
  return (WeightedElems){arena_copy(arena, elems, sizeof elems), COUNT_OF(elems)};
}

// Sizes that disagree at run time are an error of the graph, which shape inference may expose.
const Language tosa_language = {
    "tosa",
    IN_TOSA,
    "tosa.const",
    .samples =
        CASES("func.func @main(%x: tensor<1xf32>) {\n"
              "  %y = \"tosa.abs\"(%x) : (tensor<1xf32>) -> tensor<1xf32>\n  func.return\n}\n"),
    .kinds = TYPE_TENSOR,
    .features = FEATURE_DYNAMIC | FEATURE_LOOSE_RESULTS | FEATURE_BOUNDARIES | FEATURE_UNUSED,
    .elems = tosa_elems,
    .weight = 1,
    .comes_with_framework = true,
    .rank_0_percent = 3,
    .idiom_percent = 20,
    .may_hide_mismatch = op_has_dynamic_type};

// Layers as front ends write them, and the chains that folds look for.
static void gen_layer(Gen *gen) {
  static const char *const layers[] = {"pad conv2d rescale clamp",
                                       "pad depthwise_conv2d clamp",
                                       "pad max_pool2d",
                                       "pad avg_pool2d",
                                       "transpose conv2d add clamp transpose",
                                       "transpose add clamp mul transpose",
                                       "transpose reshape transpose",
                                       "reduce_max sub exp reduce_sum reciprocal mul",
                                       "mul reduce_sum add rsqrt mul",
                                       "matmul rescale table",
                                       "rescale add rescale",
                                       "concat slice",
                                       "pad slice",
                                       "clamp clamp",
                                       "cast cast",
                                       "reshape reshape",
                                       "tile add"};
  Strings steps = text_split(gen->arena, CHOOSE(gen->choices, layers), " ");
  Value *last = NULL;
  for (int i = 0; i < steps.count; i++) {
    const char *name = arena_printf(gen->arena, "tosa.%s", steps.at[i]);
    const Op *op = last ? gen_named_on(gen, name, last) : gen_named(gen, name);
    last = op ? op->results.at[0] : last;
  }
}

extern const OpFamily tosa_elementwise_family, tosa_layout_family, tosa_reduce_family,
    tosa_windows_family, tosa_resize_family, tosa_products_family, tosa_convert_family,
    tosa_block_scaled_family, tosa_extents_family, tosa_control_family;

const Dialect tosa_dialect = {
    "tosa",
    FAMILIES(&tosa_elementwise_family, &tosa_layout_family, &tosa_reduce_family,
             &tosa_windows_family, &tosa_resize_family, &tosa_products_family, &tosa_convert_family,
             &tosa_block_scaled_family, &tosa_extents_family, &tosa_control_family),
    .idiom = gen_layer, .idiom_languages = IN_TOSA};
