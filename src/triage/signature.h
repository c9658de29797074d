// What tells one bug from another. See docs/findings.md.
#ifndef HLOFUZZ_TRIAGE_SIGNATURE_H
#define HLOFUZZ_TRIAGE_SIGNATURE_H

#include "oracle/judge.h"

// finding.json states it, and a finding from another is signed again by replaying it.
enum { SIGNATURE_VERSION = 3 };

typedef struct {

  FindingKind kind;
  const char *gist, *culprit; // as in the finding
  Strings ops;                // the names of the program's ops, without constants
  const char *path;           // of the reproducer that has it, where it is known
  const char *identity;       // equal only for the same bug, or NULL
} Signature;

typedef struct {
  Signature *at;
  int count;
} Signatures;

typedef struct {
  Target *target;
  const Module *module;
  Pipeline pipeline;
  const Finding *finding;

} Evidence;

// Equal kinds, or a crash and a hang.
bool kinds_may_share_cause(FindingKind a, FindingKind b);
// Whether an edited case still shows the same fault.
bool is_same_finding(Arena *arena, const Finding *original, const Finding *found);
// A hang keeps its culprit only while each look finds it in the same function, as in a huge
// allocation. Otherwise it is a loop over many, and where it stood is chance.
const char *lasting_culprit(const Finding *earlier, const Finding *found);
// It is final only once the case is reduced. Allocates in the module's arena.
Signature sign(const Evidence *evidence);

const char *identity_of(const Evidence *evidence);
// The known signature of the very same bug, or NULL.
const Signature *identical_signature(Signatures known, const Signature *signature, bool is_flaky);
// One line that differs for any two signatures that are not identical.
const char *signature_text(Arena *arena, const Signature *signature);
// An assertion's text, a sanitizer's error or SIGFPE, or "".
const char *crash_message(Arena *arena, const Finding *finding);

static inline bool both_equal(const char *a, const char *b) { return a && b && text_equal(a, b); }
bool ops_include(Strings all, Strings some);
// The ops that are neither constants, functions nor terminators.
bool is_essential(const Op *op);
int essential_op_count(const Module *module);

#endif
