// What the rows of ops on buffers share, whichever dialect they are of.
#ifndef HLOFUZZ_DIALECTS_MEMREF_RULES_H
#define HLOFUZZ_DIALECTS_MEMREF_RULES_H

#include "dialects/common/family.h"
#include "dialects/common/mixed.h"
#include "eval/memory.h"
#include "ir/spell.h"

#define BUFFER_ROW(op_name, more_traits)                                                           \
  .name = (op_name), .languages = IN_UPSTREAM,                                                     \
  .traits = OP_TAKES_BUFFERS | OP_MOVES_DATA | OP_SIZES_ITSELF | (more_traits)
#define BUFFER_RULES(name, row_weight)                                                             \
  .shape = shape_##name, .generate_on_buffers = generate_##name, .evaluate = evaluate_##name,      \
  .weight = (row_weight)

// Ranked or not.
bool check_buffer(Check *check, const Value *value);
bool check_ranked(Check *check, const Value *value);
// Both are memrefs of the same elements.
bool check_same_elements(Check *check, const Value *a, const Value *b);
// A memref or a tensor whose sizes can be those of the other.
bool check_same_contents(Check *check, const Value *a, const Value *b);
// The operand at `position` is a memref, and an index into it comes next, before `more` others.
bool check_subscripted(Check *check, int position, int more);
// The value is what the memref's elements are.
bool check_element_of(Check *check, const Value *value, const Type *memref);

// The index that follows a memref among the run-time operands.
Dims eval_subscripts(Eval *eval, const Tensor *const *memref);
// NULL if the op can make its view from the strides of this memref, and otherwise a faulty one.
const Tensor *eval_unless_strided(Eval *eval, const Op *op, const Tensor *memref);
// For ops that change nothing that a run can see.
void evaluate_nothing(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
// For those that give their operands back.
void evaluate_same(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

// `, read, locality<3>, data {...} : type`.
#define PREFETCH_SPECS                                                                             \
  {"isWrite", SPEC_BOOL}, {"localityHint", SPEC_INT32}, { "isDataCache", SPEC_BOOL }
void read_prefetch_hints(Reader *reader, Op *op);
bool print_prefetch_hints(Printer *printer, const Op *op);
void gen_prefetch_hints(Gen *gen, Op *op);

#endif
