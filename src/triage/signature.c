#include "triage/signature.h"

#include "dialects/table.h"
#include "ir/census.h"
#include "ir/function.h"
#include "triage/draft.h"
#include "verify/check.h"

bool kinds_may_share_cause(FindingKind a, FindingKind b) {
  return a == b || (a == FINDING_CRASH && b == FINDING_HANG) ||
         (a == FINDING_HANG && b == FINDING_CRASH);
}

// Which signal ends a bad access is chance.
const char *crash_message(Arena *arena, const Finding *finding) {
  const char *site = finding->kind == FINDING_CRASH ? finding->gist : "";
  const char *end = site + strlen(site);
  for (const char *at = site; (at = strstr(at, " in ")); at++)
    end = at;
  return text_starts_with(site, "SIG") && !text_starts_with(site, "SIGFPE")
             ? ""
             : arena_strndup(arena, site, (size_t)(end - site));
}

static bool names_constant(const char *word) {
  const OpRow *row = op_table_find(op_table(), word);
  return row && row->traits & OP_CONSTANT;
}

// Reduction swaps one constant op for another.
static bool same_but_for_constants(Arena *arena, const char *a, const char *b) {
  Strings first = text_split(arena, a, " "), second = text_split(arena, b, " ");
  for (int i = 0; i < first.count && i < second.count; i++)
    TRY(text_equal(first.at[i], second.at[i]) ||
        (names_constant(first.at[i]) && names_constant(second.at[i])));
  return first.count == second.count;
}

bool is_same_finding(Arena *arena, const Finding *original, const Finding *found) {
  // A wild size ends in a crash or in a huge allocation. The crash is the quicker to show.
  if (found->kind == FINDING_CRASH && both_equal(original->culprit, found->culprit))
    return text_equal(crash_message(arena, original), crash_message(arena, found));
  return original->kind == found->kind && original->is_new_fault == found->is_new_fault &&
         (original->gist && found->gist ? same_but_for_constants(arena, original->gist, found->gist)
                                        : original->gist == found->gist);
}

const char *lasting_culprit(const Finding *earlier, const Finding *found) {
  bool moves = found->kind == FINDING_HANG && earlier->kind != FINDING_NONE &&
               !both_equal(earlier->culprit, found->culprit);
  return moves ? NULL : found->culprit;
}

bool is_essential(const Op *op) { return is_ordinary(op) && !is_literal(op); }

int essential_op_count(const Module *module) {
  Ops ops = module_ops(module);
  int count = 0;
  for (int i = 0; i < ops.count; i++)
    count += is_essential(ops.at[i]);
  return count;
}

bool ops_include(Strings all, Strings some) {
  for (int i = 0; i < some.count; i++)
    TRY(strings_contain(all, some.at[i]));
  return some.count > 0;
}

const char *signature_text(Arena *arena, const Signature *signature) {
  return signature->kind == FINDING_CRASH && signature->culprit
             ? arena_printf(arena, "%s | %s", signature->identity, signature->culprit)
             : signature->identity;
}

Signature sign(const Evidence *evidence) {
  const Finding *finding = evidence->finding;
  return (Signature){finding->kind, finding->gist, finding->culprit,
                     module_op_names(evidence->module), .identity = identity_of(evidence)};
}
