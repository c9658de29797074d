// One case on several versions of a compiler.
#ifndef HLOFUZZ_TRIAGE_VERSIONS_H
#define HLOFUZZ_TRIAGE_VERSIONS_H

#include "oracle/judge.h"
#include "oracle/verdict.h"

typedef struct {
  Finding finding;
  const char *obstacle; // why the target's silence says nothing, such as a missing pass, or NULL
  Judge judge;          // after its last look
} Verdict;

typedef enum { VERSION_UNTESTED, VERSION_AFFECTED, VERSION_SOUND } VersionState;

typedef struct {
  const char *name;
  VersionState state;
} TriedVersion;

// From the oldest to the newest.
typedef struct {
  TriedVersion *at;
  int count;
} TriedVersions;

// Whether two names of targets differ in their versions at most.
bool same_compiler(const char *a, const char *b);
// Each installed `NAME@VERSION` of the named target's compiler, from the oldest to the newest.
Strings installed_versions(Arena *arena, const char *name);
// With the case's own pipeline. It looks twice before it calls a case quiet.
Verdict replay_case(Target *target, const Case *subject);
VersionState verdict_state(const Verdict *verdict);

// The names of those in the state. With `after_last_affected`, only those that have the fix.
Strings versions_in_state(Arena *arena, TriedVersions versions, VersionState state,
                          bool after_last_affected);
// Such as "came in mlir@20, went in mlir@22".
const char *version_history(Arena *arena, TriedVersions versions);

#endif
