#ifndef HLOFUZZ_COMPILERS_XLA_EVALUATOR_H
#define HLOFUZZ_COMPILERS_XLA_EVALUATOR_H

#include "target/evaluation.h"

Evaluation evaluate_by_xla(Target *target, const Module *module, const Op *function, Tensors args);

#endif
