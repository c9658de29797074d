#include "dialects/common/family.h"
#include "dialects/stablehlo/idioms.h"

extern const OpFamily hlo_constant_family, hlo_layout_family, hlo_slices_family, hlo_dynamic_family,
    hlo_gather_family, hlo_body_family, hlo_custom_call_family, hlo_arith_family, hlo_logic_family,
    hlo_convert_family, hlo_math_family, hlo_reduce_family, hlo_dot_family, hlo_conv_family,
    hlo_solvers_family, hlo_batch_norm_family, hlo_control_family, hlo_tuple_family,
    hlo_sort_family, hlo_map_family, hlo_collective_family, hlo_transfer_family,
    hlo_quantize_family;

const Dialect stablehlo_dialect = {
    "stablehlo",
    FAMILIES(&hlo_constant_family, &hlo_layout_family, &hlo_slices_family, &hlo_dynamic_family,
             &hlo_gather_family, &hlo_body_family, &hlo_custom_call_family, &hlo_arith_family,
             &hlo_logic_family, &hlo_convert_family, &hlo_math_family, &hlo_reduce_family,
             &hlo_dot_family, &hlo_conv_family, &hlo_solvers_family, &hlo_batch_norm_family,
             &hlo_control_family, &hlo_tuple_family, &hlo_sort_family, &hlo_map_family,
             &hlo_collective_family, &hlo_transfer_family, &hlo_quantize_family),
    .idiom = gen_hlo_idiom, .idiom_languages = IN_HLO};
