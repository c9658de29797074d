// Buffers for generators. None is empty, and each one in the pool is alive and may be written.
#ifndef HLOFUZZ_DIALECTS_MEMREF_BUFFERS_H
#define HLOFUZZ_DIALECTS_MEMREF_BUFFERS_H

#include "dialects/common/family.h"
#include "ir/memref.h"

// A field left 0 asks for nothing.
typedef struct {
  const Elem *elem;
  unsigned classes;
  int min_rank;
  const Dims *shape; // at run time
  Values apart_from; // it aliases none of these
  bool is_only_read; // so it may be constant
  bool has_known_sizes, has_unit_stride, is_identity;
  bool may_have_map; // as its layout
} BufferWant;

// From the pool, or a new view of such a one, or a new buffer.
Value *gen_buffer(Gen *gen, BufferWant want);
Value *gen_buffer_operand(Gen *gen, Op *op, BufferWant want);
// One that may leave its region, and be written there.
Value *gen_passed_buffer(Gen *gen);
// An argument, a global or an allocation, most often with contents.
Value *gen_new_buffer(Gen *gen, BufferWant want);
// A type with the identity layout and static sizes.
const Type *gen_buffer_type(Gen *gen, BufferWant want);
// With that allocating op, and outside the pool. The type is static.
Value *gen_allocated(Gen *gen, const char *name, const Type *type);
// Likewise from the heap, and with contents.
Value *gen_private_buffer(Gen *gen, const Type *type);
// Adds a global of the type, and names it in this `memref.get_global`.
void gen_global_for(Gen *gen, Op *op, const Type *type, const Attr *contents, bool is_constant);
// For the generator of a view, once it has its operands.
void gen_hide_unless_pooled(Gen *gen, const Value *source);
// One from the heap that was made in this block, or NULL. It is read once more, and then leaves the
// pool with all that may alias it.
Value *gen_allocation_to_free(Gen *gen);

// The sizes at run time, DYNAMIC where they are not known.
Dims known_sizes(const Value *buffer);
// With 1 in place of those.
Dims least_sizes(const Value *buffer);
bool buffers_may_alias(const Gen *gen, const Value *a, const Value *b);

#endif
