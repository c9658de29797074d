// What a reduced program has only if its fault needs it, and so tells more than its ops do.
#ifndef HLOFUZZ_COMPILERS_GROUPING_ODDITIES_H
#define HLOFUZZ_COMPILERS_GROUPING_ODDITIES_H

#include "ir/edit.h"

typedef bool Oddity(const Op *op);

bool any_op(const Module *module, Oddity *oddity);

Oddity has_scalable_operand;
// Of 8 bits or fewer.
Oddity has_narrow_float;
// For an op of the tensor dialect.
Oddity has_empty_tensor;
Oddity is_rank_reducing_slice;
// An op of the tensor dialect gets the constant that marks a dynamic entry in its static lists.
Oddity takes_dynamic_mark;
// An op of StableHLO or CHLO declares a dynamic result, though its operands fix every size.
Oddity forgets_static_size;
// One of its regions has a later block that nothing branches to.
Oddity has_unreached_block;
// StableHLO's arithmetic on booleans, which a folder may take for signed numbers of one bit.
Oddity computes_on_booleans;
// An `enzyme.batch` in a private function, where a reduced case has one only to batch it again.
Oddity is_nested_batch;

#endif
