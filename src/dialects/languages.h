// The languages that programs are generated in.
#ifndef HLOFUZZ_DIALECTS_LANGUAGES_H
#define HLOFUZZ_DIALECTS_LANGUAGES_H

#include "ir/dialect.h"

enum {
  IN_HLO = 1 << 0,      // stablehlo, chlo, enzyme
  IN_UPSTREAM = 1 << 1, // arith, tensor, vector and the rest of MLIR itself
  IN_TOSA = 1 << 2,
  IN_ANY = IN_HLO | IN_UPSTREAM | IN_TOSA,
};

extern const Language hlo_language, tosa_language, upstream_language;

// Booleans, and the floats and signless integers that both have.
WeightedElems common_elems(Arena *arena);

#endif
