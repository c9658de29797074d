#include "target/crash/function_names.h"

#include <ctype.h>

bool is_shared_code(const char *function) {
  static const char *const prefixes[] = {
      "llvm::", "std::", "absl::", "tsl::", "__", "libLLVM", "operator new", "operator delete"};
  static const char *const names[] = {"bug",     "malloc", "calloc",
                                      "realloc", "free",   "SignalHandler"};
  return text_starts_with_any(function, prefixes, COUNT_OF(prefixes)) ||
         strings_contain((Strings){(const char **)names, COUNT_OF(names)}, function);
}

bool is_core_ir(const char *function) {
  return text_starts_with(function, "mlir::detail::") ||
         (text_starts_with(function, "mlir::") &&
          isupper((unsigned char)function[strlen("mlir::")]));
}

bool is_driver(const char *function) {
  static const char *const prefixes[] = {"mlir::PatternApplicator",
                                         "GreedyPatternRewriteDriver",
                                         "mlir::python::",
                                         "nanobind::",
                                         "mlir::apply",
                                         "mlir::Operation::fold",
                                         "mlir::OpBuilder::tryFold",
                                         "mlir::detail::OpToOpPass",
                                         "mlir::PassManager",
                                         "mlir::verify",
                                         "mlir::DataFlowSolver",
                                         "mlir::OperationConverter",
                                         "mlir::parse",
                                         "mlir::Operation::print",
                                         "mlir::AsmState",
                                         "mlirOperation"};
  return text_starts_with_any(function, prefixes, COUNT_OF(prefixes));
}

bool builds_op(const char *function) {
  return text_ends_with(function, "Op::build") || text_ends_with(function, "Op::create") ||
         text_ends_with(function, "OpCreate");
}

const char *without_lambdas(Arena *arena, const char *function) {
  static const char *const starts[] = {"::'lambda", "::$_", "::{lambda"};
  for (int i = 0; i < COUNT_OF(starts); i++)
    if (strstr(function, starts[i]))
      function = arena_strndup(arena, function, (size_t)(strstr(function, starts[i]) - function));
  return function;
}
