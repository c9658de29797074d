#include "dialects/common/chains.h"
#include "dialects/common/family.h"

extern const OpFamily arith_constant_family, arith_int_family, arith_float_family;

// Chains of casts, and of ops that merge with their like.
static void gen_idiom(Gen *gen) {
  static const char *const themes[] = {
      "arith.extsi arith.extui arith.trunci arith.index_cast arith.index_castui arith.bitcast "
      "arith.sitofp arith.uitofp",
      "arith.extf arith.truncf arith.negf arith.bitcast arith.fptosi arith.sitofp",
      "arith.addi arith.subi arith.muli arith.shli arith.shrsi arith.shrui arith.trunci "
      "arith.extsi",
      "arith.andi arith.ori arith.xori arith.cmpi arith.extui arith.select"};
  gen_chain_of(gen, TYPE_DATA, CHOOSE(gen->choices, themes));
}

const Dialect arith_dialect = {
    "arith", FAMILIES(&arith_constant_family, &arith_int_family, &arith_float_family),
    .idiom = gen_idiom, .idiom_languages = IN_UPSTREAM};
