// A finding's folder. See docs/findings.md.
#ifndef HLOFUZZ_TRIAGE_REPORT_H
#define HLOFUZZ_TRIAGE_REPORT_H

#include "triage/reduce.h"
#include "triage/versions.h"

enum { FINDING_FORMAT = 1 };
// The subfolder for more variants, once their cause has many findings.
#define SIMILAR_CASES "similar"

// Writes `findings/ID/` whole or not at all, unless its signature has a folder already. Returns it.
const char *save_finding(const char *findings, const Target *target, const Reproducer *reproducer);
// Unless the folder has one with its identity.
void save_similar_case(const char *folder, const Reproducer *reproducer);

typedef struct {
  const char *folder, *kind, *pass, *summary, *target, *pipeline;
  int ops, essential_ops; // the second without constants
  const char *signature;
  const char *second_opinion; // or NULL
  double seconds;             // of the campaign when the case was first seen, or -1
  bool flaky;
  Strings untested_ops;
  Signature identity; // with no identity if the signature is of another version
  // Each of these is NULL, empty or false for a finding from an earlier hlofuzz.
  const char *cause, *source;
  Strings op_names;
  const char *exotic;                     // as from exotic_part
  const char *listed_bug, *public_report; // as in ListedBug
  bool is_upstream, is_in_baseline, is_quiet;
} SavedFinding;

typedef struct {
  SavedFinding *at;
  int count;
} SavedFindings;

// Warns about a folder that it cannot read, and goes on.
SavedFindings load_findings(Arena *arena, const char *findings);

#endif
