// What a caller can see of a run: the results, and then the memory that it shares with the callee.
#ifndef HLOFUZZ_IR_OUTPUTS_H
#define HLOFUZZ_IR_OUTPUTS_H

#include "ir/op.h"

typedef enum { OUTPUT_RESULT, OUTPUT_ARGUMENT, OUTPUT_GLOBAL } OutputKind;

typedef struct {
  OutputKind kind;
  const Type *type; // as declared
  int position;     // of a result or an argument
  const Op *global; // public, and not constant
} Output;

typedef struct {
  Output *at;
  int count;
} Outputs;

Outputs function_outputs(Arena *arena, const Op *function);
// The types of their contents.
Types function_output_types(Arena *arena, const Op *function);
// "result 0", "argument 1" or "@name".
const char *output_text(Arena *arena, Output output);
// NULL unless it is a memref.
const Type *global_type(const Op *global);

#endif
