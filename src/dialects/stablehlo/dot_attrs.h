// The attributes of dot_general, and the custom forms that spell them.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_DOT_ATTRS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_DOT_ATTRS_H

#include "dialects/stablehlo/products.h"

enum { LHS, RHS };

typedef struct {
  Dims batching[2], contracting[2]; // of LHS and RHS
} DotNumbers;

extern const AttrSpec dot_general_attrs[];

DotNumbers dot_numbers(const Op *op);
void set_dot_numbers(Module *module, Op *op, const DotNumbers *numbers);
// All that can be checked of the attributes without looking at the operands.
bool check_dot_attrs(Check *check, const Op *op);
// Sets an algorithm that some hardware supports.
void gen_dot_algorithm(Gen *gen, Op *op);

// For dot and dot_general.
void read_dot(Reader *reader, Op *op);
bool print_dot(Printer *printer, const Op *op);

#endif
