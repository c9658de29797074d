// Affine maps that an op applies to index operands.
#ifndef HLOFUZZ_DIALECTS_AFFINE_OPERANDS_H
#define HLOFUZZ_DIALECTS_AFFINE_OPERANDS_H

#include "dialects/affine/map.h"
#include "dialects/common/family.h"

static inline int affine_input_count(const AffineMap *map) {
  return map->dim_count + map->symbol_count;
}

// `(%dim)[%symbol]`, where the brackets may be left out.
void read_affine_inputs(Reader *reader, Op *op);
void print_affine_inputs(Printer *printer, const AffineMap *map, Values inputs);
// The attribute is a map with at least one result.
bool check_affine_map(Check *check, const char *name, AffineMap *map);
// Text over d0, d1, ... and s0, s1, ..., with operators at most `depth` deep.
const char *gen_affine_expression(Gen *gen, int dims, int symbols, int depth);
// The least or the greatest result.
int64_t eval_affine_extreme(Eval *eval, const Attr *map, const Tensor *const *in, bool greatest);
Dims eval_affine_results(Eval *eval, const AffineMap *map, const Tensor *const *in);

#endif
