// Searches for inputs on which a function is defined, where its sizes and indices must agree.
#ifndef HLOFUZZ_ORACLE_FITTING_H
#define HLOFUZZ_ORACLE_FITTING_H

#include "eval/eval.h"

// The arguments of the complete run that reached the most ops. False if no run was complete.
bool fit_arguments(const Module *module, const Op *function, EvalOptions options, int tries,
                   Tensors *args);

#endif
