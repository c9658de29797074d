// How much of a case was judged, once no oracle has objected to it.
#ifndef HLOFUZZ_ORACLE_VERDICT_H
#define HLOFUZZ_ORACLE_VERDICT_H

#include "oracle/judge.h"

typedef struct {
  const char *gap; // what was not judged and why, or NULL
  int64_t lanes_compared, lanes_open;
  bool is_unchanged;
  bool inputs_are_guessed; // as what the types of a lowered program allow is not known
} Extent;

// Of the case that the judge has just judged. It takes one more run of the target.
Extent judged_extent(const Judge *judge, const Case *subject);

#endif
