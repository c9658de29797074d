// MLIR folds ops while it lowers them, and would repeat a folder's fault in a second opinion.
#ifndef HLOFUZZ_COMPILERS_MLIR_HIDDEN_OPERANDS_H
#define HLOFUZZ_COMPILERS_MLIR_HIDDEN_OPERANDS_H

#include "ir/op.h"

// Passes each operand through a call that returns it, so that no folder sees where it comes from.
// A transform script has done its work, and goes.
void hide_operands(Module *module);

#endif
