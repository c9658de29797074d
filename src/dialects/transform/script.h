// Writing a transform script, with one statement on each line so that reduction can drop any.
#ifndef HLOFUZZ_DIALECTS_TRANSFORM_SCRIPT_H
#define HLOFUZZ_DIALECTS_TRANSFORM_SCRIPT_H

#include "dialects/common/family.h"

#define HANDLE "!transform.any_op"

typedef struct {
  Gen *gen;
  Buffer text;
  int handles;
} Script;

// `%r = transform.NAME %target REST : (handle) -> (handles)`. Returns `%r`, whose parts are `%r#i`.
const char *script_apply(Script *script, int results, const char *name, const char *target,
                         const char *format, ...) PRINTF_LIKE(5);
// `transform.NAME %target REST : handle`.
void script_modify(Script *script, const char *name, const char *target, const char *format, ...)
    PRINTF_LIKE(4);
const char *script_part(const Script *script, const char *handle, int part);
// The handle, with the type of that op, and then `transform.NAME` on it with these result types.
void script_apply_typed(Script *script, const char *op_name, const char *target, const char *name,
                        const char *results);
// All ops of this name.
const char *script_match(Script *script, const char *op_name);
// The one op that this marks.
const char *script_mark(Script *script, Op *op);

// Each generates its payload too, and returns false if it cannot.
bool gen_structured_schedule(Script *script); // structured.c
bool gen_loop_schedule(Script *script);       // loops.c
bool gen_pattern_schedule(Script *script);    // patterns.c
// Unrolls or peels a loop.
void gen_loop_rewrite(Script *script, const char *loop);
void gen_hoisting(Script *script);
// Some of the patterns that lower what vectorization gives.
void gen_vector_lowering(Script *script);

// Only a program that is made for it gets one.
bool generate_script(Gen *gen, Op *op);

#endif
