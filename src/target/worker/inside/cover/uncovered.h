// Included first. It puts all of a file's code where no breakpoint is planted, even when the
// executable that holds it is covered.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_UNCOVERED_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_UNCOVERED_H

#pragma clang section text = "hlofuzz_uncovered"

#endif
