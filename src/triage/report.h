// A finding's folder. See docs/findings.md.
#ifndef HLOFUZZ_TRIAGE_REPORT_H
#define HLOFUZZ_TRIAGE_REPORT_H

#include "triage/reduce.h"
#include "triage/versions.h"

enum { FINDING_FORMAT = 1 };
// The subfolder for cases that look like the finding, but are not shown to be the same bug.
#define SIMILAR_CASES "similar"

// Writes `findings/ID/` whole or not at all, unless its signature has a folder already. Returns it.
const char *save_finding(const char *findings, const Target *target, const Reproducer *reproducer);
// Unless the folder has one with its identity.
void save_similar_case(const char *folder, const Reproducer *reproducer);
// Rewrites the affected versions in the folder's report.md.
void save_versions(Arena *arena, const char *folder, TriedVersions versions);

typedef struct {
  const char *folder, *kind, *pass, *summary, *target, *pipeline;
  int ops, essential_ops; // the second without constants
  const char *signature;
  const char *second_opinion; // or NULL
  double seconds;             // of the campaign when the case was first seen, or -1
  bool flaky;
  Strings untested_ops;
  Signature identity; // with no text if the signature is of another version
} SavedFinding;

typedef struct {
  SavedFinding *at;
  int count;
} SavedFindings;

// Warns about a folder that it cannot read, and goes on.
SavedFindings load_findings(Arena *arena, const char *findings);

#endif
