// What the linalg ops whose name implies their body share.
#ifndef HLOFUZZ_DIALECTS_LINALG_NAMED_H
#define HLOFUZZ_DIALECTS_LINALG_NAMED_H

#include "dialects/linalg/payload.h"

#define NUMBERS (CLASS_SIGNLESS | CLASS_FLOAT)
#define NAMED_ROW(op_name, operand_count, generator, odds)                                         \
  STRUCTURED_ROW(op_name), .operands = (operand_count), .results = AT_LEAST(0),                    \
                           .read = read_named, .print = print_named, .generate = (generator),      \
                           .weight = (odds)

// Gives the op what its custom form leaves out.
bool complete_named(Module *module, Op *op);
void read_named(Reader *reader, Op *op);
bool print_named(Printer *printer, const Op *op);
bool shape_named(Check *check, const Op *op);
// The loops in an operand's part of `indices`.
Dims map_contraction(const Op *op, int operand);
// Adds the destination of a sum, and the result.
void gen_sum_destination(Gen *gen, Op *op, Elem elem, const Mixed *loops, Dims map);

#endif
