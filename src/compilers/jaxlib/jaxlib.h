// What the parts of this folder share, and what other compilers of StableHLO take from it.
#ifndef HLOFUZZ_COMPILERS_JAXLIB_JAXLIB_H
#define HLOFUZZ_COMPILERS_JAXLIB_JAXLIB_H

#include "dialects/languages.h"
#include "oracle/oracle.h"
#include "target/adapter.h"
#include "target/evaluation.h"
#include "target/hints.h"

#define BATCH_NORMS "stablehlo.batch_norm_inference stablehlo.batch_norm_training"
#define TUPLE_OPS "stablehlo.tuple stablehlo.get_tuple_element"
#define BRANCHES_AND_LOOPS "stablehlo.while stablehlo.if stablehlo.case"
// Batching dimensions came in 1.1.0 and `tan` in 1.4.0.
#define AROUND_EXPANSIONS "target=0.9.0|target=1.0.0|target=1.1.0|target=1.3.0|target=1.4.0|"
// In a sequence, it stands for the compiler's own version of VHLO.
#define NEWEST_VHLO "999.0.0"

extern const PassList jaxlib_passes;
extern const Hints jaxlib_hints;

// Appends a command that runs the passes, in a script that has the result in `m` at `ending`.
void jaxlib_stock_command(Buffer *command, Pipeline pipeline, const char *ending);

RunResult jaxlib_read_bytecode(Compiler *compiler, Arena *arena, const char *bytes, size_t size);

Evaluation evaluate_by_interpreter(Target *target, const Module *module, const Op *function,
                                   Tensors args);
// The pass that must rewrite the op before StableHLO's interpreter can run it, or NULL.
const char *interpreter_needs_pass(const Op *op);

// Whether the step is an expansion whose output we can judge, and then for which version.
bool step_expanded_for(const Step *step, Version *target);
Oracle oracle_expansion_is_complete;
Oracle oracle_expansion_serializes;
Oracle oracle_vhlo_changes_nothing;

#endif
