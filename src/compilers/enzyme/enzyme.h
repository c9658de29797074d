// What the parts of this folder share.
#ifndef HLOFUZZ_COMPILERS_ENZYME_ENZYME_H
#define HLOFUZZ_COMPILERS_ENZYME_ENZYME_H

#include "dialects/languages.h"
#include "target/hints.h"

// A pass of the worker that stands for the pipeline which Enzyme-JAX runs on JAX programs.
#define ENZYME_JAX_PASSES "enzyme-jax-optimization-passes"

extern const Hints enzyme_hints;

#endif
