// Lists of sizes or offsets whose entries are numbers or index values: `[%i, 4]`.
#ifndef HLOFUZZ_DIALECTS_COMMON_MIXED_H
#define HLOFUZZ_DIALECTS_COMMON_MIXED_H

#include "dialects/common/family.h"

typedef struct {
  Dims numbers; // DYNAMIC where there is a value
  Value *values[DIMS_CAPACITY];
} Mixed;

static inline Mixed mixed_from_dims(Dims numbers) { return (Mixed){numbers}; }
void mixed_push_value(Mixed *mixed, Value *value);
void mixed_push_entry(Mixed *mixed, const Mixed *from, int i);
Mixed mixed_pick(const Mixed *mixed, Dims positions);
// Entry i as a value.
Value *mixed_build(Builder *builder, const Mixed *mixed, int i);
// A tensor's shape, with `tensor.dim` for each dynamic size.
Mixed mixed_shape_of(Builder *builder, Value *tensor);

int count_dynamic(Dims dims);
// `numbers`, with the operands from `first` on for its dynamic entries.
Mixed mixed_from_operands(const Op *op, int first, Dims numbers);
// The operands of a row's SPEC_MIXED attributes come last, in the order of the specs.
Mixed op_mixed(const Op *op, const char *name);
// Adds the values as operands, and sets the attribute unless `name` is NULL.
void op_add_mixed(Module *module, Op *op, const char *name, const Mixed *mixed);
// The op has `leading` operands, and then an index for each dynamic entry.
bool check_mixed_operands(Check *check, int leading);

// `(%i, 4)`. Reading adds the values as operands.
Dims read_mixed_tuple(Reader *reader, Op *op);
void print_mixed_tuple(Printer *printer, const Mixed *mixed);

// The error for sizes that cannot agree but that upstream's verifier lets through. A pass may
// leave such an op in place of one with undefined behaviour, and is not at fault then.
static inline DiagKind tolerated_mismatch(const Check *check) {
  return check->at_run_time ? DIAG_SHAPE : DIAG_UNSUPPORTED;
}

#define SEGMENTS "operandSegmentSizes"
void op_set_segments(Module *module, Op *op, Dims sizes);
bool check_segments(Check *check, Dims sizes);
// For a row whose segments are single operands and then its mixed lists.
Dims mixed_segments(const Op *op);
void read_with_segments(Reader *reader, Op *op);
bool print_without_segments(Printer *printer, const Op *op);

// The first result's type, with the run-time sizes of its dynamic dimensions taken from `sizes`.
const Type *eval_sized_type(Eval *eval, const Op *op, const Tensor *const *sizes);
// For an op whose result has the shape of its second operand.
Value *reify_like_destination(Builder *builder, const Op *op, int result, int dim);

#endif
