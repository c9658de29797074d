// Builds ops whose result types come from their shape rule. For rewrites of valid programs.
#ifndef HLOFUZZ_VERIFY_BUILDER_H
#define HLOFUZZ_VERIFY_BUILDER_H

#include "ir/edit.h"

struct Builder {
  Module *module;
  Arena *arena;
  Block *block;
  Op *before; // NULL appends
};

Builder builder_before(Module *module, Op *op);
Builder builder_after(Module *module, Op *op);

// Begins an op, so that the caller can add attributes before build_finish.
Op *build_start(Builder *builder, const char *name, Values operands);
// Ends a function's block.
void build_return(Builder *builder, Values results);
// Inserts the op with one result, of the inferred type where `type` is NULL.
Value *build_finish(Builder *builder, Op *op, const Type *type);
Value *build_op(Builder *builder, const char *name, Values operands, const Type *type);
Value *build_op_with_dims(Builder *builder, const char *name, Values operands, const char *attr,
                          Dims dims, const Type *type);

// `name` is one of the constant ops.
Value *build_constant(Builder *builder, const char *name, const Attr *value);
Value *build_index(Builder *builder, int64_t value);
// The size of a tensor's dimension, as an index. The first asks for it even where it is static.
Value *build_asked_size(Builder *builder, Value *tensor, int dim);
Value *build_size(Builder *builder, Value *tensor, int dim);

#endif
