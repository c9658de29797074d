// What a reduced program has only if its fault needs it, and a front end seldom makes.
#ifndef HLOFUZZ_TRIAGE_EXOTIC_H
#define HLOFUZZ_TRIAGE_EXOTIC_H

#include "text/case.h"

// Such as "a scalable vector", or NULL for an ordinary program.
const char *exotic_part(const Case *subject);

#endif
