#include "dialects/common/chains.h"
#include "dialects/common/family.h"

extern const OpFamily vector_family, vector_reduce_family, vector_transfer_family,
    vector_mask_family, vector_older_family, vector_memory_family;

// Chains of ops that fold through each other.
static void gen_idiom(Gen *gen) {
  static const char *const themes[] = {
      "vector.broadcast vector.shape_cast vector.transpose vector.extract vector.bitcast",
      "vector.extract vector.insert vector.extract_strided_slice vector.insert_strided_slice "
      "vector.shuffle vector.broadcast",
      "vector.transpose vector.multi_reduction vector.broadcast vector.shape_cast "
      "vector.reduction"};
  gen_chain_of(gen, TYPE_VECTOR, CHOOSE(gen->choices, themes));
}

const Dialect vector_dialect = {"vector",
                                FAMILIES(&vector_family, &vector_reduce_family,
                                         &vector_transfer_family, &vector_mask_family,
                                         &vector_older_family, &vector_memory_family),
                                .idiom = gen_idiom, .idiom_languages = IN_UPSTREAM};
