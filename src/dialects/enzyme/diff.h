// `enzyme.fwddiff` and `enzyme.autodiff`: requests for a derivative, which the `enzyme` pass
// answers.
#ifndef HLOFUZZ_DIALECTS_ENZYME_DIFF_H
#define HLOFUZZ_DIALECTS_ENZYME_DIFF_H

#include "eval/eval.h"
#include "support/strings.h"

typedef enum { ACTIVE, DUP, CONST, ACTIVE_UNNEEDED, DUP_UNNEEDED, CONST_UNNEEDED } Activity;

// Of the list `name`, or -1.
int activity_at(const Op *op, const char *name, int i);
static inline bool is_active(int activity) {
  return activity == ACTIVE || activity == ACTIVE_UNNEEDED;
}
static inline bool is_dup(int activity) { return activity == DUP || activity == DUP_UNNEEDED; }

// Puts in the function's place one that asks for its derivative. The activities are named as in
// the attribute. False if they do not fit it.
bool replace_by_derivative(Module *module, Op *function, bool is_forward, Strings of_args,
                           Strings of_results);

void evaluate_diff(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

#endif
