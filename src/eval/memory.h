// The interpreter's heap. A memref is a view of an allocation, whose lanes keep their states.
//
// Each access checks what memref.load and memref.store require, and traps otherwise.
#ifndef HLOFUZZ_EVAL_MEMORY_H
#define HLOFUZZ_EVAL_MEMORY_H

#include "eval/eval.h"
#include "ir/memref.h"

typedef enum { HOME_HEAP, HOME_STACK, HOME_CALLER, HOME_GLOBAL, HOME_TENSOR } Home;

typedef struct Allocation {
  Home home;
  Lane *slots;
  int64_t count, number;
  const Op *maker;
  bool is_dead, is_constant;
  // A tensor or a clone may share it, so a pass need not keep the effect of a later write. If that
  // tensor is writable, the pass may write to it too.
  bool is_shared, is_lent;
  uint16_t *tags;       // which type each byte was last written as, once it is viewed as another
  struct Visit *visits; // once a parallel loop has touched it
  struct Allocation *older;
} Allocation;

typedef struct View {
  Allocation *allocation;
  int64_t base; // the slot that the aligned pointer is at
  Layout layout;
  const int64_t *places; // of each element, in place of a layout, or NULL
  int lane_bytes;        // where the allocation is of bytes and the view is not, or 0
  const char *fault;     // why it may not be used, or NULL
} View;

// Whether an access may go on past the end of a dimension, as that of a vector does.
typedef enum { REACH_WITHIN, REACH_ONWARD } Reach;

// Making memrefs (memory.c)

// `type` is static. `symbols` are those of its layout, or NULL to choose any.
const Tensor *eval_allocate(Eval *eval, const Type *type, Home home, const Dims *symbols);
// The same with these contents, and their shape.
const Tensor *eval_allocate_holding(Eval *eval, const Type *type, Home home,
                                    const Tensor *contents);
// With the elements of `like`.
const Tensor *eval_memref(Eval *eval, const Type *like, Dims shape, View view);
// For an op that could not make its view. Such an op is `Pure`, so a pass may have hoisted it out
// of its guard, and in an output only a use of the result is undefined.
const Tensor *eval_faulty_view(Eval *eval, const Type *declared, const char *format, ...)
    PRINTF_LIKE(3);
static inline bool memref_is_usable(const Tensor *memref) {
  return memref->view && !memref->view->fault;
}
// Whether the sizes, strides and offset are those that the type states.
bool memref_fits(const Type *declared, const Tensor *memref);
const Tensor *eval_global(Eval *eval, const Op *global);
void eval_free(Eval *eval, const Tensor *memref);
// Ends what was put on the stack since `eval->newest` was `mark`.
void eval_release_stack(Eval *eval, const Allocation *mark);

// Accesses (access.c). An index is one into the memref's contents.

// Traps unless it is usable and alive.
const View *eval_view(Eval *eval, const Tensor *memref);
Lane eval_load(Eval *eval, const Tensor *memref, const Dims *index, Reach reach);
void eval_store(Eval *eval, const Tensor *memref, const Dims *index, Reach reach, Lane lane);
// A scalar or a vector, at an index into the memref itself.
const Tensor *eval_load_element(Eval *eval, const Tensor *memref, Dims index);
void eval_store_element(Eval *eval, const Tensor *memref, Dims index, const Tensor *element);
Tensor *eval_contents(Eval *eval, const Tensor *memref);
// The same without an access, so it holds for dead memory too.
Tensor *eval_peek(Eval *eval, const Tensor *memref);
// It has as many lanes.
void eval_overwrite(Eval *eval, const Tensor *memref, const Tensor *contents);
bool memrefs_are_same(const Tensor *a, const Tensor *b);
bool eval_memrefs_overlap(Eval *eval, const Tensor *a, const Tensor *b);

// Parallel loops (races.c)

typedef struct ParallelLoop {
  uint32_t start, round; // times
  struct ParallelLoop *outer;
} ParallelLoop;

void eval_enter_parallel(Eval *eval);
void eval_next_round(Eval *eval);
void eval_leave_parallel(Eval *eval);
// Traps, or makes `written` poison, if another round has had a conflicting access. `written` is
// NULL for a read.
void eval_visit(Eval *eval, Allocation *allocation, int64_t slot, Lane *written);

// Accesses between these two are one atomic update. `kind` is not 0, and two updates commute if
// they have the same positive kind.
typedef enum { ORDER_FIXED, ORDER_COMMUTES, ORDER_OPEN } UpdateOrder;
void eval_begin_update(Eval *eval, int kind);
// What is known of its order among those of other rounds, once it has read.
UpdateOrder eval_update_order(const Eval *eval);
void eval_end_update(Eval *eval);

// The caller's side (boundary.c)

// Puts the argument of each memref parameter into memory.
Tensors eval_pass_arguments(Eval *eval, const Op *function, Tensors args);
// The contents of each of the function's outputs. Also notes a leak.
Tensors eval_read_outputs(Eval *eval, const Op *function, Tensors passed, Tensors returned);

#endif
