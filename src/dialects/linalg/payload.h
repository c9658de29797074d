// The bodies that the custom form of a named linalg op leaves out.
#ifndef HLOFUZZ_DIALECTS_LINALG_PAYLOAD_H
#define HLOFUZZ_DIALECTS_LINALG_PAYLOAD_H

#include "dialects/linalg/loops.h"

// The payload's op for this element type, or NULL.
const char *payload_op_name(Payload payload, Elem elem);
// Converts a scalar as linalg does. NULL if no one op can.
Value *build_scalar_cast(Builder *builder, Value *value, Elem to, bool is_unsigned);

// Adds the op's region, with an argument for each operand, and returns a builder inside it.
Builder start_body(Module *module, Op *op);
void finish_body(Builder *builder, Value *yielded);
// Adds the body that the op's name implies. False if it has none for these types.
bool add_implied_body(Module *module, Op *op);
// Passes go by the name and the interpreter by the body, so the two must agree.
bool check_implied_body(Check *check, const Op *op);

#endif
