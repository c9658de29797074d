// Checks an op's attributes against its row's specs.
#ifndef HLOFUZZ_VERIFY_ATTR_SPEC_H
#define HLOFUZZ_VERIFY_ATTR_SPEC_H

#include "verify/check.h"

bool check_attr_specs(Check *check, const Op *op);

#endif
