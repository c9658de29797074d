// Which of a compiler's functions say something about a bug, and which every bug shares.
#ifndef HLOFUZZ_TARGET_CRASH_FUNCTION_NAMES_H
#define HLOFUZZ_TARGET_CRASH_FUNCTION_NAMES_H

#include "support/strings.h"

// Containers, arithmetic and the ways to die are shared by every bug, so they tell none apart.
bool is_shared_code(const char *function);
// MLIR's own classes, such as mlir::ShapedType, as opposed to those in a dialect's namespace.
bool is_core_ir(const char *function);
// What runs every pattern, folder, verifier, printer or pass. No bug of theirs lies further out.
bool is_driver(const char *function);
bool builds_op(const char *function);
// A lambda counts as the function that it is in.
const char *without_lambdas(Arena *arena, const char *function);

#endif
