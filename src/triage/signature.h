// What tells one bug from another. See docs/findings.md.
#ifndef HLOFUZZ_TRIAGE_SIGNATURE_H
#define HLOFUZZ_TRIAGE_SIGNATURE_H

#include "oracle/judge.h"

// finding.json states it, and a finding from another is signed again by replaying it.
enum { SIGNATURE_VERSION = 3 };

#define GENERIC_COPY_LABEL "an op is copied with only its types batched"

typedef struct {
  const char *text; // equal or alike for findings that are filed together
  FindingKind kind;
  const char *cause, *culprit; // as in the finding
  Strings ops;                 // the names of the program's ops, without constants
  const char *path;            // of the reproducer that has it, where it is known
  const char *identity;        // equal only for the same bug, or NULL
} Signature;

typedef struct {
  Signature *at;
  int count;
} Signatures;

// An op that others of its family can stand for, and the first of them all in the op table.
typedef struct {
  const OpRow *row, *first;
} Substitute;

typedef struct {
  Substitute *at;
  int count;
} Substitutes;

typedef struct {
  Target *target;
  const Module *module;
  Pipeline pipeline;
  const Finding *finding;
  Substitutes substitutes;
  bool is_reduced; // so that an unusual type is one that the fault needs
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
// The two parts of it.
const char *group_text(const Evidence *evidence);
const char *identity_of(const Evidence *evidence);
// The known signature of the very same bug, or NULL.
const Signature *identical_signature(Signatures known, const Signature *signature, bool is_flaky);
// One that is likely of the same bug, or NULL. It decides where a finding is filed, and no more.
const Signature *signatures_find(Signatures known, const Signature *signature, bool is_flaky);
// An assertion's text, a sanitizer's error or SIGFPE, or "".
const char *crash_message(Arena *arena, const Finding *finding);
bool is_bare_signal(const char *site);
static inline bool both_equal(const char *a, const char *b) { return a && b && text_equal(a, b); }
bool ops_include(Strings all, Strings some);
// The ops that are neither constants, functions nor terminators.
bool is_essential(const Op *op);
int essential_op_count(const Module *module);

#endif
