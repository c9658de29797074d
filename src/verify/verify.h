// The verifier: structure, attributes, and each row's shape rule.
#ifndef HLOFUZZ_VERIFY_VERIFY_H
#define HLOFUZZ_VERIFY_VERIFY_H

#include "verify/check.h"

// Fails with DIAG_UNSUPPORTED only if nothing else is wrong. `diag` may not be NULL.
bool verify_module(const Module *module, Diag *diag);
// Whether an edited copy verifies, or is unsupported where the original was too.
bool verifies_like(const Module *edited, const Module *original);
// The failed check of the first op that breaks its row's rules. Its `op` is NULL if none does.
Check first_broken_op(const Module *module, Diag *diag);
// Checks `check->op` but not the ops nested in it, and fills in result types that are NULL.
bool check_op(Check *check);
// The same, for a caller with no Check. `diag` may be NULL.
bool verify_op(const Module *module, const Op *op, Diag *diag);

#endif
