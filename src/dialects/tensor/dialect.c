#include "dialects/common/chains.h"
#include "dialects/common/family.h"

extern const OpFamily tensor_shape_family, tensor_reshape_family, tensor_access_family,
    tensor_gather_family;

// Chains of ops that fold through each other.
static void gen_idiom(Gen *gen) {
  static const char *const themes[] = {
      "tensor.expand_shape tensor.collapse_shape tensor.cast tensor.reshape tensor.extract",
      "tensor.extract_slice tensor.insert_slice tensor.pad tensor.cast tensor.concat tensor.dim"};
  gen_chain_of(gen, TYPE_TENSOR, CHOOSE(gen->choices, themes));
}

const Dialect tensor_dialect = {"tensor",
                                FAMILIES(&tensor_shape_family, &tensor_reshape_family,
                                         &tensor_access_family, &tensor_gather_family),
                                .idiom = gen_idiom, .idiom_languages = IN_UPSTREAM};
