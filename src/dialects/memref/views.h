// What generators of buffers need of the ops that make views.
#ifndef HLOFUZZ_DIALECTS_MEMREF_VIEWS_H
#define HLOFUZZ_DIALECTS_MEMREF_VIEWS_H

#include "dialects/memref/buffers.h"

// The dimensions of a subview's source that its result has. The count is -1 if none fit.
Dims subview_kept_dims(const Op *op);
// A part of a larger buffer, with the shape that is wanted.
Value *gen_view_of_shape(Gen *gen, BufferWant want);

#endif
