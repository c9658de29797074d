#include "dialects/table.h"
#include "reference/passes.h"

BuiltinCompiler builtin_compiler(void) {
  return (BuiltinCompiler){
      op_table(),
      {[BUILTIN_BATCH] = {"batch", "enzyme-batch", pass_batch},
       [BUILTIN_EXPAND] = {"expand", "stablehlo-compatibility-expander", pass_expand, true},
       [BUILTIN_FOLD] = {"fold", "canonicalize", pass_fold},
       [BUILTIN_REIFY] = {"reify", "reify-result-shapes", pass_reify}}};
}
