// Interprets a case, as `hlofuzz run` does.
#ifndef HLOFUZZ_ORACLE_RUN_CASE_H
#define HLOFUZZ_ORACLE_RUN_CASE_H

#include "text/case.h"

// Appends a line for each result of each entry. The case must verify.
bool run_case(const Case *subject, Buffer *results, Diag *diag);

#endif
