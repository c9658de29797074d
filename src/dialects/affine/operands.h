// Affine maps that an op applies to index operands.
#ifndef HLOFUZZ_DIALECTS_AFFINE_OPERANDS_H
#define HLOFUZZ_DIALECTS_AFFINE_OPERANDS_H

#include "dialects/common/family.h"
#include "text/affine_map.h"

static inline int affine_input_count(const AffineMap *map) {
  return map->dim_count + map->symbol_count;
}

// `(%dim)[%symbol]`, where the brackets may be left out.
void read_affine_inputs(Reader *reader, Op *op);
void print_affine_inputs(Printer *printer, const AffineMap *map, Values inputs);
// Expressions that are written over values, as in `%i + symbol(%n)`.
typedef struct {
  Values dims, symbols;
  Strings results;
} WrittenMap;

// Reads one result, up to a comma or a closing bracket.
void read_written_result(Reader *reader, WrittenMap *written);
// Sets the attribute, and adds the operands.
void op_add_written_map(Module *module, Op *op, const char *name, const WrittenMap *written);
// The results from `first` up to `end`, with commas.
void print_written_results(Printer *printer, const AffineMap *map, Values inputs, int first,
                           int end);

// The attribute is a map.
bool check_any_affine_map(Check *check, const char *name, AffineMap *map);
// With at least one result.
bool check_affine_map(Check *check, const char *name, AffineMap *map);
// Text over d0, d1, ... and s0, s1, ..., with operators at most `depth` deep.
const char *gen_affine_expression(Gen *gen, int dims, int symbols, int depth);
// Parsed once for each run.
const AffineMap *eval_affine_map(Eval *eval, const Attr *map);
// The least or the greatest result.
int64_t eval_affine_extreme(Eval *eval, const Attr *map, const Tensor *const *in, bool greatest);
Dims eval_affine_results(Eval *eval, const AffineMap *map, const Tensor *const *in);

#endif
